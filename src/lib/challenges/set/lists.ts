import { entry } from './entry';

export const LISTS = [
  entry(
    'list-sum',
    `
function list_sum(items) {
  return items.length === 0 ? 0 : items[0] + list_sum(items.slice(1));
}`,
    ['[]', '[4]', '[3, 5]', '[2, -7, 1]', '[5, 2, 8, 1]', '[9, 9, 0, 3, 6, 2]'],
  ),
  entry(
    'largest',
    `
function largest(items) {
  if (items.length === 0) throw new RangeError();
  return items.length === 1 ? items[0] : Math.max(items[0], largest(items.slice(1)));
}`,
    ['[4]', '[-3]', '[3, 5]', '[5, 3]', '[2, 9, 4]', '[-5, -2, -8]', '[5, 2, 8, 1, 7]'],
  ),
  entry(
    'is-sorted',
    `
function is_sorted(items) {
  return items.length < 2 || (items[0] <= items[1] && is_sorted(items.slice(1)));
}`,
    ['[]', '[4]', '[1, 2]', '[2, 1]', '[3, 3]', '[1, 3, 2]', '[1, 4, 3, 5]', '[1, 2, 2, 7, 9]'],
  ),
  entry(
    'reverse-in-place',
    `
function reverse_part(items, low, high) {
  if (low >= high) return;
  if (low < 0 || high >= items.length) throw new RangeError();
  [items[low], items[high]] = [items[high], items[low]];
  reverse_part(items, low + 1, high - 1);
}`,
    [
      '[4], 0, 0',
      '[1, 2], 0, 1',
      '[1, 2, 3], 0, 2',
      '[1, 2, 3, 4], 0, 3',
      '[5, 2, 8, 1, 7], 1, 3',
      '[1, 2, 3, 4, 5, 6], 0, 5',
    ],
    { compare: ['arguments'] },
  ),
];
