<script lang="ts" module>
  /** Makes the lines buttons. */
  export interface Picking {
    readonly onpick: (index: number) => void;
    /** Whether each line that has been picked was the right one. */
    readonly tried: Readonly<Record<number, boolean>>;
  }
</script>

<script lang="ts">
  import CodeListing from '$lib/player/panels/CodeListing.svelte';
  import type { ComponentProps, Snippet } from 'svelte';

  let { picking, ...listing }: ComponentProps<typeof CodeListing> & { picking?: Picking } =
    $props();
</script>

{#snippet button(line: Snippet, index: number)}
  {const right = $derived(picking?.tried[index])}
  <button class={{ right, tried: right !== undefined }} onclick={() => picking?.onpick(index)}>
    {#if right !== undefined}<b aria-hidden="true">{right ? '✓' : '✗'}</b>{/if}
    {@render line()}
  </button>
{/snippet}

<div data-listing><CodeListing {...listing} grows wrapper={picking && button} /></div>

<style>
  div {
    padding: 0.35em;
    border-radius: 0.525em;
    box-shadow: inset 0 0 0 1px var(--border);
  }
  div :global(li) {
    flex-wrap: nowrap;
    padding-block: 0.2em;
  }
  /* It covers its whole row, the line's number included. */
  button {
    flex: 1;
    justify-content: start;
    gap: 0;
    min-height: 2.3em;
    margin: -0.2em -0.5em -0.2em -2.3em;
    padding: 0 0 0 2.3em;
    border-color: transparent;
    background: none;
    font-weight: 400;
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
  }
  b {
    position: absolute;
    left: 1em;
    color: var(--wrong);
  }
  .right {
    outline: 2px solid var(--right);
    outline-offset: -2px;
  }
  .right b {
    color: var(--right);
  }
  .tried :global(.line) {
    opacity: 0;
  }
  @container (width < 28em) {
    div {
      padding: 0.22em;
    }
    div :global(li) {
      padding-block: 0.025em;
    }
    button {
      min-height: 1.8em;
      margin: -0.025em 0 -0.025em -2.3em;
    }
  }
</style>
