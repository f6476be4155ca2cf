import { sort } from 'd3';
import { MAX_DISKS } from '../tower';
import type { MoveCursor } from './move-cursor';

/** What is known of the numbers that stand in one place in their lines. */
export class Column {
  count = 0;
  first = 0;
  min = Infinity;
  max = 0;
  /** The indexes of the first and last moves that it is in. */
  firstMove = -1;
  lastMove = -1;
  /** How often a number comes back two lines on, over a greater one (1 2 1) or a lesser (3 2 3). */
  peaks = 0;
  dips = 0;
  /** How many more zeros it has than ones. */
  zerosAhead = 0;
  falls = false;
  /** Its first few different numbers. */
  readonly range: number[] = [];
  private last = NaN;
  private beforeLast = NaN;
  private rises = 0;

  static of(values: readonly string[]): Column {
    const column = new Column();
    values.forEach((value, move) => column.add(Number(value), move));
    return column;
  }

  add(value: number, move: number): void {
    const { last, range } = this;
    if (this.count++ === 0) [this.first, this.firstMove] = [value, move];
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    if (last === value - 1) this.rises++;
    if (last > value) this.falls = true;
    if (value === this.beforeLast && last > value) this.peaks++;
    if (value === this.beforeLast && last < value) this.dips++;
    if (value < 2) this.zerosAhead += value === 0 ? 1 : -1;
    if (range.length < 5 && !range.includes(value)) range.push(value);
    this.beforeLast = last;
    this.last = value;
    this.lastMove = move;
  }

  get returns(): number {
    return this.peaks + this.dips;
  }

  /** Steps may skip or begin again. Disks rise by one at every other move at most, as in 1 2 1. */
  get countsUp(): boolean {
    return 3 * this.rises >= 2 * (this.count - 1);
  }

  /** The smallest disk's number keeps coming back, unlike a time. Line numbers by turns are only two. */
  get mayBeDisks(): boolean {
    const { count, min, max, returns, range } = this;
    if (max > MAX_DISKS || 3 * returns < count - 4) return false;
    if (returns > 0) return min <= 1 || range.length > 2;
    return min <= 1 && max <= count + 1 && (min < max || count === 1);
  }

  get surelyDisks(): boolean {
    return this.range.length > 2 && 3 * this.returns >= this.count;
  }
}

function fieldOf(key: string, column: Column, moveCount: number): 'disk' | 'step' | undefined {
  if (key === 'step' || key === 'disk') return key;
  // Alone on the first line, it is what someone typed at the prompt.
  if (moveCount > 1 && column.lastMove === 0) return undefined;
  // "Move 1 disk", every time.
  if (key === 'count' && column.min === 1 && column.max === 1) return undefined;
  if (column.count > 1 && column.countsUp) return 'step';
  return key === 'count' || (!key.endsWith('with disk') && column.mayBeDisks) ? 'disk' : undefined;
}

/** Tells steps from disks, and both from numbers that mean nothing, once every column is complete. */
export class Fields {
  /** The field that each column is, by key. */
  readonly byKey = new Map<string, string>();
  /** The keys of the columns of disks, the likeliest first. */
  readonly disks: string[];
  /** The first number of each column of steps that counts from 0 or 1. */
  private readonly firstSteps = new Map<string, number>();

  constructor(columns: ReadonlyMap<string, Column>, moveCount: number) {
    for (const [key, column] of columns) {
      const field = fieldOf(key, column, moveCount);
      if (field) this.byKey.set(key, field);
      // A clock may show its first number twice, but it never goes back.
      const counts = column.countsUp && column.first <= 1 && (key === 'step' || column.falls);
      if (field === 'step' && counts) this.firstSteps.set(key, column.first);
    }
    const disks = [...columns].filter(([key]) => this.byKey.get(key) === 'disk');
    this.disks = sort(
      disks,
      ([key]) => key !== 'disk',
      ([, column]) => !column.surelyDisks,
      ([key]) => key,
    ).map(([key]) => key);
  }

  diskOf(move: MoveCursor): number | undefined {
    const { disk, loose } = move.form;
    if (disk !== undefined) return move.number(disk);
    for (const column of this.disks) {
      for (const { key, index } of loose) if (key === column) return move.number(index);
    }
    return undefined;
  }

  /** Whether the step numbers begin again here. `begun` keeps the columns that have begun before. */
  restarts(move: MoveCursor, begun: Set<string>): boolean {
    let again = false;
    for (const { key, index } of move.form.loose) {
      if (move.number(index) !== this.firstSteps.get(key)) continue;
      again ||= begun.has(key);
      begun.add(key);
    }
    return again;
  }
}
