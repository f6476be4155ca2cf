<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  :global(:host) {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  :global(:host([hidden])) {
    display: none;
  }
  /* Stops the host page's inherited styles. Its CSS variables still pass, and so does hiding us. */
  div {
    all: initial;
    display: block;
    height: 100%;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
  }
</style>
