import { blankOf, blankRow, madeBy } from '../core/blanks';
import type { Steps } from '../core/code';
import { unsupported, wrong } from '../core/errors';
import type { FunctionTable, TypeEntry } from '../core/library';
import { copyItem, dropItems } from '../core/lifetimes';
import type { Machine } from '../core/machine';
import { routinesIn } from '../core/routines';
import type { CallContext } from '../core/scope';
import { CONSTRUCTOR, DESTRUCTOR } from '../core/syntax';
import { isLibrary, type Type } from '../core/types';
import {
  checked,
  inOrder,
  pointerAt,
  splice,
  type Cells,
  type Pointer,
  type Value,
} from '../core/values';

// Every container is a row of cells, and an iterator is a pointer into it.

export const at = pointerAt;

export const between = (start: Pointer, end: Pointer): Cells =>
  start.cells === end.cells && start.index >= 0 && end.index <= start.cells.length
    ? start.cells.slice(start.index, end.index)
    : wrong('These are not the two ends of one range.');

export const SIZED: FunctionTable = {
  'size(): size_t': (self: Cells) => BigInt(self.length),
  'empty(): bool': (self: Cells) => self.length === 0,
};

export const ordered = (item: string): FunctionTable => ({
  [`begin|cbegin(): ${item}*`]: (self: Cells) => at(inOrder(self), 0),
  [`end|cend(): ${item}*`]: (self: Cells) => at(self, self.length),
});

const nonEmpty = (self: Cells, name: string): Cells =>
  self.length > 0 ? self : wrong(`${name}() is used on an empty container.`);

/** Whether the program can tell when one is copied or destroyed. */
const isNoisy = (type: Type): boolean =>
  type.kind === 'class' &&
  [
    ...routinesIn(type, DESTRUCTOR),
    ...routinesIn(type, CONSTRUCTOR).filter(({ parameters }) => parameters[0]?.type === type),
  ].some(({ uses }) =>
    [...uses].some((used) => typeof used === 'number' || /^(cout|printf)$/.test(used)),
  );

export function noteIfNoisy(item: Type, machine: Machine): void {
  if (isNoisy(item))
    machine.note('A real container may copy and destroy its items more often than this.');
}

