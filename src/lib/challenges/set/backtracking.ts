import { entry } from './entry';

export const BACKTRACKING = [
  entry(
    'binary-strings',
    `
function binary_strings(prefix, n) {
  if (n < 0) throw new RangeError();
  if (n === 0) return console.log(prefix);
  binary_strings(prefix + '0', n - 1);
  binary_strings(prefix + '1', n - 1);
}`,
    ['"10", 0', '"", 1', '"1", 1', '"", 2', '"", 3', '"01", 3'],
    { compare: ['output'], isAnyOrder: true },
  ),
  entry(
    'subset-sum',
    `
function can_make(items, target) {
  if (items.length === 0) return target === 0;
  const rest = items.slice(1);
  return can_make(rest, target - items[0]) || can_make(rest, target);
}`,
    [
      '[], 0',
      '[], 3',
      '[3], 3',
      '[3], 0',
      '[3], 6',
      '[2, 5], 5',
      '[2, 5], 7',
      '[2, 5], 4',
      '[4, 1, 6], 10',
      '[5, 2, 8, 3], 12',
    ],
  ),
  entry(
    'permutations',
    `
function permutations(done, rest) {
  if (rest === '') return console.log(done);
  for (let i = 0; i < rest.length; i++)
    permutations(done + rest[i], rest.slice(0, i) + rest.slice(i + 1));
}`,
    ['"ab", ""', '"", "a"', '"", "ab"', '"x", "ab"', '"", "abc"', '"", "abcd"'],
    { compare: ['output'], isAnyOrder: true },
  ),
  entry(
    'queens',
    `
function count_queens(n) {
  if (n < 1) throw new RangeError();
  function place(columns) {
    const row = columns.length;
    if (row === n) return 1;
    let ways = 0;
    for (let column = 0; column < n; column++) {
      const isSafe = (other, above) => other !== column && Math.abs(other - column) !== row - above;
      if (columns.every(isSafe)) ways += place([...columns, column]);
    }
    return ways;
  }
  return place([]);
}`,
    ['1', '2', '3', '4', '5'],
  ),
];
