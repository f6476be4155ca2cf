import { Box, boxer, boxOf, described, primitiveOf, runtimeTypeOf, unboxed } from './boxes';
import { mapped } from './code';
import { converter, wrapper, type Numeric } from './numbers';
import type { Scope, TypedExpression } from './scope';
import {
  derives,
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  libraryType,
  lineageOf,
  nameOf,
  same,
  type NumberType,
  type Type,
} from './types';
import type { Value } from './values';

/** The cheapest conversions pick among overloads. */
export interface Conversion {
  readonly cost: number;
  readonly change?: (value: never) => Value;
  /** In place of `change`, for one that has parts of its own to check. */
  readonly bind?: () => TypedExpression;
}

export const nonNull = <V>(value: V | null, { symbols }: Scope): V =>
  value === null ? symbols.library.tables.fail('null') : value;

const rankOf = (type: NumberType): number =>
  (type.kind === 'real' ? 64 + type.bits : type.bits) / 8;

function betweenNumbers(
  from: NumberType,
  to: NumberType,
  constant: Value | undefined,
  scope: Scope,
  isCast: boolean,
): Conversion | undefined {
  if (isTruth(from) !== isTruth(to)) return undefined;
  const alike = rankOf(from) === rankOf(to) && isCharacter(from) === isCharacter(to);
  const widens = rankOf(from) < rankOf(to) && !isCharacter(to) && !to.boxed;
  const fits =
    typeof constant === 'number' &&
    from.kind === 'integer' &&
    to.kind === 'integer' &&
    to.bits < 32 &&
    wrapper(to)(constant) === constant;
  if (!alike && !widens && !fits && !isCast) return undefined;
  const cost =
    Math.abs(rankOf(to) - rankOf(from)) +
    (!from.boxed === !to.boxed ? 0 : 20) +
    (alike || widens ? 0 : 40);
  const [convert, box] = [converter(from, to, true), boxer(to)];
  const plain = from.boxed
    ? (value: Value) => convert(unboxed(nonNull(value, scope)) as Numeric)
    : convert;
  return { cost, change: to.boxed ? (value) => box(plain(value) as never) : plain };
}

/** Whether it is `Object`, a variable, or an interface such as `Comparable`, whose methods are found as it runs. */
export const isOpen = (type: Type, { symbols }: Scope): boolean =>
  type.kind === 'unknown' ||
  type.kind === 'variable' ||
  symbols.library.entryOf(type)?.admits !== undefined;

/** Whether it extends such an interface, and so has this method without declaring it. */
export const isPromised = (type: Type, method: string, { symbols }: Scope): boolean =>
  type.kind === 'class' &&
  lineageOf(type).some(({ declaration }) =>
    declaration.bases.some(
      (base) =>
        base.kind === 'named' && symbols.library.entryOf(libraryType(base.name))?.admits === method,
    ),
  );

/** How many steps lead up from one reference type to another. Undefined if none do. */
function distance(from: Type, to: Type, scope: Scope): number | undefined {
  const { library } = scope.symbols;
  if (same(from, to)) return 0;
  if (to.kind === 'unknown' || to.kind === 'variable') return 9;
  const { admits, family } = library.entryOf(to) ?? {};
  if (admits === '') return 10;
  if (from.kind === 'variable') return from.bound && distance(from.bound, to, scope);
  if (admits && from.kind === 'class')
    return from.space.member(admits, 'routines') ||
      isPromised(from, admits, scope) ||
      (admits === 'compareTo' && from.declaration.sort === 'enum')
      ? 5
      : undefined;
  if (admits && isNumber(from))
    return admits === 'compareTo' ||
      (admits === 'doubleValue' && !isTruth(from) && !isCharacter(from))
      ? 5
      : undefined;
  if (from.kind === 'class') {
    from.erased.complete();
    const steps = from.bases.flatMap((base) =>
      derives(base, to) ? (distance(base, to, scope) ?? []) : [],
    );
    return steps.length > 0 ? 1 + Math.min(...steps) : undefined;
  }
  if (from.kind === 'array' && to.kind === 'array')
    return [from.of, to.of].some((item) => isNumber(item) && !item.boxed)
      ? undefined
      : from.of.kind === 'unknown'
        ? 9
        : distance(from.of, to.of, scope);
  if (from.kind !== 'library' || to.kind !== 'library') return undefined;
  // Type arguments are erased, so only those that plainly differ are held against it.
  const agrees = from.parameters.every((own, index) => {
    const other = to.parameters[index] ?? own;
    return (
      ![own, other].every((each) => isNumber(each) || isLibrary(each, 'String')) || same(own, other)
    );
  });
  if (!agrees) return undefined;
  return from.name === to.name
    ? 0
    : library.isKindOf(from, to.name)
      ? 2
      : family && family === library.entryOf(from)?.family
        ? 4
        : undefined;
}

