<script lang="ts">
  import { planListing } from '$lib/hanoi/listings/plan-listing';
  import { CLASSIC, firstCallOf, type Plan } from '$lib/hanoi/plan';
  import { startOf, withSpare } from '$lib/hanoi/tower';
  import { tryOut } from '$lib/hanoi/trial';
  import Icon from '$lib/ui/Icon.svelte';
  import { taskOf } from '$lib/hanoi/settings';
  import { untrack } from 'svelte';
  import { worded, type ExerciseContext, type Remark } from '../context';
  import Feedback from '../Feedback.svelte';
  import { excerptOf } from '../excerpt/excerpt';
  import { ExcerptPlayback } from '../excerpt/playback.svelte';
  import ExcerptPlayer from '../excerpt/ExcerptPlayer.svelte';
  import type { Quiz } from '../quiz.svelte';
  import { isBuggyLine, type PlantedBug } from './bugs';

  let {
    context,
    plantedBug,
    quiz,
  }: { context: ExerciseContext; plantedBug: PlantedBug; quiz: Quiz } = $props();
  const { words, settings } = $derived(context);
  const { bug } = $derived(words.practice);

  const tower = $derived(withSpare(taskOf(settings)));
  function playbackOf(plan: Plan): ExcerptPlayback {
    const trial = tryOut(firstCallOf(plan, tower), startOf(tower));
    return new ExcerptPlayback({ ...excerptOf(trial, plan), counted: true }, () => context);
  }
  let playback = $state.raw(untrack(() => playbackOf(plantedBug.plan)));

  let tried = $state<Record<number, boolean>>({});
  let remark = $state.raw<Remark>();
  let mended = $state(false);

  function whyNotBuggy(tag = ''): string {
    const notBuggy: Readonly<Record<string, string>> = bug.notBuggy;
    return notBuggy[tag] ?? bug.notBuggy.other;
  }

  function pickLine(index: number): void {
    if (quiz.solved) return;
    const lines = planListing(plantedBug.plan, settings);
    const right = isBuggyLine(plantedBug, lines, index);
    tried[index] = right;
    remark = right
      ? { tone: 'right', text: () => bug.faults[plantedBug.name] }
      : { tone: 'wrong', text: () => whyNotBuggy(lines[index]?.tag) };
    quiz.answer(right);
  }

  function pressArrow(event: KeyboardEvent): void {
    if (event.key === 'ArrowRight') playback.step();
    else if (event.key === 'ArrowLeft') playback.back();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function mend(): void {
    mended = true;
    playback = playbackOf(CLASSIC);
    playback.play();
  }
</script>

<p>{bug.task(tower.n, settings.pegs[tower.source] ?? '', settings.pegs[tower.target] ?? '')}</p>
<ExcerptPlayer {context} {playback} picking={mended ? undefined : { onpick: pickLine, tried }} />
<!-- svelte-ignore a11y_no_static_element_interactions (the keys come from its buttons) -->
<div class="row" onkeydown={pressArrow}>
  <button aria-disabled={playback.atStart} onclick={() => playback.back()}>
    <Icon name="back" />{words.controls.back}
  </button>
  <button class={['run', { primary: !quiz.solved }]} onclick={() => playback.toggle()}>
    <Icon name={playback.playing ? 'pause' : 'play'} />
    {playback.playing ? words.controls.pause : bug.run}
  </button>
  <button aria-disabled={playback.atEnd} onclick={() => playback.step()}>
    {words.controls.step}<Icon name="step" />
  </button>
  {#if quiz.solved}<button onclick={mend}>{bug.mend}</button>{/if}
</div>
<Feedback remark={worded(remark, context) ?? { tone: 'plain', text: bug.how }} />

<style>
  .run {
    min-width: 6.4em;
  }
</style>
