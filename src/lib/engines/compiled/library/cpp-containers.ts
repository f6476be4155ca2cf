import { blankOf, blankRow, madeBy } from '../core/blanks';
import type { Steps } from '../core/code';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { CallContext } from '../core/scope';
import type { Machine } from '../core/machine';
import { wrong } from '../core/errors';
import type { Type } from '../core/types';
import {
  checked,
  copied,
  inOrder,
  splice,
  type Cells,
  type Pointer,
  type Value,
} from '../core/values';
import { added, locate, removed, unordered } from '../core/sorted';

// Every container is a row of cells, and an iterator is a pointer into it.

export const at = (cells: Cells, index: number): Pointer => ({ cells, index });

export const between = (start: Pointer, end: Pointer): Cells =>
  start.cells === end.cells && start.index >= 0 && end.index <= start.cells.length
    ? start.cells.slice(start.index, end.index)
    : wrong('These are not the two ends of one range.');

export const SIZED: FunctionTable = {
  'size(): size_t': (self: Cells) => BigInt(self.length),
  'empty(): bool': (self: Cells) => self.length === 0,
  'clear()': (self: Cells) => splice(self, 0, self.length),
};

export const ordered = (item: string): FunctionTable => ({
  [`begin(): ${item}*`]: (self: Cells) => at(inOrder(self), 0),
  [`end(): ${item}*`]: (self: Cells) => at(self, self.length),
});

function nonEmpty(self: Cells, name: string): Cells {
  return self.length > 0 ? self : wrong(`${name}() is used on an empty container.`);
}

