import type { Attempt } from './rules';
import { stackDisks, type Peg, type Pegs } from './tower';
import type { Judgement } from './reading/judge';

/** An array of moves, or anything else that can give one by its index. */
export type Attempts = Pick<readonly Attempt[], 'at'>;

const CHECKPOINT_MOVES = 4096;

/** The pegs after any number of a list's moves. From its first illegal move on, they stay as they are. */
export function pegsAlong(moves: Attempts, judgement: Judgement): (made: number) => Pegs {
  const { disks, from, movedDisks, pegs } = judgement;
  function advance(places: Peg[], start: number, end: number): Peg[] {
    // A disk is wherever its last move took it, so the other moves need not be looked up.
    const lastMoves = new Int32Array(disks + 1).fill(-1);
    for (let index = start; index < end; index++) lastMoves[movedDisks[index] ?? 0] = index;
    return places.map((place, index) => {
      const last = lastMoves[index + 1] ?? -1;
      return last < 0 ? place : (moves.at(last)?.to ?? from);
    });
  }

  const checkpoints = [Array<Peg>(disks).fill(from)];
  for (let made = 0; made + CHECKPOINT_MOVES <= movedDisks.length; made += CHECKPOINT_MOVES) {
    checkpoints.push(advance(checkpoints.at(-1) ?? [], made, made + CHECKPOINT_MOVES));
  }
  return (wanted) => {
    const made = Math.min(wanted, movedDisks.length);
    const passed = Math.floor(made / CHECKPOINT_MOVES);
    const places = advance(checkpoints[passed] ?? [], passed * CHECKPOINT_MOVES, made);
    return stackDisks(places, pegs.length);
  };
}
