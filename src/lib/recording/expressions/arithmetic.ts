import type { ProgramLanguage } from '../events';
import {
  areEqual,
  isCharacter,
  isCompiled,
  isHeld,
  isTrue,
  itemsOf,
  numberOf,
  type Datum,
} from './data';

// Each of these gives undefined for what it does not know, and whoever asks then says less.

const MAX_BITS = 4096;
const MAX_REPEATS = 1000;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', 0: '\0' };

export function numberLiteral(text: string, language: ProgramLanguage): Datum | undefined {
  const digits = text.replaceAll('_', '').replace(/[lun]+$/i, '');
  const isWhole = /^(0|[1-9]\d*|0x[\da-f]+|0b[01]+)$/i.test(digits);
  if (isWhole && (language !== 'javascript' || text.endsWith('n'))) return BigInt(digits);
  const real = Number(isWhole ? digits : digits.replace(/[fd]$/i, ''));
  return Number.isNaN(real) || /^0\d/.test(digits) ? undefined : real;
}

export function stringLiteral(text: string, language: ProgramLanguage): Datum | undefined {
  if (/^("""|'''|[^'"])|\\[^ntr0\\'"]/.test(text)) return undefined;
  const inner = text.slice(1, -1).replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign);
  return isCompiled(language) && text.startsWith("'") ? { char: inner } : inner;
}

/** As it reads when it is joined to a string. */
export function stringOf(datum: Datum | undefined, language: ProgramLanguage): string | undefined {
  if (isCharacter(datum)) return datum.char;
  const isPlain =
    typeof datum === 'number' && (language === 'javascript' || !Number.isInteger(datum));
  return isPlain || typeof datum === 'string' || typeof datum === 'bigint' ? `${datum}` : undefined;
}

function onIntegers(operator: string, a: bigint, b: bigint, floors: boolean): Datum | undefined {
  if (/[/%]/.test(operator)) {
    if (b === 0n) return undefined;
    const quotient = a / b - (floors && a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
    return operator === '%' ? a - quotient * b : quotient;
  }
  const isSmall = b >= 0n && b <= MAX_BITS;
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '**':
      return isSmall && `${a}`.length * Number(b) <= MAX_BITS ? a ** b : undefined;
    case '&':
      return a & b;
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '<<':
      return isSmall ? a << b : undefined;
    case '>>':
    case '>>>':
      return isSmall ? a >> b : undefined;
  }
}

function onReals(operator: string, a: number, b: number, floors: boolean): Datum | undefined {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
    case '//':
      return Math.floor(a / b);
    case '%':
      return floors ? a - b * Math.floor(a / b) : a % b;
    case '**':
      return a ** b;
  }
  // JavaScript's operators on bits take its numbers as integers of 32 bits.
  const bits = onIntegers(operator, BigInt(a | 0), BigInt(b | 0), false);
  return typeof bits === 'bigint' ? Number(BigInt.asIntN(32, bits)) : undefined;
}

function compare(operator: string, a: Datum, b: Datum): boolean | undefined {
  if (/^(===?|is)$/.test(operator)) return areEqual(a, b);
  if (/^(!==?|is not)$/.test(operator)) return !areEqual(a, b);
  if (operator.endsWith('in')) {
    const has =
      typeof a === 'string' && typeof b === 'string'
        ? b.includes(a)
        : itemsOf(b)?.some((item) => areEqual(item, a));
    return has === undefined ? undefined : has === (operator === 'in');
  }
  const [x, y] =
    typeof a === 'string' && typeof b === 'string' ? [a, b] : [numberOf(a), numberOf(b)];
  if (x === undefined || y === undefined) return undefined;
  return { '<': x < y, '<=': x <= y, '>': x > y, '>=': x >= y }[operator];
}

function onSequences(
  operator: string,
  a: Datum,
  b: Datum,
  language: ProgramLanguage,
): Datum | undefined {
  if (operator === '*') {
    const [text, count] = typeof a === 'string' ? [a, b] : [b, a];
    const repeats = typeof text === 'string' && typeof count === 'bigint' && count <= MAX_REPEATS;
    return repeats && text.length <= MAX_REPEATS
      ? text.repeat(Math.max(Number(count), 0))
      : undefined;
  }
  if (operator !== '+') return undefined;
  if (language === 'python' && (isHeld(a) || Array.isArray(a))) {
    const [left, right] = [itemsOf(a), itemsOf(b)];
    return left && right && [...left, ...right];
  }
  // In C and C++, adding a number to a string moves a pointer.
  if (language.startsWith('c') && (typeof a === 'bigint' || typeof b === 'bigint'))
    return undefined;
  const [left, right] = [stringOf(a, language), stringOf(b, language)];
  return left === undefined || right === undefined ? undefined : left + right;
}

export function binary(
  operator: string,
  a: Datum | undefined,
  b: Datum | undefined,
  language: ProgramLanguage,
): Datum | undefined {
  if (a === undefined || b === undefined) return undefined;
  if (/^([<>]=?|[=!]==?|is.*|.*in)$/.test(operator)) return compare(operator, a, b);
  const [x, y, isPython] = [numberOf(a), numberOf(b), language === 'python'];
  if (x === undefined || y === undefined) return onSequences(operator, a, b, language);
  return typeof x === 'bigint' && typeof y === 'bigint' && !(isPython && operator === '/')
    ? onIntegers(operator, x, y, isPython)
    : onReals(operator, Number(x), Number(y), isPython);
}

export function truncated(datum: Datum | undefined): bigint | undefined {
  const number = typeof datum === 'string' ? Number(datum) : numberOf(datum);
  if (typeof number !== 'number') return number;
  return Number.isFinite(number) ? BigInt(Math.trunc(number)) : undefined;
}

export function unary(
  operator: string,
  a: Datum | undefined,
  language: ProgramLanguage,
): Datum | undefined {
  if (a === undefined) return undefined;
  if (operator === '!' || operator === 'not') return !isTrue(a, language);
  const number = numberOf(a);
  if (number === undefined) return undefined;
  if (/double|float/.test(operator)) return Number(number);
  if (operator.includes('char')) return { char: String.fromCharCode(Number(number)) };
  if (operator.startsWith('(')) return truncated(number);
  return operator === '-'
    ? -number
    : operator === '+'
      ? number
      : operator === '~'
        ? ~number
        : undefined;
}

/** Whether a calculation gives what was recorded, if need be once it is cut to the size of its type. */
export function agreement(
  worked: Datum | undefined,
  recorded: Datum | undefined,
  language: ProgramLanguage,
): 'same' | 'overflow' | undefined {
  if (areEqual(worked, recorded)) return 'same';
  if (typeof worked === 'number' && typeof recorded === 'number') {
    // A `float` keeps about seven digits, and libraries differ in the last of a `double`.
    const tolerance = isCompiled(language) ? 1e-6 : 1e-14;
    return Math.abs(worked - recorded) <= tolerance * Math.abs(recorded) ? 'same' : undefined;
  }
  if (!isCompiled(language) || typeof worked !== 'bigint' || typeof recorded !== 'bigint')
    return undefined;
  const cuts = [32, 64].flatMap((bits) => [
    BigInt.asIntN(bits, worked),
    BigInt.asUintN(bits, worked),
  ]);
  return cuts.includes(recorded) ? 'overflow' : undefined;
}
