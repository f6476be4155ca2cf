import { hasRoute } from '$lib/hanoi/formats';
import type { PuzzleGiven } from '$lib/hanoi/reading/judge';
import { judgeRuns, tally, type JudgedRun } from '$lib/hanoi/reading/judge-runs';
import { sourceOf, streamMoves } from '$lib/hanoi/reading/read';
import { readingsOf, rivalReadings, type ListReading } from '$lib/hanoi/reading/readings';
import type { MoveStream, ReadOptions, Summary, Unread } from '$lib/hanoi/reading/types';
import { MAX_DISKS } from '$lib/hanoi/tower';
import * as parsePuzzle from '$lib/hanoi/settings/parsers';
import * as parse from '$lib/settings/parsers';
import { Reader } from '$lib/settings/read';
import type { Problem } from '$lib/settings/schema';
import { MovePacker, type CheckedMoves } from './packed-moves';

export const CORRECTIONS = ['disks', 'from', 'to', 'pegs', 'format'] as const;

/** As typed. What is blank is worked out from the text. */
export type Corrections = Partial<Record<(typeof CORRECTIONS)[number], string>>;

export function optionsIn(
  { format, pegs }: Corrections,
  oneRun: boolean,
): { options: ReadOptions; problems: Problem[] } {
  const reader = new Reader({ format, pegs });
  const options = {
    format: reader.read(
      'format',
      parse.mapped(parsePuzzle.format, (text) => (hasRoute(text) ? text : undefined)),
    ),
    pegs: reader.read('pegs', parsePuzzle.pegNamesLike(pegs)),
    oneRun,
  };
  return { options, problems: reader.problems };
}

function puzzleIn(
  corrections: Corrections,
  pegs: readonly string[],
): { puzzle: PuzzleGiven; problems: Problem[] } {
  const reader = new Reader(corrections);
  const disks = reader.read('disks', parse.between(0, MAX_DISKS));
  const from = reader.read('from', parsePuzzle.peg(pegs));
  let to = reader.read('to', parsePuzzle.peg(pegs));
  if (to !== undefined && to === from) {
    reader.refuse(
      'to',
      parsePuzzle.advised((say) => say.otherPeg(pegs.filter((_, peg) => peg !== from))),
    );
    to = undefined;
  }
  return { puzzle: { disks, from, to }, problems: reader.problems };
}

export interface CheckRequest {
  readonly text: string;
  readonly options: ReadOptions;
  readonly corrections: Corrections;
}

export interface ShownRun extends JudgedRun {
  readonly moves: CheckedMoves;
}

export interface Checked {
  readonly kind: 'read';
  readonly summary: Summary;
  readonly runCount: number;
  /** The first few, and the deciding one. */
  readonly runs: readonly ShownRun[];
  readonly deciding: ShownRun;
  readonly problems: readonly Problem[];
}

/** The text leaves these two readings. */
export interface Question {
  readonly kind: 'question';
  readonly readings: readonly ListReading[];
}

export type CheckResult = Checked | Question | Unread;

const MAX_RUNS_SHOWN = 20;

function* packedRuns(stream: MoveStream, puzzle: PuzzleGiven): Generator<ShownRun> {
  let packer = new MovePacker();
  for (const run of judgeRuns(stream, puzzle, (move, disk) => packer.add(move, disk))) {
    yield { ...run, moves: packer.packed() };
    packer = new MovePacker();
  }
}

/** All that the page shows of a text, as plain data that a worker can send. */
export function checkList({ text, options, corrections }: CheckRequest): CheckResult {
  const source = sourceOf(text);
  const checked = {
    source,
    options,
    puzzleOn: (pegs: readonly string[]) => puzzleIn(corrections, pegs).puzzle,
  };
  const stream = streamMoves(source, options);
  if (stream.kind !== 'read') {
    const readings = readingsOf(checked, stream);
    return readings.length > 1 ? { kind: 'question', readings } : stream;
  }
  const { summary } = stream;
  const { puzzle, problems } = puzzleIn(corrections, summary.pegs);
  const { count, firstRuns, deciding } = tally(packedRuns(stream, puzzle), MAX_RUNS_SHOWN);
  const readings = rivalReadings(checked, stream, deciding);
  if (readings.length > 0) return { kind: 'question', readings };
  const runs = firstRuns.includes(deciding) ? firstRuns : [...firstRuns, deciding];
  return { kind: 'read', summary, runCount: count, runs, deciding, problems };
}
