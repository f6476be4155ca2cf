<script lang="ts">
  import { randomLcg } from 'd3';
  import { untrack } from 'svelte';
  import type { ExerciseContext } from '../context';
  import { pick, shuffled } from '../random';
  import Rounds from '../Rounds.svelte';
  import { Quiz } from '../quiz.svelte';
  import { PLANTED_BUGS } from './bugs';
  import BugRound from './BugRound.svelte';

  let { context }: { context: ExerciseContext } = $props();
  const { bugs, seed, complete } = untrack(() => context);
  const random = randomLcg(seed);
  const plantedBugs = shuffled(bugs, random).map((bug) => pick(PLANTED_BUGS[bug], random));
  const quiz = new Quiz(plantedBugs.length, complete);
  const plantedBug = $derived(plantedBugs[quiz.index]);
</script>

<Rounds
  words={context.words}
  {quiz}
  name={context.words.practice.bug.round(quiz.index + 1, quiz.count)}
>
  {#if plantedBug}<BugRound {context} {plantedBug} {quiz} />{/if}
</Rounds>
