/** A value that is told in full wherever it is used. */
export type Scalar =
  | null
  | boolean
  | number
  | string
  /** A number that JSON cannot hold as its language writes it, such as `2.0`, `inf` or 30 factorial. */
  | { readonly number: string }
  | { readonly char: string }
  /** Something that is only named: a function, an enum's member, `undefined`. */
  | { readonly word: string };

/** An object's number. A C pointer adds the index of the cell that it points at. */
export type Reference = readonly [object: number, offset?: number];

export type Value =
  | Scalar
  | Reference
  /** A short tuple of scalars, which can never change and so needs no identity. */
  | { readonly tuple: readonly Scalar[] }
  /** A C pointer to a variable of the call with this number. */
  | { readonly call: number; readonly variable: string };

/**
 * Every object is a row of cells, so that one kind of change serves them all. A map's cells are its
 * keys and values by turns, and a record's its field names and values. A text's are pieces of it.
 * An opaque object is too large to record, and has none.
 */
export const OBJECT_KINDS = ['list', 'set', 'map', 'record', 'text', 'opaque'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

/** Stands for a value that was not recorded. */
export const UNRECORDED: Value = { word: '…' };
/** A C variable or cell that has not been given a value. */
export const UNINITIALISED: Value = { word: '?' };

export const isReference = (value: Value | undefined): value is Reference => Array.isArray(value);

export const sameValue = (a: Value | undefined, b: Value | undefined): boolean =>
  a === b ||
  (typeof a === 'object' && typeof b === 'object' && JSON.stringify(a) === JSON.stringify(b));

export function pairsIn(cells: readonly Value[]): [Value, Value][] {
  return Array.from({ length: cells.length >> 1 }, (_, index) => [
    cells[2 * index] as Value,
    cells[2 * index + 1] as Value,
  ]);
}

/** Like `splice`, which cannot be handed very many items. Returns what it removed. */
export function replaceCells(
  cells: Value[],
  index: number,
  count: number,
  added: readonly Value[],
): Value[] {
  if (added.length < 1000) return cells.splice(index, count, ...added);
  const tail = cells.splice(index);
  for (const value of [...added, ...tail.slice(count)]) cells.push(value);
  return tail.slice(0, count);
}
