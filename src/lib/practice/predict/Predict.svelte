<script lang="ts">
  import { untrack } from 'svelte';
  import type { Brief } from '../brief';
  import Rounds from '../Rounds.svelte';
  import { Tally } from '../tally.svelte';
  import Asking from './Asking.svelte';
  import { materialOf } from './question';
  import { ASK } from './questions';

  let { brief }: { brief: Brief } = $props();
  const { questions: names, complete, words } = untrack(() => brief);
  const material = materialOf(untrack(() => brief));
  const questions = names.map((name) => ASK[name](material));
  const tally = new Tally(questions.length, complete);
  const question = $derived(questions[tally.index]);
</script>

<Rounds {brief} {tally} name={words.practice.predict.round(tally.index + 1, tally.count)}>
  {#if question}<Asking {brief} {question} {tally} />{/if}
</Rounds>
