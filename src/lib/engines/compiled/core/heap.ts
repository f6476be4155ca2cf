import { LIMITS } from '$lib/recording/limits';
import type { Cells, Value } from './values';

const BYTES_A_CELL = 8;
const MAX_CELLS = (LIMITS.memory * 2 ** 20) / BYTES_A_CELL;
/** Looking a longer string up would undo the laziness of joining. */
const LONGEST_LITERAL = 40;
/** What a row costs the browser besides its cells. */
export const ROW_OVERHEAD = 12;

/** Keeps a program within its memory. The browser does the freeing, so what is in use has to be counted. */
export class Heap {
  private used = 0;
  /** Java's literals, each with whether all strings that equal it are that one object. */
  readonly literals = new Map<string, boolean>();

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
    if (text.length <= LONGEST_LITERAL && this.literals.has(text)) this.literals.set(text, false);
    return text;
  }

  /** One that is first met during the run may have had its equal made already. */
  addLiteral(text: string, isRunning: boolean): void {
    if (!this.literals.has(text))
      this.literals.set(text, !isRunning && text.length <= LONGEST_LITERAL);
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
