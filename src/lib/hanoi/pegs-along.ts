import type { Attempt } from './rules';
import { stackDisks } from './tower';
import type { Peg, Pegs } from '$lib/trace/run';
import type { Judgement } from './reading/judge';

const CHECKPOINT_MOVES = 512;

/** The pegs after any number of a list's moves. From its first illegal move on, they stay as they are. */
export function pegsAlong(moves: readonly Attempt[], judgement: Judgement): (made: number) => Pegs {
  const { disks, from, movedDisks, pegs } = judgement;
  function advance(places: Peg[], start: number, end: number): Peg[] {
    for (let index = start; index < end; index++) {
      places[(movedDisks[index] ?? 1) - 1] = moves[index]?.to ?? from;
    }
    return places;
  }

  const checkpoints = [Array<Peg>(disks).fill(from)];
  for (let made = 0; made + CHECKPOINT_MOVES <= movedDisks.length; made += CHECKPOINT_MOVES) {
    checkpoints.push(advance([...(checkpoints.at(-1) ?? [])], made, made + CHECKPOINT_MOVES));
  }
  return (wanted) => {
    const made = Math.min(wanted, movedDisks.length);
    const passed = Math.floor(made / CHECKPOINT_MOVES);
    const places = advance([...(checkpoints[passed] ?? [])], passed * CHECKPOINT_MOVES, made);
    return stackDisks(places, pegs.length);
  };
}
