<script lang="ts">
  import type { ChallengeHost } from '$lib/challenges/host';
  import Lecture from '$lib/lessons/lecture/Lecture.svelte';
  import { Talk } from '$lib/lessons/lecture/talk.svelte';
  import { scenesOf } from '$lib/lessons/lecture/scenes';

  import type { Playback } from '$lib/player/playback.svelte';
  import { isReturning } from '$lib/ui/navigation';
  import { recall, remember } from '$lib/ui/storage';
  import type { ProgramLanguage } from '$lib/recording/events';
  import Choice from '$lib/ui/Choice.svelte';
  import Theme from '$lib/ui/Theme.svelte';
  import type { ProgressStore } from '$lib/exercises/progress';
  import ProgressNotice from '$lib/exercises/ProgressNotice.svelte';

  import type { LessonWords } from '../words';
  import { getAllContexts, mount, onMount, unmount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Article from './Article.svelte';
  import { codesOf } from './code-choice';
  import Check from './Check.svelte';
  import { FIGURE_SLOTS, figureIn } from './figure';
  import FigureView from './FigureView.svelte';
  import type { Recordings } from './recordings';
  import { setChallengeHost, setProgressStore } from './progress-store';
  import { ReaderChoices } from './reader-choices';
  import { attributesOf, checkIn, settingsIn, taskNameOf, tasksIn } from './slots';

  import Task from './Task.svelte';

  interface Props {
    words: LessonWords;
    article: HTMLElement;
    store: ProgressStore;
    playbackOf: (player: Element) => Playback | undefined;
    recordings: Recordings;
    host: ChallengeHost;
    oncode: (code: ProgramLanguage) => void;
  }

  let props: Props = $props();
  const { words, article, store, playbackOf, recordings, host, oncode } = untrack(() => ({
    ...props,
  }));
  setProgressStore(store);
  setChallengeHost(host);
  const context = getAllContexts();
  const slots = (kinds: string): HTMLElement[] => [...article.querySelectorAll<HTMLElement>(kinds)];

  const choices = new ReaderChoices();
  function show(player: Element, query: string): void {
    const playback = playbackOf(player);
    if (playback) choices.open(playback, attributesOf(player), settingsIn(query));
  }

  // Taken before the slots are filled. It outlives each showing, so that Escape loses no place.
  const talk = new Talk(scenesOf(article), words, choices, recordings);
  let presenting = $state(false);

  // A reload in front of a class must not send the lecture back to its first scene.
  const SCENE_KEY = `towerstep:scene:1:${location.pathname}`;
  if (isReturning()) talk.show(Number(recall('sessionStorage', SCENE_KEY)));
  $effect(() => void remember('sessionStorage', SCENE_KEY, `${talk.index}`));

  async function present(): Promise<void> {
    for (const player of slots('towerstep-player')) {
      const playback = playbackOf(player);
      if (playback) choices.note(playback, attributesOf(player));
    }
    await talk.prepare();
    presenting = true;
  }

  const codes = codesOf(article);
  const tasks = tasksIn(article);
  const done = $derived(tasks.filter((task) => task in store.scores).length);
  const views: Record<string, { restart(): void }> = {};

  function restart(task: string): void {
    views[task]?.restart();
    for (const used of slots(`towerstep-exercise[data-task="${task}"]`)) {
      used.replaceWith(used.cloneNode());
    }
  }

  function reset(): void {
    store.reset?.();
    tasks.forEach(restart);
  }

  function fill(target: HTMLElement): object {
    const [figure, check] = [figureIn(target), checkIn(target)];
    target.replaceChildren();
    return (views[check.task] = figure
      ? mount(FigureView, { target, context, props: { words, figure, recordings } })
      : mount(Check, { target, context, props: { words, check } }));
  }

  function markWhenDone(content: HTMLElement): object {
    const props = { words, store, content, onforgotten: () => restart(taskNameOf(content)) };
    return mount(Task, { target: content.parentElement ?? article, anchor: content, props });
  }

  onMount(() => {
    // Checks first, since a question may have a figure in it.
    const filled = slots('[data-check]').map(fill);
    filled.push(...slots(FIGURE_SLOTS).map(fill));
    filled.push(...slots('[data-task]').map(markWhenDone));
    const stop = on(article, 'complete', (event) => {
      if (event instanceof CustomEvent && event.target instanceof Element) {
        store.record(taskNameOf(event.target), event.detail.score);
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
      {#if host.code && codes.length > 1}
        <Choice
          label={words.lesson.codeLanguage}
          value={host.code}
          options={codes.map((code) => [code, words.code.languages[code]])}
          onchoose={(code) => oncode(code as ProgramLanguage)}
        />
      {/if}
      <button onclick={present}>{words.present.open}</button>
    </div>
    {#if !presenting}<ProgressNotice {words} {store} />{/if}
    <Article {article} onshow={show} />
    <div class="tools">
      <span role="status">{@render progress()}</span>
      {#if store.reset && done > 0}
        <button onclick={reset}>{words.lesson.resetLesson}</button>
      {/if}
    </div>
  </div>
  {#if presenting}<Lecture {words} {talk} {recordings} onclose={() => (presenting = false)} />{/if}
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
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    --field-width: 7.2em;
    max-width: var(--column);
    min-height: 2.4em;
    margin: auto;
    color: var(--muted);
    font-size: 0.875em;
  }
  .tools:last-child {
    margin-top: 1.2em;
  }
  .tools > :global(:is(div, button):not(div + *)) {
    margin-left: auto;
  }
  button {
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
