<script lang="ts">
  import { isBaseCase, type Fault } from '$lib/hanoi/diagnosis/faults';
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
  const { diagnosis, judgement, names, solving, isOnlyToldWrong } = $derived(solver.deciding);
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
    await runner.settle(report, { roles: (chosen = roles) });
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
    if (isBaseCase(fault))
      return `${say.baseCase[kind as keyof typeof say.baseCase]} ${say.atLine(line)}`;
    const sentences: Partial<Record<Fault['kind'], string>> = {
      missing: say.missing[row?.planned?.part ?? 'largest'],
      wrong: (row?.taken?.call ? say.wrongCall : say.wrongMove)(line),
      extra: say.extra(line),
      order: say.order(line),
      dropped: say.dropped(line),
      spare: say.spare(line),
      'same-pegs': say.samePegs(line),
      'returns-early': say.returnsEarly(line),
      'changed-count': say.changedCount(line, solving?.count ?? ''),
    };
    return sentences[kind] ?? '';
  }
</script>

<!-- A program that was only stopped, with no fault so far, has nothing to be told. -->
{#if faults.length > 0 || diagnosis?.kind === 'ask' || report.verdict !== 'limit'}
  {#if shown === 1}
    <p>{say.lookAtPegs} {isOnlyToldWrong ? say.onlyPrints : ''}</p>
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
      {#if fault.call !== faults[index - 1]?.call}<PlanTable {words} {fault} pegs={names} />{/if}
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
