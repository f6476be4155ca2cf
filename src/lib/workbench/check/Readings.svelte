<script lang="ts">
  import type { ListReading } from '$lib/hanoi/reading/readings';
  import type { WorkbenchWords } from '../words';

  interface Props {
    words: WorkbenchWords;
    readings: readonly ListReading[];
    /** Once one is picked, only the buttons stay, so that it can be changed. */
    picked?: ListReading;
    onpick: (reading: ListReading) => void;
  }

  let { words, readings, picked, onpick }: Props = $props();
</script>

<div class={{ picked }}>
  {#each readings as reading (reading)}
    <button aria-pressed={picked && reading === picked} onclick={() => onpick(reading)}>
      {words.check.reading.supposing(reading.choice)}
    </button>
    {#if !picked}<p>{words.check.verdict(reading.outcome, reading.pegs)}</p>{/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.35em;
  }
  .picked {
    display: flex;
    flex-wrap: wrap;
  }
  button {
    max-width: 100%;
    white-space: normal;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
