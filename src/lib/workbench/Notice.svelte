<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<p role="note">{@render children()}</p>

<style>
  p {
    flex: none;
    padding: 0.3em 0.6em;
    border-radius: 0.6em;
    background: var(--soft);
    overflow-wrap: anywhere;
  }
  p :global(button.quiet) {
    padding-inline: 0.3em;
    color: var(--accent);
  }
</style>
