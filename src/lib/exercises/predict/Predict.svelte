<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExerciseContext } from '../context';
  import Rounds from '../Rounds.svelte';
  import { Quiz } from '../quiz.svelte';
  import QuestionRound from './QuestionRound.svelte';
  import { inputsOf } from './question';
  import { ASK } from './questions';

  let { context }: { context: ExerciseContext } = $props();
  // The seed makes these the same questions each time, in whatever words are wanted now.
  const questions = $derived.by(() => {
    const inputs = inputsOf(context);
    return context.questions.map((name) => ASK[name](inputs));
  });
  const quiz = untrack(() => new Quiz(questions.length, context.complete));
  const question = $derived(questions[quiz.index]);
</script>

<Rounds
  words={context.words}
  {quiz}
  name={context.words.practice.predict.round(quiz.index + 1, quiz.count)}
>
  {#if question}<QuestionRound {context} {question} {quiz} />{/if}
</Rounds>