export function isInstance(value: Value, type: Type, scope: Scope): boolean {
  const own = runtimeTypeOf(value);
  if (value === null) return false;
  const { library } = scope.symbols;
  if (own.kind === 'library' && type.kind === 'library' && !isOpen(type, scope))
    return library.isKindOf(own, type.name);
  return distance(own, type, scope) !== undefined;
}

/** What a cast does, which is also how a value whose type was not known gets one. */
function narrowing(to: Type, scope: Scope, isCast: boolean): (value: Value) => Value {
  const refuse = (value: Value): never =>
    scope.symbols.library.tables.fail(
      'cast',
      `class ${nameOf(runtimeTypeOf(value))} cannot be cast to class ${nameOf(to)}`,
    );
  // `T[]` is an array of T's bound, which an `Object[]` is not.
  const item =
    to.kind === 'array' && to.of.kind === 'variable'
      ? to.of.bound
      : to.kind === 'array' && to.of.kind !== 'unknown'
        ? to.of
        : undefined;
  if (item && !isLibrary(item, 'Object'))
    return (value) =>
      nameOf(runtimeTypeOf(value)) === 'Object[]' && isCast ? refuse(value) : value;
  if (!isNumber(to) || to.boxed) {
    const isChecked = to.kind === 'class' || isNumber(to) || isLibrary(to, 'String');
    return (value) =>
      !isChecked || value === null || isInstance(value, to, scope) ? value : refuse(value);
  }
  return (value) => {
    const { type, value: plain } = described({ type: runtimeTypeOf(nonNull(value, scope)), value });
    if (!isNumber(type)) return refuse(value);
    return same(primitiveOf(type), to) && !(plain instanceof Box)
      ? plain
      : converter(type, to, true)(plain as Numeric);
  };
}

/** The cast that javac adds where generic code's array is used as one of a known class. */
export const unerased = (value: TypedExpression, to: Type, scope: Scope): TypedExpression['get'] =>
  value.type.kind === 'array' &&
  value.type.isErased &&
  to.kind === 'array' &&
  to.of.kind !== 'variable'
    ? mapped(value.get, narrowing(to, scope, true))
    : value.get;

export function inJava(
  { type: from, constant }: TypedExpression,
  to: Type,
  scope: Scope,
  isCast: boolean,
): Conversion | undefined {
  if (isNumber(from) && isNumber(to)) return betweenNumbers(from, to, constant, scope, isCast);
  if (from.kind === 'null')
    return !isNumber(to) || to.boxed ? { cost: isOpen(to, scope) ? 2 : 1 } : undefined;
  const isToArray = isCast && from.kind === 'array' && to.kind === 'array';
  const steps = isNumber(to) || isToArray ? undefined : distance(from, to, scope);
  if (steps !== undefined)
    return isNumber(from) && !from.boxed
      ? { cost: 21 + steps, change: boxer(from) }
      : { cost: steps };
  // Inside a generic class, a variable of the class around it may stand for anything.
  const mayBe =
    from.kind === 'unknown' ||
    from.kind === 'variable' ||
    (isCast &&
      !isNumber(from) &&
      (isOpen(from, scope) || (!isNumber(to) && from.kind === to.kind)));
  // `(int) object` is a cast to Integer, and so converts nothing.
  if (isCast && isLibrary(from, 'Object') && isNumber(to) && !to.boxed) {
    const box = narrowing(boxOf(to), scope, true);
    return { cost: 45, change: (value) => unboxed(nonNull(box(value), scope)) };
  }
  return mayBe ? { cost: 45, change: narrowing(to, scope, isCast) } : undefined;
}
