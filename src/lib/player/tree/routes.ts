import { transferOf, type HanoiStep } from '$lib/hanoi/tower';
import { initialsOf } from '../layout/text';

/** "left→right", then ever shorter ways to say it: "l→r" and "lr". */
export type Routes = (step: HanoiStep) => [string, string, string];

export function routesFor(pegs: readonly string[]): Routes {
  const initials = initialsOf(pegs);
  return (step) => {
    const { from, to } = transferOf(step);
    // A faulty program may pass something that is no peg.
    const [start = '?', end = '?'] = [initials[from], initials[to]];
    return [`${pegs[from] ?? '?'}→${pegs[to] ?? '?'}`, `${start}→${end}`, `${start}${end}`];
  };
}
