import { unsupported, wrong } from './errors';

import type { Type } from './types';

/**
 * A row of places that each hold a value: a call's variables, an array, an object's fields, or a
 * container's items. A place that holds undefined has never been given a value.
 */
export interface Cells extends Array<Value | undefined> {
  /** An object's class, or what a block of C memory has been used for. */
  type?: Type;
  /** The size of a block from malloc that has not been used for anything yet. */
  bytes?: number;
  zeroed?: boolean;
  /** On the heap, and so to be freed. */
  heap?: 'live' | 'freed';
  /** How many smart pointers keep it alive. */
  owners?: number;
  /** What `this` is, in a C++ object. */
  home?: Pointer;
  /** The object that a closure or an inner class's object was made inside. */
  outer?: Cells;
  constant?: EnumConstant;
  /** Which member of a union has a value. */
  active?: number;
  /** How a map or a set finds its items. */
  table?: Table;
  /** The latest change of size, in a container whose iterators outlast those. */
  edit?: Edit;
  /** What it is a view of, if it is one. */
  source?: Cells;
  /** How long that was when a Java view was made of it. */
  sourceLength?: number;
  /** Brings a Java view up to date with items that have been replaced. */
  refresh?: () => void;
  /** A C++ string, which has a closing zero although that is no cell of it. */
  isString?: boolean;
  /** Text in quotes, or a Java list of a fixed size. */
  fixed?: boolean;
  /** The type that the recording knows it by. */
  shownAs?: Type;
  /** Once a row may have been recorded, it is changed only by `store` and `splice`, which tell this. */
  watcher?: Watcher;
}

export interface EnumConstant {
  readonly name: string;
  readonly ordinal: number;
}

/** Finds a key in a map, which is a row of pairs, or in a set, which is a row of keys. */
export interface Table {
  /** -1 if it is not there. */
  indexOf(row: Cells, key: Value): number;
  /** Adds an item whatever is there already, and gives its index. */
  add(row: Cells, item: Value): number;
  remove(row: Cells, index: number, count?: number): Cells;
  /** Puts the row in the order in which a loop goes through it. */
  arrange(row: Cells): Cells;
  copied(original: Cells, copy: Cells): Table;
}

/** Where the item at each index went. NaN if it was erased. */
export type Move = (index: number) => number | Pointer;

interface Edit {
  move?: Move;
  next?: Edit;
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
  /** What a `void *` was a pointer to. */
  readonly origin?: Type;
}

/** It stays with its item, as those of a list or a map do, by catching up with the edits. */
class StableIterator implements Pointer {
  constructor(
    private row: Cells,
    private at: number,
    private edit: Edit,
  ) {}

  get cells(): Cells {
    return this.caughtUp().row;
  }

  get index(): number {
    return this.caughtUp().at;
  }

  private caughtUp(): this {
    while (this.edit.next && !Number.isNaN(this.at)) {
      const to = this.edit.move?.(this.at) ?? NaN;
      if (typeof to === 'number') [this.at, this.edit] = [to, this.edit.next];
      else [this.row, this.at, this.edit] = [to.cells, to.index, to.cells.edit ?? {}];
    }
    return this;
  }
}

export const pointerAt = (cells: Cells, index: number): Pointer =>
  cells.edit ? new StableIterator(cells, index, cells.edit) : { cells, index };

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
  if (Number.isNaN(index)) return wrong('This iterator’s item has been erased.');
  return wrong(
    `Index ${index} is out of range: ${cells.length ? `the last is ${cells.length - 1}` : 'it is empty'}.`,
  );
}

export const writable = (pointer: Pointer): Pointer =>
  pointer.cells.fixed
    ? wrong('Text in quotes cannot be changed. Copy it into a char array first.')
    : pointer;

/** A row that is ready to be gone through. */
export const inOrder = (cells: Cells): Cells => (current(cells).table?.arrange(cells), cells);

/** A Java view is a copy here, so it is good only while what it shows stays the same size. */
export const current = (cells: Cells): Cells =>
  cells.sourceLength !== undefined && cells.source?.length !== cells.sourceLength
    ? unsupported('a view of a map or a list that has changed since')
    : (cells.refresh?.(), cells);

export const uninitialised = (what: string): never =>
  wrong(`${what} is read before it has been given a value.`);

export function read({ cells, index }: Pointer, what = 'This'): Value {
  const value = cells[index];
  if (value !== undefined) return value;
  return Number.isNaN(index)
    ? wrong('This reference’s item has been erased.')
    : uninitialised(what);
}

/** In C and C++ a struct or container is a value, so whatever is in it is copied too. */
export function copied<V extends Value | undefined>(value: V): V {
  if (!Array.isArray(value)) return value;
  return likened((value as Cells).map(copied), value) as V;
}

/** Gives a copy what its original has besides its cells. */
export function likened(copy: Cells, original: Cells): Cells {
  const { type, outer, active, table, edit } = original;
  if (type?.kind === 'class') copy.type = type;
  if (outer) copy.outer = outer;
  if (active !== undefined) copy.active = active;
  if (table) copy.table = table.copied(original, copy);
  if (edit) copy.edit = {};
  return copy;
}

export function store<V extends Value | undefined>({ cells, index }: Pointer, value: V): V {
  cells[index] = value;
  cells.watcher?.changed(cells, index, 1, 1);
  return value;
}

/** Like an array's own `splice`, for any number of items. Returns what it removed. */
export function splice(
  cells: Cells,
  index: number,
  most: number,
  added: Cells = [],
  move?: Move,
): Cells {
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
  if (cells.edit && (move || count !== added.length)) {
    const shift = added.length - count;
    cells.edit.move = (at) =>
      at < index ? at : at < index + count ? (move?.(at) ?? NaN) : at + shift;
    cells.edit = cells.edit.next = {};
  }
  cells.watcher?.changed(cells, index, removed.length, added.length);
  return removed;
}

/** Keeps a struct or container where it is, since there may be pointers into it. */
export function overwrite(place: Pointer, value: Value | undefined): void {
  const old = place.cells[place.index];
  if (!Array.isArray(old) || !Array.isArray(value)) return void store(place, value);
  const [row, { table, active, type }] = [old as Cells, value as Cells];
  if (active !== undefined) row.active = active;
  if (table) row.table = table;
  if (table) splice(row, 0, row.length, value);
  // An object keeps the fields that its own class has added.
  else
    overwriteAll(
      { cells: row, index: 0 },
      value,
      (row.type ?? type)?.kind === 'class' ? value.length : row.length,
    );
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
    if (cells.isString && at === cells.length) break;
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
