<script lang="ts">
  import { untrack } from 'svelte';
  import { pick, shuffled, type Brief } from '../brief';
  import Rounds from '../Rounds.svelte';
  import { Tally } from '../tally.svelte';
  import { FAULTS } from './bugs';
  import Hunt from './Hunt.svelte';

  let { brief }: { brief: Brief } = $props();
  const { bugs, random, complete, words } = untrack(() => brief);
  const faults = shuffled(bugs, random).map((bug) => pick(FAULTS[bug], random));
  const tally = new Tally(faults.length, complete);
  const fault = $derived(faults[tally.index]);
</script>

<Rounds {brief} {tally} name={words.practice.bug.round(tally.index + 1, tally.count)}>
  {#if fault}<Hunt {brief} {fault} {tally} />{/if}
</Rounds>