export function containers(machine: Machine): Record<string, TypeEntry> {
  const { heap, raiseStandard } = machine;
  const blanks = (count: number, { T, scope }: CallContext): Steps<Cells> =>
    madeBy(blankRow(machine, count, [blankOf(T, scope, true)], [T])) as Steps<Cells>;
  const copies = (count: number, item: Value, { T, scope }: CallContext): Cells => {
    const row = heap.row(
      count,
      () => (Array.isArray(item) && heap.charge(item.length), copyItem(item, T, scope)),
    );
    return (dropItems([item], T, scope), row);
  };
  /** Every change goes through this, so that what is removed is destroyed. */
  function edit(
    self: Cells,
    index: number,
    count: number,
    added: Cells,
    { T, scope }: CallContext,
  ): Pointer {
    if (!(index >= 0 && index <= self.length)) checked(at(self, index));
    heap.charge(added.length);
    noteIfNoisy(T, machine);
    dropItems(splice(self, index, count, added), T, scope);
    return at(self, index);
  }
  function fresh(items: Cells, { Self, T }: CallContext): Cells {
    noteIfNoisy(T, machine);
    // A reference into one of these stays with its item.
    const isStable = ['list', 'deque', 'queue'].some((name) => isLibrary(Self, name));
    return isStable ? Object.assign(items, { edit: {} }) : items;
  }
  const pushBack = (self: Cells, item: Value, context: CallContext): Pointer =>
    edit(self, self.length, 0, [item], context);
  const popBack = (self: Cells, context: CallContext): Pointer =>
    edit(nonEmpty(self, 'pop'), self.length - 1, 1, [], context);
  const popFront = (self: Cells, context: CallContext): Pointer =>
    edit(nonEmpty(self, 'pop'), 0, 1, [], context);
  const keptOf = (self: Cells, size: bigint): number => Math.min(self.length, Number(size));

  /** A list's `splice`. Iterators go with their items. */
  function transfer(self: Cells, place: Pointer, start: Pointer, count: number): void {
    const [{ cells: other, index: from }, arrivals] = [start, [] as Pointer[]];
    if (other === self && place.index >= from && place.index <= from + count) return;
    const items = splice(other, from, count, [], (index) => arrivals[index - from] as Pointer);
    const { index } = place;
    splice(self, index, 0, items);
    items.forEach((_, offset) => arrivals.push(at(self, index + offset)));
  }

  const empty: FunctionTable = { 'new()': (context: CallContext) => fresh([], context), ...SIZED };
  const ends: FunctionTable = {
    'front(): T&': (self: Cells) => at(nonEmpty(self, 'front'), 0),
    'back(): T&': (self: Cells) => at(nonEmpty(self, 'back'), self.length - 1),
  };
  const fixed: FunctionTable = {
    ...SIZED,
    ...ends,
    ...ordered('T'),
    'data(): T*': (self: Cells) => ({ cells: self, index: 0, isWholeArray: true }),
    '[](long): T&': (self: Cells, index: bigint) => checked(at(self, Number(index))),
    'at(size_t): T&': (self: Cells, index: bigint) =>
      index < self.length
        ? at(self, Number(index))
        : raiseStandard(
            'out_of_range',
            `vector::_M_range_check: __n (which is ${index}) >= this->size() (which is ${self.length})`,
          ),
  };
  const sequence: FunctionTable = {
    ...empty,
    ...fixed,
    'new(initializer_list<T>)': fresh,
    *'new(size_t)'(size: bigint, context: CallContext) {
      return fresh(yield* blanks(Number(size), context), context);
    },
    'new(size_t, T)': (size: bigint, item: Value, context: CallContext) =>
      fresh(copies(Number(size), item, context), context),
    'push_back(T)': pushBack,
    'emplace_back(T): T&': pushBack,
    'pop_back()': popBack,
    'clear()': (self: Cells, context: CallContext) => edit(self, 0, self.length, [], context),
    *'resize(size_t)'(self: Cells, size: bigint, context: CallContext) {
      const kept = keptOf(self, size);
      edit(
        self,
        kept,
        self.length,
        size > kept ? yield* blanks(Number(size) - kept, context) : [],
        context,
      );
    },
    'resize(size_t, T)': (self: Cells, size: bigint, item: Value, context: CallContext) =>
      edit(
        self,
        keptOf(self, size),
        self.length,
        copies(Number(size) - keptOf(self, size), item, context),
        context,
      ),
    'assign(size_t, T)': (self: Cells, size: bigint, item: Value, context: CallContext) =>
      edit(self, 0, self.length, copies(Number(size), item, context), context),
    'reserve|shrink_to_fit(...)': () => null,
    'insert(T*, T): T*': (self: Cells, { index }: Pointer, item: Value, context: CallContext) =>
      edit(self, index, 0, [item], context),
    'insert(T*, size_t, T): T*': (
      self: Cells,
      { index }: Pointer,
      count: bigint,
      item: Value,
      context: CallContext,
    ) => edit(self, index, 0, copies(Number(count), item, context), context),
    'insert(T*, T*, T*): T*': (
      self: Cells,
      { index }: Pointer,
      start: Pointer,
      end: Pointer,
      context: CallContext,
    ) =>
      edit(
        self,
        index,
        0,
        between(start, end).map((item) => copyItem(item, context.T, context.scope)),
        context,
      ),
    'erase(T*): T*': (self: Cells, place: Pointer, context: CallContext) =>
      edit(self, checked(place).index, 1, [], context),
    'erase(T*, T*): T*': (self: Cells, start: Pointer, end: Pointer, context: CallContext) =>
      edit(self, start.index, between(start, end).length, [], context),
  };
  const adaptor: FunctionTable = {
    ...empty,
    'new(C)': fresh,
    'new(const deque<T>)': (items: Cells, context: CallContext) =>
      fresh(
        items.map((item) => copyItem(item, context.T, context.scope)),
        context,
      ),
  };
  const doubleEnded = {
    ...sequence,
    'push_front|emplace_front(T)': (self: Cells, item: Value, context: CallContext) =>
      edit(self, 0, 0, [item], context),
    'pop_front()': popFront,
  };
  const of = (members: FunctionTable, item?: string, second = item ? [] : ['C']): TypeEntry => ({
    parameters: ['T', ...second],
    item,
    members,
  });
  const value = (self: Cells): Pointer =>
    self.length > 0 ? at(self, 0) : raiseStandard('bad_optional_access');
  return {
    vector: of(sequence, 'T'),
    deque: of(doubleEnded, 'T'),
    list: of(
      {
        ...doubleEnded,
        // Its items have changed places, and we cannot tell which went where.
        '$shuffled()'(self: Cells) {
          const { length, edit: last = {} } = self;
          last.move = (index) =>
            index < length
              ? unsupported('an iterator that is kept while its list is sorted or reversed')
              : index;
          self.edit = last.next = {};
        },
        'splice(T*, Self)': (self: Cells, place: Pointer, other: Cells) =>
          transfer(self, place, at(other, 0), other.length),
        'splice(T*, Self, T*)': (self: Cells, place: Pointer, _: Cells, start: Pointer) =>
          transfer(self, place, checked(start), 1),
        'splice(T*, Self, T*, T*)': (
          self: Cells,
          place: Pointer,
          _: Cells,
          start: Pointer,
          end: Pointer,
        ) => transfer(self, place, start, between(start, end).length),
      },
      'T',
    ),
    array: of(fixed, 'T', ['N']),
    initializer_list: of({ ...empty, ...ordered('T') }, 'T'),
    stack: of({
      ...adaptor,
      'push|emplace(T)': pushBack,
      'pop()': popBack,
      'top(): T&': (self: Cells) => at(nonEmpty(self, 'top'), self.length - 1),
    }),
    queue: of({ ...adaptor, ...ends, 'push|emplace(T)': pushBack, 'pop()': popFront }),
    optional: of({
      'new()': () => [],
      'new(nullopt_t)': () => [],
      'new(T)': (item: Value) => [item],
      'has_value(): bool': (self: Cells) => self.length > 0,
      'value(): T&': value,
      'reset()': (self: Cells, context: CallContext) => edit(self, 0, 1, [], context),
    }),
    nullopt_t: { members: {} },
    tuple: of({}),
    pair: {
      parameters: ['K', 'V'],
      members: {
        '.first(): K&': (self: Cells) => at(self, 0),
        '.second(): V&': (self: Cells) => at(self, 1),
      },
    },
  };
}
