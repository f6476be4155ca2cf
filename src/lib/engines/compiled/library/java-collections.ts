import { blankOf } from '../core/blanks';
import type { Steps } from '../core/code';
import type { FunctionTable, Tables, TypeEntry } from '../core/library';
import type { CallContext, Scope } from '../core/scope';
import type { Machine } from '../core/machine';
import { unsupported } from '../core/errors';
import { isLibrary, isNumber, nameOf, type Type } from '../core/types';
import {
  compare,
  inOrder,
  splice,
  store,
  type Cells,
  type TypedValue,
  type Value,
} from '../core/values';
import { listText, textOf, type Raise } from './java-text';
import { added, locate, removed, unordered } from '../core/sorted';

/** We can compare numbers and strings. An object would need its own `equals` or `compareTo`. */
function comparable<V>(type: Type | undefined, value: V): V {
  const isPlain =
    !type ||
    isNumber(type) ||
    isLibrary(type, 'String') ||
    (type.kind === 'class' && type.constants);
  return isPlain ? value : unsupported(`comparing or hashing values of ${nameOf(type)}`);
}

export function javaCollections(
  { heap }: Machine,
  raise: Raise,
): Pick<Tables, 'types' | 'functions'> {
  const within = (self: Cells, index: number, size = self.length): number =>
    index >= 0 && index < size
      ? index
      : raise(
          'IndexOutOfBoundsException',
          `Index ${index} out of bounds for length ${self.length}`,
        );
  const copy = (items: Cells): Cells => heap.row(inOrder(items).length, (index) => items[index]);
  const resizable = (self: Cells): Cells =>
    self.fixed ? raise('UnsupportedOperationException') : self;
  function put(self: Cells, index: number, item: Value): true {
    heap.charge(1);
    splice(resizable(self), index, 0, [item]);
    return true;
  }
  const take = (self: Cells, index: number): Value => splice(resizable(self), index, 1)[0] ?? null;
  const append = (self: Cells, item: Value): true => put(self, self.length, item);
  const nonEmpty = (self: Cells, name = 'NoSuchElementException'): Cells =>
    self.length > 0 ? self : raise(name);

  const sized: FunctionTable = {
    'size(): int': (self: Cells) => self.length,
    'isEmpty(): boolean': (self: Cells) => self.length === 0,
    'clear()': (self: Cells) => splice(resizable(self), 0, self.length),
  };
  const list: FunctionTable = {
    ...sized,
    'new()': () => [],
    'new(int)': () => [],
    'new(List<T>)': copy,
    'add(T): boolean': append,
    'add(int, T)': (self: Cells, index: number, item: Value) =>
      put(self, within(self, index, self.length + 1), item),
    'addAll(List<T>): boolean': (self: Cells, items: Cells) => (
      splice(resizable(self), self.length, 0, copy(items)),
      items.length > 0
    ),
    'get(int): T': (self: Cells, index: number) => self[within(self, index)],
    'set(int, T): T': (self: Cells, index: number, item: Value) =>
      splice(self, within(self, index), 1, [item])[0],
    'remove(int): T': (self: Cells, index: number) => take(self, within(self, index)),
    'remove(T): boolean': (self: Cells, item: Value, { T }: CallContext) =>
      comparable(T, self).includes(item) && (take(self, self.indexOf(item)), true),
    'contains(T): boolean': (self: Cells, item: Value, { T }: CallContext) =>
      comparable(T, self).includes(item),
    'indexOf(T): int': (self: Cells, item: Value, { T }: CallContext) =>
      comparable(T, self).indexOf(item),
    'equals(List<T>): boolean': (self: Cells, other: Cells, { T }: CallContext) =>
      compare(comparable(T, self), other) === 0,
  };
  const stack: FunctionTable = {
    ...list,
    'push(T): T': (self: Cells, item: Value) => (append(self, item), item),
    'pop(): T': (self: Cells) => take(nonEmpty(self, 'EmptyStackException'), self.length - 1),
    'peek(): T': (self: Cells) => nonEmpty(self, 'EmptyStackException').at(-1),
    'empty(): boolean': (self: Cells) => self.length === 0,
    'firstElement(): T': (self: Cells) => nonEmpty(self)[0],
    'lastElement(): T': (self: Cells) => nonEmpty(self).at(-1),
    'elementAt(int): T': (self: Cells, index: number) => self[within(self, index)],
  };
  const deque: FunctionTable = {
    ...list,
    'push|addFirst|offerFirst(T): boolean': (self: Cells, item: Value) => put(self, 0, item),
    'offer|addLast|offerLast(T): boolean': append,
    'pop|remove|removeFirst(): T': (self: Cells) => take(nonEmpty(self), 0),
    'removeLast(): T': (self: Cells) => take(nonEmpty(self), self.length - 1),
    'poll|pollFirst(): T': (self: Cells) => (self.length > 0 ? take(self, 0) : null),
    'pollLast(): T': (self: Cells) => (self.length > 0 ? take(self, self.length - 1) : null),
    'peek|peekFirst(): T': (self: Cells) => self[0] ?? null,
    'peekLast(): T': (self: Cells) => self.at(-1) ?? null,
    'getFirst(): T': (self: Cells) => nonEmpty(self)[0],
    'getLast(): T': (self: Cells) => nonEmpty(self).at(-1),
  };
  // Only a list removes by index.
  const queue = Object.fromEntries(
    Object.entries(deque).filter(([name]) => name !== 'remove(int): T'),
  );
  const listOf = (members: FunctionTable): TypeEntry => ({
    parameters: ['T'],
    item: 'T',
    family: 'list',
    members,
  });

  const setOf = (make: () => Cells): TypeEntry => ({
    parameters: ['T'],
    item: 'T',
    family: 'set',
    members: {
      ...sized,
      'new()': () => make(),
      'add(T): boolean': (self: Cells, item: Value, { T }: CallContext) => (
        heap.charge(1),
        added(self, comparable(T, item), false)
      ),
      'contains(T): boolean': (self: Cells, item: Value) => locate(self, item, false).found,
      'remove(T): boolean': (self: Cells, item: Value) => removed(self, item, false) !== undefined,
    },
  });
  function get(self: Cells, key: Value): Value {
    const { index, found } = locate(self, key, true);
    return found ? ((self[index] as Cells)[1] as Value) : null;
  }
  const halves =
    (half: number) =>
    (self: Cells): Cells =>
      Object.assign(
        self.map((pair) => (pair as Cells)[half]),
        { unordered: self.unordered },
      );
  const mapOf = (make: () => Cells): TypeEntry => ({
    parameters: ['K', 'V'],
    family: 'map',
    members: {
      ...sized,
      'new()': () => make(),
      'put(K, V): V'(self: Cells, key: Value, value: Value, { K }: CallContext) {
        const { index, found } = locate(self, comparable(K, key), true);
        if (found) return splice(self[index] as Cells, 1, 1, [value])[0];
        splice(self, index, 0, [heap.row(2, (half) => (half ? value : key))]);
        return null;
      },
      'get(K): V': get,
      'getOrDefault(K, V): V': (self: Cells, key: Value, fallback: Value) =>
        get(self, key) ?? fallback,
      'containsKey(K): boolean': (self: Cells, key: Value) => locate(self, key, true).found,
      'remove(K): V': (self: Cells, key: Value) =>
        (removed(self, key, true) as Cells | undefined)?.[1] ?? null,
      'keySet(): Set<K>': halves(0),
      'values(): List<V>': halves(1),
      'entrySet(): Set<Entry<K, V>>': (self: Cells) => self,
    },
  });

  function stretch(items: Cells, start: number, end: number, context: CallContext): Cells {
    if (start < 0 || start > items.length || end < start)
      raise('IllegalArgumentException', `${start} > ${end}`);
    const blank = blankOf(context.T, context.scope, true);
    return heap.row(end - start, (index) => items[start + index] ?? blank());
  }
  function* deepText({ type, value }: TypedValue, scope: Scope): Steps<string> {
    return type.kind === 'array' && value
      ? `[${yield* listText(value as Cells, type.of, scope, deepText)}]`
      : yield* textOf({ type, value }, scope);
  }
  const replaceAll = (items: Cells, fresh: Cells): Cells => splice(items, 0, items.length, fresh);
  const sort = (items: Cells, { T }: CallContext): Cells =>
    replaceAll(items, [...comparable(T, items)].sort(compare));

  const functions: FunctionTable = {
    *'Arrays.toString(T[]): String'(items: Cells | null, { T, scope }: CallContext) {
      return items ? `[${yield* listText(items, T, scope)}]` : 'null';
    },
    *'Arrays.deepToString(any): String'(array: TypedValue, { scope }: CallContext) {
      return yield* deepText(array, scope);
    },
    'Arrays.fill(T[], T)': (items: Cells, item: Value) =>
      replaceAll(
        items,
        items.map(() => item),
      ),
    'Arrays.sort(T[])': sort,
    'Arrays.equals(T[], T[]): boolean': (a: Cells, b: Cells, { T }: CallContext) =>
      compare(comparable(T, a), b) === 0,
    'Arrays.copyOf(T[], int): T[]': (items: Cells, length: number, context: CallContext) =>
      stretch(items, 0, length, context),
    'Arrays.copyOfRange(T[], int, int): T[]': stretch,
    '.clone(T[]): T[]': copy,
    'System.arraycopy(T[], int, T[], int, int)'(
      from: Cells,
      start: number,
      to: Cells,
      place: number,
      count: number,
    ) {
      if (
        Math.min(start, place, count) < 0 ||
        start + count > from.length ||
        place + count > to.length
      )
        raise('ArrayIndexOutOfBoundsException', 'arraycopy: out of bounds');
      splice(to, place, count, from.slice(start, start + count));
    },
    'Arrays.asList|List.of(T, ...): List<T>': (
      first: Value,
      rest: TypedValue[],
      { T }: CallContext,
    ) =>
      T.kind === 'array' || rest.some(({ type }) => nameOf(type) !== nameOf(T))
        ? unsupported('a list from an array, or from values of several types')
        : Object.assign([first, ...rest.map(({ value }) => value)], { fixed: true }),
    'Collections.sort(List<T>)': sort,
    'Collections.reverse(List<T>)': (items: Cells) => replaceAll(items, [...items].reverse()),
    'Collections.swap(List<T>, int, int)'(items: Cells, a: number, b: number) {
      const [second, first] = [items[within(items, b)], items[within(items, a)]];
      store({ cells: items, index: a }, second);
      store({ cells: items, index: b }, first);
    },
    'String.join(String, List<String>): String': (between: string, items: Cells) =>
      items.join(between),
    'String.join(String, String[]): String': (between: string, items: Cells) => items.join(between),
  };

  return {
    types: {
      List: listOf(list),
      ArrayList: listOf(list),
      Vector: listOf(list),
      Stack: listOf(stack),
      Deque: listOf(queue),
      ArrayDeque: listOf(queue),
      Queue: listOf(queue),
      LinkedList: listOf(deque),
      Set: setOf(unordered),
      HashSet: setOf(unordered),
      LinkedHashSet: setOf(unordered),
      TreeSet: setOf(() => []),
      Map: mapOf(unordered),
      HashMap: mapOf(unordered),
      LinkedHashMap: mapOf(unordered),
      TreeMap: mapOf(() => []),
      Entry: {
        parameters: ['K', 'V'],
        members: {
          'getKey(): K': ([key]: Cells) => key,
          'getValue(): V': ([, value]: Cells) => value,
        },
      },
    },
    functions,
  };
}
