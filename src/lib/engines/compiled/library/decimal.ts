/** A number's size in decimal: 0.`digits` × 10^`point`. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** Every digit of a double's exact value, which is what C rounds. */
export function exactDecimal(value: number): Decimal {
  let [scaled, places] = [Math.abs(value), 0];
  for (; !Number.isInteger(scaled); places++) scaled *= 2;
  const digits = (BigInt(scaled) * 5n ** BigInt(places)).toString();
  return { digits, point: digits.length - places };
}

export type Ties = 'even' | 'up';

/** Its first `count` digits as a whole number, rounded. */
function leading({ digits }: Decimal, count: number, ties: Ties): string {
  if (count < 0) return '0';
  const kept = BigInt(digits.slice(0, count).padEnd(count, '0') || 0);
  const rest = digits.slice(count).replace(/0+$/, '');
  const isUp = rest > '5' || (rest === '5' && (ties === 'up' || kept % 2n === 1n));
  return (kept + BigInt(isUp)).toString();
}

export function fixed(decimal: Decimal, places: number, ties: Ties): string {
  const digits = leading(decimal, decimal.point + places, ties).padStart(places + 1, '0');
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

function significant(
  decimal: Decimal,
  count: number,
  ties: Ties,
): [digits: string, exponent: number] {
  const digits = leading(decimal, count, ties).padStart(count, '0');
  return [
    digits.slice(0, count),
    /^0*$/.test(digits) ? 0 : decimal.point - 1 + digits.length - count,
  ];
}

export function scientific(decimal: Decimal, places: number, ties: Ties): string {
  const [digits, exponent] = significant(decimal, places + 1, ties);
  const power = `${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
  return `${digits.charAt(0)}${places > 0 ? '.' : ''}${digits.slice(1)}e${power}`;
}

/** C's `%g`, and what `cout` does by default. */
export function general(decimal: Decimal, precision: number, keepsZeros: boolean): string {
  const count = Math.max(precision, 1);
  const [, exponent] = significant(decimal, count, 'even');
  const text =
    exponent < -4 || exponent >= count
      ? scientific(decimal, count - 1, 'even')
      : fixed(decimal, count - 1 - exponent, 'even');
  return keepsZeros || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

export const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

export interface Layout {
  readonly flags: string;
  readonly width: number;
}

/** A sign, and padding to a width, by printf's flags. */
export function laidOut(
  digits: string,
  negative: boolean,
  { flags, width }: Layout,
  prefix = '',
): string {
  const front =
    (negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '') + prefix;
  if (flags.includes('-')) return (front + digits).padEnd(width);
  return flags.includes('0')
    ? front + digits.padStart(width - front.length, '0')
    : (front + digits).padStart(width);
}

export const padded = (text: string, { flags, width }: Layout): string =>
  flags.includes('-') ? text.padEnd(width) : text.padStart(width);