export function containers(
  { heap }: Machine,
  raise: (type: string, what: string) => never,
): Record<string, TypeEntry> {
  const blank = (type: Type, { scope }: CallContext): Steps<Value | undefined> =>
    madeBy(blankOf(type, scope, true));
  const blanks = (count: number, { T, scope }: CallContext): Steps<Cells> =>
    madeBy(blankRow(heap, count, [blankOf(T, scope, true)])) as Steps<Cells>;
  const pushBack = (self: Cells, item: Value): Cells => (
    heap.charge(1),
    splice(self, self.length, 0, [item])
  );
  const popBack = (self: Cells): Cells => splice(nonEmpty(self, 'pop'), self.length - 1, 1);
  const popFront = (self: Cells): Cells => splice(nonEmpty(self, 'pop'), 0, 1);
  function resized(
    self: Cells,
    size: bigint,
    item: () => Value | undefined,
    kept = Math.min(self.length, Number(size)),
  ): Cells {
    splice(self, kept, self.length - kept, heap.row(Number(size) - kept, item));
    return self;
  }

  const empty: FunctionTable = { 'new()': () => [], ...SIZED };
  const ends: FunctionTable = {
    'front(): T&': (self: Cells) => at(nonEmpty(self, 'front'), 0),
    'back(): T&': (self: Cells) => at(nonEmpty(self, 'back'), self.length - 1),
  };
  const sequence: FunctionTable = {
    ...empty,
    ...ends,
    ...ordered('T'),
    'of()': (items: Cells) => items,
    *'new(size_t)'(size: bigint, context: CallContext) {
      return yield* blanks(Number(size), context);
    },
    'new(size_t, T)': (size: bigint, item: Value) =>
      resized([], size, () => (Array.isArray(item) && heap.charge(item.length), copied(item))),
    'new(T*, T*)': (start: Pointer, end: Pointer) => copied(between(start, end)),
    '[](long): T&': (self: Cells, index: bigint) => checked(at(self, Number(index))),
    'at(size_t): T&': (self: Cells, index: bigint) =>
      index < self.length
        ? at(self, Number(index))
        : raise(
            'out_of_range',
            `vector::_M_range_check: __n (which is ${index}) >= this->size() (which is ${self.length})`,
          ),
    'push_back(T)': pushBack,
    'pop_back()': popBack,
    *'resize(size_t)'(self: Cells, size: bigint, context: CallContext) {
      const kept = Math.min(self.length, Number(size));
      const more = size > kept ? yield* blanks(Number(size) - kept, context) : [];
      splice(self, kept, self.length - kept, more);
    },
    'resize(size_t, T)': (self: Cells, size: bigint, item: Value) =>
      resized(self, size, () => copied(item)),
    'assign(size_t, T)': (self: Cells, size: bigint, item: Value) =>
      resized(self, size, () => copied(item), 0),
    'reserve(size_t)': () => null,
    'insert(T*, T)': (self: Cells, { index }: Pointer, item: Value) =>
      splice(self, index, 0, [item]),
    'insert(T*, T*, T*)'(self: Cells, { index }: Pointer, start: Pointer, end: Pointer) {
      const items = copied(between(start, end));
      heap.charge(items.length);
      splice(self, index, 0, items);
    },
    'erase(T*): T*': (self: Cells, place: Pointer) => (
      splice(self, checked(place).index, 1),
      place
    ),
    'erase(T*, T*): T*': (self: Cells, start: Pointer, end: Pointer) => (
      splice(self, start.index, between(start, end).length),
      start
    ),
  };
  const doubleEnded = {
    ...sequence,
    'push_front(T)': (self: Cells, item: Value) => (heap.charge(1), splice(self, 0, 0, [item])),
    'pop_front()': popFront,
  };

  const keyed = (key: string, item: string, isMap: boolean, make: () => Cells): FunctionTable => ({
    ...SIZED,
    ...ordered(item),
    'new()': () => make(),
    'of()': (items: Cells) =>
      items.reduce<Cells>((row, each) => (added(row, each as Value, isMap), row), make()),
    [`count(${key}): size_t`]: (self: Cells, wanted: Value) =>
      BigInt(locate(self, wanted, isMap).found),
    [`find(${key}): ${item}*`](self: Cells, wanted: Value) {
      if (!locate(self, wanted, isMap).found) return at(self, self.length);
      return {
        cells: self,
        // Later insertions move it along the row.
        get index() {
          return locate(self, wanted, isMap).index;
        },
      };
    },
    [`insert(${item})`]: (self: Cells, each: Value) => (
      heap.charge(2),
      added(self, copied(each), isMap)
    ),
    [`erase(${key})`]: (self: Cells, wanted: Value) => removed(self, wanted, isMap),
  });
  const map = (make: () => Cells): TypeEntry => ({
    parameters: ['K', 'V'],
    item: 'pair<K, V>',
    members: {
      ...keyed('K', 'pair<K, V>', true, make),
      *'[](K): V&'(self: Cells, key: Value, context: CallContext) {
        const { index, found } = locate(self, key, true);
        if (found) return at(self[index] as Cells, 1);
        const value = yield* blank(context.V, context);
        // A constructor may have added to this very map.
        added(
          self,
          heap.row(2, (half) => (half ? value : key)),
          true,
        );
        return at(self[locate(self, key, true).index] as Cells, 1);
      },
      'at(K): V&'(self: Cells, key: Value) {
        const { index, found } = locate(self, key, true);
        return found ? at(self[index] as Cells, 1) : raise('out_of_range', 'map::at');
      },
    },
  });
  const of = (members: FunctionTable, item?: string): TypeEntry => ({
    parameters: ['T'],
    item,
    members,
  });

  return {
    vector: of(sequence, 'T'),
    deque: of(doubleEnded, 'T'),
    stack: of({
      ...empty,
      'push(T)': pushBack,
      'pop()': popBack,
      'top(): T&': (self: Cells) => at(nonEmpty(self, 'top'), self.length - 1),
    }),
    queue: of({ ...empty, ...ends, 'push(T)': pushBack, 'pop()': popFront }),
    set: of(
      keyed('T', 'T', false, () => []),
      'T',
    ),
    unordered_set: of(keyed('T', 'T', false, unordered), 'T'),
    map: map(() => []),
    unordered_map: map(unordered),
    pair: {
      parameters: ['K', 'V'],
      members: {
        *'new()'(context: CallContext) {
          return [yield* blank(context.K, context), yield* blank(context.V, context)];
        },
        'new(K, V)': (first: Value, second: Value) => [first, second],
        '.first(): K&': (self: Cells) => at(self, 0),
        '.second(): V&': (self: Cells) => at(self, 1),
      },
    },
  };
}
