<script lang="ts">
  import { gapAfter } from '../sentence';
  import type { Playback } from '../playback.svelte';

  let { playback, interactive }: { playback: Playback; interactive: boolean } = $props();

  /** A still figure has nothing to press. */
  const { text, stress, invitation } = $derived(
    interactive ? playback.sentence : { ...playback.sentence, invitation: '' },
  );
</script>

<p data-sentence>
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
