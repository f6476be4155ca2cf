<script lang="ts">
  import type { Act } from '$lib/hanoi/diagnosis/acts';
  import type { Row } from '$lib/hanoi/diagnosis/align';
  import type { Fault } from '$lib/hanoi/diagnosis/diagnose';
  import type { History } from '$lib/hanoi/programs/history';
  import type { WorkbenchWords } from '$lib/words/workbench';
  import { captionOf } from './program-teller';

  interface Props {
    words: WorkbenchWords;
    fault: Fault;
    history: History;
    pegs: readonly string[];
  }

  let { words, fault, history, pegs }: Props = $props();
  const say = $derived(words.diagnosis);
  const { call, tower, rows } = $derived(fault);
  const peg = (place: number): string => pegs[place] ?? '?';

  /** The spare is named only where it is all that differs. */
  function textOf(act: Act | undefined, { planned, taken, fault: wrong }: Row): string {
    if (!act) return say.nothing;
    if (act.kind === 'move') return say.move(act.move.disk, peg(act.move.from), peg(act.move.to));
    const brief = (step: Act | undefined): string =>
      step?.kind === 'call'
        ? say.call(step.tower.n, peg(step.tower.source), peg(step.tower.target))
        : '';
    if (!wrong || brief(planned) !== brief(taken)) return brief(act);
    return say.call(
      act.tower.n,
      peg(act.tower.source),
      peg(act.tower.target),
      peg(act.tower.spare),
    );
  }
</script>

<p>{say.job(captionOf(call, history), tower.n, peg(tower.source), peg(tower.target))}</p>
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
            {textOf(row.taken, row)}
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
