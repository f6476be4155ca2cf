import type { ReadMove } from './read';

/** What stands between a move and the one before it, besides blank lines. */
export interface Gap {
  lines: number;
  headings: number;
  routes: number;
}

/** The gaps, by the index of the move that follows. */
export type Gaps = ReadonlyMap<number, Gap>;

/** Headings say nothing of runs where a program prints one for every call or every move. */
function headingsMarkRuns(gaps: Gaps, moveCount: number): boolean {
  let headed = 0;
  for (const [index, { headings, routes }] of gaps) {
    if (routes > 1) return false;
    if (headings > 0 && index > 0 && index < moveCount) headed++;
  }
  return headed < 2 || headed <= (moveCount - 1) / 2;
}

/** Follows the heights of the pegs alone, so that a split never depends on what is legal. */
class Heights {
  private readonly change = [0, 0, 0, 0];
  private drawn = 0;

  constructor(readonly start: number) {}

  apply({ from, to }: ReadMove): void {
    this.change[from] = (this.change[from] ?? 0) - 1;
    this.change[to] = (this.change[to] ?? 0) + 1;
    this.drawn = Math.max(this.drawn, -(this.change[this.start] ?? 0));
  }

  /** The peg that holds every disk that has moved, or -1. */
  tower(): number {
    return this.drawn > 0 ? this.change.indexOf(this.drawn) : -1;
  }
}

/**
 * Part of a tower is finished again and again on the way to the whole, so the next moves must be
 * ones that only a new tower can begin with: disk 1 from elsewhere, or two disks from one peg.
 */
function startsAfresh(
  first: ReadMove,
  second: ReadMove | undefined,
  tower: number,
  { pegCount, afterText }: { pegCount: number; afterText: boolean },
): boolean {
  if ((first.disk ?? 1) !== 1 || (first.from === tower && !afterText)) return false;
  if (second?.from !== first.from) return afterText && first.disk === 1 && first.from !== tower;
  return pegCount === 3 || first.disk === 1;
}

/** Splits the moves of an output that solves several puzzles. */
export function splitRuns(
  moves: ReadMove[],
  gaps: Gaps,
  restarts: ReadonlySet<number>,
  pegCount: number,
): ReadMove[][] {
  const distance = (index: number): number =>
    (moves[index]?.line ?? 0) - (moves[index - 1]?.line ?? 0);
  let [usualDistance, usualText] = [Infinity, Infinity];
  for (let index = 1; index < moves.length; index++) {
    usualDistance = Math.min(usualDistance, distance(index));
    usualText = Math.min(usualText, gaps.get(index)?.lines ?? 0);
  }
  const byHeading = headingsMarkRuns(gaps, moves.length);

  function beginsRun(move: ReadMove, index: number, heights: Heights): boolean {
    if (restarts.has(index)) return true;
    const gap = gaps.get(index);
    if (!gap && distance(index) <= usualDistance) return false;
    const tower = heights.tower();
    if (byHeading && gap?.headings && (move.disk ?? 1) === 1) {
      if (tower >= 0 || move.from === heights.start) return true;
    }
    const afterText = (gap?.lines ?? 0) > usualText;
    if (tower < 0 || !(afterText || distance(index) > usualDistance)) return false;
    return startsAfresh(move, moves[index + 1], tower, { pegCount, afterText });
  }

  const starts: number[] = [];
  let heights: Heights | undefined;
  moves.forEach((move, index) => {
    if (!heights || beginsRun(move, index, heights)) {
      heights = new Heights(move.from);
      starts.push(index);
    }
    heights.apply(move);
  });
  return starts.map((start, run) => moves.slice(start, starts[run + 1]));
}
