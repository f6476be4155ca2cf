import { described, runtimeTypeOf } from '../core/boxes';
import { continued, mapped, type Code, type Steps } from '../core/code';
import { unsupported } from '../core/errors';
import type { Scope, TypedExpression } from '../core/scope';
import {
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  nameOf,
  UNKNOWN,
  type Type,
} from '../core/types';
import { inOrder, type Cells, type TypedValue } from '../core/values';
import { fixed, isNegative, laidOut, padded, scientific } from './decimal';
import { javaDecimal } from './java-digits';
import { fullNameOf } from './java-exceptions';
import { hashOf, methodOf } from './java-objects';

/** Throws a Java exception. */
export type Raise = (name: string, message?: string) => never;

function realText(value: number, bits: 32 | 64): string {
  if (!Number.isFinite(value)) return `${value}`;
  const decimal = javaDecimal(value, bits);
  const { digits, point } = decimal;
  const isPlain = value === 0 || (point >= -2 && point <= 7);
  const text = isPlain
    ? fixed(decimal, Math.max(digits.length - point, 1), 'up')
    : `${digits.charAt(0)}.${digits.slice(1) || '0'}E${point - 1}`;
  return (isNegative(value) ? '-' : '') + text;
}

/** Undefined for what has to be gone through, or asked for its text. */
function plainText(given: TypedValue): string | undefined {
  const { type, value } = described(given);
  if (value === null) return 'null';
  if (isTruth(type)) return `${value === 1}`;
  if (isCharacter(type)) return String.fromCharCode(Number(value));
  if (type.kind === 'real') return realText(Number(value), type.bits);
  if (typeof value !== 'object') return `${value}`;
  return 'big' in value
    ? `${value.big}`
    : 'isTextHolder' in value
      ? (value as { text?: string }).text
      : undefined;
}

/** `itemText` is for arrays inside arrays. */
export function* listText(
  items: Cells,
  type: Type,
  scope: Scope,
  itemText = textOf,
): Steps<string> {
  const texts: string[] = [];
  for (const value of inOrder(items))
    texts.push((yield itemText({ type, value: value ?? null }, scope)) as string);
  return texts.join(', ');
}

const ARRAY_LETTERS: Readonly<Record<string, string>> = { boolean: 'Z', long: 'J' };

const classText = (type: Type): string =>
  type.kind === 'class'
    ? fullNameOf(type)
    : type.kind !== 'array'
      ? `java.lang.${nameOf(type)}`
      : `[${isNumber(type.of) && !type.of.boxed ? (ARRAY_LETTERS[type.of.name] ?? type.of.name.charAt(0).toUpperCase()) : type.of.kind === 'array' ? classText(type.of) : `L${classText(type.of)};`}`;

/** A value as Java's `toString` gives it. */
export function* textOf(given: TypedValue, scope: Scope): Steps<string> {
  const plain = plainText(given);
  if (plain !== undefined) return plain;
  const cells = given.value as Cells;
  const { library, machine } = scope.symbols;
  const [type, own] = [runtimeTypeOf(cells), methodOf(cells, 'toString', 0)];
  if (own) return `${yield* machine.invoke(own, [cells])}`;
  if (cells.constant) return cells.constant.name;
  if (isLibrary(type, 'Entry'))
    return `${yield* listText(cells.slice(0, 1), UNKNOWN, scope)}=${yield* listText(cells.slice(1), UNKNOWN, scope)}`;
  if (library.isKindOf(type, 'Map')) return `{${yield* listText(cells, UNKNOWN, scope)}}`;
  if (library.isKindOf(type, 'Collection')) return `[${yield* listText(cells, UNKNOWN, scope)}]`;
  if (type.kind === 'library' && type.name !== 'Object') unsupported(`printing a ${nameOf(type)}`);
  const hash = hashOf(cells, scope, () =>
    machine.note('The number after an @ is made up. A real run has another each time.'),
  );
  return `${classText(type)}@${(hash >>> 0).toString(16)}`;
}

export function textCodeOf({ type, get }: TypedExpression, scope: Scope): Code<string> {
  return isNumber(type) || isLibrary(type, 'String')
    ? mapped(get, (value) => plainText({ type, value }) ?? '')
    : continued(get, (value) => textOf({ type, value }, scope));
}

