<script lang="ts">
  import VerdictBox from './VerdictBox.svelte';
  import { mistakeSentence } from '$lib/challenges/explain';
  import { challengeWordsFor } from '$lib/challenges/words';
  import { offerFor } from '$lib/hanoi/programs/offer';
  import type { Program } from '$lib/recording/events';
  import type { WorkbenchWords } from './words';
  import { untrack } from 'svelte';
  import Dilemma from './Dilemma.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import { lacksInput } from './outcome';
  import type { RunOutcome, Runner } from './runner.svelte';

  interface Props {
    words: WorkbenchWords;
    runner: Runner;
    outcome: RunOutcome;
    checkUrl: string;
    /** The program is no longer the one that ran, so no change to that one may be made. */
    edited: boolean;
    onchange: (changes: Partial<Program>) => void;
    onblame: (lines: number[]) => void;
  }

  let { words, runner, outcome, checkUrl, edited, onchange, onblame }: Props = $props();
  const { bench, check } = $derived(words);
  const { report, run, mistake } = $derived(outcome);
  const { verdict, move, line, solver, unclear, recording, word } = $derived(report);
  const { ending } = $derived(recording);
  const judged = $derived(
    solver && ['illegal', 'solved', 'unfinished'].includes(verdict) ? solver : undefined,
  );
  const offer = $derived(edited ? undefined : offerFor(report));
  const repeats = $derived(solver ? 0 : run.repeats.size);
  /** The question stays, so that its answer can be changed. */
  const asked = untrack(() => (unclear?.kind === 'dilemma' ? unclear : undefined));
  const dilemma = $derived(unclear?.kind === 'dilemma' ? unclear : asked);
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- `checkUrl` is resolved -->
<VerdictBox {verdict} {move} {line} mistake={mistake?.kind}>
  {#if mistake}
    {const { text, stress } = $derived(mistakeSentence(mistake, challengeWordsFor(words.tag)))}
    <p>{text} <strong>{stress}</strong></p>
  {/if}
  {#if judged}
    {const { judgement, names, via, labelling, solving } = $derived(judged.deciding)}
    <p>
      {check.verdict(judgement, names)}
      {via ? words.solver.via[via] : ''}
      {solving?.step === -1 && solving.sizes.one === 0
        ? words.solver.index(judgement.disks - 1)
        : ''}
      {labelling ? words.solver.labellings[labelling] : ''}
    </p>
  {:else if verdict === 'unclear' && unclear && unclear.kind !== 'dilemma'}
    <p>
      {words.solver.unread}
      {#if unclear.kind === 'text'}
        {words.solver.unreadText(unclear.line, unclear.text)}
      {:else}
        {unclear.kind === 'lost-disk'
          ? words.solver.lostDisk(unclear.line)
          : words.solver.unreadBecause[unclear.kind]}
      {/if}
    </p>
    {#if unclear.kind !== 'lost-disk'}<p>{words.solver.printMoves}</p>{/if}
    {#if unclear.kind === 'text'}<a href={checkUrl}>{words.list.title}</a>{/if}
  {:else if verdict === 'finished' && !mistake}
    <p>
      {recording.cuts.output < Infinity
        ? words.recorded.ends
        : bench.finished(Math.max(recording.calls.length - 1, 0))}
      {repeats > 0 ? bench.repeats(repeats) : ''}
    </p>
  {/if}
  {#if dilemma && ending.kind === 'finished'}
    {const { question } = $derived(dilemma)}
    <Dilemma
      {words}
      {dilemma}
      answer={word.answers?.[question]}
      onanswer={(answer) =>
        runner.settle(report, { answers: { ...word.answers, [question]: answer } })}
    />
  {/if}
  {#if ending.kind === 'error' || ending.kind === 'unsupported'}
    <p>{words.recorded[ending.kind](ending.line)} <code>{ending.message}</code></p>
    {#if lacksInput(report)}<p>{bench.needsInput}</p>{/if}
    {#if ending.kind === 'unsupported'}<a href={checkUrl}>{bench.pasteInstead}</a>{/if}
  {:else if ending.kind === 'limit' && mistake && mistake.kind !== 'no-return'}
    <p>{bench.stoppedDeep}</p>
  {:else if ending.kind === 'limit'}
    <p>{words.recorded.limits[ending.limit]} {outcome.playback ? bench.soFar : ''}</p>
  {:else if ending.kind === 'stopped'}
    <p>{bench.stopped}</p>
  {/if}

  {#if recording.cuts.output < Infinity}
    <p>{words.recorded.onlyOutput}</p>
  {:else if solver?.isCut}
    <p>{bench.movesCut}</p>
  {/if}
  {#if offer}
    <p>{bench.offers[offer.kind].why}</p>
    <button class="primary" onclick={() => onchange({ source: offer.source, input: offer.input })}>
      {bench.offers[offer.kind].act(offer.subject)}
    </button>
  {/if}
  {#if solver && verdict !== 'solved' && verdict !== 'finished'}
    <Diagnosis {words} {runner} {outcome} {solver} {edited} {onchange} {onblame} />
  {/if}
</VerdictBox>

<style>
  code {
    font: 0.94em var(--mono);
    font-variant-ligatures: none;
  }
</style>
