import { greatest, sort, sum } from 'd3';
import type { LineKind } from './kinds';

/** What becomes of the lines that hold pegs as moves do, but are worded unlike most. */
export interface Strays {
  /** Only those at an end are taken for headings, which may begin a run. */
  readonly aside: ReadonlyMap<LineKind, 'aside' | 'left-out'>;
  /** Those whose wording leaves it open whether they are moves, the likeliest headings first. */
  readonly doubtful: readonly LineKind[];
}

/** A heading has at least this many moves to itself. A base case's wording has every other move. */
const RARE = 3;

const wordingOf = ({ traits }: LineKind): string => traits.wording ?? '';

/** Sets aside the rare wordings at either end of a list, wherever else they stand too. */
export function straysAmong(kinds: readonly LineKind[]): Strays {
  const main = greatest(kinds, ({ moves }) => moves);
  const aside = new Map<LineKind, 'aside' | 'left-out'>();
  if (!main) return { aside, doubtful: [] };
  let total = sum(kinds, ({ moves }) => moves);
  const isRare = ({ moves }: LineKind): boolean => RARE * moves <= total - moves;
  const isStray = (kind: LineKind): boolean =>
    kind.traits.wording !== undefined && wordingOf(kind) !== wordingOf(main);
  // Where every line has a wording of its own, none stands out.
  const usual = main.moves > 1 && RARE * main.moves >= total;

  function isHeading(kind: LineKind, first: boolean): boolean {
    const wording = wordingOf(kind);
    const prompted = first && kinds.some((other) => wording.endsWith(`:${wordingOf(other)}`));
    const { namesDisk, triple } = kind.traits.move ?? {};
    const worded = /\p{L}/u.test(wording) && !prompted && !namesDisk && !triple;
    return usual && worded && isStray(kind) && isRare(kind);
  }

  function setAside(kind: LineKind, fate: 'aside' | 'left-out'): void {
    if (aside.has(kind)) return;
    aside.set(kind, fate);
    total -= kind.moves;
  }

  const ends = [kinds, sort(kinds, ({ lastLine }) => -lastLine)].map((inward) => {
    for (const kind of inward) {
      if (!aside.has(kind) && !isHeading(kind, inward === kinds)) return kind;
      setAside(kind, 'aside');
    }
  });
  // Where nothing but two pegs speaks for a line, it needs fellows. Beside moves with a known link,
  // it must also take turns with them, as a base case does and the trace of a call does not.
  const linked = kinds.some(
    (kind) => kind.traits.evidence === 'linked' && !aside.has(kind) && !isRare(kind),
  );
  for (const kind of kinds.filter(({ traits }) => traits.evidence === 'slotted')) {
    const traces = linked && kind.lines > 2 && 3 * kind.repeats >= kind.lines;
    if ((traces && !kind.traits.move?.speaksOfMoving) || isHeading(kind, true))
      setAside(kind, 'left-out');
  }

  const doubtful = kinds.filter((kind) => {
    if (aside.has(kind)) return true;
    if (kind.traits.move?.namesDisk) return isStray(kind) && isRare(kind) && ends.includes(kind);
    return (
      kinds.length > 1 &&
      kind.traits.wording !== undefined &&
      (kind.moves === 1 || RARE * kind.moves <= total)
    );
  });
  return { aside, doubtful: sort(doubtful, (kind) => -wordingOf(kind).length) };
}
