import type { Judgement } from '$lib/hanoi/reading/judge';
import type { Teller } from '$lib/player/narrator';
import { judgedPicture } from '$lib/hanoi/board/judged-picture';
import type { WorkbenchWords } from '../words';
import { moveAt, type PackedMoves } from './packed-moves';

/** Tells a list of moves. It has no code and no calls. */
export function listTeller(
  moves: PackedMoves,
  judgement: Judgement,
  pegs: readonly string[],
  words: WorkbenchWords,
): Teller {
  const say = words.telling;
  const peg = (place: number): string => pegs[place] ?? '';
  return {
    recursive: false,
    listing: [],
    mark: () => undefined,
    callText: () => '',
    frame: () => ({ call: '', note: '' }),
    picture: (promised, moment) => judgedPicture(promised, judgement, Number(moment.effects)),
    sentence({ arrival, moves: made }) {
      if (arrival?.kind !== 'effect') {
        return words.narration.opening(say.listStarts(judgement.disks, peg(judgement.from)));
      }
      const [number, { disk, from, to }] = [Number(made), arrival.step];
      const line = moveAt(moves, number - 1)?.line ?? 0;
      return number === judgement.move && judgement.breach
        ? { text: say.illegal(number, line), stress: words.practice.breach(judgement.breach, pegs) }
        : { text: say.move(number, line), stress: say.moving(disk, peg(from), peg(to)) };
    },
  };
}
