import { mapped } from './code';
import type { Conversion } from './java-conversions';
import { temporary } from './lifetimes';
import { numberIn, pointerHolding, reinterpreted } from './memory';
import { converter, wrapper, type Numeric } from './numbers';
import { routinesIn } from './routines';
import type { Scope, TypedExpression } from './scope';
import { asSyntax, callTo, CONSTRUCTOR, CONVERTER, resolved, type Expression } from './syntax';
import {
  derives,
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  isTuple,
  lineageOf,
  parametersOf,
  same,
  targetOf,
  type Type,
} from './types';
import { bytesAt, cellsOfBytes, type Cells, type Pointer, type Value } from './values';

/** A conversion that runs the program's own code costs at least this. */
export const BY_PROGRAM = 8;

const stepsUp = (from: Type, to: Type): number =>
  from.kind === 'class' ? lineageOf(from).findIndex((base) => same(base, to)) : -1;

function toPointer(
  { type: from, constant, line, get }: TypedExpression,
  to: Type & { kind: 'pointer' },
  scope: Scope,
  isCast: boolean,
): Conversion | undefined {
  const target = targetOf(from);
  if (from.kind === 'null' || (from.kind === 'integer' && constant === 0))
    return { cost: 3, change: () => null };
  if (from.kind === 'integer' && isCast && to.to.kind === 'void')
    return { cost: 3, change: (value: Numeric) => (value ? pointerHolding(BigInt(value)) : null) };
  if (!target) return undefined;
  const pointer = (value: Value): Pointer | null =>
    from.kind === 'array'
      ? { cells: value as Cells, index: 0, isWholeArray: true }
      : (value as Pointer | null);
  const [owned, up] = [from.kind === 'pointer' ? from.owns : undefined, stepsUp(target, to.to)];
  if (same(target, to.to) || up > 0 || (isCast && derives(to.to, target))) {
    const cost = Math.max(up, 0) / 10;
    if (to.owns && to.owns !== 'weak' && (!owned || owned === 'weak')) {
      const share = (value: Value): Value => {
        const { cells } = (value as Pointer | null) ?? {};
        if (cells) cells.owners = (cells.owners ?? 0) + 1;
        return value;
      };
      return isCast
        ? { cost: 2, bind: () => temporary({ type: to, line, get: mapped(get, share) }, scope) }
        : undefined;
    }
    // Only the library needs a plain pointer from a smart one without asking.
    if (owned && !to.owns) return line === 0 || isCast ? { cost: 4, change: pointer } : undefined;
    return from.kind === 'array'
      ? { cost, change: pointer }
      : { cost: cost + (owned === to.owns ? 0 : 1) };
  }
  const isAllowed =
    isCast ||
    target.kind === 'void' ||
    to.to.kind === 'void' ||
    (!scope.isCpp && isCharacter(target) && isCharacter(to.to)) ||
    (!scope.isCpp && target.kind === 'array' && same(target.of, to.to));
  return isAllowed && !to.owns
    ? { cost: 1, change: (value) => reinterpreted(pointer(value), target, to.to, scope) }
    : undefined;
}

