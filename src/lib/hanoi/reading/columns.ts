import type { ReadMove } from './read';

/** The numbers that stand in one place in their lines, and the index of the move that each is in. */
export interface Column {
  readonly values: number[];
  readonly moves: number[];
}

/** Steps may skip or begin again. Disks rise by one at every other move at most, as in 1 2 1. */
export function countsUp(values: readonly number[]): boolean {
  let rises = 0;
  for (let at = 1; at < values.length; at++) if (values[at - 1] === (values[at] ?? 0) - 1) rises++;
  return 3 * rises >= 2 * (values.length - 1);
}

function fieldOf(key: string, column: Column, moveCount: number): 'disk' | 'step' | undefined {
  const { values, moves } = column;
  if (key === 'step') return key;
  // Alone on the first line, it is what someone typed at the prompt.
  if (moveCount > 1 && moves.at(-1) === 0) return undefined;
  // "Move 1 disk", every time.
  if (key === 'count' && values.every((value) => value === 1)) return undefined;
  if (values.length > 1 && countsUp(values)) return 'step';
  return key.endsWith('with disk') ? undefined : 'disk';
}

export interface Columns {
  /** The field that each column is, by key. */
  readonly fields: Map<string, string>;
  /** The moves at which the step numbers begin again. */
  readonly restarts: Set<number>;
  /** A move that has two numbers which could be its disk. */
  readonly unclear?: number;
}

/** Tells steps from disks, and gives the moves their disks. */
export function settleColumns(columns: ReadonlyMap<string, Column>, moves: ReadMove[]): Columns {
  const [fields, restarts] = [new Map<string, string>(), new Set<number>()];
  for (const [key, column] of columns) {
    const field = fieldOf(key, column, moves.length);
    if (!field) continue;
    fields.set(key, field);
    const counting = field === 'step' && countsUp(column.values);
    for (let row = 0; row < column.moves.length; row++) {
      const [index = 0, value] = [column.moves[row], column.values[row]];
      const move = moves[index];
      if (counting && row > 0 && value === column.values[0] && (value ?? 0) <= 1)
        restarts.add(index);
      if (field !== 'disk' || !move) continue;
      if (move.disk !== undefined && move.disk !== value)
        return { fields, restarts, unclear: index };
      move.disk = value;
    }
  }
  return { fields, restarts };
}