const grouped = (digits: string, flags: string): string =>
  flags.includes(',')
    ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
    : digits;

const BOXES: Readonly<Record<string, string>> = { int: 'Integer', char: 'Character' };

/** What `String.format` gives. */
export function* formatted(
  format: string,
  given: readonly TypedValue[],
  scope: Scope,
  raise: Raise,
): Steps<string> {
  // An array of objects stands for all the arguments.
  const [only] = given;
  const isSpread =
    only?.type.kind === 'array' &&
    given.length === 1 &&
    !(isNumber(only.type.of) && !only.type.of.boxed);
  const values = isSpread
    ? (only.value as Cells).map((value) => ({ type: UNKNOWN, value: value ?? null }))
    : given;
  let used = 0;
  function* converted([
    spec,
    position,
    flags = '',
    width = '',
    places,
    letter = '',
  ]: RegExpMatchArray): Steps<string> {
    if (letter === 'n' || letter === '%') return letter === 'n' ? '\n' : '%';
    const [layout, precision] = [
      { flags, width: Number(width) },
      places === undefined ? undefined : Number(places),
    ];
    const isOdd =
      (/[-0]/.test(flags) && !width) ||
      /-.*0|0.*-|\+.* | .*\+|(.).*\1/.test(flags) ||
      (/[^-]/.test(flags) && /[sScb]/.test(letter)) ||
      (places && /[dxXoc]/.test(letter));
    if (!/[dxXosScbfe]/.test(letter) || isOdd || layout.width > 100_000)
      unsupported(`the format ${spec}`);
    const given =
      values[position ? Number(position) - 1 : used++] ??
      raise('MissingFormatArgumentException', `Format specifier '${spec}'`);
    const { type, value } = described(given);
    if (letter === 'b' && value === null) return padded('false'.slice(0, precision), layout);
    if (
      /s/i.test(letter) ||
      value === null ||
      (letter === 'b' && isTruth(type)) ||
      (letter === 'c' && isCharacter(type))
    ) {
      const shown = (yield* textOf(given, scope)).slice(0, precision);
      return padded(letter === 'S' ? shown.toUpperCase() : shown, layout);
    }
    if (type.kind === 'integer' && !isTruth(type) && !isCharacter(type) && /[dxXoc]/.test(letter)) {
      const whole = BigInt(value as number);
      if (letter === 'c') return padded(String.fromCodePoint(Number(whole)), layout);
      if (letter === 'd')
        return laidOut(grouped(`${whole < 0n ? -whole : whole}`, flags), whole < 0n, layout);
      const digits = BigInt.asUintN(type.bits, whole).toString(letter === 'o' ? 8 : 16);
      return laidOut(letter === 'X' ? digits.toUpperCase() : digits, false, layout);
    }
    if (isLibrary(type, 'BigInteger')) {
      const { big } = value as { big: bigint };
      if (letter !== 'd') unsupported(`${spec} for a BigInteger`);
      return laidOut(grouped(`${big < 0n ? -big : big}`, flags), big < 0n, layout);
    }
    if (type.kind === 'real' && /[fe]/.test(letter)) {
      const real = Number(value);
      if (!Number.isFinite(real))
        return laidOut(`${Math.abs(real)}`, real < 0, {
          ...layout,
          flags: flags.replace(Number.isNaN(real) ? /[0+ ]/g : /0/, ''),
        });
      return laidOut(
        grouped(
          (letter === 'f' ? fixed : scientific)(javaDecimal(real), precision ?? 6, 'up'),
          flags,
        ),
        isNegative(real),
        layout,
      );
    }
    const name = nameOf(type);
    return letter === 'b'
      ? padded('true', layout)
      : raise(
          'IllegalFormatConversionException',
          `${letter} != java.lang.${BOXES[name] ?? name.charAt(0).toUpperCase() + name.slice(1)}`,
        );
  }

  let [text, end] = ['', 0];
  for (const match of format.matchAll(/%(?:(\d+)\$)?([-+ 0,]*)(\d*)(?:\.(\d+))?([^]?)/g)) {
    text += format.slice(end, match.index) + (yield* converted(match));
    end = match.index + match[0].length;
  }
  return text + format.slice(end);
}
