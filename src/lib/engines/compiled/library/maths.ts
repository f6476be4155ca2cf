import type { FunctionTable } from '../core/library';

/** JavaScript's own may be a digit out for whole numbers, where C's and Java's are exact. */
export function power(base: number, exponent: number): number {
  const isWhole =
    Number.isSafeInteger(base) &&
    base !== 0 &&
    Number.isInteger(exponent) &&
    exponent >= 0 &&
    exponent < 1100;
  return isWhole ? Number(BigInt(base) ** BigInt(exponent)) : base === 1 ? 1 : base ** exponent;
}

export const absolute = (value: bigint): bigint => BigInt.asIntN(64, value < 0n ? -value : value);

const NAMES = [
  'sqrt',
  'cbrt',
  'floor',
  'ceil',
  'exp',
  'log',
  'log10',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
] as const;

/** What C and Java have under the same names. */
export const mathsTable = (prefix: string): FunctionTable => ({
  ...Object.fromEntries(NAMES.map((name) => [`${prefix}${name}(double): double`, Math[name]])),
  [`${prefix}pow(double, double): double`]: power,
  [`${prefix}atan2(double, double): double`]: Math.atan2,
  [`${prefix}hypot(double, double): double`]: (x: number, y: number) => Math.hypot(x, y),
  [`${prefix}abs(int): int`]: (value: number) => Math.abs(value) | 0,
});
