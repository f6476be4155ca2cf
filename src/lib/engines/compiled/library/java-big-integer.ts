import type { Tables } from '../core/library';
import type { Machine } from '../core/machine';
import { libraryType } from '../core/types';
import type { TypedValue } from '../core/values';
import type { Raise } from './java-text';

/** Boxed, so that `==` tells two of them apart as Java's does. */
interface Big {
  readonly big: bigint;
}

function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

/** Judges ask for 2ⁿ − 1 with n up to 100, so solvers use this. */
export function bigIntegers(
  { heap }: Machine,
  raise: Raise,
): Pick<Tables, 'types' | 'functions' | 'values'> {
  const on =
    (operate: (a: bigint, b: bigint) => bigint) =>
    (a: Big, b: Big): Big => ({ big: operate(a.big, b.big) });
  const divisor = (value: bigint): bigint =>
    value || raise('ArithmeticException', 'BigInteger divide by zero');
  const size = (bits: number): bigint =>
    bits < 0
      ? raise('ArithmeticException', 'Negative exponent')
      : (heap.charge(bits), BigInt(bits));
  const members = {
    'new(String)': (text: string): Big =>
      /^[-+]?\d+$/.test(text)
        ? { big: BigInt(text) }
        : raise('NumberFormatException', `For input string: "${text}"`),
    'toString(int): String': ({ big }: Big, base: number) => big.toString(base),
    'remainder(Self): Self': on((a, b) => a % divisor(b)),
    'gcd(Self): Self': on(gcd),
    'max(Self): Self': on((a, b) => (a > b ? a : b)),
    'min(Self): Self': on((a, b) => (a < b ? a : b)),
    'and(Self): Self': on((a, b) => a & b),
    'or(Self): Self': on((a, b) => a | b),
    'xor(Self): Self': on((a, b) => a ^ b),
    'not(): Self': ({ big }: Big): Big => ({ big: ~big }),
    'negate(): Self': ({ big }: Big): Big => ({ big: -big }),
    'abs(): Self': ({ big }: Big): Big => ({ big: big < 0n ? -big : big }),
    'signum(): int': ({ big }: Big) => Math.sign(Number(big)),
    'testBit(int): boolean': ({ big }: Big, bit: number) => ((big >> BigInt(bit)) & 1n) === 1n,
    'bitLength(): int': ({ big }: Big) =>
      (big < 0n ? ~big : big).toString(2).replace(/^0/, '').length,
    'shiftRight(int): Self': ({ big }: Big, bits: number): Big => ({ big: big >> BigInt(bits) }),
    'doubleValue(): double': ({ big }: Big) => Number(big),
    'add(Self): Self': on((a, b) => a + b),
    'subtract(Self): Self': on((a, b) => a - b),
    'multiply(Self): Self': on((a, b) => a * b),
    'divide(Self): Self': on((a, b) => a / divisor(b)),
    'mod(Self): Self': on((a, b) =>
      b > 0n ? ((a % b) + b) % b : raise('ArithmeticException', 'BigInteger: modulus not positive'),
    ),
    'pow(int): Self': ({ big }: Big, exponent: number): Big => ({ big: big ** size(exponent) }),
    'shiftLeft(int): Self': ({ big }: Big, bits: number): Big => ({
      big: big << (bits < 0 ? BigInt(bits) : size(bits)),
    }),
    'compareTo(Self): int': (a: Big, b: Big) => Number(a.big > b.big) - Number(a.big < b.big),
    'equals(any): boolean': ({ big }: Big, { value }: TypedValue) =>
      big === (value as Big | null)?.big,
    'intValue(): int': ({ big }: Big) => Number(BigInt.asIntN(32, big)),
    'longValue(): long': ({ big }: Big) => BigInt.asIntN(64, big),
  };
  const constants = Object.entries({ ZERO: 0n, ONE: 1n, TWO: 2n, TEN: 10n });
  return {
    types: { BigInteger: { members, parents: ['Number', 'Comparable'] } },
    functions: { 'BigInteger.valueOf(long): BigInteger': (big: bigint): Big => ({ big }) },
    values: Object.fromEntries(
      constants.map(([name, big]) => [
        `BigInteger.${name}`,
        ['BigInteger', { big, type: libraryType('BigInteger') }],
      ]),
    ),
  };
}
