import { LIMITS } from '$lib/recording/limits';
import type { Cells, Value } from './values';

const BYTES_A_CELL = 8;
const MAX_CELLS = (LIMITS.memory * 2 ** 20) / BYTES_A_CELL;
/** What a row costs the browser besides its cells. */
export const ROW_OVERHEAD = 12;

/** Keeps a program within its memory. The browser does the freeing, so what is in use has to be counted. */
export class Heap {
  private used = 0;

  constructor(
    private readonly roots: () => Cells,
    private readonly full: () => never,
  ) {}

  charge(cells: number): void {
    if ((this.used += cells) <= MAX_CELLS) return;
    this.used = cells + this.reachable();
    // With less room than this, it would have to be counted again at once.
    if (this.used > 0.9 * MAX_CELLS) this.full();
  }

  row(length: number, item: (index: number) => Value | undefined): Cells {
    this.charge(length + ROW_OVERHEAD);
    const cells: Cells = [];
    for (let index = 0; index < length; index++) cells.push(item(index));
    return cells;
  }

  /** Joining strings is lazy, so a string costs little until it is read. */
  text(text: string): string {
    if (text.length > MAX_CELLS) this.full();
    return text;
  }

  private reachable(): number {
    const seen = new Set<object>([this.roots()]);
    let count = 0;
    for (const holder of seen) {
      const items = Array.isArray(holder) ? holder : Object.values(holder);
      count += items.length + ROW_OVERHEAD;
      for (const item of items) if (typeof item === 'object' && item !== null) seen.add(item);
    }
    return count;
  }
}
