import type { RecordedObject } from '$lib/recording/recorded-object';
import type { Snapshot } from '$lib/recording/snapshot';
import { isReference, type Value } from '$lib/recording/values';

/** Null where there is no value. */
export type Cell = string | number | boolean | null;
/** A grid's cells at one time, by row. Its rows may differ in length. */
export type Sheet = readonly (readonly Cell[])[];
export type Point = readonly [row: number, column: number];

/** Stands for an object, which no cell can show. */
export const OBJECT = '…';
const NO_VALUE = ['?', 'undefined', '\0', '\n'];
const VERSIONS_KEPT = 8;

export function cellOf(value: Value): Cell {
  if (typeof value !== 'object' || value === null) return value;
  if ('number' in value) return value.number.replace(/inf(inity)?/i, '∞');
  const text = 'char' in value ? value.char : 'word' in value ? value.word : OBJECT;
  return NO_VALUE.includes(text) && !('char' in value && text === '?') ? null : text;
}

export const cellAt = (sheet: Sheet, [row, column]: Point): Cell => sheet[row]?.[column] ?? null;

/** The cells in which two sheets differ, in reading order. */
export function differences(a: Sheet, b: Sheet): Point[] {
  const points: Point[] = [];
  for (let row = 0; row < Math.max(a.length, b.length); row++) {
    const [one = [], other = []] = [a[row], b[row]];
    if (one === other) continue;
    for (let column = 0; column < Math.max(one.length, other.length); column++)
      if ((one[column] ?? null) !== (other[column] ?? null)) points.push([row, column]);
  }
  return points;
}

/** The items of a list or a tuple, or of the one that a pointer leads to. */
export function itemsOf(value: Value | undefined, at: Snapshot): readonly Value[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('tuple' in value) return value.tuple;
  if (isReference(value)) {
    const object = at.recording.objectOf(value);
    return object?.kind === 'list' ? object.cellsAt(at.time).slice(value[1]) : undefined;
  }
  const target = at.follow(value);
  return target?.kind === 'value' && isReference(target.value)
    ? itemsOf(target.value, at)
    : undefined;
}

/** Works something out once for each of an object's latest versions. */
export function byVersion<T>(
  read: (object: RecordedObject, at: Snapshot) => T,
): (object: RecordedObject, at: Snapshot) => T {
  const known = new WeakMap<RecordedObject, Map<number, T>>();
  return (object, at) => {
    const version = object.versionAt(at.time);
    const versions = known.get(object) ?? new Map<number, T>();
    const result = versions.get(version) ?? read(object, at);
    if (versions.size > VERSIONS_KEPT) versions.clear();
    known.set(object, versions.set(version, result));
    return result;
  };
}

export type SheetReader = (value: Value | undefined, at: Snapshot) => Sheet | undefined;

/** Reads lists of lists or of strings. A row that has not changed is the same array as before. */
export function sheetReader(toCell: (value: Value) => Cell = cellOf): SheetReader {
  const cellsIn = byVersion((object, { time }) => {
    const cells = object.cellsAt(time);
    return (object.kind === 'text' ? [...cells.join('')] : cells).map(toCell);
  });

  function rowOf(value: Value, at: Snapshot): readonly Cell[] | undefined {
    if (typeof value === 'string') return [...value].map(toCell);
    const object = at.recording.objectOf(value);
    const isWhole = isReference(value) && !value[1];
    if (isWhole && (object?.kind === 'list' || object?.kind === 'text')) return cellsIn(object, at);
    // A row that has still to be made has no cells.
    return cellOf(value) === null ? [] : itemsOf(value, at)?.map(toCell);
  }

  return (value, at) => {
    const items = itemsOf(value, at);
    const rows: (readonly Cell[])[] = [];
    for (const item of items ?? []) {
      const row = rowOf(item, at);
      if (!row) return undefined;
      rows.push(row);
    }
    return items && rows;
  };
}
