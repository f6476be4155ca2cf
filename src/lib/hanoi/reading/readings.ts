import type { Outcome, PuzzleGiven } from './judge';
import { judgeRuns, tally, type JudgedRun } from './judge-runs';
import { sourceOf, streamMoves } from './read';
import { headOf } from './sample';
import type { Choice, MoveStream, ReadOptions, TextSource, Unread } from './types';

/** One way to read a text, and its verdict. */
export interface ListReading {
  readonly choice: Choice;
  readonly outcome: Outcome;
  readonly pegs: readonly string[];
}

export interface CheckedText {
  readonly source: TextSource;
  readonly options: ReadOptions;
  puzzleOn(pegs: readonly string[]): PuzzleGiven;
}

export const withChoice = (options: ReadOptions, choice: Choice): ReadOptions => ({
  ...options,
  ...choice,
  keep: [...(options.keep ?? []), ...(choice.keep ?? [])],
  skip: [...(options.skip ?? []), ...(choice.skip ?? [])],
});

function readingBy({ source, options, puzzleOn }: CheckedText, choice: Choice): ListReading[] {
  const stream = streamMoves(source, withChoice(options, choice));
  if (stream.kind !== 'read') return [];
  const { pegs } = stream.summary;
  return [{ choice, outcome: tally(judgeRuns(stream, puzzleOn(pegs)), 0).deciding.outcome, pegs }];
}

/** The readings of a text that does not favour one, if it has any. */
export const readingsOf = (checked: CheckedText, unread: Unread): ListReading[] =>
  'orders' in unread ? (unread.orders ?? []).flatMap((order) => readingBy(checked, { order })) : [];

/**
 * A list fails only if nothing that its text leaves open would change that. Otherwise this gives
 * the two readings to ask about: the other one is never taken because its verdict is better.
 */
export function rivalReadings(
  checked: CheckedText,
  stream: MoveStream,
  deciding: JudgedRun,
): ListReading[] {
  const { outcome, illegalLine = Infinity } = deciding;
  if (outcome.verdict === 'solved') return [];
  const head = { ...checked, source: sourceOf(headOf(checked.source)) };
  for (const { taken, other, even, line = 0 } of stream.alternatives) {
    if (line > illegalLine) continue;
    // Most rivals fail within a few moves, which spares reading a long text again.
    if (!even && readingBy(head, other)[0]?.outcome.verdict === 'illegal') continue;
    const [rival] = readingBy(checked, other);
    if (
      rival &&
      (even ? rival.outcome.verdict !== outcome.verdict : rival.outcome.verdict === 'solved')
    ) {
      return [{ choice: taken, outcome, pegs: stream.summary.pegs }, rival];
    }
  }
  return [];
}
