import { exact } from '$lib/ui/numbers';
import type { Point } from '../sheet';

const counted = (count: number, noun: string): string =>
  `${exact(count)} ${noun}${count === 1 ? '' : 's'}`;

export const en = {
  /** What stands between two sentences. */
  between: ' ',
  blank: 'empty',
  wall: 'wall',
  marked: (word: string): string => `${word} (marked)`,
  cell: ([row, column]: Point): string => `row ${row}, column ${column}`,
  cells: (count: number): string => counted(count, 'cell'),
  absent: (name: string): string => `${name} does not exist yet.`,
  size: (name: string, rows: number, columns: number): string =>
    `${name} is a grid of ${counted(rows, 'row')} and ${counted(columns, 'column')}.`,
  row: (row: number, cells: readonly string[]): string => `Row ${row}: ${cells.join(', ')}.`,
  queens: (cells: readonly string[]): string =>
    cells.length > 0 ? `Queens: ${cells.join('; ')}.` : 'It has no queens.',
  place: (cell: string, isOnGrid: boolean): string =>
    `The current call is at ${cell}${isOnGrid ? '' : ', which is off the grid'}.`,
  part: (cells: readonly string[]): string => `It has set ${cells.join('; ')}.`,
  undone: (cells: readonly string[]): string => `Just undone: ${cells.join('; ')}.`,
  changed: (count: number): string => `${counted(count, 'cell')} changed.`,
};
