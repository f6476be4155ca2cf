import type { Breach } from '$lib/hanoi/rules';
import { disksIn } from '$lib/hanoi/board/picture';
import type { Remark } from '../context';

/** Why a move is not allowed. One that goes the wrong way is told the solver's own rule. */
export const refusal = (breach: Breach): Remark => ({
  tone: 'wrong',
  disks: disksIn(breach),
  text({ words, settings: { solver, pegs } }) {
    const rule = breach.kind === 'route' ? words.stories[solver.name]?.rule : undefined;
    return [words.practice.breach(breach, pegs), rule?.(pegs) ?? ''].join(' ');
  },
});
