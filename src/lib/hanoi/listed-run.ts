import { min } from '$lib/trace/bigint';
import { NO_TOWER, type HanoiCall, type Move } from './tower';
import { pegsAlong, type Attempts } from './pegs-along';
import type { Judgement } from './reading/judge';
import type { Solution } from './solver';

/** A list of moves as a run of one call, which ends at the first illegal move. */
export function listedRun(moves: Attempts, judgement: Judgement): Solution {
  const count = BigInt(judgement.move ?? judgement.moves);
  const pegsAfter = pegsAlong(moves, judgement);

  // With no calls in between, a move's number is also its position.
  function moveAt(number: bigint): Move | undefined {
    const index = Number(number) - 1;
    const move = number > 0n && number <= count ? moves.at(index) : undefined;
    if (!move) return undefined;
    const disk = judgement.movedDisks[index] ?? move.disk ?? 0;
    const span = { start: number - 1n, end: number, effectsBefore: number - 1n, effects: 1n };
    return { kind: 'effect', part: '', disk, from: move.from, to: move.to, ...span };
  }

  const first: HanoiCall = {
    kind: 'call',
    name: '',
    part: '',
    task: NO_TOWER,
    level: 1,
    start: -1n,
    end: count + 1n,
    effectsBefore: 0n,
    effects: count,
    stepAt: moveAt,
    stepWithEffect: moveAt,
  };
  return {
    first,
    stop: count,
    size: { effects: count, calls: 1n, depth: 1 },
    pegsAt: (position) => pegsAfter(Number(min(position, count))),
  };
}
