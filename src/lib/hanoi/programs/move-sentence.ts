import type { Sentence } from '$lib/player/sentence';
import type { Judgement } from '../reading/judge';
import type { DiskMove } from '../tower';
import type { MoveWords } from './words';

/** Tells a move that a learner's program or list made, by its number and its line. */
export function moveSentence(
  { disk, from, to }: DiskMove,
  made: number,
  line: number,
  { move = Infinity, breach }: Judgement,
  pegs: readonly string[],
  words: MoveWords,
): Sentence {
  const say = words.program;
  if (made === move && breach) {
    return { text: say.illegal(made, line), stress: words.breach(breach, pegs) };
  }
  return {
    text: say.move(made, line),
    stress: say.moving(disk, pegs[from] ?? '?', pegs[to] ?? '?'),
    invitation: made > move ? say.afterIllegal : undefined,
  };
}
