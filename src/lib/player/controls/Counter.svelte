<script lang="ts">
  import type { Playback } from '../playback.svelte';
  import { progressText } from './progress';

  interface Props {
    playback: Playback;
    withTime?: boolean;
    terse?: boolean;
  }

  let { playback, withTime = false, terse = false }: Props = $props();
  const { words, run, moment } = $derived(playback);
</script>

<p class={{ line: withTime, huge: run.size.effects >= 1e12 }}>
  <span data-counter>{progressText(playback, terse)}</span>
  {#if withTime}<span>
      {words.progress[terse ? 'terseTimeLeft' : 'timeLeft'](run.size.effects - moment.effects)}
    </span>{/if}
</p>

<style>
  p {
    padding-right: 0.5em;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    padding: 0 1.1em 0.45em;
    font-size: 0.875em;
    line-height: 1.25;
  }
  /* Always two lines, so that the picture does not jump as the count grows. */
  .huge {
    flex-direction: column;
  }
  @container (width < 34em) {
    .line {
      flex-direction: column;
    }
  }
  /* In a small frame the tree needs these lines more. */
  @container (height < 13em) {
    .line span + span {
      display: none;
    }
  }
  @container (height < 11.5em) {
    .line {
      display: none;
    }
  }
</style>
