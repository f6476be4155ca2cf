import type { Solution } from '$lib/hanoi/solver';
import { stackDisks, type Move, type Tower } from '$lib/hanoi/tower';
import { min } from '$lib/trace/bigint';
import { diskOfMove, pegAfter } from './bits';

/** One call whose body is all the moves, so a position is a move number. */
export function computeRun(tower: Tower): Solution {
  const moves = 2n ** BigInt(tower.n) - 1n;

  function moveNumbered(move: bigint): Move | undefined {
    if (move < 1n || move > moves) return undefined;
    const disk = diskOfMove(move);
    return {
      kind: 'effect',
      part: disk === 1 ? 'odd' : 'even',
      disk,
      from: pegAfter(move - 1n, disk, tower),
      to: pegAfter(move, disk, tower),
      start: move - 1n,
      end: move,
      effectsBefore: move - 1n,
      effects: 1n,
    };
  }

  return {
    size: { effects: moves, calls: 1n, depth: 1 },
    first: {
      kind: 'call',
      name: 'hanoi',
      part: 'first',
      task: tower,
      level: 1,
      start: -1n,
      end: moves + 1n,
      effectsBefore: 0n,
      effects: moves,
      stepAt: moveNumbered,
      stepWithEffect: moveNumbered,
    },
    pegsAt(position) {
      const made = min(position, moves);
      const places = Array.from({ length: tower.n }, (_, index) =>
        pegAfter(made, index + 1, tower),
      );
      return stackDisks(places, 3);
    },
  };
}
