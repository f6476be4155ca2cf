import type { Stretch } from './scan';
import { familyOf, type Evidence, type Shape } from './shape';
import { has } from './tokens';

/** What becomes of the lines of one shape: they are moves, they are left out, or they raise a doubt. */
export type Fate = 'moves' | 'heading' | 'left-out' | 'incomplete' | 'other-pegs' | 'numbers';

/** The way in which most of a text's moves are written. */
interface Style {
  readonly family: string;
  readonly evidence: Evidence;
  readonly triple: boolean;
  count: number;
}

/** Fewer doubtful lines than this are likelier prose than moves. */
const MIN_DOUBTFUL = 3;

const isJoined = (evidence: Evidence): boolean =>
  ['linked', 'guessed', 'counted', 'tower'].includes(evidence);

const speaksOfMoving = ({ moves: [move] }: Shape): boolean =>
  move !== undefined && (move.disk !== undefined || has(move.tokens, 'verb'));

/** Line after line of three bracketed rows of numbers are the three pegs, as they stand. */
const isBoard = ({ evidence, moves }: Shape, lines: number): boolean =>
  lines >= MIN_DOUBTFUL &&
  evidence === 'bare' &&
  moves.length === 3 &&
  moves.every(
    ({ from, tokens }) => from.kind === 'number' && tokens.some(({ text }) => text === '['),
  );

function mainStyle(uses: ReadonlyMap<Shape, number>): Style | undefined {
  const styles = new Map<string, Style>();
  for (const [shape, lines] of uses) {
    const { moves } = shape;
    if (!moves[0]) continue;
    const evidence = shape.evidence === 'wordy' && speaksOfMoving(shape) ? 'bare' : shape.evidence;
    const [family, triple] = [familyOf(moves[0]), moves[0].third !== undefined];
    const key = [family, evidence, triple].join();
    const style = styles.get(key) ?? { family, evidence, triple, count: 0 };
    style.count += lines * moves.length;
    styles.set(key, style);
  }
  const ranked = [...styles.values()]
    .filter(({ evidence, count }) => !/wordy|tower/.test(evidence) || count >= MIN_DOUBTFUL)
    // What looks like a heading is a move only where nothing else is.
    .filter(
      ({ evidence }, _, all) =>
        evidence !== 'tower' || all.every((style) => style.evidence === 'tower'),
    )
    .sort(
      (a, b) =>
        b.count - a.count || Number(b.evidence === 'linked') - Number(a.evidence === 'linked'),
    );
  // Drawn pegs are bare numbers, and can outnumber the moves between them.
  const worded = ranked.find(({ family, evidence }) => family !== 'number' || isJoined(evidence));
  return worded && (worded.count > 1 || worded.evidence === 'linked') ? worded : ranked[0];
}

function bareNumbersFate(shape: Shape, main: Style): Fate {
  const [move] = shape.moves;
  const triple = move?.third !== undefined;
  const plain = move?.tokens.every(({ kind }) => kind === 'number') && !triple;
  if (main.family !== 'number')
    return plain && !isJoined(main.evidence) ? 'other-pegs' : 'left-out';
  if (!isJoined(main.evidence)) return triple === main.triple ? 'moves' : 'numbers';
  if (speaksOfMoving(shape) && !triple) return 'moves';
  return plain ? 'numbers' : 'left-out';
}

function fateOf(shape: Shape, main: Style | undefined): Fate {
  const { evidence, moves } = shape;
  if (evidence === 'incomplete') return evidence;
  if (!main) return 'left-out';
  if (evidence === 'stub') return isJoined(main.evidence) ? 'left-out' : 'incomplete';
  if (!moves[0]) return 'left-out';
  if (evidence === 'tower' && main.evidence !== 'tower') return 'left-out';
  if (evidence === 'counted' && main.evidence !== 'counted') return 'heading';
  const family = familyOf(moves[0]);
  if (evidence === 'guessed' && family !== main.family && !moves[0].disk) return 'left-out';
  if (evidence === 'wordy' && !speaksOfMoving(shape)) {
    return main.evidence === 'wordy' && family === main.family ? 'moves' : 'left-out';
  }
  if (family === 'number' && !isJoined(evidence)) return bareNumbersFate(shape, main);
  return family === main.family ? 'moves' : 'other-pegs';
}

/** Decides each shape's fate by how the text is written, and never by what the moves would do. One with none is left out. */
export function select(stretches: readonly Stretch[]): Map<Shape, Fate> {
  const uses = new Map<Shape, number>();
  for (const { shape } of stretches) uses.set(shape, (uses.get(shape) ?? 0) + 1);
  for (const [shape, lines] of uses) if (isBoard(shape, lines)) uses.delete(shape);
  const main = mainStyle(uses);
  return new Map([...uses.keys()].map((shape) => [shape, fateOf(shape, main)]));
}
