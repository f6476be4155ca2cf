import { runSteps, type FunctionValue } from '../core/code';
import { asFunction } from '../core/conversions';
import { unsupported, wrong } from '../core/errors';
import type { FunctionTable } from '../core/library';
import { release } from '../core/lifetimes';
import type { Machine } from '../core/machine';
import { holdsContainer, reinterpreted, sizeOfValue, unviewed } from '../core/memory';
import { wrapper } from '../core/numbers';
import type { CallContext, Scope } from '../core/scope';
import {
  CHAR,
  cellTypeOf,
  commonType,
  INT,
  isCharacter,
  isLibrary,
  isNumber,
  DOUBLE,
  nameOf,
  pointerTo,
  same,
  VOID,
  type FunctionType,
  type Type,
} from '../core/types';
import { flexibleItemOf, layoutOf } from '../core/layout';
import {
  bytesAt,
  cellsOfBytes,
  checked,
  copied,
  overwriteAll,
  placeOf,
  type Cells,
  type Pointer,
  type TypedValue,
  type Value,
} from '../core/values';

/** The cells that a number of bytes from a `void *` cover, and their type. They may be part of one row of a table. */
function span(
  given: Pointer,
  bytes: bigint,
  scope: Scope,
  wanted?: Type,
): { start: Pointer; count: number; type: Type } {
  const start = unviewed(
    given?.cells.bytes === undefined
      ? checked(given)
      : (reinterpreted(given, VOID, wanted ?? CHAR, scope) as Pointer),
    VOID,
  );
  const { cells, index, origin: type } = start;
  const count = Number(bytes) / sizeOfValue(type.kind === 'void' ? CHAR : type, cells[index]);
  if (!Number.isInteger(count) && type.kind === 'array')
    return span({ cells: cells[index] as Cells, index: 0, origin: type.of }, bytes, scope);
  if (!Number.isInteger(count)) unsupported(`filling or copying part of a ${nameOf(type)}`);
  if (count > 0) checked({ cells, index: index + count - 1 });
  return { start, count, type };
}

function repeatedByte(type: Type, old: Value | undefined, byte: number): Value {
  if (Array.isArray(old) && (type.kind !== 'library' || isLibrary(type, 'pair')))
    return old.map((item, index) => repeatedByte(cellTypeOf(type, index), item, byte));
  if (type.kind === 'integer') return wrapper(type)(BigInt(byte & 255) * 0x0101010101010101n);
  return byte !== 0 || type.kind === 'library'
    ? unsupported(`memset on a ${nameOf(type)}`)
    : type.kind === 'real'
      ? 0
      : null;
}

function bytesOf(value: Value | undefined, type: Type): number[] {
  if (type.kind === 'array') return (value as Cells).flatMap((item) => bytesOf(item, type.of));
  if (type.kind !== 'integer' || value === undefined)
    return unsupported(`memcmp on this ${nameOf(type)}`);
  return Array.from({ length: Math.ceil(type.bits / 8) }, (_, index) =>
    Number((BigInt(value as number) >> BigInt(8 * index)) & 255n),
  );
}

/** A merge sort, as glibc's is, so that ties and the comparisons made are the same. */
function merged(items: Pointer[], order: (a: Pointer, b: Pointer) => number): Pointer[] {
  if (items.length < 2) return items;
  const middle = items.length >> 1;
  const [left, right] = [items.slice(0, middle), items.slice(middle)].map((half) =>
    merged(half, order).reverse(),
  ) as [Pointer[], Pointer[]];
  return items.map(() => {
    const [a, b] = [left.at(-1), right.at(-1)];
    return (a && (!b || order(a, b) <= 0) ? left : right).pop() as Pointer;
  });
}

const POINTER = { type: pointerTo(VOID) };
const ORDER: FunctionType = {
  kind: 'function',
  result: { type: INT },
  parameters: [POINTER, POINTER],
};

function comparing(
  { type, value }: TypedValue,
  { scope }: CallContext,
): (a: Pointer, b: Pointer) => number {
  const order =
    type.kind === 'function'
      ? value
      : asFunction({ type, line: 0, get: () => value }, ORDER, scope).get([]);
  return (a, b) => Number(runSteps((order as FunctionValue).call([placeOf(a), placeOf(b)])));
}

function placesIn(base: Pointer, count: bigint, size: bigint, { scope }: CallContext): Pointer[] {
  if (count === 0n) return [];
  const {
    start: { cells, index },
    count: length,
    type: origin,
  } = span(base, count * size, scope);
  if (length !== Number(count))
    wrong(`The size that is given is not that of one ${nameOf(origin)}.`);
  return Array.from({ length }, (_, offset) => ({ cells, index: index + offset, origin }));
}

