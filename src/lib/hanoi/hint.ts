import type { Peg, Pegs } from './tower';
import { breachOf, carried, pegOf, type Attempt, type Routes } from './rules';

/** A disk that has to get to a peg. */
export interface Need {
  readonly disk: number;
  readonly to: Peg;
}

export interface Hint {
  readonly move: Required<Attempt>;
  /** The fewest moves that finish the puzzle, this one included. */
  readonly left: bigint;
  /** From the largest misplaced disk down to the move: each has to get out of the way of the last. */
  readonly needs: readonly Need[];
}

/**
 * The best move under the classic rules, by the recursion's own argument: the largest misplaced
 * disk has to reach its peg, so all smaller ones have to gather on the third, and so on down.
 */
export function reasonedHint(pegs: Pegs, target: Peg): Hint | undefined {
  const needs: Need[] = [];
  let left = 0n;
  let to = target;
  for (let disk = pegs.flat().length; disk > 0; disk--) {
    const from = pegOf(pegs, disk);
    if (from === to) continue;
    needs.push({ disk, to });
    // Its own move, and then the whole smaller tower's, onto it.
    left += 2n ** BigInt(disk - 1);
    to = 3 - from - to;
  }
  const last = needs.at(-1);
  return last && { move: { ...last, from: pegOf(pegs, last.disk) }, left, needs };
}

/** Four pegs and this many disks have 4,096 positions, which is searched in a blink. */
export const MAX_SEARCHED_DISKS = 6;

/** The best move under other rules, which have no such argument from every position. */
export function searchedHint(start: Pegs, target: Peg, routes?: Routes): Hint | undefined {
  const count = start.flat().length;
  const attempts = start.flatMap((_, from) => start.map((_, to) => ({ from, to })));
  const seen = new Set([start.join('|')]);
  const queue: { pegs: Pegs; first?: Hint['move']; left: bigint }[] = [{ pegs: start, left: 0n }];
  for (const { pegs, first, left } of queue) {
    if (pegs[target]?.length === count) return first && { move: first, left, needs: [] };
    for (const attempt of attempts) {
      if (breachOf(pegs, attempt, routes)) continue;
      const next = carried(pegs, attempt);
      if (seen.has(next.join('|'))) continue;
      seen.add(next.join('|'));
      const move = first ?? { ...attempt, disk: next[attempt.to]?.at(-1) ?? 0 };
      queue.push({ pegs: next, first: move, left: left + 1n });
    }
  }
  return undefined;
}