/** Those that the language or its library has. */
export function standardConversion(
  given: TypedExpression,
  to: Type,
  scope: Scope,
  isCast = false,
): Conversion | undefined {
  const { type: from, line } = given;
  const { library } = scope.symbols;
  if (same(from, to)) return { cost: 0 };
  if (isNumber(from) && isNumber(to)) {
    if (to.kind === 'integer' && to.isEnum && !isCast) return undefined;
    const promotes =
      from.kind === to.kind &&
      to.bits === (to.kind === 'real' ? 64 : 32) &&
      from.bits <= to.bits &&
      (from.bits < to.bits || (from.kind === 'integer' && !!from.isEnum)) &&
      (to.kind === 'real' || to.signed);
    return { cost: promotes ? 1 : 2, change: converter(from, to, false) };
  }
  if (isNumber(from) && isLibrary(to, '_Complex'))
    return { cost: 6, change: (value: number | bigint) => [Number(value), 0] };
  // NULL is also a zero.
  if (from.kind === 'null' && to.kind === 'integer' && !to.isEnum)
    return { cost: 4, change: () => wrapper(to)(0) };
  if (from.kind === 'pointer' && to.kind === 'integer' && isCast && !isTruth(to))
    return { cost: 4, change: (pointer: Pointer | null) => wrapper(to)(numberIn(pointer)) };
  if (to.kind === 'pointer') return toPointer(given, to, scope, isCast);
  if (to.kind === 'function' && (from.kind === 'null' || given.constant === 0))
    return { cost: 3, change: () => null };
  if (
    derives(from, to) ||
    (isCast && derives(to, from)) ||
    (to.kind === 'library' &&
      from.kind === 'library' &&
      from.name !== to.name &&
      library.isKindOf(from, to.name))
  )
    return { cost: 1 + stepsUp(from, to) / 10 };
  if (isTruth(to)) {
    if (targetOf(from) || from.kind === 'null' || from.kind === 'function')
      return { cost: 4, change: (value) => Number(value !== null) };
    if (library.isKindOf(from, 'istream') || library.isKindOf(from, 'ostream'))
      return { cost: 4, change: ({ failed }: { failed: boolean }) => Number(!failed) };
    if (isLibrary(from, 'optional') && isCast)
      return { cost: 4, change: ({ length }: Cells) => length };
  }
  if (isLibrary(to, 'string') && isCharacter(targetOf(from)))
    return {
      cost: 5,
      change: (value) =>
        cellsOfBytes(bytesAt(from.kind === 'array' ? { cells: value, index: 0 } : value)),
    };
  const built = (cost: number, values: Expression[]): Conversion => ({
    cost,
    bind: () => scope.check({ kind: 'construct', type: resolved(to), values, line }),
  });
  const parts = parametersOf(to);
  const suits = (part: TypedExpression, index: number): unknown =>
    standardConversion(part, parts[index] ?? to, scope);
  if (isLibrary(to, 'optional'))
    return isLibrary(from, 'nullopt_t')
      ? built(6, [])
      : suits(given, 0)
        ? built(6, [asSyntax(given)])
        : undefined;
  const halves = parametersOf(from).map((type) => ({ type, line, get: () => 0 }));
  if (!isTuple(from) || !isTuple(to) || halves.length !== parts.length || !halves.every(suits))
    return undefined;
  return {
    cost: 6,
    bind() {
      const index = scope.reserve();
      const object = asSyntax({ type: from, line, get: (frame) => frame[index] as Value });
      const whole = built(
        6,
        parts.map((_, place) => ({ kind: 'member', object, name: `${place}`, line })),
      ).bind?.() as TypedExpression;
      const held = asSyntax({
        type: from,
        line,
        get: mapped(given.get, (value, frame) => (frame[index] = value)),
      });
      return scope.check({
        kind: 'binary',
        operator: ',',
        left: held,
        right: asSyntax(whole),
        line,
      });
    },
  };
}

/** By a constructor that takes one value, or by an `operator int` or the like. */
export function programConversion(
  given: TypedExpression,
  to: Type,
  scope: Scope,
  isCast: boolean,
): Conversion | undefined {
  const { type: from, line } = given;
  const isAllowed = ({ declaration }: { declaration: { isExplicit?: boolean } }): boolean =>
    isCast || !declaration.isExplicit;
  const takesIt =
    to.kind === 'class' &&
    routinesIn(to, CONSTRUCTOR)
      .filter(isAllowed)
      .some(
        ({ parameters: [first], declaration }) =>
          first &&
          !same(first.type, to) &&
          declaration.parameters.slice(1).every(({ value }) => value) &&
          standardConversion(given, first.type, scope),
      );
  if (takesIt)
    return {
      cost: BY_PROGRAM,
      bind: () =>
        scope.check({ kind: 'construct', type: resolved(to), values: [asSyntax(given)], line }),
    };
  const converters =
    from.kind === 'class'
      ? lineageOf(from)
          .flatMap((each) => routinesIn(each, CONVERTER))
          .filter(isAllowed)
      : [];
  const chosen =
    converters.find(({ result }) => same(result, to)) ??
    converters.find(
      ({ result, declaration }) =>
        !declaration.isExplicit &&
        standardConversion({ type: result, line, get: () => 0 }, to, scope),
    );
  if (!chosen) return undefined;
  const call = callTo({
    kind: 'member',
    object: asSyntax(given),
    name: CONVERTER,
    parameters: [resolved(chosen.result)],
    line,
  });
  return {
    cost: BY_PROGRAM + Number(!same(chosen.result, to)),
    bind: () => scope.check({ kind: 'cast', type: resolved(to), operand: call, line }),
  };
}
