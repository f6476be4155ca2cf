import { entry } from './entry';

export const HANOI = [
  entry(
    'hanoi',
    `
function hanoi(n, source, target, spare) {
  if (n < 0) throw new RangeError();
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  console.log(source, target);
  hanoi(n - 1, spare, target, source);
}`,
    [
      '1, "A", "C", "B"',
      '1, "B", "A", "C"',
      '2, "A", "C", "B"',
      '2, "C", "B", "A"',
      '3, "A", "C", "B"',
      '4, "A", "B", "C"',
    ],
    { compare: ['moves'] },
  ),
];
