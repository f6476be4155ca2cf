import type { LineKind, MoveTraits, Traits } from './kinds';
import type { Evidence } from './shape';
import { straysAmong } from './strays';
import type { Alternative } from './types';

/** What becomes of the lines of one kind: they are moves, they are left out, or they raise a doubt. */
export type Fate =
  'moves' | 'heading' | 'aside' | 'left-out' | 'incomplete' | 'other-pegs' | 'numbers';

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
  ['linked', 'slotted', 'guessed', 'counted', 'tower'].includes(evidence);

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
  // Drawn pegs are bare numbers, and can outnumber the moves between them, as can other text.
  const worded =
    ranked.find(
      ({ evidence, count }) =>
        evidence === 'linked' && count > 1 && ranked[0]?.evidence === 'slotted',
    ) ?? ranked.find(({ family, evidence }) => family !== 'number' || isJoined(evidence));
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
  const unsure = evidence === 'guessed' || evidence === 'slotted';
  if (unsure && family !== main.family && !move.namesDisk) return 'left-out';
  if (evidence === 'wordy' && !move.speaksOfMoving) {
    return main.evidence === 'wordy' && family === main.family ? 'moves' : 'left-out';
  }
  if (family === 'number' && !isJoined(evidence)) return bareNumbersFate(move, main);
  return family === main.family ? 'moves' : 'other-pegs';
}

/** The lines that are so like moves that their wordings can be compared. */
function moveLike(kinds: readonly LineKind[]): LineKind[] {
  const paired = kinds.filter(
    ({ traits }) => traits.move && !/tower|counted/.test(traits.evidence),
  );
  const isBare = ({ traits }: LineKind): boolean =>
    traits.move?.family === 'number' && !isJoined(traits.evidence);
  // Beside pegs with names, bare numbers are drawings.
  const named = paired.some(({ traits, moves }) => traits.move?.family !== 'number' && moves > 1);
  return paired.filter((kind) => !named || !isBare(kind));
}

/** Each doubtful line may take another pass over the text. */
const MAX_DOUBTS = 4;

function alternativeTo(kinds: readonly LineKind[], kept: boolean): Alternative {
  const lines = kinds.map(({ first }) => first?.line ?? 0).sort((a, b) => a - b);
  const [keep, skip] = [{ keep: lines }, { skip: lines }];
  return { taken: kept ? keep : skip, other: kept ? skip : keep, line: lines[0] };
}

/** Decides each kind's fate by how the text is written, and never by what the moves would do. */
export function select(
  kinds: readonly LineKind[],
  chosen: ReadonlyMap<LineKind, Fate>,
): { fates: Fate[]; alternatives: Alternative[] } {
  const met = kinds.filter(
    (kind) => kind.lines > 0 && !isBoard(kind) && chosen.get(kind) !== 'aside',
  );
  const { aside, doubtful } = straysAmong(moveLike(met));
  const main = mainStyle(met.filter((kind) => chosen.has(kind) || !aside.has(kind)));
  const fates = kinds.map((kind) => {
    if (isBoard(kind)) return 'left-out';
    return chosen.get(kind) ?? aside.get(kind) ?? fateOf(kind.traits, main);
  });

  const open = doubtful.filter((kind) => !chosen.has(kind)).slice(0, MAX_DOUBTS);
  const alternatives = [true, false].flatMap((kept) => {
    const alike = open.filter(({ id }) => (fates[id] === 'moves') === kept);
    const sets = [...alike.map((kind) => [kind]), ...(alike.length > 1 ? [alike] : [])];
    return sets.map((set) => alternativeTo(set, kept));
  });
  return { fates, alternatives };
}
