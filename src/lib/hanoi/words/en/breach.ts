import type { Breach } from '$lib/hanoi/rules';

/** Why a move is not allowed, with the rule that it breaks. */
export function breach(found: Breach, pegs: readonly string[]): string {
  const [from, to] = [pegs[found.from], pegs[found.to]];
  switch (found.kind) {
    case 'empty':
      return `There is no disk on ${from} to take.`;
    case 'no-such-disk':
      return `There is no disk ${found.disk} to move.`;
    case 'elsewhere':
      return `Disk ${found.disk} cannot go from ${from} to ${to}: it is on ${pegs[found.peg]}.`;
    case 'buried':
      return `Disk ${found.disk} is under disk ${found.other}, and only a top disk may move.`;
    case 'smaller':
      return `Disk ${found.disk} cannot go on disk ${found.other} on ${to}: never onto a smaller disk.`;
    case 'same-peg':
      return `Disk ${found.disk} is on ${to} already: a move goes to another peg.`;
    case 'route':
      return `No disk may go straight from ${from} to ${to}.`;
  }
}
