import { mapped, stepwise, type Code, type Steps } from '../core/code';
import { unsupported } from '../core/errors';
import type { Scope, TypedExpression } from '../core/scope';
import {
  integer,
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  libraryType,
  nameOf,
  type IntegerType,
  type Type,
} from '../core/types';
import type { Cells, TypedValue } from '../core/values';
import { fixed, isNegative, laidOut, padded, scientific } from './decimal';
import { javaDecimal } from './java-digits';

export const BOOLEAN = integer('boolean', 1, false);
export const CHARACTER: IntegerType = { ...integer('char', 16, false), isCharacter: true };
export const STRING = libraryType('String');

/** Throws a Java exception. */
export type Raise = (name: string, message?: string) => never;

export interface Exception {
  readonly type: Type;
  readonly message: string | null;
}

const PACKAGES = {
  IOException: 'io',
  NoSuchElementException: 'util',
  InputMismatchException: 'util',
  EmptyStackException: 'util',
};

/** Java describes the very expression that was null. */
export const messageOf = ({ type, message }: Exception): string | null =>
  message ??
  (isLibrary(type, 'NullPointerException')
    ? unsupported('the message of a NullPointerException')
    : null);

export function exceptionText({ type, message }: Exception): string {
  const name = nameOf(type);
  const home =
    (PACKAGES as Record<string, string>)[name] ?? (/Format(Conv|Arg)/.test(name) ? 'util' : 'lang');
  return `java.${home}.${name}${message === null ? '' : `: ${message}`}`;
}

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
function plainText(
  { type, value }: TypedValue,
  { symbols: { library } }: Scope,
): string | undefined {
  if (value === null) return 'null';
  if (isTruth(type)) return `${value === 1}`;
  if (isCharacter(type)) return String.fromCharCode(Number(value));
  if (type.kind === 'integer') return `${value}`;
  if (type.kind === 'real') return realText(Number(value), type.bits);
  if (type.kind === 'class') return type.constants?.[Number(value)];
  if (isLibrary(type, 'String')) return value as string;
  if (isLibrary(type, 'BigInteger')) return `${(value as { big: bigint }).big}`;
  const family = library.entryOf(type)?.family;
  if (family === 'builder') return (value as { text: string }).text;
  return family === 'exception'
    ? exceptionText({ ...(value as Exception), message: messageOf(value as Exception) })
    : undefined;
}

/** `itemText` is for arrays inside arrays. */
export function* listText(
  items: Cells,
  type: Type,
  scope: Scope,
  itemText = textOf,
): Steps<string> {
  if (items.unordered) unsupported('printing a hash table, whose order we cannot match');
  const texts: string[] = [];
  for (const value of items) texts.push(yield* itemText({ type, value: value ?? null }, scope));
  return texts.join(', ');
}

/** A value as Java's `toString` gives it. */
export function* textOf(given: TypedValue, scope: Scope): Steps<string> {
  const plain = plainText(given, scope);
  if (plain !== undefined) return plain;
  const [{ type }, cells] = [given, given.value as Cells];
  const { library, routines, machine } = scope.symbols;
  if (type.kind !== 'library') {
    const [own] = routines.get(`${nameOf(cells.type ?? type)}.toString`) ?? [];
    return own
      ? `${yield* machine.invoke(own, [cells])}`
      : unsupported(`printing ${nameOf(type)}, which gives its address`);
  }
  const { T, K, V } = library.bindingsOf(type);
  if (isLibrary(type, 'Entry') && K && V)
    return `${yield* listText([cells[0]], K, scope)}=${yield* listText([cells[1]], V, scope)}`;
  if (K && V) return `{${yield* listText(cells, libraryType('Entry', K, V), scope)}}`;
  return T ? `[${yield* listText(cells, T, scope)}]` : unsupported(`printing a ${nameOf(type)}`);
}

export function textCodeOf({ type, get }: TypedExpression, scope: Scope): Code<string> {
  if (isNumber(type) || isLibrary(type, 'String'))
    return mapped(get, (value) => plainText({ type, value }, scope) ?? '');
  return stepwise(function* (frame) {
    return yield* textOf({ type, value: get.steps ? yield* get.steps(frame) : get(frame) }, scope);
  });
}

const grouped = (digits: string, flags: string): string =>
  flags.includes(',')
    ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
    : digits;

const BOXES: Readonly<Record<string, string>> = { int: 'Integer', char: 'Character' };

/** What `String.format` gives. */
export function* formatted(
  format: string,
  values: readonly TypedValue[],
  scope: Scope,
  raise: Raise,
): Steps<string> {
  let used = 0;
  function* converted([
    spec,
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
      values[used++] ?? raise('MissingFormatArgumentException', `Format specifier '${spec}'`);
    const { type, value } = given;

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
  for (const match of format.matchAll(/%([-+ 0,]*)(\d*)(?:\.(\d+))?([^]?)/g)) {
    text += format.slice(end, match.index) + (yield* converted(match));
    end = match.index + match[0].length;
  }
  return text + format.slice(end);
}
