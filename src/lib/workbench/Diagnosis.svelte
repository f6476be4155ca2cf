<script lang="ts">
  import { isBaseCase, type Fault } from '$lib/hanoi/diagnosis/diagnose';
  import type { Roles } from '$lib/hanoi/diagnosis/roles';
  import type { Program } from '$lib/recording/events';
  import { movesBefore } from '$lib/hanoi/programs/show';
  import type { SolverReport } from '$lib/hanoi/programs/solver-report';
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import { lastPosition } from '$lib/trace/run';
  import type { WorkbenchWords } from './words';
  import { tick, untrack } from 'svelte';
  import Fix from './Fix.svelte';
  import PlanTable from './PlanTable.svelte';
  import type { RunOutcome, Runner } from './runner.svelte';

  interface Props {
    words: WorkbenchWords;
    runner: Runner;
    outcome: RunOutcome;
    solver: SolverReport;
    edited: boolean;
    onchange: (changes: Partial<Program>) => void;
    onblame: (lines: number[]) => void;
  }

  let { words, runner, outcome, solver, edited, onchange, onblame }: Props = $props();
  const say = $derived(words.diagnosis);
  const { report, run, playback } = $derived(outcome);
  const { diagnosis, judgement } = $derived(solver.deciding);
  const faults = $derived(diagnosis?.kind === 'faults' ? diagnosis.faults : []);

  /** One stage at a time, so that the learner can stop and think at each. */
  const STAGES = ['pegs', 'call', 'line'] as const;
  let shown = $state(0);
  const next = $derived(
    faults.length > 0 || (shown === 0 && judgement.verdict !== 'solved')
      ? STAGES[shown]
      : undefined,
  );
  let end = $state<HTMLElement>();

  /** The question stays, so that its answer can be changed. */
  const candidates = untrack(() => (diagnosis?.kind === 'ask' ? diagnosis.candidates : []));
  let chosen = $state.raw<Roles>();

  async function settle(roles: Roles): Promise<void> {
    await runner.settle(report, (chosen = roles));
    await tick();
    showFailure();
  }

  function showFailure(): void {
    if (judgement.move)
      playback?.seek(BigInt(movesBefore(solver, solver.deciding) + judgement.move));
    else playback?.reveal(lastPosition(run));
  }

  function showCall({ call }: Fault): void {
    const step = run.stepOf(call);
    if (step) playback?.reveal(step.start + 1n);
    if (playback) playback.selected = step;
  }

  async function advance(): Promise<void> {
    const stage = STAGES[shown++];
    if (stage === 'pegs') showFailure();
    else if (stage === 'call' && faults[0]) showCall(faults[0]);
    else onblame(faults.flatMap(({ line }) => line ?? []));
    await tick();
    const column = end?.closest('[data-scrolls]');
    if (end && column) {
      const below = end.getBoundingClientRect().bottom - column.getBoundingClientRect().bottom;
      column.scrollTop += Math.max(0, below);
    }
    // On a phone the pegs are further down.
    const news = stage === 'pegs' ? document.querySelector('[data-panel=pegs]') : end;
    if (news) scrollOwnPageTo(news);
  }

  function blameOf(fault: Fault): string {
    const { kind, line = 0, row } = fault;
    if (isBaseCase(fault)) return say.baseCase[kind as keyof typeof say.baseCase];
    if (kind === 'missing') return say.missing[row?.planned?.part ?? 'largest'];
    if (kind === 'wrong')
      return (row?.taken?.kind === 'call' ? say.wrongCall : say.wrongMove)(line);
    if (kind === 'spare') return say.spare(line);
    return (kind === 'extra' ? say.extra : say.samePegs)(line);
  }
</script>

<!-- A program that was only stopped, with no fault so far, has nothing to be told. -->
{#if faults.length > 0 || diagnosis?.kind === 'ask' || report.verdict !== 'limit'}
  {#if shown === 1}
    <p>{say.lookAtPegs} {solver.onlyPrintsWrong ? say.onlyPrints : ''}</p>
    {#if candidates.length > 0}
      <p>{say.ask}</p>
      <div class="roles">
        {#each candidates as roles (roles)}
          <button aria-pressed={roles === chosen} onclick={() => settle(roles)}>
            {say.roles(roles.source, roles.target)}
          </button>
        {/each}
      </div>
    {:else if faults.length === 0 && report.recording.ending.kind === 'finished'}
      <p>{say.noPlan}</p>
    {/if}
  {/if}
  {#if shown >= 2}
    {#each faults as fault, index (fault)}
      {#if fault.call !== faults[index - 1]?.call}<PlanTable
          {words}
          {fault}
          pegs={solver.pegs}
        />{/if}
      {#if shown === 3}<strong data-blame>{blameOf(fault)}</strong>{/if}
    {/each}
  {/if}
  {#if shown === 3 && !edited}<Fix {words} {runner} {report} {onchange} />{/if}
  {#if next}<button onclick={advance}>{say.stages[next]}</button>{/if}
  <span bind:this={end}></span>
{/if}

<style>
  .roles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  span {
    margin-top: -0.45em;
    scroll-margin-bottom: 3em;
  }
</style>
