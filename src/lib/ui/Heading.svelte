<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children?: Snippet } = $props();
</script>

<div class="heading">
  {#if title}<span class="title">{title}</span>{/if}
  {@render children?.()}
</div>

<style>
  .heading {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    gap: 0.25em;
    height: 2.3em;
    padding: 0.15em 0.6em 0 1.1em;
    color: var(--muted);
    font-size: 0.875em;
    white-space: nowrap;
  }
  .title {
    min-width: 0;
    margin-right: auto;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
</style>
