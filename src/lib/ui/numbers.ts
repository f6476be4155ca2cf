const superscript = (n: number): string =>
  String(n).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));

/** Every digit, in threes. */
export const exact = (count: bigint | number): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, ',');

function exponentOf(power: bigint, base: number): number | undefined {
  const digits = power.toString(base);
  return /^10+$/.test(digits) ? digits.length - 1 : undefined;
}

/** A count in little room, and still true: its digits, else its formula, else a lower bound. */
export function brief(count: bigint): string {
  if (count < 1_000_000n) return exact(count);
  const formulas = [
    [exponentOf(count + 1n, 2), '2^−1'],
    [exponentOf(count + 1n, 3), '3^−1'],
    [exponentOf(2n * count + 1n, 3), '(3^−1)/2'],
  ] as const;
  const [exponent, formula] = formulas.find(([found]) => found !== undefined) ?? [];
  return exponent && formula
    ? formula.replace('^', superscript(exponent))
    : `> ${powerOfTen(String(count - 1n).length - 1)}`;
}

export const powerOfTen = (exponent: number): string => `10${superscript(exponent)}`;

const SECONDS = { year: 31_557_600n, day: 86_400n, hour: 3_600n, minute: 60n, second: 1n };

export type TimeUnit = keyof typeof SECONDS;

export interface Duration {
  readonly amount: bigint;
  readonly unit: TimeUnit;
}

/** In the largest unit of which it holds at least two, to the nearest one. */
export function durationOf(seconds: bigint): Duration {
  const units = Object.keys(SECONDS) as TimeUnit[];
  const unit = units.find((name) => seconds >= 2n * SECONDS[name]) ?? 'second';
  return { unit, amount: (seconds + SECONDS[unit] / 2n) / SECONDS[unit] };
}
