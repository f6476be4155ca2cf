<script lang="ts">
  import { randomLcg } from 'd3';
  import { untrack } from 'svelte';
  import { pick, shuffled, type Brief } from '../brief';
  import Rounds from '../Rounds.svelte';
  import { Tally } from '../tally.svelte';
  import { FAULTS } from './bugs';
  import Hunt from './Hunt.svelte';

  let { brief }: { brief: Brief } = $props();
  const { bugs, seed, complete } = untrack(() => brief);
  const random = randomLcg(seed);
  const faults = shuffled(bugs, random).map((bug) => pick(FAULTS[bug], random));
  const tally = new Tally(faults.length, complete);
  const fault = $derived(faults[tally.index]);
</script>

<Rounds {brief} {tally} name={brief.words.practice.bug.round(tally.index + 1, tally.count)}>
  {#if fault}<Hunt {brief} {fault} {tally} />{/if}
</Rounds>
