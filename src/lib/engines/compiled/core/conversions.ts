import { mapped } from './code';
import { unsupported, wrong } from './errors';
import { converter, wrapper, type Numeric } from './numbers';
import { blankOf } from './blanks';
import type { Scope, TypedExpression } from './scope';
import {
  BOOL,
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  layoutOf,
  nameOf,
  same,
  targetOf,
  type NumberType,
  type Type,
} from './types';
import { bytesAt, cellsOfBytes, copied, type Cells, type Pointer, type Value } from './values';

/** The cheapest conversions pick among overloads. */
interface Conversion {
  readonly cost: number;
  readonly change?: (value: never) => Value;
}

const isBoxed = (type: Type): boolean => isNumber(type) && !!type.boxed;

const rankOf = (type: NumberType): number =>
  (type.kind === 'real' ? 64 + type.bits : type.bits) / 8;

export const nonNull = <V>(value: V | null, { symbols }: Scope): V =>
  value === null ? symbols.library.tables.fail('null') : value;

function betweenNumbers(
  from: NumberType,
  to: NumberType,
  constant: Value | undefined,
  scope: Scope,
  isCast: boolean,
): Conversion | undefined {
  const convert = converter(from, to, scope.isJava);
  if (!scope.isJava) {
    const promotes =
      from.kind === to.kind && to.bits === (to.kind === 'real' ? 64 : 32) && from.bits < to.bits;
    return { cost: promotes ? 1 : 2, change: convert };
  }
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
    (from.boxed === to.boxed ? 0 : 20) +
    (alike || widens ? 0 : 40);
  return {
    cost,
    change: from.boxed ? (value: Numeric | null) => convert(nonNull(value, scope)) : convert,
  };
}

function inJava(
  from: Type,
  to: Type,
  { symbols: { library } }: Scope,
  isCast: boolean,
): Conversion | undefined {
  if (from.kind === 'null') return !isNumber(to) || to.boxed ? { cost: 1 } : undefined;
  if (from.kind === 'class' && to.kind === 'class') {
    return from.interfaces.includes(to)
      ? { cost: 1 }
      : isCast && to.interfaces.includes(from)
        ? unsupported('a cast to a class')
        : undefined;
  }
  if (from.kind === 'array' && to.kind === 'array' && from.of.kind === 'library') {
    return from.of.parameters.length === 0 && isLibrary(to.of, from.of.name)
      ? { cost: 1 }
      : undefined;
  }
  if (from.kind !== 'library' || to.kind !== 'library') return undefined;
  const family = library.entryOf(from)?.family;
  // `new ArrayList<>()` has no parameters, and suits any.
  const agrees = from.parameters.every((parameter, index) =>
    same(parameter, to.parameters[index] ?? parameter),
  );
  return (from.name === to.name || (family && family === library.entryOf(to)?.family)) && agrees
    ? { cost: 1 }
    : undefined;
}

/** Memory from malloc becomes a row of whatever it is first used for. */
function usedAs(type: Type, pointer: Pointer | null, scope: Scope): Pointer | null {
  const cells = pointer?.cells;
  if (cells?.bytes !== undefined) {
    const { size } = layoutOf(type) ?? unsupported(`malloc for a ${nameOf(type)}`);
    const blank = blankOf(type, scope, !!cells.zeroed);
    const length = Math.floor(cells.bytes / size);
    scope.symbols.machine.heap.charge(length);
    while (cells.length < length) cells.push(blank());
    Object.assign(cells, { type, bytes: undefined });
  }
  return !cells?.type || same(cells.type, type)
    ? pointer
    : unsupported(`memory for ${nameOf(cells.type)} used as ${nameOf(type)}`);
}

