import { blankOf } from './blanks';
import { unsupported, wrong } from './errors';
import type { Scope } from './scope';
import { isCharacter, nameOf, same, type Type } from './types';
import { flexibleItemOf, layoutOf } from './layout';
import { copied, overwrite, type Cells, type Pointer, type Value } from './values';

// Memory is typed here. These are the few ways in which C may still look at it as another type.

/** One byte of a value. It can be moved about, as a generic swap does, but not worked with. */
class Byte {
  constructor(readonly of: Value | undefined) {}

  valueOf(): never {
    return unsupported('working with the bytes of a value');
  }
}

interface View {
  readonly cells: Cells;
  readonly origin: Type;
  readonly width: number;
}

const views = new WeakMap<Cells, View>();

/** A row that has `width` cells for each of another's. */
function viewOf(
  source: Cells,
  origin: Type,
  width: number,
  get: (index: number, part: number) => Value | undefined,
  set: (index: number, part: number, value: Value) => void,
): View {
  const known = views.get(source);
  if (known?.width === width && same(known.origin, origin)) return known;
  const isIndex = (key: string | symbol): boolean => typeof key === 'string' && /^\d/.test(key);
  const cells = new Proxy<Cells>(Object.assign([], { source }), {
    has: (target, key) => isIndex(key) || key in target,
    get: (target, key) =>
      key === 'length'
        ? source.length * width
        : isIndex(key)
          ? get(Math.floor(Number(key) / width), Number(key) % width)
          : Reflect.get(target, key),
    set: (_, key, value) => (
      isIndex(key) && set(Math.floor(Number(key) / width), Number(key) % width, value),
      true
    ),
  });
  const view = { cells, origin, width };
  views.set(source, view).set(cells, view);
  return view;
}

/** The value's size in bytes. Unlike its type's, it is known for an array whose length is a variable. */
export function sizeOfValue(type: Type, value: Value | undefined): number {
  const row = value as Cells;
  return (
    layoutOf(type)?.size ??
    (type.kind === 'array' && row
      ? row.length * sizeOfValue(type.of, row[0])
      : unsupported(`the size of ${nameOf(type)}`))
  );
}

function viewed({ cells, index }: Pointer, origin: Type, wanted: Type): Pointer {
  const isFlat = origin.kind === 'array' && same(origin.of, wanted);
  if (!isFlat && !isCharacter(wanted))
    unsupported(`memory for ${nameOf(origin)} used as ${nameOf(wanted)}`);
  // The cells around a lone array are no table.
  const own = cells[index] as Cells;
  if (isFlat && !cells.every((row) => Array.isArray(row) && row.length === own.length))
    return { cells: own, index: 0 };
  const width = isFlat ? (cells[0] as Cells).length : sizeOfValue(origin, cells[index] ?? cells[0]);
  const { cells: view } = isFlat
    ? viewOf(
        cells,
        origin,
        width,
        (row, at) => (cells[row] as Cells)[at],
        (row, at, value) => overwrite({ cells: cells[row] as Cells, index: at }, value),
      )
    : viewOf(
        cells,
        origin,
        width,
        (at) => new Byte(copied(cells[at])),
        (at, part, byte) => {
          if (!(byte instanceof Byte)) unsupported('writing the bytes of a value');
          if (part === width - 1) overwrite({ cells, index: at }, copied(byte.of));
        },
      );
  return { cells: view, index: index * width };
}

/** A pointer into a view, as one to the value that it is at the start of. */
export function unviewed(pointer: Pointer, type: Type): Pointer & { origin: Type } {
  const { cells, index, isWholeArray } = pointer;
  const view = cells.source && views.get(cells);
  return view && cells.source && index % view.width === 0
    ? { cells: cells.source, index: index / view.width, origin: view.origin }
    : {
        cells,
        index,
        isWholeArray,
        origin: type.kind === 'void' ? (pointer.origin ?? cells.type ?? type) : type,
      };
}

/** A pointer into one row of a table, as one into the view of that table that another pointer is in. */
export function inViewOf(other: Pointer | null, pointer: Pointer | null): Pointer | null {
  const row = (pointer && other?.cells.source?.indexOf(pointer.cells)) ?? -1;
  return row < 0 || !other || !pointer
    ? pointer
    : { cells: other.cells, index: row * pointer.cells.length + pointer.index };
}

/** malloc runs no constructor, so a real run with one of these works only by luck. */
export const holdsContainer = (type: Type): boolean =>
  type.kind === 'class'
    ? type.fields.some((field) => holdsContainer(field.type))
    : type.kind === 'array'
      ? holdsContainer(type.of)
      : type.kind === 'library' && !/^(pair|_Complex)$/.test(type.name);

/** Memory from malloc becomes a row of whatever it is first used for. */
function fill(cells: Cells, bytes: number, type: Type, scope: Scope): void {
  const { size } =
    (!holdsContainer(type) && layoutOf(type)) || unsupported(`malloc for a ${nameOf(type)}`);
  const item = flexibleItemOf(type);
  const blank = blankOf(type, scope, !!cells.zeroed);
  const length = item ? 1 : Math.floor(bytes / size);
  scope.symbols.machine.heap.charge(length);
  while (cells.length < length) cells.push(blank());
  if (item) {
    const room = Math.floor((bytes - size) / sizeOfValue(item, undefined));
    (cells[0] as Cells).splice(
      -1,
      1,
      blankOf({ kind: 'array', of: item, length: Math.max(room, 0) }, scope, !!cells.zeroed)(),
    );
  }
  Object.assign(cells, { type, bytes: undefined });
}

/** A pointer to one type, as a pointer to another. */
export function reinterpreted(
  given: Pointer | null,
  from: Type,
  to: Type,
  scope: Scope,
): Pointer | null {
  if (!given) return null;
  const pointer = unviewed(given, from);
  const { cells, origin } = pointer;
  if (to.kind === 'void') return pointer;
  if (cells.bytes !== undefined) return (fill(cells, cells.bytes, to, scope), given);
  if (cells.heap === 'freed' || origin.kind === 'void' || same(origin, to)) return pointer;
  if (isCharacter(origin) && isCharacter(to)) return pointer;
  // Bytes that were set aside for values of any type become those.
  if (
    isCharacter(origin) &&
    cells.heap &&
    pointer.index === 0 &&
    cells.every((byte) => byte === undefined)
  )
    return (fill(cells, cells.splice(0).length, to, scope), { cells, index: 0 });
  if (origin.kind === 'class' && origin.fields[0] && !isCharacter(to))
    return reinterpreted(
      {
        cells: (cells[pointer.index] ?? wrong('This pointer is out of range.')) as Cells,
        index: 0,
      },
      origin.fields[0].type,
      to,
      scope,
    );
  return viewed(pointer, origin, to);
}

/** A generic container in C often keeps a number in its `void *`. It points at nothing. */
const NOWHERE: Cells = [];

export const pointerHolding = (value: bigint): Pointer =>
  Number.isSafeInteger(Number(value))
    ? { cells: NOWHERE, index: Number(value) }
    : unsupported('a number this large in a pointer');

export const numberIn = (pointer: Pointer | null): number =>
  !pointer ? 0 : pointer.cells === NOWHERE ? pointer.index : unsupported('an address as a number');
