<script lang="ts">
  import { readChart, readStoryboard } from '$lib/lessons/figures';
  import Lecture from '$lib/lessons/lecture/Lecture.svelte';
  import { Talk } from '$lib/lessons/lecture/talk.svelte';
  import { scenesOf } from '$lib/lessons/lecture/scenes';
  import Growth from '$lib/player/chart/Growth.svelte';
  import Theme from '$lib/player/ui/Theme.svelte';
  import { withScore, type Ledger } from '$lib/practice/progress';
  import type { CourseWords } from '$lib/words/course';
  import { mount, onMount, unmount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Article from './Article.svelte';
  import Check from './Check.svelte';
  import { checkIn, settingsIn } from './slots';
  import Storyboard from './Storyboard.svelte';

  interface Props {
    words: CourseWords;
    article: HTMLElement;
    tasks: readonly string[];
    ledger: Ledger;
    /** A learning platform's record is not the learner's to clear. */
    resettable: boolean;
    onshow: (player: Element, query: string) => void;
  }

  let props: Props = $props();
  const { words, article, tasks, ledger, resettable, onshow } = untrack(() => ({ ...props }));

  // Taken before the slots are filled. It outlives each showing, so that Escape loses no place.
  const talk = new Talk(scenesOf(article), words);
  let presenting = $state(false);

  let scores = $state.raw(ledger.read());
  const done = $derived(tasks.filter((task) => task in scores).length);

  function record(slot: HTMLElement, score: number): void {
    scores = withScore({ ...scores, ...ledger.read() }, slot.dataset.task ?? '', score);
    ledger.write(scores);
  }

  function fill(target: HTMLElement): object {
    const { chart, storyboard } = target.dataset;
    if (chart !== undefined) {
      return mount(Growth, { target, props: { words, ...readChart(settingsIn(chart)) } });
    }
    if (storyboard !== undefined) {
      const props = { words, storyboard: readStoryboard(settingsIn(storyboard)) };
      return mount(Storyboard, { target, props });
    }
    const check = checkIn(target);
    target.replaceChildren();
    return mount(Check, { target, props: { words, check, oncomplete: (n) => record(target, n) } });
  }

  onMount(() => {
    const slots = (kinds: string): HTMLElement[] => [...article.querySelectorAll<HTMLElement>(kinds)];
    // Checks first, since a question may have a figure in it.
    const filled = slots('[data-check]').map(fill);
    filled.push(...slots('[data-chart], [data-storyboard]').map(fill));
    const stop = on(article, 'complete', (event) => {
      if (event instanceof CustomEvent && event.target instanceof HTMLElement) {
        record(event.target, event.detail.score);
      }
    });
    return () => {
      stop();
      for (const part of filled) void unmount(part);
    };
  });
</script>

{#snippet progress()}
  {#if tasks.length > 0}
    <span class={{ done: done === tasks.length }} data-progress>
      {done === tasks.length ? '✓ ' : ''}{words.lesson.progress(done, tasks.length)}
    </span>
  {/if}
{/snippet}

<Theme theme="auto">
  <div class="lesson">
    <div class="tools">
      {@render progress()}
      <button onclick={() => (presenting = true)}>{words.site.present.open}</button>
    </div>
    <Article {article} {onshow} />
    <div class="tools">
      <span role="status">{@render progress()}</span>
      {#if resettable && done > 0}
        <button onclick={() => ledger.write((scores = {}))}>{words.lesson.resetLesson}</button>
      {/if}
    </div>
  </div>
  {#if presenting}<Lecture {words} {talk} onclose={() => (presenting = false)} />{/if}
</Theme>

<style>
  .lesson {
    --column: 41rem;
    padding: 0.6em min(1.2em, 3.2vw) 1.2em;
    background: var(--background);
    font-size: 1.0625rem;
  }
  .tools {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: var(--column);
    min-height: 2.4em;
    margin: auto;
    color: var(--muted);
    font-size: 0.875em;
  }
  .tools:last-child {
    margin-top: 1.2em;
  }
  button {
    margin-left: auto;
    color: var(--text);
  }
  .done {
    color: var(--right);
    font-weight: 600;
  }
  @media print {
    .tools {
      display: none;
    }
  }
</style>
