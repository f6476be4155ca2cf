import { unsupported, wrong } from './errors';
import type { Type } from './types';

/**
 * A row of places that each hold a value: a call's variables, an array, an object's fields, or a
 * container's items. A place that holds undefined has never been given a value.
 */
export interface Cells extends Array<Value | undefined> {
  /** A Java object's class, or what a block of C memory has been used for. */
  type?: Type;
  /** The size of a block from malloc that has not been used for anything yet. */
  bytes?: number;
  zeroed?: boolean;
  /** On the heap, and so to be freed. */
  heap?: 'live' | 'freed';
  /** A hash table, whose order we cannot match. */
  unordered?: boolean;
  /** Text in quotes, or a Java list of a fixed size. */
  fixed?: boolean;
  /** The type that the recording knows it by. */
  shownAs?: Type;
  /** Once a row may have been recorded, it is changed only by `store` and `splice`, which tell this. */
  watcher?: Watcher;
}

export interface Watcher {
  changed(cells: Cells, index: number, removed: number, added: number): void;
}

/** A place. It is also what a pointer, a reference and an iterator are. */
export interface Pointer {
  readonly cells: Cells;
  readonly index: number;
  /** It stands for an array or a block, and not just for the first item. */
  readonly isWholeArray?: boolean;
}

/** A string is Java's. Any other object is a library's own, such as a scanner. */
export type Value = number | bigint | string | Cells | Pointer | object | null;

/** Where a library function needs to know a value's type as well. */
export interface TypedValue {
  readonly type: Type;
  readonly value: Value;
}

export const placeOf = (value: Value | undefined): Pointer => ({ cells: [value], index: 0 });

/** A pointer that may be followed. */
export function checked(pointer: Pointer | null): Pointer {
  if (pointer === null) return wrong('This follows a null pointer.');
  const { cells, index } = pointer;
  if (cells.heap === 'freed') return wrong('This uses memory that has been freed.');
  if (index >= 0 && index < cells.length) return pointer;
  return wrong(
    `Index ${index} is out of range: ${cells.length ? `the last is ${cells.length - 1}` : 'it is empty'}.`,
  );
}

export const writable = (pointer: Pointer): Pointer =>
  pointer.cells.fixed
    ? wrong('Text in quotes cannot be changed. Copy it into a char array first.')
    : pointer;

/** A row that may be gone through. */
export const inOrder = (cells: Cells): Cells =>
  cells.unordered ? unsupported('going through a hash table, whose order we cannot match') : cells;

export const uninitialised = (what: string): never =>
  wrong(`${what} is read before it has been given a value.`);

export function read({ cells, index }: Pointer, what = 'This'): Value {
  const value = cells[index];
  return value === undefined ? uninitialised(what) : value;
}

/** In C and C++ a struct or container is a value, so whatever is in it is copied too. */
export function copied<V extends Value | undefined>(value: V): V {
  if (!Array.isArray(value)) return value;
  const cells: Cells = (value as Cells).map(copied);
  if ((value as Cells).unordered) cells.unordered = true;
  return cells as V;
}

export function store<V extends Value | undefined>({ cells, index }: Pointer, value: V): V {
  cells[index] = value;
  cells.watcher?.changed(cells, index, 1, 1);
  return value;
}

/** Like an array's own `splice`, for any number of items. Returns what it removed. */
export function splice(cells: Cells, index: number, most: number, added: Cells = []): Cells {
  const count = Math.min(most, cells.length - index);
  let removed: Cells = [];
  if (index === 0 && count === 1 && added.length === 0) removed = [cells.shift()];
  else if (count === added.length) {
    removed = cells.slice(index, index + count);
    added.forEach((item, offset) => (cells[index + offset] = item));
  } else if (index === cells.length) for (const item of added) cells.push(item);
  else if (added.length <= 1) removed = cells.splice(index, count, ...added);
  else {
    removed = cells.splice(index);
    for (const item of added.concat(removed.splice(count))) cells.push(item);
  }
  cells.watcher?.changed(cells, index, removed.length, added.length);
  return removed;
}

/** Keeps a struct or container where it is, since there may be pointers into it. */
export function overwrite(place: Pointer, value: Value | undefined): void {
  const old = place.cells[place.index];
  if (!Array.isArray(old) || !Array.isArray(value)) store(place, value);
  else overwriteAll({ cells: old, index: 0 }, value, old.length);
}

export function overwriteAll({ cells, index }: Pointer, items: Cells, count = items.length): void {
  const kept = items.map((item, offset) => {
    const old = cells[index + offset];
    if (!Array.isArray(old) || !Array.isArray(item)) return item;
    overwrite({ cells, index: index + offset }, item);
    return old;
  });
  splice(cells, index, count, kept);
}

/** Negative, zero or positive. Rows compare item by item, as strings and pairs do. */
export function compare(a: Value | undefined, b: Value | undefined): number {
  if (!Array.isArray(a) || !Array.isArray(b))
    return a === b ? 0 : (a as number) < (b as number) ? -1 : 1;
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    const order = compare(a[index], b[index]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** C's characters are signed bytes. Text that we work with has one character for each. */
export const cellsOfBytes = (bytes: string): Cells =>
  Array.from(bytes, (byte) => (byte.charCodeAt(0) << 24) >> 24);

export const bytesOfCells = (cells: Cells): string =>
  cells.map((byte) => String.fromCharCode(Number(byte) & 255)).join('');

export const bytesOfText = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');

export const codesOfBytes = (bytes: string): Uint8Array =>
  Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));

const decoder = new TextDecoder();

export const textOfBytes = (bytes: string): string =>
  /[\x80-\xff]/.test(bytes) ? decoder.decode(codesOfBytes(bytes)) : bytes;

/** The bytes of a C string, up to its closing zero. */
export function bytesAt(pointer: Pointer | null, most = Infinity): string {
  const { cells, index } = checked(pointer);
  let bytes = '';
  for (let at = index; cells[at] !== 0 && bytes.length < most; at++) {
    if (cells[at] === undefined)
      wrong("This string has no closing '\\0', so it is read past its end.");
    bytes += String.fromCharCode(Number(cells[at]) & 255);
  }
  return bytes;
}

export function writeBytes(pointer: Pointer | null, bytes: string): Pointer {
  const start = writable(checked(pointer));
  const { cells, index } = start;
  if (index + bytes.length > cells.length) {
    wrong(
      `This writes ${bytes.length} characters where there is room for ${cells.length - index}.`,
    );
  }
  splice(cells, index, bytes.length, cellsOfBytes(bytes));
  return start;
}
