import { blankOf } from '../core/blanks';
import { boxer, runtimeTypeOf, tagged } from '../core/boxes';
import type { Steps } from '../core/code';
import { wrong } from '../core/errors';
import type { FunctionTable } from '../core/library';
import type { Machine } from '../core/machine';
import type { CallContext, Scope } from '../core/scope';
import {
  isNumber,
  isPrimitive,
  libraryType,
  nameOf,
  targetOf,
  VOID,
  type Type,
} from '../core/types';
import { splice, type Cells, type TypedValue, type Value } from '../core/values';
import { compareNumbers, hashOf, hashOfAll, isEqual, orderOf } from './java-objects';
import { listText, textOf } from './java-text';

const itemTypeOf = (items: Value): Type => targetOf(runtimeTypeOf(items)) ?? VOID;

/** An array's items, each as a reference. */
function boxedItems(items: Cells): Cells {
  const type = itemTypeOf(items);
  return isNumber(type) && !type.boxed
    ? items.map((item) => boxer(type)(item as never))
    : [...items];
}

function* deepText(given: TypedValue, scope: Scope): Steps<string> {
  return targetOf(runtimeTypeOf(given.value))
    ? `[${yield* listText(given.value as Cells, itemTypeOf(given.value), scope, deepText)}]`
    : yield* textOf(given, scope);
}

export function javaArrays({ heap, raiseStandard: raise }: Machine): FunctionTable {
  function stretch(items: Cells, start: number, end: number, { scope }: CallContext): Cells {
    if (start < 0 || start > items.length) raise('ArrayIndexOutOfBoundsException');
    if (end < start) raise('IllegalArgumentException', `${start} > ${end}`);
    const blank = blankOf(itemTypeOf(items), scope, true);
    return tagged(
      heap.row(end - start, (index) => items[start + index] ?? blank()),
      runtimeTypeOf(items),
    );
  }
  function change(items: Cells, start: number, end: number, fresh: (old: Value[]) => Cells): Cells {
    if (start < 0 || end > items.length)
      raise(
        'ArrayIndexOutOfBoundsException',
        `Array index out of range: ${start < 0 ? start : end}`,
      );
    if (start > end) raise('IllegalArgumentException', `fromIndex(${start}) > toIndex(${end})`);
    return splice(items, start, end - start, fresh(items.slice(start, end) as Value[]));
  }
  const fill = (items: Cells, start: number, end: number, item: Value): Cells =>
    change(items, start, end, (old) => old.map(() => item));
  const sort = (
    items: Cells,
    start: number,
    end: number,
    comparator: Value,
    { scope }: CallContext,
  ): Cells =>
    change(items, start, end, (old) =>
      old.sort(isPrimitive(itemTypeOf(items)) ? compareNumbers : orderOf(comparator, scope)),
    );
  const areEqual = (
    a: Cells | null,
    b: Cells | null,
    context: CallContext,
    isDeep = false,
  ): boolean =>
    !a || !b
      ? a === b
      : a.length === b.length &&
        a.every((item, index) =>
          isDeep && targetOf(runtimeTypeOf(item))
            ? areEqual(item as Cells, b[index] as Cells, context, true)
            : typeof item === 'number' && itemTypeOf(a).kind === 'real'
              ? Object.is(item, b[index])
              : isEqual(item, b[index], context.scope),
        );
  return {
    *'Arrays.toString(T[]): String'(items: Cells | null, { scope }: CallContext) {
      return items ? `[${yield* listText(items, itemTypeOf(items), scope)}]` : 'null';
    },
    *'Arrays.deepToString(any): String'(array: TypedValue, { scope }: CallContext) {
      return yield* deepText(array, scope);
    },
    'Arrays.fill(T[], T)': (items: Cells, item: Value) => fill(items, 0, items.length, item),
    'Arrays.fill(T[], int, int, T)': fill,
    'Arrays.sort(T[])': (items: Cells, context: CallContext) =>
      sort(items, 0, items.length, null, context),
    'Arrays.sort(T[], Comparator<T>)': (items: Cells, comparator: Value, context: CallContext) =>
      sort(items, 0, items.length, comparator, context),
    'Arrays.sort(T[], int, int)': (
      items: Cells,
      start: number,
      end: number,
      context: CallContext,
    ) => sort(items, start, end, null, context),
    'Arrays.sort(T[], int, int, Comparator<T>)': sort,
    'Arrays.equals(T[], T[]): boolean': areEqual,
    'Arrays.deepEquals(T[], T[]): boolean': (a: Cells, b: Cells, context: CallContext) =>
      areEqual(a, b, context, true),
    'Arrays.hashCode(T[]): int': (items: Cells, { scope }: CallContext) =>
      hashOfAll(
        boxedItems(items).map((item) => hashOf(item, scope, () => undefined)),
        1,
      ),
    'Arrays.copyOf(T[], int): T[]': (items: Cells, length: number, context: CallContext) =>
      stretch(items, 0, length, context),
    'Arrays.copyOfRange(T[], int, int): T[]': stretch,
    '.clone(T[]): T[]': (items: Cells, context: CallContext) =>
      stretch(items, 0, items.length, context),
    'System.arraycopy(Object, int, Object, int, int)'(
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
    '$list(Object): ArrayList': (items: Cells) =>
      targetOf(runtimeTypeOf(items))
        ? boxedItems(items)
        : wrong(`A loop cannot go through ${nameOf(runtimeTypeOf(items))}.`),
    // The list is the array itself, so that a change to either shows in both.
    '$view(Object): ?': (items: Cells) =>
      new Proxy(items, {
        get: (row, key) =>
          key === 'type' && row.type?.kind === 'array'
            ? libraryType('List')
            : key === 'isArray'
              ? row.type?.kind === 'array'
              : key === 'fixed' || Reflect.get(row, key),
      }),
  };
}
