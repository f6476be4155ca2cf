import type { Example } from '$lib/editor/examples';
import type { Shape, Tone } from '$lib/player/board/shapes';
import { bundle, grid, node, path, pegs, Pen, row, tag, unfolding, type Figure } from './figures';

/** The first `pieces` of its four. */
function koch(pieces: number, tone: Tone): Figure {
  const pen = new Pen([6, 74]);
  const curve = (order: number, length: number, turns = [0, 60, -120, 60]): void => {
    if (order === 0) return pen.forward(length);
    for (const turn of turns) {
      pen.left(turn);
      curve(order - 1, length / 3);
    }
  };
  curve(3, 156, [0, 60, -120, 60].slice(0, pieces));
  return [path(pen.d, tone, { width: 1.5 })];
}

/** With a branch at each of these angles from the trunk. */
function tree(angles: readonly number[], tone: Tone): Figure {
  const pen = new Pen([84, 98]);
  const branch = (height: number, length: number, turns: readonly number[] = [30, -30]): void => {
    pen.forward(length);
    for (const turn of height > 1 ? turns : []) {
      pen.left(turn);
      branch(height - 1, length * 0.75);
      pen.left(-turn);
    }
    pen.forward(-length);
  };
  pen.left(90);
  branch(5, 31, angles);
  return [path(pen.d, tone, { width: 1.5 })];
}

/** A moment of each example's run. */
const FIGURES: Record<Example, () => Figure> = {
  hanoi: () => [...pegs([[3], [2, 1], []]), bundle([59, 51], [50, 38])],
  'hanoi-outline': () => pegs([[3, 2, 1], [], [3, 2, 1]], 'faint'),
  factorial: () => unfolding('factorial(4)', '4 * factorial(3)', '4 * 6'),
  power: () => unfolding('power(2, 10)', 'power(4, 5)', '4 * power(4, 4)'),
  fibonacci: () => unfolding('fib(5)', 'fib(4) + fib(3)', '3 + fib(3)'),
  'fibonacci-memo': () => unfolding('fib(5)', 'fib(4) + fib(3)', '3 + memo[3]'),
  'list-sum': () => row([3, 1, 4, 2, 5], [2, 5], { 3: 'items' }),
  palindrome: () => row(Array.from('RACECAR'), [1, 6], { 3: 'text' }),
  'binary-search': () => row([2, 3, 5, 7, 11, 13, 17], [4, 7], { 4: 'lo', 6: 'hi' }),
  'merge-sort': () => row([2, 4, 5, 8, 3, 7, 1, 6], [4, 8], { 4: 'lo', 7: 'hi' }),
  quicksort: () => row([3, 1, 2, 4, 7, 8, 5, 6], [0, 8], { 3: 'p' }),
  permutations: () => row(Array.from('bca'), [1, 3], { 1: 'k' }),
  queens: () => grid(24, '.Q.:', ':.:Q', 'Q:.:', ':.@.'),
  maze: () => grid(19, '######', '#***.#', '#.#@##', '#.#.E#', '######'),
  'tree-height': () => [
    path('M58 50L98 18L134 50', 'floor'),
    path('M30 84L58 50L86 84', 'own'),
    ...[node([98, 18], 4, 'floor'), node([134, 50], 5, 'floor')],
    ...[node([58, 50], 2), node([30, 84], 1), node([86, 84], 3)],
  ],
  'reverse-list': () => [
    bundle([85, 22], [80, 40]),
    path('M31 42H46', 'floor', { hasArrow: true }),
    ...['M73 42H89', 'M133 42H118'].map((d) => path(d, 'own', { hasArrow: true })),
    ...[2, 3, 4, 5].map((key) => node([43 * key - 68, 42], key, key > 2 ? 'own' : 'floor')),
    tag([58, 78], 'head'),
  ],
  koch: () => [...koch(4, 'floor'), ...koch(2, 'accent')],
  'fractal-tree': () => [...tree([30, -30], 'floor'), ...tree([30], 'accent')],
};

export const pictureOf = (name: Example): Shape[] =>
  FIGURES[name]().map((shape, index) => ({ ...shape, key: `${index}` }));