function inC(
  { type: from, constant }: TypedExpression,
  to: Type,
  scope: Scope,
): Conversion | undefined {
  const target = targetOf(from);
  const pointer = (value: Value): Pointer | null =>
    from.kind === 'array'
      ? { cells: value as Cells, index: 0, isWholeArray: true }
      : (value as Pointer | null);
  if (to.kind === 'pointer') {
    if (from.kind === 'null' || (from.kind === 'integer' && constant === 0))
      return { cost: 3, change: () => null };
    if (!target) return undefined;
    if (same(target, to.to)) return { cost: 0, change: pointer };
    if (target.kind === 'void') return { cost: 1, change: (value) => usedAs(to.to, value, scope) };
    if (to.to.kind !== 'void') return undefined;
    return {
      cost: 1,
      change: (value) => {
        const made = pointer(value);
        if (made) made.cells.type ??= target;
        return made;
      },
    };
  }
  if (isTruth(to) && (target || from.kind === 'null'))
    return { cost: 4, change: (value) => Number(value !== null) };
  if (isTruth(to) && isLibrary(from, 'istream'))
    return { cost: 4, change: ({ failed }: { failed: boolean }) => Number(!failed) };
  if (isLibrary(to, 'string') && isCharacter(target))
    return { cost: 5, change: (value) => cellsOfBytes(bytesAt(pointer(value))) };
  if (
    from.kind !== 'library' ||
    to.kind !== 'library' ||
    from.name !== 'pair' ||
    to.name !== 'pair'
  )
    return undefined;

  const halves = from.parameters.map((type, index) =>
    conversion({ type, line: 0, get: () => 0 }, to.parameters[index] ?? type, scope),
  );
  const change = (pair: Cells): Cells =>
    pair.map((half, index) => halves[index]?.change?.(half as never) ?? copied(half));
  return halves.every(Boolean) ? { cost: 6, change } : undefined;
}

/** Undefined where the language does not allow it. */
export function conversion(
  from: TypedExpression,
  to: Type,
  scope: Scope,
  isCast = false,
): Conversion | undefined {
  if (from.braces) return { cost: isNumber(to) ? 9 : 7 };
  if (from.type.kind === 'void') return undefined;
  if (same(from.type, to)) return { cost: 0 };
  if (isNumber(from.type) && isNumber(to))
    return betweenNumbers(from.type, to, from.constant, scope, isCast);
  return scope.isJava ? inJava(from.type, to, scope, isCast) : inC(from, to, scope);
}

export function convert(
  from: TypedExpression,
  to: Type,
  scope: Scope,
  isCast = false,
): TypedExpression {
  const { line, get } = from;
  if (from.braces)
    return {
      type: to,
      line,
      get: scope.symbols.initialValue(to, { value: from.braces }, scope, line),
    };
  const found = conversion(from, to, scope, isCast);
  if (!found && isCast && (targetOf(to) || targetOf(from.type)) && !scope.isJava) {
    return unsupported(`a cast from ${nameOf(from.type)} to ${nameOf(to)}`, line);
  }
  if (!found) return wrong(`This is ${nameOf(from.type)}, where ${nameOf(to)} is needed.`, line);
  const change = found.change as ((value: Value) => Value) | undefined;
  if (!change) return { ...from, type: to };
  const isFolded =
    from.constant !== undefined && isNumber(to) && from.type.kind === 'integer' && !isBoxed(to);
  return {
    type: to,
    line,
    get: mapped(get, change),
    constant: isFolded ? change(from.constant) : undefined,
  };
}

/** For storing or passing: in C and C++, what lives somewhere already is copied. */
export function ownValue(from: TypedExpression, to: Type, scope: Scope): TypedExpression['get'] {
  const { get, place } = convert(from, to, scope);
  if (scope.isJava || !place || (to.kind !== 'class' && to.kind !== 'library')) return get;
  const { heap } = scope.symbols.machine;
  return mapped(get, (original) => {
    const value = copied(original);
    if (Array.isArray(value)) heap.charge(value.length);
    return value;
  });
}

export const truthType = ({ isJava, symbols }: Scope): Type =>
  (isJava && symbols.library.written('boolean')) || BOOL;

export function truthOf(typed: TypedExpression, scope: Scope): TypedExpression['get'] {
  return convert(typed, truthType(scope), scope).get;
}
