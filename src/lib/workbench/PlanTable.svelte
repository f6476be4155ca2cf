<script lang="ts">
  import type { PlanStep } from '$lib/hanoi/diagnosis/steps';
  import type { Row } from '$lib/hanoi/diagnosis/align';
  import type { Fault } from '$lib/hanoi/diagnosis/faults';
  import type { WorkbenchWords } from './words';
  import { captionOf } from '$lib/recording/captions';

  interface Props {
    words: WorkbenchWords;
    fault: Fault;
    pegs: readonly string[];
  }

  let { words, fault, pegs }: Props = $props();
  const say = $derived(words.diagnosis);
  const { call, tower, rows } = $derived(fault);
  const peg = (place: number): string => pegs[place] ?? '?';

  /** The spare is named only where it is all that differs. */
  function textOf(step: PlanStep | undefined, { planned, taken, fault: wrong }: Row): string {
    if (!step) return say.nothing;
    if (step.kind === 'move')
      return say.move(step.move.disk, peg(step.move.from), peg(step.move.to));
    const short = (call: PlanStep | undefined): string =>
      call?.kind === 'call'
        ? say.call(call.tower.n, peg(call.tower.source), peg(call.tower.target))
        : '';
    if (wrong !== 'wrong' || short(planned) !== short(taken)) return short(step);
    return say.call(
      step.tower.n,
      peg(step.tower.source),
      peg(step.tower.target),
      peg(step.tower.spare),
    );
  }
</script>

<p>{say.job(captionOf(call), tower.n, peg(tower.source), peg(tower.target))}</p>
{#if rows.length > 0}
  <table>
    <thead>
      <tr><th scope="col">{say.should}</th><th scope="col">{say.did}</th></tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr class={{ faulty: row.fault }}>
          <td>{textOf(row.planned, row)}</td>
          <td>
            <span role="img" aria-label={row.fault ? say.faulty : say.sound}>
              {row.fault ? '✗' : '✓'}
            </span>
            {textOf(row.taken, row)}{row.fault === 'dropped' ? say.unused : ''}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: max(14px, 0.9em);
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.15em 0.4em 0.15em 0;
    border-bottom: 1px solid var(--border);
    text-align: start;
    vertical-align: top;
  }
  .faulty {
    color: var(--wrong);
    font-weight: 600;
  }
</style>
