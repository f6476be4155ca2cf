<script lang="ts">
  import Check from '$lib/lessons/page/Check.svelte';
  import { getProgressStore } from '../page/progress-store';
  import Prose from '$lib/lessons/page/Prose.svelte';
  import FigureView from '$lib/lessons/page/FigureView.svelte';
  import type { Recordings } from '$lib/lessons/page/recordings';
  import Exercise from '$lib/exercises/Exercise.svelte';
  import ProgressNotice from '$lib/exercises/ProgressNotice.svelte';
  import type { LessonWords } from '../words';
  import type { Scene } from './scenes';

  interface Props {
    words: LessonWords;
    scene: Scene;
    step: number;
    recordings: Recordings;
  }

  let { words, scene, step, recordings }: Props = $props();
  const store = getProgressStore();

  let room = $state(0);
  let width = $state(0);
  let needed = $state(0);
  const LAYOUT_WIDTHS: Partial<Record<Scene['kind'], number>> = {
    exercise: 840,
    storyboard: 840,
    predict: 1100,
    challenge: 1200,
    'program-storyboard': 1000,
  };
  /** Laid out at the size of a laptop's text, and then enlarged as far as it fits. */
  const layoutWidth = $derived(Math.min(width, LAYOUT_WIDTHS[scene.kind] ?? 600));
  const scale = $derived(Math.max(0.6, Math.min(width / layoutWidth, room / needed) || 1));
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the page's own HTML, as it was built -->
<div class="room" bind:clientHeight={room} bind:clientWidth={width}>
  <div
    class={['slide', scene.kind]}
    bind:offsetHeight={needed}
    style:width="{layoutWidth}px"
    style:scale
  >
    <Prose>
      {#if 'html' in scene}
        <div class="blocks">
          <h2 class={{ alone: scene.html === '' }}>{@html scene.heading}</h2>
          {@html scene.html}
        </div>
      {:else if scene.kind === 'check'}
        <Check {words} check={scene.check} revealed={step > 0} />
      {:else if scene.kind === 'player'}
        <p role="alert">{words.lesson.figureMissing}</p>
      {:else if scene.kind !== 'exercise'}
        <FigureView {words} figure={scene} {recordings} told={step} />
      {/if}
    </Prose>
    {#if scene.kind === 'exercise'}
      <Exercise
        written={scene.written}
        lang={words.tag}
        oncomplete={(_, score) => store.record(scene.task, score)}
      />
    {/if}
  </div>
  {#if scene.kind === 'check' || 'task' in scene}
    <ProgressNotice {words} {store} failuresOnly />
  {/if}
</div>

<style>
  .room {
    position: relative;
    display: grid;
    align-content: end;
    height: 100%;
  }
  .slide {
    position: absolute;
    top: 50%;
    left: 50%;
    font-size: 16px;
    translate: -50% -50%;
  }
  /* These grow as they are answered, and what is already there should stay put. */
  .check,
  .exercise,
  .predict {
    top: 0;
    transform-origin: top;
    translate: -50% 0;
  }
  .check {
    min-height: 320px;
  }
  .blocks {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
  }
  h2 {
    color: var(--accent);
  }
  .title,
  .alone {
    text-align: center;
  }
  .title .blocks h2,
  .blocks .alone {
    font-size: 2.3em;
  }
</style>
