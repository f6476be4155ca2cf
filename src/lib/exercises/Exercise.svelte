<script lang="ts">
  import Theme from '$lib/ui/Theme.svelte';
  import { readExercise, type Kind, type WrittenExercise } from './settings';
  import { exerciseWordsFor } from './words';
  import type { Component } from 'svelte';
  import { gameKey, type ExerciseContext } from './context';
  import Bug from './bug/Bug.svelte';
  import Delegate from './delegate/Delegate.svelte';
  import ExerciseCard from './ExerciseCard.svelte';
  import Play from './play/Play.svelte';
  import Predict from './predict/Predict.svelte';
  import { freshSeed, seedOfAttempt } from './random';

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
    seed: seedOfAttempt(exercise.seed ?? ownSeed, attempt),
    complete: (score) => oncomplete?.(kind, score),
  });
  const Chosen = $derived(KINDS[kind]);
</script>

<Theme theme={settings.theme}>
  <ExerciseCard
    {words}
    {kind}
    caption={settings.caption}
    problem={problems.map(words.problem).join(' ')}
    onagain={onagain ?? (() => attempt++)}
  >
    {#key game + attempt}<Chosen {context} />{/key}
  </ExerciseCard>
</Theme>
