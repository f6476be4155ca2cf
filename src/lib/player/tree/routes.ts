import { transferOf, type HanoiStep } from '$lib/hanoi/tower';
import { initialsOf } from '../layout/text';

/** "left→right", then ever shorter ways to say it: "l→r" and "lr". */
export type Routes = (step: HanoiStep) => [string, string, string];

export function routesFor(pegs: readonly string[]): Routes {
  const initials = initialsOf(pegs);
  return (step) => {
    const { from, to } = transferOf(step);
    return [
      `${pegs[from]}→${pegs[to]}`,
      `${initials[from]}→${initials[to]}`,
      `${initials[from]}${initials[to]}`,
    ];
  };
}
