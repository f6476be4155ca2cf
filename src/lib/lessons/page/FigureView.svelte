<script lang="ts">
  import ProgramPredict from '$lib/exercises/predict/program/ProgramPredict.svelte';
  import LazyChallenge from '$lib/exercises/LazyChallenge.svelte';
  import Growth from '$lib/hanoi/chart/Growth.svelte';
  import type { LessonWords } from '../words';
  import type { Figure } from './figure';
  import ProgramChart from './ProgramChart.svelte';
  import ProgramStoryboard from './ProgramStoryboard.svelte';
  import { getChallengeHost, getProgressStore } from './progress-store';
  import Prose from './Prose.svelte';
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
  const host = getChallengeHost();
  let starts = $state(0);
  let element = $state<HTMLElement>();

  /** The page hears of it as it does of any exercise. */
  function passed(task: string): void {
    store.record(task, 1);
    element
      ?.closest('[data-task]')
      ?.dispatchEvent(
        new CustomEvent('complete', { detail: { kind: 'challenge', score: 1 }, bubbles: true }),
      );
  }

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
{:else if figure.kind === 'challenge'}
  {const { challenge, code, languages, prompt, task } = $derived(figure)}
  <Unstyled bind:element height={told === undefined ? undefined : '600px'}>
    {#key starts}
      <LazyChallenge
        {words}
        {challenge}
        {code}
        {languages}
        {host}
        fills={told !== undefined}
        onpass={() => passed(task)}
      >
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- the page's own HTML, as it was built -->
        <Prose><div class="prompt">{@html prompt}</div></Prose>
      </LazyChallenge>
    {/key}
  </Unstyled>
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

<style>
  .prompt {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
  }
</style>
