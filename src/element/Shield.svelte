<script lang="ts">
  import { takenByControl } from '$lib/player/focus';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Picks out further keys that the page must not hear. */
    keeps?: (event: KeyboardEvent) => boolean;
    children: Snippet;
  }

  let { keeps, children }: Props = $props();

  /** A slide deck around us cannot see that the focus is in a field, and would act on the key too. */
  function press(event: KeyboardEvent): void {
    if (takenByControl(event) || keeps?.(event)) event.stopPropagation();
  }
</script>

<div role="presentation" onkeydown={press}>{@render children()}</div>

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
