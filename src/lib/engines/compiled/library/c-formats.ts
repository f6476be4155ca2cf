import { addressOf } from '../core/comparisons';
import type { CallContext, Scope } from '../core/scope';
import { unsupported, wrong } from '../core/errors';
import { wrapper, type Numeric } from '../core/numbers';
import {
  DOUBLE,
  integer,
  LONG,
  isCharacter,
  isNumber,
  nameOf,
  targetOf,
  type Type,
} from '../core/types';
import { layoutOf } from '../core/layout';
import {
  store,
  bytesAt,
  checked,
  read,
  writeBytes,
  type Cells,
  type Pointer,
  type TypedValue,
} from '../core/values';
import {
  exactDecimal,
  fixed,
  general,
  isNegative,
  laidOut,
  padded,
  scientific,
  type Layout,
} from './decimal';
import { clamped, Input, REAL, WORD } from './input';

const MAX_WIDTH = 100_000;

export const pointerIn = ({ type, value }: TypedValue): Pointer | null =>
  type.kind === 'array' ? { cells: value as Cells, index: 0 } : (value as Pointer | null);

/** `&name`, for an array of chars, is the same address as `name`. */
function asText(given: TypedValue): TypedValue {
  const row = given.type.kind === 'pointer' ? given.type.to : undefined;
  return row?.kind === 'array' && isCharacter(row.of) && given.value
    ? { type: row, value: read(checked(pointerIn(given))) }
    : given;
}

export function addressText(given: TypedValue, scope: Scope): string {
  const pointer = pointerIn(given);
  const size = layoutOf(targetOf(given.type) ?? given.type)?.size ?? 1;
  scope.symbols.machine.note('The addresses are made up. A real run has other ones each time.');
  return `0x${(0x550000000000 + addressOf(pointer, scope) + (pointer?.index ?? 0) * (size - 1)).toString(16)}`;
}

export function realText(value: number, letter: string, precision: number, layout: Layout): string {
  // Which NaN the hardware made decides whether it is printed with a minus.
  if (Number.isNaN(value)) return unsupported('printing a NaN');
  const keepsPoint = layout.flags.includes('#');
  let text = 'inf';
  if (Number.isFinite(value)) {
    const decimal = exactDecimal(value);
    text = /g/i.test(letter)
      ? general(decimal, precision, keepsPoint)
      : (/e/i.test(letter) ? scientific : fixed)(decimal, precision, 'even');
    if (keepsPoint && !text.includes('.')) text = text.replace(/(?=e|$)/, '.');
  }
  const flags = Number.isFinite(value) ? layout.flags : layout.flags.replaceAll('0', '');
  return laidOut(/[A-Z]/.test(letter) ? text.toUpperCase() : text, isNegative(value), {
    ...layout,
    flags,
  });
}

function wholeText(
  given: Numeric,
  size: string,
  letter: string,
  precision: number | undefined,
  layout: Layout,
): string {
  const signed = /[di]/.test(letter);
  const bits = size === 'hh' ? 8 : size === 'h' ? 16 : size ? 64 : 32;
  const value = BigInt(wrapper(integer('', bits, signed))(given));
  let digits =
    precision === 0 && value === 0n
      ? ''
      : (value < 0n ? -value : value).toString({ x: 16, X: 16, o: 8 }[letter] ?? 10);
  digits = digits.padStart(precision ?? 0, '0');
  const isMarked = layout.flags.includes('#');
  if (isMarked && letter === 'o' && !digits.startsWith('0')) digits = `0${digits}`;
  const flags = layout.flags
    .replace(signed ? /#/g : /[+ ]/g, '')
    .replace(precision === undefined ? /#/g : /0/g, '');
  const text = laidOut(
    digits,
    value < 0n,
    { ...layout, flags },
    isMarked && /x/i.test(letter) && value !== 0n ? '0x' : '',
  );
  return letter === 'X' ? text.toUpperCase() : text;
}

/** What printf prints. Where a value does not suit its conversion C prints rubbish, and we say so. */
export function printed(
  format: string,
  values: readonly TypedValue[],
  { scope }: CallContext,
): string {
  let used = 0;
  const next = (spec: string): TypedValue =>
    values[used++] ?? wrong(`There is no value for ${spec}.`);
  return format.replace(
    /%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|L|z|j|t|I64|)([^]?)/g,
    (
      spec,
      flags: string,
      width: string,
      places: string | undefined,
      size: string,
      letter: string,
    ) => {
      if (letter === '%') return '%';
      // glibc prints a stray % as it stands.
      if (/^%[\n),!:;]$/.test(spec)) return spec;
      const wide = width === '*' ? Number(next(spec).value) : Number(width);
      const asked =
        places === '*' ? Number(next(spec).value) : places === undefined ? -1 : Number(places);
      if (!/[diuxXocspfFeEgG]/.test(letter) || Math.max(Math.abs(wide), asked) > MAX_WIDTH)
        unsupported(`the format ${spec}`);
      const [layout, precision] = [
        { flags: wide < 0 ? `-${flags}` : flags, width: Math.abs(wide) },
        asked < 0 ? undefined : asked,
      ];
      const given = letter === 's' ? asText(next(spec)) : next(spec);
      const { type, value } = given;

      if (letter === 'p' && (targetOf(type) || type.kind === 'null'))
        return padded(value ? addressText(given, scope) : '(nil)', layout);
      if (letter === 's' && (isCharacter(targetOf(type)) || targetOf(type)?.kind === 'void'))
        return padded(bytesAt(pointerIn(given), precision), layout);
      if (/[feg]/i.test(letter) && type.kind === 'real')
        return realText(Number(value), letter, precision ?? 6, layout);
      if (letter === 'c' && type.kind === 'integer')
        return padded(
          String.fromCharCode(Number(BigInt.asUintN(8, BigInt(value as Numeric)))),
          layout,
        );
      const isTooShort =
        /^[lzjtI]/.test(size) && isNumber(type) && type.bits < 64 && (value as number) < 0;
      if (/[diuxo]/i.test(letter) && type.kind === 'integer' && !isTooShort)
        return wholeText(value as Numeric, size, letter, precision, layout);
      return wrong(`${spec} does not print ${nameOf(type)}, and would give rubbish.`);
    },
  );
}

