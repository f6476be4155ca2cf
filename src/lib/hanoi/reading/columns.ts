import type { MoveCursor } from './move-cursor';
import type { Quote } from './types';

/** What is known of the numbers that stand in one place in their lines. */
export class Column {
  count = 0;
  first = 0;
  /** The index of the last move that it is in. */
  lastMove = -1;
  allOnes = true;
  /** Whether one of its moves also names a disk, or has two of its numbers. */
  crowded = false;
  private last = NaN;
  private rises = 0;

  add(value: number, { index, form }: MoveCursor): void {
    if (this.count++ === 0) this.first = value;
    if (this.last === value - 1) this.rises++;
    if (value !== 1) this.allOnes = false;
    if (form.disk !== undefined || index === this.lastMove) this.crowded = true;
    this.last = value;
    this.lastMove = index;
  }

  /** Steps may skip or begin again. Disks rise by one at every other move at most, as in 1 2 1. */
  get countsUp(): boolean {
    return 3 * this.rises >= 2 * (this.count - 1);
  }
}

function fieldOf(key: string, column: Column, moveCount: number): 'disk' | 'step' | undefined {
  if (key === 'step') return key;
  // Alone on the first line, it is what someone typed at the prompt.
  if (moveCount > 1 && column.lastMove === 0) return undefined;
  // "Move 1 disk", every time.
  if (key === 'count' && column.allOnes) return undefined;
  if (column.count > 1 && column.countsUp) return 'step';
  return key.endsWith('with disk') ? undefined : 'disk';
}

/** Tells steps from disks, once every column is complete. */
export class Fields {
  /** The field that each column is, by key. */
  readonly byKey = new Map<string, string>();
  private readonly disks: string[] = [];
  /** The first number of each column of steps that counts from 0 or 1. */
  private readonly firstSteps = new Map<string, number>();
  /** Whether some move may have two numbers that could be its disk. */
  readonly mayClash: boolean;

  constructor(columns: ReadonlyMap<string, Column>, moveCount: number) {
    for (const [key, column] of columns) {
      const field = fieldOf(key, column, moveCount);
      if (field) this.byKey.set(key, field);
      if (field === 'disk') this.disks.push(key);
      if (field === 'step' && column.countsUp && column.first <= 1) {
        this.firstSteps.set(key, column.first);
      }
    }
    this.mayClash = this.disks.length > 1 || this.disks.some((key) => columns.get(key)?.crowded);
  }

  diskOf(move: MoveCursor): number | undefined {
    const { disk, loose } = move.form;
    if (disk !== undefined) return move.number(disk);
    for (const { key, index } of loose) if (this.disks.includes(key)) return move.number(index);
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

  /** The line of the first move in which the earliest such column disagrees about the disk. */
  findClash(move: MoveCursor): Quote | undefined {
    const { stretch } = move;
    let [suspects, clash] = [this.disks, undefined as Quote | undefined];
    let longLine: Quote | undefined;
    while (suspects.length > 0 && move.advance()) {
      if (longLine?.line !== stretch.line) longLine = stretch.partial ? stretch.quote() : undefined;
      const rank = clashIn(move, suspects);
      if (rank >= 0) [suspects, clash] = [suspects.slice(0, rank), longLine ?? stretch.quote()];
    }
    return clash;
  }
}

/** The place among `keys` of the first column that gives the move another disk, or -1. */
function clashIn(move: MoveCursor, keys: readonly string[]): number {
  const { form } = move;
  let disk = form.disk === undefined ? undefined : move.number(form.disk);
  return keys.findIndex((column) =>
    form.loose.some(
      ({ key, index }) => key === column && (disk ??= move.number(index)) !== move.number(index),
    ),
  );
}
