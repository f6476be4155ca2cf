import type { LineKind, MoveTraits, Traits } from './kinds';
import type { Evidence } from './shape';

/** What becomes of the lines of one kind: they are moves, they are left out, or they raise a doubt. */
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

/** Line after line of three bracketed rows of numbers are the three pegs, as they stand. */
const isBoard = ({ traits, lines }: LineKind): boolean =>
  traits.board !== undefined && lines >= MIN_DOUBTFUL;

function mainStyle(kinds: readonly LineKind[]): Style | undefined {
  const styles = new Map<string, Style>();
  for (const { traits, moves } of kinds) {
    if (!traits.move) continue;
    const { family, triple, speaksOfMoving } = traits.move;
    const evidence = traits.evidence === 'wordy' && speaksOfMoving ? 'bare' : traits.evidence;
    const key = [family, evidence, triple].join();
    const style = styles.get(key) ?? { family, evidence, triple, count: 0 };
    style.count += moves;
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

function bareNumbersFate({ triple, plain, speaksOfMoving }: MoveTraits, main: Style): Fate {
  if (main.family !== 'number')
    return plain && !isJoined(main.evidence) ? 'other-pegs' : 'left-out';
  if (!isJoined(main.evidence)) return triple === main.triple ? 'moves' : 'numbers';
  if (speaksOfMoving && !triple) return 'moves';
  return plain ? 'numbers' : 'left-out';
}

function fateOf({ evidence, move }: Traits, main: Style | undefined): Fate {
  if (evidence === 'incomplete') return evidence;
  if (!main) return 'left-out';
  if (evidence === 'stub') return isJoined(main.evidence) ? 'left-out' : 'incomplete';
  if (!move) return 'left-out';
  if (evidence === 'tower' && main.evidence !== 'tower') return 'left-out';
  if (evidence === 'counted' && main.evidence !== 'counted') return 'heading';
  const { family } = move;
  if (evidence === 'guessed' && family !== main.family && !move.namesDisk) return 'left-out';
  if (evidence === 'wordy' && !move.speaksOfMoving) {
    return main.evidence === 'wordy' && family === main.family ? 'moves' : 'left-out';
  }
  if (family === 'number' && !isJoined(evidence)) return bareNumbersFate(move, main);
  return family === main.family ? 'moves' : 'other-pegs';
}

/** Decides each kind's fate by how the text is written, and never by what the moves would do. */
export function select(kinds: readonly LineKind[]): Fate[] {
  const main = mainStyle(kinds.filter((kind) => !isBoard(kind)));
  return kinds.map((kind) => (isBoard(kind) ? 'left-out' : fateOf(kind.traits, main)));
}
