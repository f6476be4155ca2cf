import { wrong } from './errors';
import type { IntegerType, NumberType } from './types';

export type Numeric = number | bigint;

/** Cuts a whole number down to a type's width, as the hardware does. */
export function wrapper({ bits, bitField, signed }: IntegerType): (value: Numeric) => Numeric {
  if (bits === 1) return (value) => (value ? 1 : 0);
  if (bits >= 64)
    return (value) =>
      signed ? BigInt.asIntN(bits, BigInt(value)) : BigInt.asUintN(bits, BigInt(value));
  const shift = 32 - (bitField?.width ?? bits);
  return (value) => {
    const low = (typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : value) << shift;
    return signed ? low >> shift : low >>> shift;
  };
}

/** Rounds once. By way of a double it would be rounded twice. */
function floatOfLong(value: bigint): number {
  const large = value > 2n ** 53n || value < -(2n ** 53n);
  return Math.fround(Number(large && value & 0x7ffn ? (value & ~0x7ffn) | 0x800n : value));
}

export function converter(
  from: NumberType,
  to: NumberType,
  saturates: boolean,
): (value: Numeric) => Numeric {
  if (to.kind === 'real') {
    return to.bits === 64
      ? Number
      : (value) => (typeof value === 'bigint' ? floatOfLong(value) : Math.fround(value));
  }
  const wrap = wrapper(to);
  if (from.kind === 'integer') return wrap;
  if (to.bits === 1) return (value) => Number(value !== 0);

  const top =
    to.bits >= 64 ? 2 ** (to.bits - Number(to.signed)) : 2 ** (to.signed || to.bits < 32 ? 31 : 32);
  return (value) => {
    const whole = Math.trunc(Number(value));
    if (whole >= (to.signed || saturates ? -top : 0) && whole < top) return wrap(whole);
    // Java goes to the nearest end. C leaves it undefined, and compilers differ.
    if (!saturates)
      return wrong(`${Number.isFinite(whole) ? BigInt(whole) : whole} does not fit in ${to.name}.`);
    return wrap(Number.isNaN(whole) ? 0 : whole > 0 ? BigInt(top) - 1n : -top);
  };
}

type Operation<N> = (a: N, b: N) => N;

const ON_REALS: Readonly<Record<string, Operation<number>>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

const ON_INTS: Readonly<Record<string, Operation<number>>> = {
  ...ON_REALS,
  '*': Math.imul,
  '/': (a, b) => Math.trunc(a / b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => Math.floor(a / 2 ** (b & 31)),
  '>>>': (a, b) => a >>> b,
};

const ON_LONGS: Readonly<Record<string, Operation<bigint>>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '>>>': (a, b) => BigInt.asUintN(64, a) >> (b & 63n),
};

const ON_WIDE: Readonly<Record<string, Operation<bigint>>> = {
  ...ON_LONGS,
  '<<': (a, b) => a << (b & 127n),
  '>>': (a, b) => a >> (b & 127n),
};

/** For two values of one type. Undefined if that type has no such operator. */
export function arithmetic(
  operator: string,
  type: NumberType,
  divisionByZero: () => never,
): Operation<Numeric> | undefined {
  const table =
    type.kind === 'real'
      ? ON_REALS
      : type.bits === 128
        ? ON_WIDE
        : type.bits === 64
          ? ON_LONGS
          : ON_INTS;
  const operate = table[operator] as Operation<Numeric> | undefined;
  if (!operate) return undefined;
  if (type.kind === 'real')
    return type.bits === 64 ? operate : (a, b) => Math.fround(Number(operate(a, b)));
  const wrap = wrapper(type);
  if (operator === '/' || operator === '%')
    return (a, b) => (b ? wrap(operate(a, b)) : divisionByZero());
  return (a, b) => wrap(operate(a, b));
}

export const COMPARISONS: Readonly<Record<string, (a: Numeric, b: Numeric) => boolean>> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
