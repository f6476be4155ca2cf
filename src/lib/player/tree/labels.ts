import { transferOf, type HanoiStep } from '$lib/hanoi/tower';
import type { Words } from '$lib/words/catalogue';
import { actionOf } from '$lib/words/narrate';
import { firstThatFits, initialsOf } from '../layout/text';

/** "A→C", then ever shorter ways to say it. */
export function routesOf(step: HanoiStep, pegs: readonly string[]): [string, string, string] {
  const { from, to } = transferOf(step);
  const initials = initialsOf(pegs);
  return [
    `${pegs[from]}→${pegs[to]}`,
    `${initials[from]}→${initials[to]}`,
    `${initials[from]}${initials[to]}`,
  ];
}

/** The most disks that a call's icon shows. */
export const ICON_DISKS = 4;

export function callLabel(
  step: HanoiStep,
  pegs: readonly string[],
  words: Words,
  room: number,
): string {
  const { n } = actionOf(step, pegs);
  const [route, short] = routesOf(step, pegs);
  const disks = words.tree.disks(n);
  // The icon says how many disks there are, as long as they can be counted at a glance.
  const terse = n > 0 && n < ICON_DISKS ? [short] : [`${n}: ${short}`];
  return firstThatFits([`${disks} ${route}`, `${disks} ${short}`, ...terse, `${n}`], room);
}
