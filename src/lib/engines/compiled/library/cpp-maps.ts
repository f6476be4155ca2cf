import { blankOf, madeBy } from '../core/blanks';
import { orderBy, orderOf } from '../core/comparisons';
import { SortedKeys, type Keys } from '../core/keys';
import type { FunctionTable, TypeEntry } from '../core/library';
import { copyItem, dropItems } from '../core/lifetimes';
import type { Machine } from '../core/machine';
import { operation } from '../core/operation';
import type { CallContext } from '../core/scope';
import { callTo, named, resolved } from '../core/syntax';
import { cellTypeOf } from '../core/types';
import { checked, type Cells, type Pointer, type Value } from '../core/values';
import { at, between, noteIfNoisy, ordered, SIZED } from './cpp-containers';
import { doubtOrder, GnuKeys, hashOf } from './cpp-hashing';

type Table = Cells & { table: Keys };

/** Each place in the program that makes one checks its comparator only once. */
const made = new WeakMap<CallContext, (given: Value | undefined) => Keys>();

function keysMaker(
  isMap: boolean,
  isHashed: boolean,
  context: CallContext,
): (given: Value | undefined) => Keys {
  const { K, T, C, scope } = context;
  const key = isMap ? K : T;
  const own =
    C ??
    (isHashed && key.kind === 'class'
      ? scope.resolve(named('hash', 0, [resolved(key)]))
      : undefined);
  const blank = (): Value | undefined => own && blankOf(own, scope, true)();
  if (!isHashed) {
    const order = own ? undefined : orderOf(key, scope);
    return (given) =>
      new SortedKeys(isMap, order ?? orderBy(given ?? blank(), own ?? key, key, scope));
  }
  const [hash, order] = [
    own && operation([own, key], scope, (callee, value) => callTo(callee, [value])),
    orderOf(key, scope, '=='),
  ];
  return (given = blank()) =>
    new GnuKeys(
      isMap,
      (value) =>
        hash ? BigInt.asUintN(64, BigInt(hash(given, value) as bigint)) : hashOf(value, key, scope),
      (a, b) => order(a, b) === 0,
      1,
    );
}

/** Maps and sets. One that is `multi` keeps every item that it is given. */
export function tables({ heap, raiseStandard }: Machine): Record<string, TypeEntry> {
  function entry(isMap: boolean, isHashed: boolean, isMulti: boolean): TypeEntry {
    const [key, item] = isMap ? ['const K', 'pair<K, V>'] : ['const T', 'T'];
    function empty(context: CallContext, comparator?: Value): Table {
      noteIfNoisy(isMap ? context.V : context.T, context.scope.symbols.machine);
      if (!made.has(context)) made.set(context, keysMaker(isMap, isHashed, context));
      const self = Object.assign([], { table: made.get(context)?.(comparator) as Keys, edit: {} });
      if ((isMap ? context.K : context.T).kind === 'pointer') doubtOrder(self, context.scope);
      return self;
    }
    function insert(self: Table, each: Value): [Pointer, number] {
      const found = isMulti ? -1 : self.table.indexOf(self, self.table.keyOf(each));
      heap.charge(2);
      return [at(self, found < 0 ? self.table.add(self, each) : found), Number(found < 0)];
    }
    const bound =
      (isAfter: boolean) =>
      (self: Table, wanted: Value): Pointer =>
        at(self, (self.table as SortedKeys).bound(self, wanted, isAfter));
    function count(self: Table, wanted: Value): number {
      const index = self.table.indexOf(self, wanted);
      return index < 0 ? 0 : isMulti ? bound(true)(self, wanted).index - index : 1;
    }
    function erase(
      self: Table,
      index: number,
      most: number,
      { Self, scope }: CallContext,
    ): Pointer {
      dropItems(self.table.remove(self, index, most), cellTypeOf(Self, 0), scope);
      return at(self, index);
    }
    const members: FunctionTable = {
      ...SIZED,
      ...ordered(item),
      'new()': (context: CallContext) => empty(context),
      'new(C)': (comparator: Value, context: CallContext) => empty(context, comparator),
      [`new(initializer_list<${item}>)`]: (items: Cells, context: CallContext) =>
        items.reduce<Table>((self, each) => (insert(self, each as Value), self), empty(context)),
      'clear()': (self: Table, context: CallContext) => erase(self, 0, self.length, context),
      'reserve(size_t)': (self: Table, _: bigint, { scope }: CallContext) =>
        doubtOrder(self, scope),
      [`count(${key}): size_t`]: (self: Table, wanted: Value) => BigInt(count(self, wanted)),
      [`contains(${key}): bool`]: (self: Table, wanted: Value) => count(self, wanted) > 0,
      [`find(${key}): ${item}*`](self: Table, wanted: Value) {
        const index = self.table.indexOf(self, wanted);
        return at(self, index < 0 ? self.length : index);
      },
      [`insert|emplace(${item}): ${isMulti ? `${item}*` : `pair<${item}*, bool>`}`]: (
        self: Table,
        each: Value,
      ) => (isMulti ? insert(self, each)[0] : insert(self, each)),
      [`insert(${item}*, ${item}): ${item}*`]: (self: Table, _: Pointer, each: Value) =>
        insert(self, each)[0],
      [`erase(${key}): size_t`](self: Table, wanted: Value, context: CallContext) {
        const most = count(self, wanted);
        return (
          most > 0 && erase(self, self.table.indexOf(self, wanted), most, context),
          BigInt(most)
        );
      },
      [`erase(${item}*): ${item}*`]: (self: Table, place: Pointer, context: CallContext) =>
        erase(self, checked(place).index, 1, context),
      [`erase(${item}*, ${item}*): ${item}*`]: (
        self: Table,
        start: Pointer,
        end: Pointer,
        context: CallContext,
      ) => erase(self, start.index, between(start, end).length, context),
      ...(!isHashed && {
        [`lower_bound(${key}): ${item}*`]: bound(false),
        [`upper_bound(${key}): ${item}*`]: bound(true),
      }),
      ...(isMap &&
        !isMulti && {
          *'[](const K): V&'(self: Table, wanted: Value, { K, V, scope }: CallContext) {
            const index = self.table.indexOf(self, wanted);
            if (index >= 0) return at(self[index] as Cells, 1);
            const pair = [copyItem(wanted, K, scope), yield* madeBy(blankOf(V, scope, true))];
            // A constructor may have added to this very map.
            return at(self[insert(self, pair)[0].index] as Cells, 1);
          },
          'at(const K): V&': (self: Table, wanted: Value) =>
            at(
              (self[self.table.indexOf(self, wanted)] as Cells | undefined) ??
                raiseStandard('out_of_range', isHashed ? '_Map_base::at' : 'map::at'),
              1,
            ),
        }),
    };
    return { parameters: isMap ? ['K', 'V', 'C'] : ['T', 'C'], item, members };
  }
  return {
    set: entry(false, false, false),
    multiset: entry(false, false, true),
    unordered_set: entry(false, true, false),
    map: entry(true, false, false),
    multimap: entry(true, false, true),
    unordered_map: entry(true, true, false),
  };
}
