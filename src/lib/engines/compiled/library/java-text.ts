import { mapped, runSteps, stepwise, type Code } from '../core/code';
import type { Library } from '../core/library';
import type { Routine } from '../core/machine';
import { unsupported } from '../core/errors';
import type { Scope, TypedExpression } from '../core/scope';
import {
  integer,
  isCharacter,
  isLibrary,
  isTruth,
  libraryType,
  nameOf,
  type IntegerType,
  type Type,
} from '../core/types';
import type { Cells, TypedValue, Value } from '../core/values';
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

export function listText(items: Cells, type: Type, scope: Scope): string {
  if (items.unordered) unsupported('printing a hash table, whose order we cannot match');
  return items.map((value) => textOf({ type, value: value ?? null }, scope)).join(', ');
}

function libraryText({ type, value }: TypedValue, library: Library, scope: Scope): string {
  const entry = library.entryOf(type);
  const { T, K, V } = library.bindingsOf(type);
  if (isLibrary(type, 'String')) return value as string;
  if (isLibrary(type, 'BigInteger')) return `${(value as { big: bigint }).big}`;
  if (entry?.family === 'builder') return (value as { text: string }).text;
  if (entry?.family === 'exception')
    return exceptionText({ ...(value as Exception), message: messageOf(value as Exception) });
  if (isLibrary(type, 'Entry') && K && V)
    return [K, V]
      .map((half, index) => textOf({ type: half, value: (value as Cells)[index] ?? null }, scope))
      .join('=');
  if (K && V) return `{${listText(value as Cells, libraryType('Entry', K, V), scope)}}`;
  return T ? `[${listText(value as Cells, T, scope)}]` : unsupported(`printing a ${nameOf(type)}`);
}

/** A value as Java's `toString` gives it. */
export function textOf(given: TypedValue, scope: Scope): string {
  const { type, value } = given;
  const { library, machine } = scope.symbols;
  if (value === null) return 'null';
  if (isTruth(type)) return `${value === 1}`;
  if (isCharacter(type)) return String.fromCharCode(Number(value));
  if (type.kind === 'integer') return `${value}`;
  if (type.kind === 'real') return realText(Number(value), type.bits);
  if (type.kind === 'library') return libraryText(given, library, scope);
  if (type.kind === 'class' && type.constants) return type.constants[Number(value)] ?? '';
  return `${runSteps(machine.invoke(toStringOf(given, scope), [value])) as Value}`;
}

function toStringOf({ type, value }: TypedValue, { symbols: { routines } }: Scope): Routine {
  const [own] = routines.get(`${nameOf((value as Cells).type ?? type)}.toString`) ?? [];
  return own ?? unsupported(`printing ${nameOf(type)}, which gives its address`);
}

/** Like `textOf`, but a `toString` that joins the next object's text needs no room on the stack. */
export function textCodeOf({ type, get }: TypedExpression, scope: Scope): Code<string> {
  if (type.kind !== 'class' || type.constants)
    return mapped(get, (value) => textOf({ type, value }, scope));
  const { machine } = scope.symbols;
  return stepwise(function* (frame) {
    const value = get.steps ? yield* get.steps(frame) : get(frame);
    return `${value && (yield* machine.invoke(toStringOf({ type, value }, scope), [value]))}`;
  });
}

const grouped = (digits: string, flags: string): string =>
  flags.includes(',')
    ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
    : digits;

const BOXES: Readonly<Record<string, string>> = { int: 'Integer', char: 'Character' };

/** What `String.format` gives. */
export function formatted(
  format: string,
  values: readonly TypedValue[],
  scope: Scope,
  raise: Raise,
): string {
  let used = 0;
  return format.replace(
    /%([-+ 0,]*)(\d*)(?:\.(\d+))?([^]?)/g,
    (spec, flags: string, width: string, places: string | undefined, letter: string) => {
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
        const text = textOf(given, scope).slice(0, precision);
        return padded(letter === 'S' ? text.toUpperCase() : text, layout);
      }
      if (
        type.kind === 'integer' &&
        !isTruth(type) &&
        !isCharacter(type) &&
        /[dxXoc]/.test(letter)
      ) {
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
    },
  );
}
