<script lang="ts">
  import { planListing } from '$lib/hanoi/listings/plan-listing';
  import { CLASSIC, firstCallOf, type Plan } from '$lib/hanoi/plan';
  import { startOf, withSpare } from '$lib/hanoi/tower';
  import { tryOut } from '$lib/hanoi/trial';
  import Icon from '$lib/ui/Icon.svelte';
  import { taskOf } from '$lib/hanoi/settings';
  import { untrack } from 'svelte';
  import type { Brief, Remark } from '../brief';
  import Feedback from '../Feedback.svelte';
  import { clipOf, type Clip } from '../stage/clip';
  import { Replay } from '../stage/replay.svelte';
  import Stage from '../stage/Stage.svelte';
  import type { Tally } from '../tally.svelte';
  import { isToBlame, type Fault } from './bugs';

  let { brief, fault, tally }: { brief: Brief; fault: Fault; tally: Tally } = $props();
  const { words, settings } = $derived(brief);
  const { bug } = $derived(words.practice);

  const tower = $derived(withSpare(taskOf(settings)));
  const runOf = (plan: Plan): Clip => ({
    ...clipOf(tryOut(firstCallOf(plan, tower), startOf(tower)), plan),
    counted: true,
  });
  const replay = untrack(() => new Replay(runOf(fault.plan), () => settings.speed));

  let tried = $state<Record<number, boolean>>({});
  let remark = $state.raw<Remark>();
  let mended = $state(false);

  function whyInnocent(tag = ''): string {
    const innocent: Readonly<Record<string, string>> = bug.innocent;
    return innocent[tag] ?? bug.innocent.other;
  }

  function blame(index: number): void {
    if (tally.solved) return;
    const lines = planListing(fault.plan, settings);
    const right = isToBlame(fault, lines, index);
    tried[index] = right;
    remark = right
      ? { tone: 'right', text: () => bug.faults[fault.name] }
      : { tone: 'wrong', text: () => whyInnocent(lines[index]?.tag) };
    tally.answer(right);
  }

  function mend(): void {
    mended = true;
    replay.play(runOf(CLASSIC));
  }
</script>

<p>{bug.task(tower.n, settings.pegs[tower.source] ?? '', settings.pegs[tower.target] ?? '')}</p>
<Stage {brief} {replay} onpick={mended ? undefined : blame} tried={mended ? {} : tried} />
<div class="row">
  <button aria-disabled={replay.position === 0n} onclick={() => replay.step(-1n)}>
    <Icon name="back" />{words.controls.back}
  </button>
  <button
    class={['run', { primary: !tally.solved }]}
    onclick={() => (replay.playing ? replay.pause() : replay.play())}
  >
    <Icon name={replay.playing ? 'pause' : 'play'} />
    {replay.playing ? words.controls.pause : bug.run}
  </button>
  <button aria-disabled={replay.atStop} onclick={() => replay.step(1n)}>
    {words.controls.step}<Icon name="step" />
  </button>
  {#if tally.solved}<button onclick={mend}>{bug.mend}</button>{/if}
</div>
<Feedback {brief} remark={remark ?? { tone: 'plain', text: () => bug.how }} />

<style>
  .run {
    min-width: 6.4em;
  }
</style>
