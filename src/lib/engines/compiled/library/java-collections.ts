import { tagged } from '../core/boxes';
import { unsupported } from '../core/errors';
import { SortedKeys, type Keys, type Order } from '../core/keys';
import type { FunctionTable, Tables, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import type { CallContext } from '../core/scope';
import { libraryNameOf, libraryType, nameOf } from '../core/types';
import { current, inOrder, splice, store, type Cells, type Value } from '../core/values';
import { JavaKeys } from './java-hashing';
import { isEqual, methodOf, orderOf } from './java-objects';

// Every collection is a row, and all share one table of methods. The rarer methods are written in Java.

interface Collection extends Cells {
  /** Of a PriorityQueue, whose row is a heap. */
  order?: Order;
  comparator?: Value;
  /** From `Arrays.asList`: its size is fixed, but its items are not. */
  isArray?: boolean;
  /** Where a `subList` begins in its list. */
  offset?: number;
  /** How often an item has been replaced. */
  changes?: number;
}

const doubted = (row: Cells): Cells => ((row.table as JavaKeys).doubtOrder(), row);

const ENTRY = libraryType('Entry');

export function javaCollections({
  heap,
  raiseStandard: raise,
}: Machine): Pick<Tables, 'types' | 'functions'> {
  function within(self: Collection, index: number, size = self.length): number {
    if (index >= 0 && index < size) return index;
    const isVector = /^(Vector|Stack)$/.test(libraryNameOf(self.type));
    const message =
      isVector && index >= 0
        ? `Array index out of range: ${index}`
        : size > self.length || libraryNameOf(self.type) === 'LinkedList'
          ? `Index: ${index}, Size: ${self.length}`
          : `Index ${index} out of bounds for length ${self.length}`;
    return raise(`${isVector || self.isArray ? 'Array' : ''}IndexOutOfBoundsException`, message);
  }
  const viewOf = (source: Cells, items: Cells): Collection =>
    Object.assign(items, { source, sourceLength: source.length });
  /** An entry does not know its map, so this counts for all of them. */
  let entryChanges = 0;
  const countChange = (self: Collection): number => (self.changes = (self.changes ?? 0) + 1);
  const changesOf = ({ source, table, changes = 0 }: Collection): number =>
    source ? changesOf(source) : changes + (table ? entryChanges : 0);
  function replace(self: Collection, index: number, items: Cells): Value {
    if (self.source && self.offset !== undefined)
      return replace(current(self).source as Cells, self.offset + index, items);
    countChange(self);
    return splice(self, index, items.length, items)[0] ?? null;
  }
  function afterChanges(source: Cells, refresh: () => void): () => void {
    let seen = changesOf(source);
    return () => {
      if (seen === changesOf(source)) return;
      seen = changesOf(source);
      refresh();
    };
  }
  function liveViewOf(
    source: Cells,
    length: number,
    itemAt: (index: number) => Value | undefined,
  ): Collection {
    const cells = viewOf(source, heap.row(length, itemAt));
    cells.refresh = afterChanges(source, () =>
      cells.forEach(
        (old, index) => old === itemAt(index) || store({ cells, index }, itemAt(index)),
      ),
    );
    return cells;
  }
  const copy = (items: Cells): Cells => heap.row(inOrder(items).length, (index) => items[index]);
  const changeable = (self: Cells): Cells =>
    self.source ? unsupported('changing a map or a list through this view') : self;
  const resizable = (self: Cells): Cells =>
    self.fixed ? raise('UnsupportedOperationException') : changeable(self);
  const settable = (self: Collection): Cells =>
    self.isArray
      ? self
      : self.source && self.offset !== undefined
        ? (settable(self.source), self)
        : resizable(self);
  function cut(self: Collection, index: number, count: number): void {
    const { source, offset } = current(self) as Collection;
    if (!source || offset === undefined) return void splice(resizable(self), index, count);
    cut(source, offset + index, count);
    splice(self, index, count);
    self.sourceLength = source.length;
  }
  /** Throws where Java does before it has anything to compare a new item with. */
  function admit(self: Collection, item: Value): void {
    const { table, comparator } = self;
    if (item === null && (self.order || /^(ArrayDeque|Hashtable)$/.test(libraryNameOf(self.type))))
      raise('NullPointerException');
    const order = table instanceof SortedKeys ? table.order : self.order;
    if (self.length === 0 && !comparator && !methodOf(item, 'compareTo', 1)) order?.(item, item);
  }
  const nonEmpty = (self: Cells, name = 'NoSuchElementException'): Cells =>
    self.length > 0 ? self : raise(name);
  const indexIn = (self: Cells, item: Value, { scope }: CallContext): number =>
    self.table?.indexOf(self, item) ??
    current(self).findIndex((each) => isEqual(item, each, scope));

  /** Puts an item in a heap, starting from a hole at this index. */
  function settle(
    self: Collection,
    start: number,
    item: Value,
    order: Order,
    mayRise = true,
  ): void {
    let index = start;
    const fillFrom = (other: number): number => (store({ cells: self, index }, self[other]), other);
    for (let child; (child = 2 * index + 1) < self.length; index = fillFrom(child)) {
      if (child + 1 < self.length && order(self[child] as Value, self[child + 1] as Value) > 0)
        child++;
      if (order(item, self[child] as Value) <= 0) break;
    }
    if (index === start && mayRise)
      while (index > 0 && order(item, self[(index - 1) >> 1] as Value) < 0)
        index = fillFrom((index - 1) >> 1);
    store({ cells: self, index }, item);
  }
  function heapify(self: Collection, items: Cells): void {
    splice(self, 0, self.length, copy(items));
    // Only the items below each place are a heap yet, so nothing may rise.
    for (let index = (self.length >> 1) - 1; self.order && index >= 0; index--)
      settle(self, index, self[index] as Value, self.order, false);
  }
  const insert = (self: Cells, index: number, item: Value): true => (
    admit(self, item),
    heap.charge(1),
    splice(resizable(self), index, 0, [item]),
    true
  );
  function add(self: Collection, item: Value): boolean {
    const { table, order } = self;
    if (table)
      return (
        admit(self, item),
        table.indexOf(resizable(self), item) < 0 && (heap.charge(4), table.add(self, item), true)
      );
    insert(self, self.length, item);
    if (order) settle(self, self.length - 1, item, order);
    return true;
  }
  function take(self: Collection, index: number): Value {
    const { table, order, source } = self;
    const item = self[index] ?? null;
    if (source?.table && !table)
      self.sourceLength = (take(source, current(self) && index), source.length);
    else changeable(self);
    if (table) table.remove(resizable(self), index);
    else if (!order) splice(source ? self : resizable(self), index, 1);
    else {
      const [last = null] = splice(self, self.length - 1, 1);
      if (index < self.length) settle(self, index, last, order);
    }
    return item;
  }
  const addAll = (self: Collection, items: Cells): boolean =>
    self.table || self.order
      ? copy(items).filter((item) => add(self, item as Value)).length > 0
      : (splice(resizable(self), self.length, 0, copy(items)), items.length > 0);

  const sized: FunctionTable = {
    'size(): int': (self: Cells) => current(self).length,
    'isEmpty(): boolean': (self: Cells) => current(self).length === 0,
    'clear()': (self: Cells) =>
      self.table ? self.table.remove(resizable(self), 0, self.length) : cut(self, 0, self.length),
    '$removeAt(int)'(self: Collection, index: number) {
      const last = self.at(-1);
      take(self, index);
      // Java's iterator comes back for an item that has risen past it.
      if (self.order && self.slice(0, index).includes(last) && index < self.length)
        unsupported('removing this item through a PriorityQueue’s iterator');
    },
    '$heapify(Collection)': heapify,
  };
  const collection: FunctionTable = {
    ...sized,
    'add(T): boolean': add,
    'addAll(Collection<T>): boolean': addAll,
    'contains(Object): boolean': (self: Cells, item: Value, context: CallContext) =>
      indexIn(self, item, context) >= 0,
    'remove(Object): boolean'(self: Cells, item: Value, context: CallContext) {
      const index = indexIn(self, item, context);
      return index >= 0 && (take(self, index), true);
    },
    '$at(int): T': (self: Cells, index: number) => inOrder(self)[index],
  };
  const list: FunctionTable = {
    ...collection,
    'add(int, T)': (self: Cells, index: number, item: Value) =>
      insert(self, within(self, index, self.length + 1), item),
    'get|elementAt(int): T': (self: Cells, index: number) => self[within(current(self), index)],
    'set(int, T): T': (self: Cells, index: number, item: Value) =>
      replace(settable(self), within(self, index), [item]),
    'remove(int): T': (self: Cells, index: number) => take(self, within(self, index)),
    'indexOf(Object): int': indexIn,
    'sort(Comparator<T>)': (self: Cells, comparator: Value, { scope }: CallContext) =>
      replace(settable(self), 0, (copy(self) as Value[]).sort(orderOf(comparator, scope))),
    'subList(int, int): List<T>'(self: Cells, start: number, end: number) {
      if (start < 0 || end > self.length)
        raise('IndexOutOfBoundsException', start < 0 ? `fromIndex = ${start}` : `toIndex = ${end}`);
      if (start > end) raise('IllegalArgumentException', `fromIndex(${start}) > toIndex(${end})`);
      const view = liveViewOf(self, end - start, (index) => current(self)[start + index]);
      return Object.assign(view, { offset: start });
    },
  };
  const stack: FunctionTable = {
    ...list,
    'push(T): T': (self: Cells, item: Value) => (add(self, item), item),
    'pop(): T': (self: Cells) => take(nonEmpty(self, 'EmptyStackException'), self.length - 1),
    'peek(): T': (self: Cells) => nonEmpty(self, 'EmptyStackException').at(-1),
    'addElement(T)': add,
    'empty(): boolean': (self: Cells) => self.length === 0,
    'firstElement(): T': (self: Cells) => nonEmpty(self)[0],
    'lastElement(): T': (self: Cells) => nonEmpty(self).at(-1),
  };
  const ends: FunctionTable = {
    'poll|pollFirst(): T': (self: Cells) => (self.length > 0 ? take(self, 0) : null),
    'pollLast(): T': (self: Cells) => (self.length > 0 ? take(self, self.length - 1) : null),
    'getFirst|element|first(): T': (self: Cells) => nonEmpty(self)[0],
    'getLast|last(): T': (self: Cells) => nonEmpty(self).at(-1),
  };
  const queue: FunctionTable = {
    ...collection,
    ...ends,
    'push|addFirst|offerFirst(T): boolean': (self: Cells, item: Value) => insert(self, 0, item),
    'offer|addLast|offerLast(T): boolean': add,
    'pop|remove|removeFirst(): T': (self: Cells) => take(nonEmpty(self), 0),
    'removeLast(): T': (self: Cells) => take(nonEmpty(self), self.length - 1),
    'peek|peekFirst(): T': (self: Cells) => self[0] ?? null,
    'peekLast(): T': (self: Cells) => self.at(-1) ?? null,
  };
  const sorted: FunctionTable = {
    '$bound(Object, boolean): int': (self: Cells, key: Value, isAfter: number) =>
      (self.table instanceof SortedKeys ? self.table : unsupported('searching this view')).bound(
        self,
        key,
        !!isAfter,
      ),
    'comparator(): ?': (self: Collection) => self.comparator ?? null,
  };

  function entryFor(self: Cells, key: Value): Cells | undefined {
    return self[self.table?.indexOf(current(self), key) ?? -1] as Cells | undefined;
  }
  function put(self: Cells, key: Value, value: Value): Value {
    admit(self, key);
    const entry = entryFor(resizable(self), key);
    if (entry) return (countChange(self), splice(entry, 1, 1, [value])[0] ?? null);
    return (
      self.table?.add(
        self,
        tagged(
          heap.row(2, (half) => (half ? value : key)),
          ENTRY,
        ),
      ),
      null
    );
  }
  function putAll(self: Cells, other: Cells): Cells {
    if (self.table instanceof JavaKeys) self.table.reserve(other.length, self.length === 0);
    for (const [key, value] of copy(other) as Cells[]) put(self, key as Value, value as Value);
    return self;
  }
  const map: FunctionTable = {
    ...sized,
    ...sorted,
    'put(K, V): V': put,
    'putAll(Map<K, V>)': putAll,
    'get(Object): V': (self: Cells, key: Value) => entryFor(self, key)?.[1] ?? null,
    'getOrDefault(Object, V): V': (self: Cells, key: Value, fallback: Value) =>
      (entryFor(self, key) ?? [key, fallback])[1],
    'containsKey(Object): boolean': (self: Cells, key: Value) => !!entryFor(self, key),
    'remove(Object): V'(self: Cells, key: Value, context: CallContext) {
      const index = indexIn(self, key, context);
      return index < 0 ? null : (take(self, index) as Cells)[1];
    },
    'keySet|navigableKeySet(): Set<K>': (self: Cells) =>
      viewOf(
        self,
        (copy(self) as Cells[]).map(([key]) => key),
      ),
    'values(): Collection<V>': (self: Cells) =>
      liveViewOf(self, self.length, (index) => (inOrder(self)[index] as Cells)[1]),
    'entrySet(): Set<Entry<K, V>>': (self: Cells) => viewOf(self, copy(self)),
    '$at(int): Entry<K, V>': (self: Cells, index: number) => self[index] ?? null,
    '$grow()': (self: Cells) => self.table instanceof JavaKeys && self.table.growFor(self.length),
    '$computed(K, V): V'(self: Cells, key: Value, value: Value, context: CallContext) {
      const [index, table] = [indexIn(self, key, context), self.table as JavaKeys];
      if (value === null) return (index >= 0 && take(self, index), null);
      table.isComputing = true;
      put(self, key, value);
      table.isComputing = false;
      return value;
    },
  };

  type Maker = (capacity: number, comparator: Value, context: CallContext) => Collection;
  const keyed = (table: Keys, comparator: Value = null): Collection =>
    Object.assign([], { table, comparator });
  const hashed =
    (isMap: boolean, isLinked: boolean): Maker =>
    (capacity, _, { scope }) =>
      keyed(new JavaKeys(isMap, capacity, isLinked, scope));
  const tree =
    (isMap: boolean): Maker =>
    (_, comparator, { scope }) =>
      keyed(new SortedKeys(isMap, orderOf(comparator, scope)), comparator);
  function entry(parents: string, members: FunctionTable, make?: Maker): TypeEntry {
    const isMap = members === map;
    const item = isMap ? 'K' : 'T';
    // A tree takes over another's order only where that is declared to be sorted, and a heap always does.
    const filled = (keepsOrder: boolean) => (items: Collection, context: CallContext) => {
      const self = (make as Maker)(
        isMap && items.length > 0 ? 1 : Math.max(Math.floor(items.length / 0.75) + 1, 16),
        (keepsOrder && items.comparator) || null,
        context,
      );
      if (isMap) return putAll(self, items);
      return ((self.order ? heapify : addAll)(self, items), self);
    };
    const constructors: FunctionTable | undefined = make && {
      'new()': (context: CallContext) => make(16, null, context),
      'new(int)': (capacity: number, context: CallContext) => make(capacity, null, context),
      [`new(Comparator<${item}>)`]: (comparator: Value, context: CallContext) =>
        make(16, comparator, context),
      [`new(int, Comparator<${item}>)`]: make,
      'new(int, float)': (capacity: number, load: number, context: CallContext) =>
        load === 0.75
          ? make(capacity, null, context)
          : unsupported('a load factor other than 0.75'),
      [isMap ? 'new(SortedMap<K, V>)' : 'new(SortedSet<T>)']: filled(true),
      [isMap ? 'new(Map<K, V>)' : 'new(Collection<T>)']: filled(parents === 'Queue'),
    };
    const family = isMap ? 'map' : /Set/.test(parents) || members === set ? 'set' : 'list';
    return {
      parameters: isMap ? ['K', 'V'] : ['T'],
      item: isMap ? undefined : 'T',
      family,
      parents: parents.split(' ').filter(Boolean),
      members: { ...members, ...constructors },
    };
  }
  const set = { ...collection, ...ends, ...sorted };
  const row: Maker = (capacity, _, { Self }) =>
    capacity < 0 && nameOf(Self).startsWith('ArrayList')
      ? raise('IllegalArgumentException', `Illegal Capacity: ${capacity}`)
      : [];

  return {
    types: {
      Iterable: { parameters: ['T'], admits: 'iterator', members: {} },
      Collection: { ...entry('Iterable', collection), family: undefined },
      List: entry('Collection', list),
      ArrayList: entry('List', list, row),
      Vector: entry('List', stack, row),
      Stack: entry('Vector', stack, row),
      Queue: entry('Collection', queue),
      Deque: entry('Queue', queue),
      ArrayDeque: entry('Deque', queue, row),
      LinkedList: entry('List Deque', { ...queue, ...list }, row),
      PriorityQueue: entry('Queue', queue, (capacity, comparator, { scope }) =>
        capacity < 1
          ? raise('IllegalArgumentException')
          : Object.assign([], { order: orderOf(comparator, scope), comparator }),
      ),
      Set: entry('Collection', set),
      SortedSet: entry('Set', set),
      NavigableSet: entry('SortedSet', set),
      HashSet: entry('Set', set, hashed(false, false)),
      LinkedHashSet: entry('HashSet', set, hashed(false, true)),
      TreeSet: entry('NavigableSet', set, tree(false)),
      Map: entry('', map),
      SortedMap: entry('Map', map),
      NavigableMap: entry('SortedMap', map),
      HashMap: entry('Map', map, hashed(true, false)),
      // Its order is not that of a HashMap, and we do not match it.
      Hashtable: entry('Map', map, (...given) => doubted(hashed(true, false)(...given))),
      LinkedHashMap: entry('HashMap', map, hashed(true, true)),
      TreeMap: entry('NavigableMap', map, tree(true)),
      Entry: {
        parameters: ['K', 'V'],
        members: {
          'new(K, V)': (key: Value, value: Value) => [key, value],
          'getKey(): K': ([key]: Cells) => key,
          'getValue(): V': ([, value]: Cells) => value,
          'setValue(V): V': (self: Cells, value: Value) => (
            entryChanges++,
            splice(self, 1, 1, [value])[0]
          ),
        },
      },
    },
    functions: {
      '$copyFor(T, Object): T'(part: Cells, whole: Cells) {
        if (libraryNameOf(part.type) === 'TreeMap')
          part.refresh = afterChanges(whole, () => {
            for (const cells of part as Cells[])
              store({ cells, index: 1 }, entryFor(whole, cells[0] as Value)?.[1]);
          });
        return viewOf(whole, part);
      },
      '$fixed(T, boolean): T'(items: Cells, hasNoOrder: number) {
        if (hasNoOrder && items.table instanceof JavaKeys) items.table.doubtOrder();
        return Object.assign(items, { fixed: true });
      },
    },
  };
}
