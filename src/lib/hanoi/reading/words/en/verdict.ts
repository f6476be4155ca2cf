import type { Outcome } from '$lib/hanoi/reading/judge';
import { exact } from '$lib/ui/numbers';
import { breach } from '$lib/hanoi/words/en/breach';
import { counted } from '$lib/ui/phrases/en';
import { disks } from '$lib/hanoi/words/en/phrases';

function solved(outcome: Outcome, pegs: readonly string[]): string {
  const { from, to, moves, minimal, fewest } = outcome;
  const route = to === undefined ? '' : `, ${pegs[from]} to ${pegs[to]},`;
  const length = minimal ? 'That is minimal.' : `That is not minimal: ${exact(fewest)} would do.`;
  return `This solves ${disks(outcome.disks)}${route} in ${counted(moves, 'move')}. ${length}`;
}

function illegal(outcome: Outcome, pegs: readonly string[]): string {
  const { move = 1, breach: found, from, startInferred } = outcome;
  const start = pegs[from];
  return [
    `Move ${exact(move)} is illegal, with ${disks(outcome.disks)} starting on ${start}.`,
    found && breach(found, pegs),
    found?.kind === 'no-such-disk' && found.disk < 1 && 'The smallest is disk 1.',
    startInferred && move > 1 && `If the tower did not begin on ${start}, move 1 is the mistake.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function unfinished(outcome: Outcome, pegs: readonly string[]): string {
  const { from, to, moves, towerOn } = outcome;
  const tower = `the tower of ${disks(outcome.disks)}`;
  if (moves === 0) return `Unfinished: there are no moves, so ${tower} is still on ${pegs[from]}.`;
  const lead = `Unfinished: no rule is broken, but after ${counted(moves, 'move')} ${tower}`;
  if (towerOn === from) return `${lead} is back on ${pegs[from]}, where it began.`;
  if (to === undefined) return `${lead} from ${pegs[from]} is not all on one peg.`;
  if (towerOn !== undefined) return `${lead} is on ${pegs[towerOn]}, not ${pegs[to]}.`;
  return `${lead} from ${pegs[from]} is not all on ${pegs[to]}.`;
}

export const verdict = (outcome: Outcome, pegs: readonly string[]): string =>
  ({ solved, illegal, unfinished })[outcome.verdict](outcome, pegs);