export function memory(machine: Machine): FunctionTable {
  function block(bytes: bigint, zeroed: boolean): Pointer {
    machine.heap.charge(Number(bytes) / 8);
    return {
      cells: Object.assign([], { bytes: Number(bytes), zeroed, heap: 'live' } as const),
      index: 0,
      isWholeArray: true,
    };
  }
  return {
    'malloc(size_t): void*': (bytes: bigint) => block(bytes, false),
    'calloc(size_t, size_t): void*': (count: bigint, size: bigint) => block(count * size, true),
    'realloc(void*, size_t): void*'(old: Pointer | null, bytes: bigint, { scope }: CallContext) {
      const fresh = block(bytes, false);
      const size = old?.cells.type && layoutOf(old.cells.type)?.size;
      if (flexibleItemOf(old?.cells.type))
        unsupported('realloc of a struct that ends in an array with no size');
      if (old && size)
        copied(old.cells.slice(0, Number(bytes) / size)).forEach((item) => fresh.cells.push(item));
      if (old?.cells.type) reinterpreted(fresh, VOID, old.cells.type, scope);
      return (release(old), fresh);
    },
    'strdup(char*): char*'(text: Pointer) {
      const cells = cellsOfBytes(`${bytesAt(text)}\0`);
      machine.heap.charge(cells.length);
      return { cells: Object.assign(cells, { heap: 'live', type: CHAR } as const), index: 0 };
    },
    'free(void*)': release,
    'memset(void*, int, size_t): void*'(
      target: Pointer,
      byte: number,
      bytes: bigint,
      { scope }: CallContext,
    ) {
      if (target?.cells.bytes !== undefined && byte === 0)
        return ((target.cells.zeroed = true), target);
      const { start, count, type } = span(target, bytes, scope);
      overwriteAll(
        start,
        start.cells
          .slice(start.index, start.index + count)
          .map((old) => repeatedByte(type.kind === 'void' ? CHAR : type, old, byte)),
      );
      return target;
    },
    'memcpy|memmove(void*, void*, size_t): void*'(
      target: Pointer,
      source: Pointer,
      bytes: bigint,
      { scope }: CallContext,
    ) {
      if (bytes === 0n) return target;
      const whole = span(source, bytes, scope);
      const to = span(target, bytes, scope, whole.type);
      // Between two types, it goes byte by byte.
      const [from, into] = [whole, to].map(({ start, type }) =>
        same(whole.type, to.type) ? start : reinterpreted(start, type, CHAR, scope),
      ) as [Pointer, Pointer];
      if (!same(whole.type, to.type) && ![whole.type, to.type].some(isCharacter))
        unsupported('memcpy between different types');
      if (holdsContainer(whole.type)) unsupported(`memcpy of a ${nameOf(whole.type)}`);
      const items = copied(
        from.cells.slice(
          from.index,
          from.index + (same(whole.type, to.type) ? whole.count : Number(bytes)),
        ),
      );
      return (overwriteAll(into, items), target);
    },
    'memcmp(void*, void*, size_t): int'(
      a: Pointer,
      b: Pointer,
      bytes: bigint,
      { scope }: CallContext,
    ) {
      const [x = [], y = []] = (bytes ? [a, b] : []).map((given) => {
        const { start, count, type } = span(given, bytes, scope);
        return start.cells
          .slice(start.index, start.index + count)
          .flatMap((value) => bytesOf(value, type));
      });
      const at = x.findIndex((byte, index) => byte !== y[index]);
      return at < 0 ? 0 : (x[at] ?? 0) - (y[at] ?? 0);
    },
    'qsort(void*, size_t, size_t, any)'(
      base: Pointer,
      count: bigint,
      size: bigint,
      order: TypedValue,
      context: CallContext,
    ) {
      const places = placesIn(base, count, size, context);
      if (places[0])
        overwriteAll(
          places[0],
          merged(places, comparing(order, context)).map(({ cells, index }) => copied(cells[index])),
        );
    },
    'bsearch(void*, void*, size_t, size_t, any): void*'(
      key: Pointer,
      base: Pointer,
      count: bigint,
      size: bigint,
      order: TypedValue,
      context: CallContext,
    ) {
      const places = placesIn(base, count, size, context);
      const compare = comparing(order, context);
      for (let [low, high] = [0, places.length]; low < high;) {
        const middle = (low + high) >> 1;
        const sign = compare(key, places[middle] as Pointer);
        if (sign === 0) return places[middle];
        [low, high] = sign < 0 ? [low, middle] : [middle + 1, high];
      }
      return null;
    },
    '__va_copy(va_list): va_list': (values: TypedValue[]) => [...values],
    '__va_next(va_list): void*'(values: TypedValue[]) {
      const { type, value } =
        values.shift() ?? wrong('va_arg asks for more arguments than were given.');
      return {
        ...placeOf(value),
        origin: type.kind === 'real' ? DOUBLE : isNumber(type) ? commonType(type) : type,
      };
    },
  };
}
