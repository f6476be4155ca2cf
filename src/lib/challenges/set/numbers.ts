import { entry } from './entry';

export const NUMBERS = [
  entry(
    'sum-to',
    `
function sum_to(n) {
  if (n < 0) throw new RangeError();
  return n === 0 ? 0 : n + sum_to(n - 1);
}`,
    ['0', '1', '2', '3', '5', '10', '30'],
  ),
  entry(
    'factorial',
    `
function factorial(n) {
  if (n < 0) throw new RangeError();
  return n === 0 ? 1 : n * factorial(n - 1);
}`,
    ['0', '1', '2', '3', '4', '5', '10', '12'],
  ),
  entry(
    'count-up',
    `
function count_up(n) {
  if (n < 0) throw new RangeError();
  if (n === 0) return;
  count_up(n - 1);
  console.log(n);
}`,
    ['0', '1', '2', '3', '6'],
    { compare: ['output'] },
  ),
  entry(
    'power',
    `
function power(base, exponent) {
  if (exponent < 0) throw new RangeError();
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}`,
    ['2, 0', '5, 1', '3, 2', '2, 3', '0, 3', '-2, 3', '10, 4', '2, 10'],
  ),
  entry(
    'digit-sum',
    `
function digit_sum(n) {
  if (n < 0) throw new RangeError();
  return n < 10 ? n : (n % 10) + digit_sum(Math.floor(n / 10));
}`,
    ['0', '7', '9', '10', '42', '99', '305', '4096', '987654'],
  ),
  entry(
    'gcd',
    `
function gcd(a, b) {
  if (a < 0 || b < 0) throw new RangeError();
  return b === 0 ? a : gcd(b, a % b);
}`,
    ['7, 0', '0, 4', '6, 3', '5, 5', '7, 5', '8, 12', '48, 18', '21, 13'],
  ),
  entry(
    'fibonacci',
    `
function fibonacci(n) {
  if (n < 0) throw new RangeError();
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}`,
    ['0', '1', '2', '3', '4', '6', '10'],
  ),
];
