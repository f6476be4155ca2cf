import { entry } from './entry';

export const MEMOISING = [
  entry(
    'stairs',
    `
const known = new Map();
function stairs(n) {
  if (n < 0 || n > 60) throw new RangeError();
  if (n < 2) return 1;
  if (!known.has(n)) known.set(n, stairs(n - 1) + stairs(n - 2));
  return known.get(n);
}`,
    ['0', '1', '2', '3', '4', '7', '12', '44'],
  ),
  entry(
    'grid-paths',
    `
const known = new Map();
function grid_paths(rows, columns) {
  if (rows < 1 || columns < 1) throw new RangeError();
  if (rows === 1 || columns === 1) return 1;
  const key = rows + ' ' + columns;
  if (!known.has(key)) known.set(key, grid_paths(rows - 1, columns) + grid_paths(rows, columns - 1));
  return known.get(key);
}`,
    ['1, 1', '1, 4', '3, 1', '2, 2', '2, 3', '3, 3', '4, 6', '17, 17'],
  ),
  entry(
    'fewest-coins',
    `
const known = new Map();
function fewest_coins(amount) {
  if (amount < 0) throw new RangeError();
  if (amount === 0) return 0;
  if (!known.has(amount)) {
    const rests = [1, 3, 4].filter((coin) => coin <= amount).map((coin) => amount - coin);
    known.set(amount, 1 + Math.min(...rests.map(fewest_coins)));
  }
  return known.get(amount);
}`,
    ['0', '1', '2', '3', '4', '6', '10', '23', '90'],
  ),
];
