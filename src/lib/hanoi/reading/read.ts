import { formatReader } from './given-format';
import { MoveCursor } from './move-cursor';
import { Outlines } from './outlines';
import { RunSplitter } from './runs';
import { Moveless, StretchCursor } from './scan';
import { select } from './select';
import { inferShape } from './shape';
import { survey, type Survey } from './survey';
import { tokenizerOf } from './tokens';
import { oddColumn } from './triples';
import type {
  TextSource,
  ReadMove,
  ReadOptions,
  Quote,
  MoveStream,
  MovesRead,
  Unread,
} from './types';
import { vocabularyWith } from './vocabulary';

export const sourceOf = (text: string): TextSource => ({
  maxLength: text.length,
  chunks: () => [text],
});

function countKinds(stretch: StretchCursor, outlines: Outlines): void {
  let doomed = false;
  while (stretch.advance()) {
    const { kind } = stretch;
    if (kind.lines++ === 0) {
      kind.first = stretch.quote();
      doomed ||= kind.traits.evidence === 'incomplete';
    }
    kind.moves += stretch.moves.length;
    // There can be no verdict, and the rest is slow to read: it may not be text at all.
    if (doomed && outlines.overflowed) return;
  }
}

function* movesOf(cursor: MoveCursor, surveyed: Survey, oneRun: boolean): Generator<ReadMove> {
  const { summary, names, fields, spacing } = surveyed;
  const places = names.names.map((name) => summary.pegs.indexOf(name));
  const splitter = new RunSplitter(spacing, summary.pegs.length);
  const begun = new Set<string>();

  function readNext(): ReadMove | undefined {
    if (!cursor.advance()) return undefined;
    return {
      disk: fields.diskOf(cursor),
      from: places[Number(names.pegOf(cursor.form.from, cursor))] ?? 0,
      to: places[Number(names.pegOf(cursor.form.to, cursor))] ?? 0,
      line: cursor.stretch.line,
      end: cursor.end(),
      gap: cursor.gap,
      restarts: fields.restarts(cursor, begun),
      beginsRun: cursor.index === 0,
    };
  }

  for (let move = readNext(), next; move; move = next) {
    next = readNext();
    if (!oneRun) move.beginsRun = splitter.beginsRun(move, next);
    yield move;
  }
}

/**
 * Finds the moves in whatever a program printed, in memory that does not grow with their number.
 * It never looks at whether they are legal.
 */
export function streamMoves(source: TextSource, options: ReadOptions = {}): MoveStream | Unread {
  const tokenize = tokenizerOf(vocabularyWith(options.pegs));
  const readShape = options.format ? formatReader(options.format, tokenize) : inferShape;
  const [outlines, moveless] = [new Outlines(tokenize, readShape), new Moveless(source.maxLength)];
  const stretches = (): StretchCursor => new StretchCursor(source, outlines, moveless);

  countKinds(stretches(), outlines);
  const kinds = outlines.kinds.all;
  const fates = select(kinds);
  let triple: Quote | undefined;
  for (const { id, first, traits } of kinds) {
    const fate = fates[id];
    if (!first || !fate || fate === 'left-out' || fate === 'heading') continue;
    if (fate !== 'moves') return { kind: 'unclear', reason: fate, ...first };
    if (traits.move?.triple) triple ??= first;
  }
  if (!fates.includes('moves')) return { kind: 'none' };

  const odd = triple && oddColumn(new MoveCursor(stretches(), fates), options.pegs);
  if (triple && odd === undefined) return { kind: 'unclear', reason: 'numbers', ...triple };
  const cursor = (): MoveCursor => new MoveCursor(stretches(), fates, odd);

  const surveyed = survey(cursor(), options.pegs);
  if (surveyed.kind !== 'surveyed') return surveyed;
  const { summary, fields } = surveyed;
  const clash = fields.mayClash && fields.findClash(cursor());
  if (clash) return { kind: 'unclear', reason: 'numbers', ...clash };
  return { kind: 'read', summary, moves: () => movesOf(cursor(), surveyed, !!options.oneRun) };
}

/** The same, for a text whose moves can all be held at once. */
export function readMoves(text: string, options?: ReadOptions): MovesRead | Unread {
  const stream = streamMoves(sourceOf(text), options);
  if (stream.kind !== 'read') return stream;
  const runs: ReadMove[][] = [];
  for (const move of stream.moves()) {
    if (move.beginsRun) runs.push([]);
    runs.at(-1)?.push(move);
  }
  return { kind: 'read', ...stream.summary, runs };
}
