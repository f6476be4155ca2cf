<script lang="ts">
  import Check from '$lib/lessons/page/Check.svelte';
  import { getProgressStore } from '../page/progress-store';
  import Prose from '$lib/lessons/page/Prose.svelte';
  import Storyboard from '$lib/lessons/page/Storyboard.svelte';
  import Growth from '$lib/hanoi/chart/Growth.svelte';
  import Exercise from '$lib/exercises/Exercise.svelte';
  import ProgressNotice from '$lib/exercises/ProgressNotice.svelte';
  import type { LessonWords } from '../words';
  import type { Scene } from './scenes';

  let { words, scene, step }: { words: LessonWords; scene: Scene; step: number } = $props();
  const store = getProgressStore();

  let room = $state(0);
  let width = $state(0);
  let needed = $state(0);
  /** Laid out at the size of a laptop's text, and then enlarged as far as it fits. */
  const layoutWidth = $derived(
    Math.min(width, scene.kind === 'exercise' || scene.kind === 'storyboard' ? 840 : 600),
  );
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
      {:else if scene.kind === 'storyboard'}
        <Storyboard {words} storyboard={scene.storyboard} told={step} />
      {:else if scene.kind === 'chart'}
        <Growth {words} {...scene.chart} />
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
  {#if scene.kind === 'check' || scene.kind === 'exercise'}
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
  .exercise {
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
