<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    verdict: string;
    move?: number;
    line?: number;
    mistake?: string;
    children: Snippet;
  }

  let { verdict, move, line, mistake, children }: Props = $props();
  const sign = $derived({ solved: '✓', finished: '', unclear: '?' }[verdict] ?? '✗');
</script>

<div data-verdict={verdict} data-move={move} data-line={line} data-mistake={mistake}>
  {#if sign}<b aria-hidden="true">{sign}</b>{/if}
  <div class="content">{@render children()}</div>
</div>

<style>
  [data-verdict] {
    --tone: var(--wrong);
    display: flex;
    gap: 0.6em;
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--tone) 8%, var(--surface));
    box-shadow: inset 0.22em 0 var(--tone);
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  [data-verdict='solved'] {
    --tone: var(--right);
  }
  [data-verdict='finished']:not([data-mistake]) {
    --tone: var(--accent);
  }
  [data-verdict='unclear'] {
    --tone: var(--muted);
  }
  b {
    color: var(--tone);
  }
  .content {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    justify-items: start;
    gap: 0.45em;
    min-width: 0;
  }
  .content :global(button) {
    max-width: 100%;
    padding-block: 0.2em;
    white-space: normal;
  }
</style>
