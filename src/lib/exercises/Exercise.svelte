<script lang="ts">
  import Theme from '$lib/ui/Theme.svelte';
  import { readExercise, type Kind, type WrittenExercise } from './settings';
  import { exerciseWordsFor } from './words';
  import type { Component } from 'svelte';
  import { gameKey, type ExerciseContext } from './context';
  import Bug from './bug/Bug.svelte';
  import Delegate from './delegate/Delegate.svelte';
  import Play from './play/Play.svelte';
  import Predict from './predict/Predict.svelte';
  import { freshSeed } from './random';

  interface Props {
    written: WrittenExercise;
    /** The language to use where the settings name none. */
    lang: string;
    oncomplete?: (kind: Kind, score: number) => void;
    /** For a page that picks the seed itself. */
    onagain?: () => void;
  }

  let { written, lang, oncomplete, onagain }: Props = $props();
  const KINDS: Record<Kind, Component<{ context: ExerciseContext }>> = {
    play: Play,
    delegate: Delegate,
    predict: Predict,
    bug: Bug,
  };

  const exercise = $derived(readExercise(written));
  const { kind, settings, problems } = $derived(exercise);
  const words = $derived(exerciseWordsFor(settings.lang ?? lang));

  const game = $derived(gameKey(exercise));
  /** Each game counts from 0, so that a seed always begins with the same questions. */
  let attempt = $derived.by(() => {
    void game;
    return 0;
  });
  const ownSeed = freshSeed();
  const context: ExerciseContext = $derived({
    ...exercise,
    words,
    seed: (exercise.seed ?? ownSeed) + attempt * 7919,
    complete: (score) => oncomplete?.(kind, score),
  });
  const Chosen = $derived(KINDS[kind]);
</script>

<Theme theme={settings.theme}>
  <div
    class="exercise"
    role="group"
    aria-label={words.practice.kinds[kind].title}
    lang={words.tag}
    data-exercise={kind}
  >
    <div class="title">
      <strong>{words.practice.kinds[kind].title}</strong>
      <button class="quiet" onclick={onagain ?? (() => attempt++)}>{words.practice.again}</button>
    </div>
    {#if problems.length > 0}
      <p role="alert">{problems.map(words.problem).join(' ')} {words.practice.usingDefaults}</p>
    {/if}
    {#key game + attempt}<Chosen {context} />{/key}
    {#if settings.caption}<p class="caption">{settings.caption}</p>{/if}
  </div>
</Theme>

<style>
  .exercise {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: min(0.6em, 1.5vw);
    padding: 0.6em min(1em, 2.5%) 0.9em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    font-size: var(--exercise-size, 16px);
    container-type: inline-size;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    /* A page that has just named the exercise may want this row last. */
    order: var(--exercise-title-order, 0);
  }
  strong {
    color: var(--accent);
  }
  button {
    font-size: 0.875em;
  }
  [role='alert'] {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  .caption {
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .exercise :global(.row) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.45em;
  }
  .exercise :global(.row > button) {
    min-height: 2.6em;
  }
  .exercise :global(.aside) {
    margin-left: auto;
    color: var(--muted);
    font-size: 0.9375em;
  }
</style>
