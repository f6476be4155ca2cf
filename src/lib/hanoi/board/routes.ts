import { transferOf, type HanoiStep } from '../tower';
import { charactersOf, initialsOf } from './initials';

/** "left→right", then ever shorter ways to say it: "l→r" and "lr". */
export type RouteTexts = (step: HanoiStep) => [string, string, string];

export function routesFor(pegs: readonly string[]): RouteTexts {
  const initials = initialsOf(pegs);
  // Two initials may touch only where it is plain where one ends: "lr" or "SoSp", but "so·sp".
  const mayTouch =
    initials.every((initial) => charactersOf(initial).length === 1) ||
    initials.every((initial) => /^\p{Lu}\p{Ll}*$/u.test(initial));
  const isName = (text: string): boolean =>
    pegs.some((name) => name.toLowerCase() === text.toLowerCase());
  return (step) => {
    const { from, to } = transferOf(step);
    // A faulty program may pass something that is no peg.
    const [start = '?', end = '?'] = [initials[from], initials[to]];
    const tightest = mayTouch && !isName(start + end) ? start + end : `${start}·${end}`;
    return [`${pegs[from] ?? '?'}→${pegs[to] ?? '?'}`, `${start}→${end}`, tightest];
  };
}
