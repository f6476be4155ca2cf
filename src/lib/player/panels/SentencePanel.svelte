<script lang="ts">
  import { gapAfter } from '../sentence';
  import type { Playback } from '../playback.svelte';

  interface Props {
    playback: Playback;
    interactive: boolean;
    /** Two large lines, at a width where it would otherwise have three smaller ones. */
    large?: boolean;
  }

  let { playback, interactive, large = false }: Props = $props();

  /** A still figure has nothing to press. */
  const { text, stress, invitation } = $derived(
    interactive ? playback.sentence : { ...playback.sentence, invitation: '' },
  );
</script>

<p data-sentence class={{ large }}>
  <span>
    {text}{#if stress}{gapAfter(text)}<strong>{stress}</strong>{/if}{#if invitation}{gapAfter(
        stress || text,
      )}<em>{invitation}</em>{/if}
  </span>
</p>

<style>
  /* Room for the longest sentence, so that the controls below never move. */
  p {
    display: grid;
    flex: none;
    place-items: center;
    min-height: 2.6em;
    padding: 0 0.5em;
    font-size: 1.3125em;
    line-height: 1.28;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  em {
    color: var(--accent);
    font-style: normal;
    font-weight: 600;
  }
  @container (width < 58em) {
    p {
      font-size: 1.125em;
      min-height: 3.85em;
    }
  }
  @container (44em <= width < 58em) and (height >= 400px) {
    .large {
      min-height: 2.6em;
      font-size: 1.25em;
    }
  }
  @container (width < 34em) {
    p {
      min-height: 5.15em;
      padding: 0;
      font-size: 1em;
    }
  }
  @container (height < 400px) and (width < 58em) {
    p {
      min-height: 2.6em;
      font-size: 0.9375em;
    }
  }
  @container (height < 400px) and (width < 38em) {
    p {
      min-height: 4.8em;
      font-size: 0.875em;
      line-height: 1.2;
    }
  }
</style>
