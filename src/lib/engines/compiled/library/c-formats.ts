import { unsupported, wrong } from '../core/errors';
import { wrapper, type Numeric } from '../core/numbers';
import { integer, isCharacter, isNumber, nameOf, targetOf, type Type } from '../core/types';
import {
  store,
  bytesAt,
  checked,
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
import { REAL, WHOLE, WORD, type Input } from './input';

const MAX_WIDTH = 100_000;

export const pointerIn = ({ type, value }: TypedValue): Pointer | null =>
  type.kind === 'array' ? { cells: value as Cells, index: 0 } : (value as Pointer | null);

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
export function printed(format: string, values: readonly TypedValue[]): string {
  let used = 0;
  const next = (spec: string): TypedValue =>
    values[used++] ?? wrong(`There is no value for ${spec}.`);
  return format.replace(
    /%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|I64|)([^]?)/g,
    (
      spec,
      flags: string,
      width: string,
      places: string | undefined,
      size: string,
      letter: string,
    ) => {
      if (letter === '%') return '%';
      const wide = width === '*' ? Number(next(spec).value) : Number(width);
      const asked =
        places === '*' ? Number(next(spec).value) : places === undefined ? -1 : Number(places);
      if (!/[diuxXocsfFeEgG]/.test(letter) || Math.max(Math.abs(wide), asked) > MAX_WIDTH)
        unsupported(`the format ${spec}`);
      const [layout, precision] = [
        { flags: wide < 0 ? `-${flags}` : flags, width: Math.abs(wide) },
        asked < 0 ? undefined : asked,
      ];
      const given = next(spec);
      const { type, value } = given;

      if (letter === 's' && isCharacter(targetOf(type)))
        return padded(bytesAt(pointerIn(given), precision), layout);
      if (/[feg]/i.test(letter) && type.kind === 'real')
        return realText(Number(value), letter, precision ?? 6, layout);
      if (letter === 'c' && type.kind === 'integer')
        return padded(
          String.fromCharCode(Number(BigInt.asUintN(8, BigInt(value as Numeric)))),
          layout,
        );
      const isTooShort =
        /^[lzI]/.test(size) && isNumber(type) && type.bits < 64 && (value as number) < 0;
      if (/[diuxo]/i.test(letter) && type.kind === 'integer' && !isTooShort)
        return wholeText(value as Numeric, size, letter, precision, layout);
      return wrong(`${spec} does not print ${nameOf(type)}, and would give rubbish.`);
    },
  );
}

/** Reads one value of a type into a place. False if the input has none there. */
export function readInto(input: Input, type: Type, place: Pointer): boolean {
  if (!isNumber(type)) return wrong(`${nameOf(type)} cannot be read from the input.`);
  const text = input.next(type.kind === 'real' ? REAL : WHOLE);
  if (text === undefined) return false;
  store(
    place,
    type.kind === 'integer'
      ? wrapper(type)(BigInt(text.replace('+', '')))
      : type.bits === 32
        ? Math.fround(Number(text))
        : Number(text),
  );
  return true;
}

/** What scanf does. Visual Studio's sizes, which follow some of the pointers, are passed over. */
export function scanned(input: Input, format: string, values: readonly TypedValue[]): number {
  const places = values.filter(
    ({ type }, index) =>
      !(isNumber(type) && isCharacter(targetOf(values[index - 1]?.type ?? type))),
  );
  let count = 0;
  for (const [spec, skip, width, size = '', letter] of format.matchAll(
    /%(\*?)(\d*)(hh|h|ll|l|z|I64|)(\[\^?\]?[^\]]*\]|[^])|\s+|[^]/g,
  )) {
    if (letter === undefined) {
      if (spec.trim() === '') input.next(/(?:)/);
      else if (input.peek(/[^]/) !== spec) break;
      else input.take(/[^]/);
      continue;
    }
    if (!/^([diufegsc]|\[\^\n\])$/.test(letter) || (width && /[diufegc]/.test(letter)))
      unsupported(`the format ${spec}`);
    const given = skip ? undefined : (places[count] ?? wrong(`There is no place for ${spec}.`));
    const type =
      given && (targetOf(given.type) ?? wrong(`scanf needs an address for ${spec}. Is & missing?`));
    const bits = /[feg]/.test(letter)
      ? size
        ? 64
        : 32
      : /[diu]/.test(letter)
        ? ({ '': 32, h: 16, hh: 8 }[size] ?? 64)
        : 8;
    if (
      type &&
      !(isNumber(type) && type.bits === bits && (type.kind === 'real') === /[feg]/.test(letter))
    )
      wrong(`${spec} does not read ${nameOf(type)}.`);

    const place = given ? checked(pointerIn(given)) : { cells: [], index: 0 };
    if (/^[diufeg]/.test(letter)) {
      if (!readInto(input, type ?? integer('', 64), place))
        return count === 0 && input.isOver ? -1 : count;
    } else {
      const most = width ? `{1,${width}}` : '+';
      const text =
        letter === 'c'
          ? input.take(/[^]/)
          : letter === 's'
            ? input.next(new RegExp(WORD.source.replace(/\+$/, most)))
            : input.take(new RegExp(`[^\\n]${most}`));
      if (text === undefined) return count === 0 && input.isOver ? -1 : count;
      if (given) writeBytes(place, letter === 'c' ? text : `${text}\0`);
    }
    if (given) count++;
  }
  return count;
}
