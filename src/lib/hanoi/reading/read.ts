import type { Peg } from '$lib/trace/run';
import { collect, type Doubted } from './collect';
import { formatReader } from './given-format';
import { splitRuns, type Gap } from './runs';
import { scan, type Stretch } from './scan';
import { select } from './select';
import { inferShape } from './shape';
import { plainText, shown } from './text';
import { tokenizerOf } from './tokens';
import { vocabularyWith } from './vocabulary';

export interface ReadMove {
  disk?: number;
  from: Peg;
  to: Peg;
  /** From 1. */
  line: number;
  /** The offset in the given text just after the move's last visible character. */
  end: number;
}

export interface ReadOptions {
  /** A name or template, as the `format` setting. */
  format?: string;
  pegs?: readonly string[];
  oneRun?: boolean;
}

export interface Reading {
  kind: 'read';
  /** Left to right, 3 or 4, with those that no move names filled in. */
  pegs: string[];
  /** At least one, and none is empty. */
  runs: ReadMove[][];
  /** How the moves were read, commonest first. */
  shapes: { template: string; example: string; count: number }[];
  /** The first lines that are neither blank nor moves. */
  leftOut: { line: number; text: string }[];
  leftOutCount: number;
}

/** Why a line cannot be read without guessing. */
export type Doubt =
  | { reason: 'incomplete' | 'other-pegs' | 'numbers' }
  | { reason: 'extra-peg'; name: string; pegs: string[] };

export type Unread = { kind: 'none' } | ({ kind: 'unclear'; line: number; text: string } & Doubt);

const MAX_LISTED = 50;

/** Finds the moves in whatever a program printed. It never looks at whether they are legal. */
export function readMoves(text: string, options: ReadOptions = {}): Reading | Unread {
  const plain = plainText(text);
  const tokenize = tokenizerOf(vocabularyWith(options.pegs));
  const readShape = options.format ? formatReader(options.format, tokenize) : inferShape;
  const stretches = scan(plain, tokenize, readShape);
  const fates = select(stretches);

  const quote = (at?: Stretch): { line: number; text: string } => ({
    line: at?.line ?? 1,
    text: shown(text.slice(at?.start, at?.stop)),
  });
  const unclear = ({ at, ...doubt }: Doubted): Unread => ({
    kind: 'unclear',
    ...doubt,
    ...quote(at),
  });

  const [kept, skipped]: [Stretch[], Stretch[]] = [[], []];
  const gaps = new Map<number, Gap>();
  let moveCount = 0;
  for (const stretch of stretches) {
    const { shape, line } = stretch;
    const fate = fates.get(shape) ?? 'left-out';
    if (fate !== 'moves' && fate !== 'left-out' && fate !== 'heading') {
      return unclear({ reason: fate, at: stretch });
    }
    if (fate !== 'moves' || shape.heading) {
      const gap = gaps.get(moveCount) ?? { lines: 0, headings: 0, routes: 0 };
      if (fate !== 'moves') gap.lines++;
      if (fate === 'heading' || shape.heading) gap.headings++;
      if (fate === 'heading' || shape.heading === 'route') gap.routes++;
      gaps.set(moveCount, gap);
    }
    if (fate === 'moves') {
      kept.push(stretch);
      moveCount += shape.moves.length;
    } else if (skipped.at(-1)?.line !== line) skipped.push(stretch);
  }
  if (moveCount === 0) return { kind: 'none' };

  const collected = collect(plain, kept, options.pegs);
  if ('reason' in collected) return unclear(collected);
  const { pegs, moves, restarts, shapes } = collected;
  return {
    kind: 'read',
    pegs,
    runs: options.oneRun ? [moves] : splitRuns(moves, gaps, restarts, pegs.length),
    shapes,
    leftOut: skipped.slice(0, MAX_LISTED).map(quote),
    leftOutCount: skipped.length,
  };
}
