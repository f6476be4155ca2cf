import { Box, runtimeTypeOf, unboxed } from '../core/boxes';
import { runSteps } from '../core/code';
import { unsupported } from '../core/errors';
import type { Order } from '../core/keys';
import type { Routine } from '../core/routine';
import { routinesIn } from '../core/routines';
import type { Scope } from '../core/scope';
import { isLibrary, isTruth, lineageOf, nameOf, type Type } from '../core/types';
import type { Cells, Value } from '../core/values';

// What every Java object can do: be equal, be hashed and be compared.

type Held = Value | undefined;

const methods = new WeakMap<Type, Map<string, Routine | undefined>>();

/** The method of this name that an object's own class has, if it is one of the program's. */
export function methodOf(value: Held, name: string, count: number): Routine | undefined {
  const type = runtimeTypeOf(value);
  if (type.kind !== 'class') return undefined;
  const known = methods.get(type) ?? new Map<string, Routine | undefined>();
  // An `equals` that takes anything but an Object is only an overload.
  const suits = ({ parameters, declaration }: Routine): boolean =>
    !!declaration.body &&
    parameters.length === count &&
    (name !== 'equals' || parameters.every((each) => isLibrary(each.type, 'Object')));
  if (!known.has(name))
    methods.set(
      type,
      known.set(
        name,
        lineageOf(type)
          .flatMap((each) => routinesIn(each, name))
          .find(suits),
      ),
    );
  return known.get(name);
}

const call = (method: Routine, frame: Cells, { symbols }: Scope): number =>
  Number(runSteps(symbols.machine.invoke(method, frame)));

function sortOf(value: Held, { symbols: { library } }: Scope): string | undefined {
  return ['List', 'Set', 'Map', 'Entry'].find((name) =>
    library.isKindOf(runtimeTypeOf(value), name),
  );
}

export function isEqual(a: Held, b: Held, scope: Scope): boolean {
  if (typeof a !== 'object' || a === null) return a === b;
  if (a instanceof Box) return b instanceof Box && a.type === b.type && Object.is(a.value, b.value);
  if ('big' in a) return typeof b === 'object' && !!b && 'big' in b && a.big === b.big;
  const [own, sort] = [methodOf(a, 'equals', 1), sortOf(a, scope)];
  if (own) return !!call(own, [a, b], scope);
  if (!sort || sort !== sortOf(b, scope)) return a === b;
  const [first, second] = [a, b] as [Cells, Cells];
  const isThere = (item: Held, index: number): boolean =>
    /List|Entry/.test(sort)
      ? isEqual(item, second[index], scope)
      : second.some((other) => isEqual(item, other, scope));
  return first.length === second.length && first.every(isThere);
}

const folded = (value: bigint): number =>
  Number(BigInt.asIntN(32, value ^ (BigInt.asUintN(64, value) >> 32n)));

export const hashOfAll = (hashes: readonly number[], first: number): number =>
  hashes.reduce((sum, each) => (Math.imul(31, sum) + each) | 0, first);

/** `onidentity` is told if the result rests on an address, and so differs from run to run. */
export function hashOf(value: Held, scope: Scope, onidentity: () => void): number {
  if (value === null || value === undefined) return 0;
  if (typeof value === 'number') return value;
  if (typeof value === 'bigint') return folded(value);
  if (typeof value === 'string')
    return hashOfAll(
      Array.from({ length: value.length }, (_, index) => value.charCodeAt(index)),
      0,
    );
  if (value instanceof Box) {
    if (value.type.kind === 'integer')
      return isTruth(value.type) ? (value.value ? 1231 : 1237) : value.value;
    return value.type.bits === 32
      ? (new Int32Array(Float32Array.of(value.value).buffer)[0] ?? 0)
      : folded(new BigInt64Array(Float64Array.of(value.value).buffer)[0] ?? 0n);
  }
  if ('big' in value) {
    const big = value.big as bigint;
    const words = (big < 0n ? -big : big).toString(16).match(/.{1,8}(?=(.{8})*$)/g) ?? [];
    return Math.imul(
      big < 0n ? -1 : 1,
      hashOfAll(
        words.map((word) => parseInt(word, 16)),
        0,
      ),
    );
  }
  const [own, sort, { machine }] = [
    methodOf(value, 'hashCode', 0),
    sortOf(value, scope),
    scope.symbols,
  ];
  if (own) {
    // It may itself ask for an address, as a record with an enum in it does.
    const before = machine.identityUses;
    const hash = call(own, [value], scope);
    return (machine.identityUses > before && onidentity(), hash);
  }
  if (!sort) return (onidentity(), Math.imul(machine.identityOf(value), 0x2545f491) >>> 1);
  const hashes = (value as Cells).map((item) => hashOf(item, scope, onidentity));
  return sort === 'List'
    ? hashOfAll(hashes, 1)
    : hashes.reduce((sum, each) => (sort === 'Entry' ? sum ^ each : (sum + each) | 0), 0);
}

export function compareText(a: string, b: string): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++)
    if (a[index] !== b[index]) return a.charCodeAt(index) - b.charCodeAt(index);
  return a.length - b.length;
}

/** As `Double.compare` has it, −0 is below 0, and NaN is above everything. */
export function compareNumbers(a: Held, b: Held): number {
  const rank = (value: Held): number => (Number.isNaN(value) ? 1 : -Number(Object.is(value, -0)));
  const [x, y] = [a, b] as [number, number];
  return Number(x > y) - Number(x < y) || Math.sign(rank(a) - rank(b));
}

function compareTo(a: Held, b: Held, scope: Scope): number {
  if (a === null || b === null) return scope.symbols.library.tables.fail('null');
  if (typeof a === 'string') return compareText(a, b as string);
  const own = methodOf(a, 'compareTo', 1);
  if (own) return call(own, [a, b], scope);
  const [x, y] = [a, b].map(
    (each) =>
      (each as Cells).constant?.ordinal ?? (each as { big?: bigint }).big ?? unboxed(each as Value),
  ) as [number, number];
  if (typeof x === 'object')
    return scope.symbols.library.tables.fail(
      'cast',
      `class ${nameOf(runtimeTypeOf(a))} cannot be cast to class java.lang.Comparable`,
    );
  const isSmall = (a instanceof Box && a.type.kind === 'integer') || !!(a as Cells).constant;
  return isSmall ? x - y : compareNumbers(x, y);
}

/** A comparator's order, or with none the natural one. */
export function orderOf(comparator: Held, scope: Scope): Order {
  if (!comparator) return (a, b) => compareTo(a, b, scope);
  const method = methodOf(comparator, 'compare', 2) ?? unsupported('this comparator');
  return (a, b) => call(method, [comparator, a, b], scope);
}
