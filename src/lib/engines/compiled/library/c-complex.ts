import type { FunctionTable } from '../core/library';
import { hypot, ROUNDED } from './rounded-maths';

// C's `double complex`, as far as a Fourier transform or a fractal needs it.

type Complex = [re: number, im: number];

const { cos, exp, sin } = ROUNDED;

/** By the ratio of the divisor's parts, as gcc does it. */
function quotient([a, b]: Complex, [c, d]: Complex): Complex {
  if (Math.abs(c) < Math.abs(d)) {
    const [ratio, size] = [c / d, c * (c / d) + d];
    return [(a * ratio + b) / size, (b * ratio - a) / size];
  }
  const [ratio, size] = [d / c, d * (d / c) + c];
  return [(b * ratio + a) / size, (b - a * ratio) / size];
}

/** A real operand is not made complex first, which could change the sign of a zero. */
export const COMPLEX_NUMBERS: FunctionTable = {
  '+(_Complex, _Complex): _Complex': ([a, b]: Complex, [c, d]: Complex) => [a + c, b + d],
  '+(_Complex, double): _Complex': ([a, b]: Complex, x: number) => [a + x, b],
  '+(double, _Complex): _Complex': (x: number, [a, b]: Complex) => [x + a, b],
  '-(_Complex, _Complex): _Complex': ([a, b]: Complex, [c, d]: Complex) => [a - c, b - d],
  '-(_Complex, double): _Complex': ([a, b]: Complex, x: number) => [a - x, b],
  '-(double, _Complex): _Complex': (x: number, [a, b]: Complex) => [x - a, -b],
  '*(_Complex, _Complex): _Complex': ([a, b]: Complex, [c, d]: Complex) => [
    a * c - b * d,
    a * d + b * c,
  ],
  '*(_Complex, double): _Complex': ([a, b]: Complex, x: number) => [a * x, b * x],
  '*(double, _Complex): _Complex': (x: number, [a, b]: Complex) => [x * a, x * b],
  '/(_Complex, _Complex): _Complex': quotient,
  '/(_Complex, double): _Complex': ([a, b]: Complex, x: number) => [a / x, b / x],
  'CMPLX(double, double): _Complex': (a: number, b: number) => [a, b],
  'creal(_Complex): double': ([a]: Complex) => a,
  'cimag(_Complex): double': ([, b]: Complex) => b,
  'cabs(_Complex): double': ([a, b]: Complex) => hypot(a, b),
  'carg(_Complex): double': ([a, b]: Complex) => Math.atan2(b, a),
  'conj(_Complex): _Complex': ([a, b]: Complex) => [a, -b],
  'cexp(_Complex): _Complex': ([a, b]: Complex) => [exp(a) * cos(b), exp(a) * sin(b)],
};
