<script lang="ts">
  import ProgramPredict from '$lib/exercises/predict/program/ProgramPredict.svelte';
  import Growth from '$lib/hanoi/chart/Growth.svelte';
  import type { LessonWords } from '../words';
  import type { Figure } from './figure';
  import ProgramChart from './ProgramChart.svelte';
  import ProgramStoryboard from './ProgramStoryboard.svelte';
  import { getProgressStore } from './progress-store';
  import type { Recordings } from './recordings';
  import Storyboard from './Storyboard.svelte';
  import Unstyled from './Unstyled.svelte';

  interface Props {
    words: LessonWords;
    figure: Figure;
    recordings: Recordings;
    /** In a lecture: the index of a storyboard's last state that has been told. */
    told?: number;
  }

  let { words, figure, recordings, told }: Props = $props();

  const store = getProgressStore();
  let starts = $state(0);

  export function restart(): void {
    starts++;
  }
</script>

{#if figure.kind === 'storyboard'}
  <Storyboard {words} storyboard={figure.storyboard} {told} />
{:else if figure.kind === 'chart'}
  <Growth {words} {...figure.chart} />
{:else if figure.kind === 'program-chart'}
  <ProgramChart {words} counts={figure.counts} />
{:else}
  {#key starts}
    {#await recordings.open(figure.recording)}
      <p role="status">{words.loading}</p>
    {:then playback}<Unstyled>
        {#if figure.kind === 'predict'}
          {const { task } = $derived(figure)}
          <ProgramPredict
            {words}
            {playback}
            written={figure.written}
            oncomplete={(score) => store.record(task, score)}
          />
        {:else}
          <ProgramStoryboard {words} {playback} written={figure.written} {told} />
        {/if}
      </Unstyled>{:catch}
      <p role="alert">
        {words.lesson.figureMissing} <button onclick={restart}>{words.again}</button>
      </p>
    {/await}
  {/key}
{/if}
