import type { Decimal } from './decimal';

// The digits that Java 17 gives a double or a float. They are mostly the fewest that tell it from its
// neighbours, as JavaScript's are, but not for large whole numbers such as 2⁶⁰.

const bitsIn = (value: bigint): number => value.toString(2).length;

/** All the digits, but for those that are plainly noise. */
function ofWhole(whole: bigint, precision: number): Decimal {
  const unit = 10n ** BigInt(String(2 ** Math.max(bitsIn(whole) - 2 - precision, 0)).length - 1);
  const text = String(((whole + unit / 2n) / unit) * unit);
  return { digits: text.replace(/(?<=.)0+$/, ''), point: text.length };
}

/** Writes digits until what is left over is less than the gap to the next value can tell. */
function ofAny(size: number, precision: number): Decimal {
  let [scaled, scale] = [size, 1n];
  for (; !Number.isInteger(scaled); scale *= 2n) scaled *= 2;
  const whole = BigInt(scaled);
  const isPowerOfTwo = (whole & (whole - 1n)) === 0n;
  const point = Number(size.toExponential(20).split('e')[1]) + 1;
  const [up, down] = [10n ** BigInt(Math.max(1 - point, 0)), 10n ** BigInt(Math.max(point - 1, 0))];
  // All three are in one unit, which is fine enough for them to be whole.
  const fine = 1n << BigInt(precision + 1);
  const one = scale * fine * down;
  let rest = whole * fine * up;
  let slack = (up << BigInt(bitsIn(whole))) / (isPowerOfTwo ? 2n : 1n);

  // Java adds two of them in a long if they fit one, and the sum may overflow.
  const longest = ((one | rest | slack) & -(one | rest | slack)) << 63n;
  const least = point <= -3 || point > 8 ? 2 : 1;
  for (let count = 1, digits = 0n; ; count++, rest *= 10n, slack *= 10n) {
    digits = digits * 10n + rest / one;
    rest %= one;
    const overflows = (value: bigint): boolean => 10n * one < longest && 10n * value >= longest;
    const low = rest < slack;
    const high = rest + slack > one && (overflows(slack) || !overflows(rest + slack));
    if (count < least || !(low || high)) continue;
    const isUp = high && (!low || 2n * rest + (digits % 2n) > one);
    const text = String(digits + BigInt(isUp));
    return { digits: text.replace(/0+$/, ''), point: point + text.length - count };
  }
}

export function javaDecimal(value: number, bits: 32 | 64 = 64): Decimal {
  const size = Math.abs(value);
  // The smallest values have fewer bits.
  const precision = Math.min(
    bits === 64 ? 53 : 24,
    Math.floor(Math.log2(size || 1)) + (bits === 64 ? 1075 : 150),
  );
  return Number.isInteger(size) && size < 2 ** 63
    ? ofWhole(BigInt(size), precision)
    : ofAny(size, precision);
}
