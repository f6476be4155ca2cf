import type { Gap, Labels, ReadMove } from './types';

/** What usually stands between two moves, against which a gap can stand out. */
export class Spacing {
  /** The fewest lines from one move to the next, and the fewest of them that hold other text. */
  distance = Infinity;
  text = Infinity;
  private pairs = 0;
  private headed = 0;
  private traced = false;

  addBetween(gap: Gap | undefined, distance: number): void {
    this.pairs++;
    if (distance < this.distance) this.distance = distance;
    this.text = Math.min(this.text, gap?.lines ?? 0);
    if (gap?.headings) this.headed++;
    this.addOuter(gap);
  }

  /** Before the first move, or after the last. */
  addOuter(gap: Gap | undefined): void {
    if (gap && gap.routes > 1) this.traced = true;
  }

  /** Headings say nothing of runs where a program prints one for every call or every move. */
  get headingsMarkRuns(): boolean {
    return !this.traced && (this.headed < 2 || this.headed <= this.pairs / 2);
  }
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
  { pegCount, afterText, smallest }: { pegCount: number; afterText: boolean; smallest?: boolean },
): boolean {
  if (smallest === false || (first.from === tower && !afterText)) return false;
  if (second?.from !== first.from) return afterText && !!smallest && first.from !== tower;
  return pegCount === 3 || !!smallest;
}

/** The smallest disk's label, where it is the same in every run. */
const SMALLEST: Partial<Record<Labels, number>> = { 'from-0': 0, 'from-1': 1 };

/** Splits the moves of an output that solves several puzzles. It is shown every move, in order. */
export class RunSplitter {
  private heights: Heights | undefined;
  private line = 0;

  constructor(
    private readonly usual: Spacing,
    private readonly pegCount: number,
    private readonly labels: Labels,
  ) {}

  beginsRun(move: ReadMove, next: ReadMove | undefined): boolean {
    const begins = !this.heights || move.restarts || this.followsBreak(move, next, this.heights);
    if (begins) this.heights = new Heights(move.from);
    this.heights?.apply(move);
    this.line = move.line;
    return begins;
  }

  private followsBreak(move: ReadMove, next: ReadMove | undefined, heights: Heights): boolean {
    const { usual, pegCount } = this;
    const { gap } = move;
    const apart = move.line - this.line > usual.distance;
    if (!gap && !apart) return false;
    const tower = heights.tower();
    const label = SMALLEST[this.labels];
    const smallest =
      label === undefined || move.disk === undefined ? undefined : move.disk === label;
    if (usual.headingsMarkRuns && gap?.headings && smallest !== false) {
      if (tower >= 0 || move.from === heights.start) return true;
    }
    const afterText = (gap?.lines ?? 0) > usual.text;
    if (tower < 0 || !(afterText || apart)) return false;
    return startsAfresh(move, next, tower, { pegCount, afterText, smallest });
  }
}
