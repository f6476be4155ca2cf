import { expect, test } from 'vitest';
import { figuresOf } from '$lib/player/tree/figures';
import { TreeView } from '$lib/player/tree/tree-view.svelte';
import { play, stopsOf } from '../support/boards.js';

/** What the tree has on /code/ at 1366×768, beside a board. */
const ROOM = { width: 560, height: 250 };

function treeOf(playback, size = ROOM) {
  const view = new TreeView(
    () => playback,
    () => size,
  );
  const { board, words, trust } = playback;
  const figures = figuresOf({ layout: view.layout, board, words, trust, interactive: true });
  const nodes = view.layout.nodes.map((node, index) => ({ ...node, ...figures[index] }));
  return { nodes, isWhole: !view.window && nodes.every(({ shape }) => shape !== 'folded') };
}
const described = (playback) => treeOf(playback).nodes.map(({ description }) => description);
const namesOn = ({ moment }) => moment.stack.map(({ call }) => call.name);

const MERGE_SORT = `function sort(a, lo, hi) {
  if (lo >= hi) return;
  const mid = (lo + hi) >> 1;
  sort(a, lo, mid);
  sort(a, mid + 1, hi);
  merge(a, lo, hi);
}
function merge(a, lo, hi) {
  const part = a.slice(lo, hi + 1).sort();
  for (let k = lo; k <= hi; k++) a[k] = part[k - lo];
}
sort([5, 2, 8, 4, 7, 3, 6, 1], 0, 7);`;

const FIB = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(6);';

const QUEENS = `const isSafe = (columns, row, column) =>
  columns.slice(0, row).every((other, at) => other !== column && Math.abs(other - column) !== row - at);
function place(columns, row) {
  if (row === 4) return console.log(columns);
  for (let column = 0; column < 4; column++) {
    if (!isSafe(columns, row, column)) continue;
    columns[row] = column;
    place(columns, row + 1);
  }
}
place([0, 0, 0, 0], 0);`;

const HEIGHT = `class Node:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right
def height(node):
    return 0 if node is None else 1 + max(height(node.left), height(node.right))
print(height(Node(5, Node(3))))`;

const DECORATED = `def memo(f):
    seen = {}
    def wrapper(*args):
        if args not in seen:
            seen[args] = f(*args)
        return seen[args]
    return wrapper
@memo
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
fib(3)`;

test.each([
  ['a merge sort of 8', MERGE_SORT, 15 + 7],
  ['fib(6)', FIB, 25],
  ['4 queens', QUEENS, 17],
])(
  '%s is in view whole, with every label complete and clear of the next',
  async (_, source, calls) => {
    const { nodes, isWhole } = treeOf(await play('javascript', source));
    expect([nodes.length, isWhole]).toEqual([calls, true]);
    expect(nodes.filter(({ label }) => !label || /…$/.test(label))).toEqual([]);
    for (const [index, { x, y, width }] of nodes.entries()) {
      const next = nodes.slice(index + 1).find((other) => other.y === y);
      expect(x + width / 2).toBeLessThanOrEqual(next ? next.x - next.width / 2 : ROOM.width);
    }
  },
);

test('a search shows its dead ends and solutions, and a sum shows none', async () => {
  const outcomes = async (language, source) =>
    treeOf(await play(language, source)).nodes.flatMap(({ outcome }) => outcome ?? []);
  const half = ['dead-end', 'dead-end', 'solution'];
  expect(await outcomes('javascript', QUEENS)).toEqual([...half, ...half.toReversed()]);
  expect(await outcomes('javascript', FIB)).toEqual([]);
  expect(await outcomes('python', DECORATED)).toEqual([]);
});

test('a label leaves out what never changes, and names what does', async () => {
  expect(described(await play('javascript', QUEENS)).slice(0, 2)).toEqual([
    'place(row 0)',
    'place(row 1)',
  ]);
});

test('a list that holds itself has a label', async () => {
  const source = 'def f(a, n):\n    if n: f([a], n - 1)\na = [7]\na.append(a)\nf(a, 1)';
  expect(described(await play('python', source, { board: 'none' }))[1]).toMatch(/^f\(.*\[7 /);
});

test('constructors fold into their caller, and the run opens after them', async () => {
  const playback = await play('python', HEIGHT);
  expect(namesOn(playback)).toEqual(['', 'height']);
  const calls = ['height(node 5)', 'height(node 3)', ...Array(3).fill('height(None)')];
  expect(described(playback)).toEqual(['main program', ...calls]);
  playback.back();
  expect(playback.atStart).toBe(true);

  playback.unfold(playback.run.first);
  expect(described(playback).filter((text) => text.startsWith('__init__'))).toHaveLength(2);
  playback.step();
  expect(namesOn(playback)).toEqual(['', '__init__']);
});

test('a link into a folded helper still lands there', async () => {
  expect(namesOn(await play('python', HEIGHT, { at: '3' }))).toEqual(['', '__init__']);
  expect(namesOn(await play('python', HEIGHT, { at: '0' }))).toEqual(['']);
});

test('a decorator’s wrapper is no second call, and its memo’s answer is a leaf', async () => {
  const playback = await play('python', DECORATED);
  expect(described(playback).slice(1)).toEqual([3, 2, 1, 0, 1].map((n) => `fib(${n})`));
  const stacks = Array.from(stopsOf(playback), namesOn);
  expect(stacks.map(({ length }) => length - 1)).toEqual([1, 2, 3, 2, 3, 2, 1, 2, 1, 0, -1]);
  expect(new Set(stacks.flat())).toEqual(new Set(['', 'fib']));
});

test('trusting a size takes every call of that size or smaller as one step', async () => {
  const playback = await play('javascript', FIB);
  const { step } = treeOf(playback).nodes.find(({ description }) => description === 'fib(3)');
  playback.choose({ trustsize: `${step.size}` });
  const entered = Array.from(stopsOf(playback), ({ moment: { arrival } }) =>
    arrival.kind === 'enter' ? arrival.step.notes.labels[0] : [],
  );
  expect(entered.flat()).toEqual(['fib(6)', 'fib(5)', 'fib(4)', 'fib(4)']);
});
