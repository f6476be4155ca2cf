// JavaScript's own functions are often one out in the last digit, and then log(243) / log(3) falls
// on the other side of 5. These work with far more bits, and round once, as C's and Java's nearly always do.

const BITS = 160;
const SHIFT = BigInt(BITS);
const ONE = 1n << SHIFT;

const fixed = (value: number): bigint => BigInt(Math.round(value * 2 ** BITS));
const rounded = (value: bigint): number => Number(value) / 2 ** BITS;
const times = (a: bigint, b: bigint): bigint => (a * b) / ONE;
const over = (a: bigint, b: bigint): bigint => (a << SHIFT) / b;

/** z + z³/3 + z⁵/5 …, or with `sign` −1 the same with alternating signs, which is the arc tangent. */
function oddSeries(z: bigint, sign = 1n): bigint {
  const square = sign * times(z, z);
  let sum = 0n;
  for (let [power, n] = [z, 1n]; power !== 0n; power = times(power, square), n += 2n)
    sum += power / n;
  return sum;
}

const LN2 = 2n * oddSeries(ONE / 3n);
const TURN = 32n * oddSeries(ONE / 5n, -1n) - 8n * oddSeries(ONE / 239n, -1n);

function logOf(value: number): bigint {
  const twos = Math.round(Math.log2(value));
  const rest = fixed(value / 2 ** twos);
  return 2n * oddSeries(over(rest - ONE, rest + ONE)) + BigInt(twos) * LN2;
}

/** The terms xⁿ/n!, summed apart by n modulo 4. */
function quarters(x: bigint): [bigint, bigint, bigint, bigint] {
  const sums: [bigint, bigint, bigint, bigint] = [0n, 0n, 0n, 0n];
  for (let [term, n] = [ONE, 0]; term !== 0n; term = times(term, x) / BigInt(++n))
    sums[(n % 4) as 0 | 1 | 2 | 3] += term;
  return sums;
}

function expOf(x: bigint): number {
  const twos = x / LN2;
  return rounded(quarters(x - twos * LN2).reduce((a, b) => a + b)) * 2 ** Number(twos);
}

function onCircle(angle: number): { cos: bigint; sin: bigint } {
  const [a, b, c, d] = quarters(fixed(angle) % TURN);
  return { cos: a - c, sin: b - d };
}

const isWithin = (value: number, most: number): boolean =>
  Math.abs(value) < most && Math.abs(value) > 1 / most;

/** Zero, infinity and what is near them are left to JavaScript's own. */
const refined =
  (own: (x: number) => number, most: number, better: (x: number) => number) =>
  (x: number): number =>
    isWithin(x, most) && isWithin(own(x), 1e300) ? better(x) : own(x);

const LN10 = logOf(10);

export const ROUNDED = {
  exp: refined(Math.exp, 1e20, (x) => expOf(fixed(x))),
  log: refined(Math.log, 1e300, (x) => rounded(logOf(x))),
  log10: refined(Math.log10, 1e300, (x) => rounded(over(logOf(x), LN10))),
  sin: refined(Math.sin, 1e12, (x) => rounded(onCircle(x).sin)),
  cos: refined(Math.cos, 1e12, (x) => rounded(onCircle(x).cos)),
  tan: refined(Math.tan, 1e12, (x) => rounded(over(onCircle(x).sin, onCircle(x).cos))),
};

export const log2 = refined(Math.log2, 1e300, (x) => rounded(over(logOf(x), LN2)));

export function power(base: number, exponent: number): number {
  const own = base === 1 ? 1 : base ** exponent;
  if (!isWithin(own, 1e300) || !isWithin(base, 1e300) || !isWithin(exponent, 1e12)) return own;
  // A whole result may lie just halfway between two doubles, so it is worked out exactly.
  if (Number.isInteger(base) && Number.isInteger(exponent) && exponent > 0 && base !== -1)
    return Math.abs(own) < 2 ** 40 ? Math.round(own) : Number(BigInt(base) ** BigInt(exponent));
  return exponent === 2
    ? base * base
    : Math.sign(own) * expOf(times(logOf(Math.abs(base)), fixed(exponent)));
}

export function hypot(x: number, y: number): number {
  const own = Math.hypot(x, y);
  if (!isWithin(own, 1e12)) return own;
  const [a, b, near] = [fixed(x), fixed(y), fixed(own)];
  return rounded((near + (a * a + b * b) / near) / 2n);
}
