<script lang="ts">
  interface Props {
    label: string;
    text: string;
    printed: number;
    /** Keeps its end in view. */
    follows?: boolean;
  }

  let { label, text, printed, follows = false }: Props = $props();
  let box = $state<HTMLElement>();
  $effect(() => {
    if (follows && box && text) box.scrollTop = box.scrollHeight;
  });

  /** Long output is laid out a piece at a time, as it is scrolled to. */
  const PIECE = /(?:.*\n){1,300}|[^]{1,20000}/g;
  const LONG = 5000;
  const pieces = $derived(
    follows || text.length < LONG
      ? [{ piece: text, index: 0 }]
      : [...text.matchAll(PIECE)].map(({ 0: piece, index }) => ({ piece, index })),
  );

  // The last line that has been printed stays in view.
  $effect(() => {
    if (follows || !box || text.length >= LONG) return;
    const mark = printed > 0 ? box.querySelector('mark') : undefined;
    const end = mark ? mark.offsetTop + mark.offsetHeight : 0;
    box.scrollTop = end - 0.8 * box.clientHeight;
  });
</script>

<!-- What has been printed by the player's moment is marked. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<!-- prettier-ignore -->
<div bind:this={box} role="region" aria-label={label} tabindex="0" class={{ long: pieces.length > 1 }}>{#each pieces as { piece, index } (index)}{const done = $derived(Math.min(Math.max(printed - index, 0), piece.length))}<span><mark>{piece.slice(0, done)}</mark>{piece.slice(done)}</span>{/each}</div>

<style>
  div {
    position: relative;
    flex: 1 1 auto;
    min-height: 2.1em;
    padding: 0.4em 0.6em;
    overflow: auto;
    border-radius: 0.6em;
    font: 0.875em / 1.35 var(--mono);
    font-variant-ligatures: none;
    white-space: pre;
  }
  .long span {
    display: block;
    content-visibility: auto;
    contain-intrinsic-height: auto 400em;
  }
  mark {
    background: var(--soft);
    color: var(--accent);
  }
</style>
