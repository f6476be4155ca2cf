<script lang="ts">
  import { untrack } from 'svelte';
  import type { Brief } from '../brief';
  import Rounds from '../Rounds.svelte';
  import { Tally } from '../tally.svelte';
  import Asking from './Asking.svelte';
  import { materialOf } from './question';
  import { ASK } from './questions';

  let { brief }: { brief: Brief } = $props();
  // The seed makes these the same questions each time, in whatever words are wanted now.
  const questions = $derived.by(() => {
    const material = materialOf(brief);
    return brief.questions.map((name) => ASK[name](material));
  });
  const tally = untrack(() => new Tally(questions.length, brief.complete));
  const question = $derived(questions[tally.index]);
</script>

<Rounds {brief} {tally} name={brief.words.practice.predict.round(tally.index + 1, tally.count)}>
  {#if question}<Asking {brief} {question} {tally} />{/if}
</Rounds>
