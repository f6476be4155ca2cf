import { renumbered } from './disk-labels';
import { RunJudge, type Outcome, type PuzzleGiven } from './judge';
import type { MoveStream, ReadMove } from './types';

export interface JudgedRun {
  /** From 1. */
  readonly number: number;
  readonly outcome: Outcome;
  readonly firstLine: number;
  readonly illegalLine: number | undefined;
}

/** Is told of each legal move, with the disk that moved, and of a run's first illegal one, with 0. */
export type MoveListener = (move: ReadMove, disk: number) => void;

/** Goes through the text once, and gives each run as it ends. */
export function* judgeRuns(
  stream: MoveStream,
  puzzle: PuzzleGiven = {},
  onMove?: MoveListener,
): Generator<JudgedRun> {
  let runJudge: RunJudge | undefined;
  let [number, firstLine] = [0, 0];
  let illegalLine: number | undefined;
  const { labels } = stream.summary;
  for (const move of labels === 'from-1' ? stream.moves() : renumbered(stream.moves, labels)) {
    if (!runJudge || move.beginsRun) {
      if (runJudge) yield { number, outcome: runJudge.outcome(), firstLine, illegalLine };
      runJudge = new RunJudge(stream.summary.pegs.length, puzzle, move);
      [number, firstLine, illegalLine] = [number + 1, move.line, undefined];
    }
    const disk = runJudge.play(move);
    if (illegalLine !== undefined) continue;
    onMove?.(move, disk);
    if (disk === 0) illegalLine = move.line;
  }
  if (runJudge) yield { number, outcome: runJudge.outcome(), firstLine, illegalLine };
}

export interface RunTotals<Run> {
  readonly count: number;
  readonly firstRuns: readonly Run[];
  /** The first that fails, or else the last. */
  readonly deciding: Run;
}

/** `runs` has at least one, of which only the first `kept` and the deciding one stay in memory. */
export function tally<Run extends JudgedRun>(runs: Iterable<Run>, kept: number): RunTotals<Run> {
  const firstRuns: Run[] = [];
  let count = 0;
  let deciding: Run | undefined;
  for (const run of runs) {
    if (count++ < kept) firstRuns.push(run);
    if (!deciding || deciding.outcome.verdict === 'solved') deciding = run;
  }
  return { count, firstRuns, deciding: deciding as Run };
}
