import type { FunctionTable } from '../core/library';
import { hypot, power, ROUNDED } from './rounded-maths';

export const absolute = (value: bigint): bigint => BigInt.asIntN(64, value < 0n ? -value : value);

const { sqrt, cbrt, floor, ceil, asin, acos, atan } = Math;
const FUNCTIONS = { sqrt, cbrt, floor, ceil, asin, acos, atan, ...ROUNDED };

/** What C and Java have under the same names. */
export const mathsTable = (prefix: string): FunctionTable => ({
  ...Object.fromEntries(
    Object.entries(FUNCTIONS).map(([name, own]) => [`${prefix}${name}(double): double`, own]),
  ),
  [`${prefix}pow(double, double): double`]: power,
  [`${prefix}atan2(double, double): double`]: Math.atan2,
  [`${prefix}hypot(double, double): double`]: hypot,
  [`${prefix}abs(int): int`]: (value: number) => Math.abs(value) | 0,
});