/** Reads one number into a place. False if the input has none there, or, for `cin`, if it does not fit. */
export function readInto(
  input: Input,
  type: Type,
  place: Pointer,
  base = 10,
  clamps = false,
): boolean {
  if (!isNumber(type)) return wrong(`${nameOf(type)} cannot be read from the input.`);
  if (type.kind === 'real') {
    const text = input.next(REAL);
    return (
      text !== undefined &&
      (store(place, type.bits === 32 ? Math.fround(Number(text)) : Number(text)), true)
    );
  }
  const value = input.whole(base);
  if (value === undefined) return false;
  const kept = clamped(value, clamps ? type.bits : 64, type.signed);
  store(place, wrapper(type)(kept));
  return kept === value || !clamps;
}

const BASES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16 };

/** What scanf does. Visual Studio's sizes, which follow some of the pointers, are passed over. */
export function scanned(input: Input, format: string, values: readonly TypedValue[]): number {
  const places = values
    .map(asText)
    .filter(
      ({ type }, index, all) =>
        !(isNumber(type) && isCharacter(targetOf(all[index - 1]?.type ?? type))),
    );
  let [count, used] = [0, 0];
  const start = input.at;
  for (const [spec, skip, width, size = '', letter] of format.matchAll(
    /%(\*?)(\d*)(hh|h|ll|l|L|z|I64|)(\[\^?\]?[^\]]*\]|[^%])|\s+|%%|[^]/g,
  )) {
    if (letter === undefined) {
      if (spec.trim() === '' || spec === '%%') input.next(/(?:)/);
      if (spec.trim() === '') continue;
      if (input.peek(/[^]/) !== spec.at(-1)) return count === 0 && input.isOver ? -1 : count;
      input.take(/[^]/);
      continue;
    }
    if (!/^[diuoxXfegscn[]/.test(letter)) unsupported(`the format ${spec}`);
    const given = skip ? undefined : (places[used++] ?? wrong(`There is no place for ${spec}.`));
    const type =
      given && (targetOf(given.type) ?? wrong(`scanf needs an address for ${spec}. Is & missing?`));
    const [isReal, isText] = [/^[feg]/.test(letter), /^[sc[]/.test(letter)];
    const bits = isReal ? (size ? 64 : 32) : isText ? 8 : ({ '': 32, h: 16, hh: 8 }[size] ?? 64);
    if (type && !(isNumber(type) && type.bits === bits && (type.kind === 'real') === isReal))
      wrong(`${spec} does not read ${nameOf(type)}.`);
    const place = given ? checked(pointerIn(given)) : { cells: [], index: 0 };
    const most = width ? `{1,${width}}` : '+';
    if (letter === 'n') {
      store(place, input.at - start);
      continue;
    } else if (!isText) {
      // A width makes the next few characters all that there is to read.
      const field = width
        ? new Input((input.next(/(?:)/), input.peek(new RegExp(`[^]${most}`))) ?? '')
        : input;
      const isRead = readInto(field, type ?? (isReal ? DOUBLE : LONG), place, BASES[letter]);
      if (field !== input) input.at += field.at;
      if (!isRead) return count === 0 && input.isOver ? -1 : count;
    } else {
      const text =
        letter === 's'
          ? input.next(new RegExp(WORD.source.replace(/\+$/, most)))
          : input.take(
              new RegExp(
                letter === 'c'
                  ? `[^]{${width || 1}}?`
                  : `${letter.replace(/\\|\](?!$)/g, '\\$&')}${most}`,
              ),
            );
      if (text === undefined) return count === 0 && input.isOver ? -1 : count;
      if (given) writeBytes(place, letter === 'c' ? text : `${text}\0`);
    }
    if (given) count++;
  }
  return count;
}
