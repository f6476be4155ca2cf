import { boxer, BOXES, primitiveOf, unboxed } from '../core/boxes';
import type { FunctionTable } from '../core/library';
import { converter, type Numeric } from '../core/numbers';
import { DOUBLE, INT, LONG } from '../core/types';
import { Input, REAL } from './input';
import { compareNumbers } from './java-objects';
import { SPACE } from './java-strings';
import type { Raise } from './java-text';
import { absolute, mathsTable } from './maths';

const test = (pattern: RegExp) => (code: number) =>
  code >= 0 && pattern.test(String.fromCodePoint(code));
const recased = (change: (text: string) => string) => (code: number) =>
  change(String.fromCharCode(code)).charCodeAt(0);

const isRadix = (base: number): boolean => base >= 2 && base <= 36;

export function numbers(raise: Raise): FunctionTable {
  function parsed(text: string | null, bits: number, base = 10): bigint {
    const input = new Input(/^[-+]?(?!0x)\w+$/i.test(text ?? '') ? (text ?? '') : '');
    const value = input.whole(base);
    if (value !== undefined && input.isOver && BigInt.asIntN(bits, value) === value) return value;
    return raise(
      'NumberFormatException',
      text === null
        ? 'Cannot parse null string'
        : `For input string: "${text}"${base === 10 ? '' : ` under radix ${base}`}`,
    );
  }
  const real = (text: string): number =>
    new RegExp(`^${REAL.source}[fd]?$`, 'i').test(text.trim()) || /^[-+]?(NaN|Infinity)$/.test(text)
      ? parseFloat(text)
      : raise(
          'NumberFormatException',
          text.trim() ? `For input string: "${text}"` : 'empty String',
        );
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
      [`${box}.parse${bits === 32 ? 'Int' : 'Long'}|${box}.valueOf(String, int): ${type}`]: (
        text: string,
        base: number,
      ) => from(parsed(text, bits, base)),
      [`${box}.sum(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        from(BigInt.asIntN(bits, BigInt(a) + BigInt(b))),
      [`${box}.signum(${type}): int`]: (value: Numeric) => Math.sign(Number(value)),
      [`${box}.toOctalString(${type}): String`]: (value: Numeric) => unsigned(value, 8),
      [`${box}.numberOfLeadingZeros(${type}): int`]: (value: Numeric) =>
        value ? bits - unsigned(value, 2).length : bits,
      [`Math.floorDiv(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        b
          ? from(
              BigInt.asIntN(
                bits,
                BigInt(a) / BigInt(b) - BigInt(BigInt(a) % BigInt(b) !== 0n && a < 0 !== b < 0),
              ),
            )
          : raise('ArithmeticException', '/ by zero'),
      [`${box}.toString(${type}): String`]: (value: Numeric) => `${value}`,
      [`${box}.toString(${type}, int): String`]: (value: Numeric, base: number) =>
        value.toString(isRadix(base) ? base : 10),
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
    [`Math.signum(${type}): ${type}`]: Math.sign,
    [`Math.max(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.max(a, b),
    [`Math.min(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.min(a, b),
  });
  return {
    ...mathsTable('Math.'),
    ...wholes(['int', 'Integer', 32]),
    ...wholes(['long', 'Long', 64]),
    ...Object.fromEntries(
      BOXES.flatMap((box) => [
        [`${box.name}.valueOf(${primitiveOf(box).name}): ${box.name}`, boxer(box)],
        [`.${primitiveOf(box).name}Value(${box.name}): ${primitiveOf(box).name}`, unboxed],
      ]),
    ),
    ...reals('float'),
    ...reals('double'),
    'Math.abs(long): long': absolute,
    'Math.round(double): long': (value: number) => converter(DOUBLE, LONG, true)(Math.round(value)),
    'Math.round(float): int': (value: number) => converter(DOUBLE, INT, true)(Math.round(value)),
    'Math.toRadians(double): double': (degrees: number) => degrees * 0.017453292519943295,
    'Math.toDegrees(double): double': (radians: number) => radians * 57.29577951308232,
    'Float.parseFloat(String): float': (text: string) => Math.fround(real(text)),
    'Double.isNaN(double): boolean': Number.isNaN,
    'Double.isInfinite(double): boolean': (value: number) => Math.abs(value) === Infinity,
    'Double.max(double, double): double': (a: number, b: number) => Math.max(a, b),
    'Double.min(double, double): double': (a: number, b: number) => Math.min(a, b),
    'Double.sum(double, double): double': (a: number, b: number) => a + b,
    'Double.compare|Float.compare(double, double): int': compareNumbers,
    'Character.compare(char, char): int': (a: number, b: number) => a - b,
    'Boolean.compare(boolean, boolean): int': (a: number, b: number) => a - b,
    'Boolean.parseBoolean|Boolean.valueOf(String): boolean': (text: string | null) =>
      text?.toLowerCase() === 'true',
    'Character.digit(char, int): int': (code: number, base: number) =>
      !isRadix(base) || Number.isNaN(parseInt(String.fromCharCode(code), base))
        ? -1
        : parseInt(String.fromCharCode(code), base),
    'Character.forDigit(int, int): char': (digit: number, base: number) =>
      digit >= 0 && digit < base ? digit.toString(base).charCodeAt(0) : 0,
    'Double.parseDouble|Double.valueOf(String): double': real,
    'Character.isDigit(int): boolean': test(/\p{Nd}/u),
    'Character.isLetter|Character.isAlphabetic(int): boolean': test(/\p{L}/u),
    'Character.isLetterOrDigit(int): boolean': test(/[\p{L}\p{Nd}]/u),
    'Character.isSpaceChar(int): boolean': test(/\p{Z}/u),
    'Character.isUpperCase(int): boolean': test(/\p{Lu}/u),
    'Character.isLowerCase(int): boolean': test(/\p{Ll}/u),
    'Character.isWhitespace(int): boolean': test(SPACE),
    'Character.toUpperCase(char): char': recased((text) => text.toUpperCase()),
    'Character.toLowerCase(char): char': recased((text) => text.toLowerCase()),
    'Character.toUpperCase(int): int': recased((text) => text.toUpperCase()),
    'Character.toLowerCase(int): int': recased((text) => text.toLowerCase()),
    'Character.toString(int): String': (code: number) => String.fromCodePoint(code),
    'Character.getNumericValue(int): int': (code: number) =>
      test(/[a-z\d]/i)(code) ? parseInt(String.fromCharCode(code), 36) : -1,
  };
}
