import { entry } from './entry';

export const HALVING = [
  entry(
    'binary-search',
    `
function binary_search(items, target, low, high) {
  if (low > high) return -1;
  if (low < 0 || high >= items.length) throw new RangeError();
  const middle = Math.floor((low + high) / 2);
  if (items[middle] === target) return middle;
  if (items[middle] < target) return binary_search(items, target, middle + 1, high);
  return binary_search(items, target, low, middle - 1);
}`,
    [
      '[], 3, 0, -1',
      '[3], 3, 0, 0',
      '[3], 5, 0, 0',
      '[3], 1, 0, 0',
      '[1, 3], 3, 0, 1',
      '[1, 3, 5], 1, 0, 2',
      '[1, 3, 5], 4, 0, 2',
      '[1, 3, 5, 7, 9, 11, 13], 13, 0, 6',
      '[1, 3, 5, 7, 9, 11, 13], 5, 0, 6',
      '[1, 3, 5, 7, 9, 11, 13], 8, 0, 6',
    ],
  ),
  entry(
    'fast-power',
    `
function power_mod(base, exponent, modulus) {
  if (exponent < 0 || modulus < 2) throw new RangeError();
  if (exponent === 0) return 1;
  const half = power_mod(base, Math.floor(exponent / 2), modulus);
  const square = (half * half) % modulus;
  return exponent % 2 === 0 ? square : (square * base) % modulus;
}`,
    [
      '3, 0, 7',
      '9, 1, 7',
      '3, 2, 7',
      '2, 3, 5',
      '2, 10, 1000',
      '7, 13, 100',
      '3, 1000, 1009',
      '5, 1000000000, 997',
    ],
  ),
  entry(
    'merge-sort',
    `
function merge_sort(items, low, high) {
  if (low >= high) return;
  if (low < 0 || high >= items.length) throw new RangeError();
  const middle = Math.floor((low + high) / 2);
  merge_sort(items, low, middle);
  merge_sort(items, middle + 1, high);
  const [left, right] = [items.slice(low, middle + 1), items.slice(middle + 1, high + 1)];
  for (let i = low; i <= high; i++)
    items[i] = right.length === 0 || left[0] <= right[0] ? left.shift() : right.shift();
}`,
    [
      '[4], 0, 0',
      '[1, 2], 0, 1',
      '[2, 1], 0, 1',
      '[3, 1, 2], 0, 2',
      '[2, 3, 1, 2], 0, 3',
      '[9, 5, 2, 8, 1], 1, 3',
      '[5, 2, 8, 4, 7, 3, 6, 1], 0, 7',
    ],
    { compare: ['arguments'] },
  ),
];
