import { formatReader } from './given-format';
import type { LineKind } from './kinds';
import { learnLayout } from './layout';
import { MoveCursor } from './move-cursor';
import { Outlines } from './outlines';
import { RunSplitter } from './runs';
import { sampleOf } from './sample';
import { Moveless, StretchCursor } from './scan';
import { select, type Fate } from './select';
import type { ShapeReader } from './shape';
import { survey, type Survey } from './survey';
import { tokenizerOf } from './tokens';
import { possibleOrders, TRIPLES } from './triples';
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

/** Its pattern is slow to compile. */
const usualTokenizer = tokenizerOf(vocabularyWith());

function outlinesFor(source: TextSource, { pegs, format, order }: ReadOptions): Outlines {
  const plain = pegs ? tokenizerOf(vocabularyWith(pegs)) : usualTokenizer;
  const { rows, tokenize } = sampleOf(source, plain);
  const { read, unprefix } = learnLayout(rows, pegs?.length ?? 3);
  if (format) {
    const readFormat = formatReader(format, tokenize);
    // The format may itself include the prefix.
    return new Outlines(tokenize, (tokens, partial) => {
      const shape = readFormat(unprefix(tokens), partial);
      return shape.moves.length > 0 ? shape : readFormat(tokens, partial);
    });
  }
  const readTurned: ShapeReader = (tokens, partial) => {
    const shape = read(tokens, partial);
    if (!/slotted|bare|wordy/.test(shape.evidence)) return shape;
    return {
      ...shape,
      moves: shape.moves.map((move) => ({ ...move, from: move.to, to: move.from })),
    };
  };
  return new Outlines(tokenize, order === 'to-from' ? readTurned : read);
}

/** Returns the fates that the options choose. */
function countKinds(
  stretch: StretchCursor,
  outlines: Outlines,
  { keep = [], skip = [] }: ReadOptions,
): Map<LineKind, Fate> {
  const chosen = new Map<LineKind, Fate>();
  let doomed = false;
  while (stretch.advance()) {
    const { kind, line } = stretch;
    if (keep.includes(line)) chosen.set(kind, kind.traits.move ? 'moves' : 'incomplete');
    if (skip.includes(line)) chosen.set(kind, 'aside');
    if (kind.lines > 0 && kind.lastLine === line - 1) kind.repeats++;
    kind.lastLine = line;
    if (kind.lines++ === 0) {
      kind.first = stretch.quote();
      doomed ||= kind.traits.evidence === 'incomplete';
    }
    kind.moves += stretch.moves.length;
    // There can be no verdict, and the rest is slow to read: it may not be text at all.
    if (doomed && outlines.overflowed) break;
  }
  return chosen;
}

function* movesOf(cursor: MoveCursor, surveyed: Survey, oneRun: boolean): Generator<ReadMove> {
  const { summary, names, fields, spacing } = surveyed;
  const places = names.names.map((name) => summary.pegs.indexOf(name));
  const splitter = new RunSplitter(spacing, summary.pegs.length, summary.labels);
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
  const [outlines, moveless] = [outlinesFor(source, options), new Moveless(source.maxLength)];
  const stretches = (): StretchCursor => new StretchCursor(source, outlines, moveless);

  const chosen = countKinds(stretches(), outlines, options);
  const kinds = outlines.kinds.all;
  const { fates, alternatives } = select(kinds, chosen);
  let triple: Quote | undefined;
  let unknownWords = false;
  for (const { id, first, traits } of kinds) {
    const fate = fates[id];
    if (!first || !fate || fate === 'left-out' || fate === 'heading' || fate === 'aside') continue;
    if (fate !== 'moves') return { kind: 'unclear', reason: fate, ...first };
    if (traits.move?.triple) triple ??= first;
    unknownWords ||= traits.evidence === 'slotted';
  }
  if (!fates.includes('moves')) return { kind: 'none' };

  let odd: number | undefined;
  if (triple) {
    const given = TRIPLES.filter((order) => order === options.order);
    const orders =
      given.length > 0 ? given : possibleOrders(new MoveCursor(stretches(), fates), options.pegs);
    // Hardly any program prints the disk between its pegs.
    if (orders.length > 2) orders.splice(1, 1);
    if (!orders[0] || orders[1]) return { kind: 'unclear', reason: 'numbers', orders, ...triple };
    odd = TRIPLES.indexOf(orders[0]);
  }
  const cursor = (): MoveCursor => new MoveCursor(stretches(), fates, odd);

  const surveyed = survey(cursor(), options);
  if (surveyed.kind !== 'surveyed') return surveyed;
  alternatives.unshift(...surveyed.alternatives);
  if (unknownWords && !options.order) {
    alternatives.push({ taken: { order: 'from-to' }, other: { order: 'to-from' } });
  }
  const moves = (): Iterable<ReadMove> => movesOf(cursor(), surveyed, !!options.oneRun);
  return { kind: 'read', summary: surveyed.summary, alternatives, moves };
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
