<script lang="ts">
  import type { Repeatable } from '$lib/player/playback.svelte';
  import type { RecordedRun } from '$lib/recording/run';
  import { readCount } from '$lib/settings/count';
  import type { Written } from '$lib/settings/schema';
  import ExerciseCard from '$lib/exercises/ExerciseCard.svelte';
  import { Quiz } from '$lib/exercises/quiz.svelte';
  import { freshSeed, seedOfAttempt } from '$lib/exercises/random';
  import Rounds from '$lib/exercises/Rounds.svelte';
  import type { ExerciseWords } from '$lib/exercises/words';
  import ProgramRound from './ProgramRound.svelte';
  import { PROGRAM_QUESTIONS, questionsIn } from './questions';

  interface Props {
    words: ExerciseWords;
    /** Of a recording. */
    playback: Repeatable;
    written: Written;
    oncomplete: (score: number) => void;
  }

  let { words, playback, written, oncomplete }: Props = $props();

  const ownSeed = freshSeed();
  let attempt = $state(0);
  const seed = $derived(seedOfAttempt(Number(readCount(written.seed ?? '') ?? ownSeed), attempt));
  const names = $derived(PROGRAM_QUESTIONS.filter((name) => written.only?.includes(name)));
  const numbers = $derived(written.calls?.split(',').map(Number) ?? []);
  const questions = $derived(questionsIn(playback.run as RecordedRun, names, numbers, seed));
  const quiz = $derived(new Quiz(questions.length, oncomplete));
  const question = $derived(questions[quiz.index]);
</script>

<ExerciseCard {words} kind="predict" caption={written.caption} onagain={() => attempt++}>
  {#key quiz}
    <Rounds {words} {quiz} name={words.practice.predict.round(quiz.index + 1, quiz.count)}>
      {#if question}<ProgramRound
          {words}
          source={playback}
          {written}
          {question}
          {quiz}
          {seed}
        />{/if}
    </Rounds>
  {/key}
</ExerciseCard>
