import type { FunctionTable } from '../core/library';
import { converter, type Numeric } from '../core/numbers';
import { DOUBLE, INT, LONG } from '../core/types';
import { REAL } from './input';
import { type Raise } from './java-text';
import { absolute, mathsTable } from './maths';

const test = (pattern: RegExp) => (code: number) => pattern.test(String.fromCharCode(code));
const recased = (change: (text: string) => string) => (code: number) =>
  change(String.fromCharCode(code)).charCodeAt(0);

export function numbers(raise: Raise): FunctionTable {
  function parsed(text: string | null, bits: number): bigint {
    const value = /^[-+]?\d+$/.test(text ?? '') ? BigInt(text?.replace('+', '') ?? 0) : undefined;
    if (value !== undefined && BigInt.asIntN(bits, value) === value) return value;
    return raise(
      'NumberFormatException',
      text === null ? 'Cannot parse null string: null' : `For input string: "${text}"`,
    );
  }
  const exact = (bits: number, value: bigint): bigint =>
    BigInt.asIntN(bits, value) === value
      ? value
      : raise('ArithmeticException', `${bits === 32 ? 'integer' : 'long'} overflow`);
  const wholes = ([type, box, bits]: readonly [string, string, number]): FunctionTable => {
    const from = (value: bigint): Numeric => (bits === 32 ? Number(value) : value);
    const unsigned = (value: Numeric, base: number): string =>
      BigInt.asUintN(bits, BigInt(value)).toString(base);
    return {
      [`${box}.parse${bits === 32 ? 'Int' : 'Long'}(String): ${type}`]: (text: string) =>
        from(parsed(text, bits)),
      [`${box}.valueOf(String): ${box}`]: (text: string) => from(parsed(text, bits)),
      [`${box}.valueOf(${type}): ${box}`]: (value: Numeric) => value,
      [`${box}.toString(${type}): String`]: (value: Numeric) => `${value}`,
      [`${box}.toString(${type}, int): String`]: (value: Numeric, base: number) =>
        value.toString(base),
      [`${box}.toBinaryString(${type}): String`]: (value: Numeric) => unsigned(value, 2),
      [`${box}.toHexString(${type}): String`]: (value: Numeric) => unsigned(value, 16),
      [`${box}.bitCount(${type}): int`]: (value: Numeric) =>
        unsigned(value, 2).replaceAll('0', '').length,
      [`${box}.numberOfTrailingZeros(${type}): int`]: (value: Numeric) =>
        value ? /0*$/.exec(unsigned(value, 2))?.[0].length : bits,
      [`${box}.compare(${type}, ${type}): int`]: (a: Numeric, b: Numeric) =>
        Number(a > b) - Number(a < b),
      [`Math.max|${box}.max(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        a > b ? a : b,
      [`Math.min|${box}.min(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        a < b ? a : b,
      [`Math.floorMod(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        b
          ? from(((BigInt(a) % BigInt(b)) + BigInt(b)) % BigInt(b))
          : raise('ArithmeticException', '/ by zero'),
      [`Math.addExact(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        from(exact(bits, BigInt(a) + BigInt(b))),
      [`Math.multiplyExact(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        from(exact(bits, BigInt(a) * BigInt(b))),
    };
  };
  const reals = (type: string): FunctionTable => ({
    [`Math.abs(${type}): ${type}`]: Math.abs,
    [`Math.max(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.max(a, b),
    [`Math.min(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.min(a, b),
  });
  return {
    ...mathsTable('Math.'),
    ...wholes(['int', 'Integer', 32]),
    ...wholes(['long', 'Long', 64]),
    ...reals('float'),
    ...reals('double'),
    'Math.abs(long): long': absolute,
    'Math.round(double): long': (value: number) => converter(DOUBLE, LONG, true)(Math.round(value)),
    'Math.round(float): int': (value: number) => converter(DOUBLE, INT, true)(Math.round(value)),
    'Double.parseDouble(String): double': (text: string) =>
      new RegExp(`^${REAL.source}$`, 'i').test(text.trim())
        ? Number(text)
        : raise('NumberFormatException', `For input string: "${text}"`),
    'Character.isDigit(char): boolean': test(/\p{Nd}/u),
    'Character.isLetter|Character.isAlphabetic(char): boolean': test(/\p{L}/u),
    'Character.isLetterOrDigit(char): boolean': test(/[\p{L}\p{Nd}]/u),
    'Character.isUpperCase(char): boolean': test(/\p{Lu}/u),
    'Character.isLowerCase(char): boolean': test(/\p{Ll}/u),
    'Character.isWhitespace(char): boolean': test(/[\t-\r ]/),
    'Character.toUpperCase(char): char': recased((text) => text.toUpperCase()),
    'Character.toLowerCase(char): char': recased((text) => text.toLowerCase()),
    'Character.getNumericValue(char): int': (code: number) =>
      test(/[a-z\d]/i)(code) ? parseInt(String.fromCharCode(code), 36) : -1,
  };
}
