// The programs that are measured. Each is `{ name, source }`, and its name gives its language.
import { randomLcg, range, shuffler } from 'd3';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/command.js';

export const LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'];

/** One of the editor's examples, with each `[before, after]` replaced wherever it occurs. */
function example(language, title, ...changes) {
  const folder = join(ROOT, 'src/lib/editor/examples', language);
  const name = readdirSync(folder).find((file) => file.startsWith(`${title}.`));
  let source = readFileSync(join(folder, name), 'utf8');
  for (const [before, after] of changes) {
    if (!source.includes(before)) throw new Error(`${name} has no "${before}"`);
    source = source.replaceAll(before, after);
  }
  return { name, source };
}

export const hanoi = (language, disks) => example(language, 'hanoi', ['hanoi(3', `hanoi(${disks}`]);

export function mergeSort(language, count) {
  const items = shuffler(randomLcg(1883))(range(count)).join(', ');
  return example(language, 'merge-sort', ['5, 2, 8, 4, 7, 3, 6, 1', items]);
}

/** The large programs are in Java, whose engine is quick enough to keep clear of the time limit. */
const java = (methods, main) => ({
  name: 'Main.java',
  source: `import java.util.*;
class Main {
  ${methods}
  public static void main(String[] args) {
    ${main}
  }
}`,
});

const fibonacci = (n) =>
  java(
    `static int fib(int n) {
    if (n < 2) return n;
    return fib(n - 1) + fib(n - 2);
  }`,
    `System.out.println(fib(${n}));`,
  );

const loop = (calls) =>
  java(
    'static int twice(int n) { return 2 * n; }',
    `for (int i = 0; i < ${calls}; i++) {
      if (twice(i) % 20 == 0) System.out.println(i);
    }`,
  );

/** Each call changes a list of 10,000 items, which every frame on the stack holds. */
const deep = (rounds) =>
  java(
    `static void fill(int[] items, int at, int depth) {
    items[at % items.length] = at;
    if (depth > 1) fill(items, at + 1, depth - 1);
  }`,
    `int[] items = new int[10000];
    for (int round = 0; round < ${rounds}; round++) fill(items, round * 400, 400);`,
  );

/** With no disks as the base case, there are two calls to each move. */
const printedMoves = (disks, second = 'spare, source, target') =>
  java(
    `static void hanoi(int n, char source, char spare, char target) {
    if (n == 0) return;
    hanoi(n - 1, source, target, spare);
    System.out.println("Move disk " + n + " from " + source + " to " + target);
    hanoi(n - 1, ${second});
  }`,
    `hanoi(${disks}, 'A', 'B', 'C');`,
  );

const movesOnLists = (disks) =>
  java(
    `static void hanoi(int n, Stack<Integer> source, Stack<Integer> spare, Stack<Integer> target) {
    if (n > 1) hanoi(n - 1, source, target, spare);
    target.push(source.pop());
    if (n > 1) hanoi(n - 1, spare, source, target);
  }`,
    `Stack<Integer> a = new Stack<>(), b = new Stack<>(), c = new Stack<>();
    for (int disk = ${disks}; disk > 0; disk--) a.push(disk);
    hanoi(${disks}, a, b, c);`,
  );

/** Each makes 100,000 calls or more, in a shape of its own. */
export const LARGE = {
  'fib(24)': fibonacci(24),
  'a loop of calls': loop(100_000),
  '400 deep with a long list': deep(250),
  'Hanoi, 16 disks': printedMoves(16),
};

/** Each spends a budget of the recording. */
export const LARGEST = {
  'fib(27)': fibonacci(27),
  'a loop of calls': loop(250_000),
  '400 deep with a long list': deep(600),
  'Hanoi, printed': hanoi('java', 18),
  'Hanoi, on lists': movesOnLists(17),
  'Hanoi, wrong': printedMoves(17, 'source, spare, target'),
  'only output': java('', 'for (int i = 0; i < 700000; i++) System.out.println(i % 1000);'),
};

const ROW = java(
  `static int sum(int[] items, int lo, int hi) {
    if (lo == hi) return items[lo]++;
    int mid = (lo + hi) / 2;
    return sum(items, lo, mid) + sum(items, mid + 1, hi);
  }`,
  `int[] items = new int[10000];
    for (int i = 0; i < items.length; i++) items[i] = i * 7919 % 1000;
    System.out.println(sum(items, 0, items.length - 1));`,
);

const GRID = java(
  `static int paths(int[][] table, int row, int col) {
    if (row == 0 || col == 0) return 1;
    if (table[row][col] == 0)
      table[row][col] = (paths(table, row - 1, col) + paths(table, row, col - 1)) % 97 + 1;
    return table[row][col];
  }`,
  'System.out.println(paths(new int[100][100], 99, 99));',
);

const LINKS = java(
  `static class Node { int value; Node left, right; }
  static int height(Node node) {
    return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right));
  }`,
  `Node[] nodes = new Node[2001];
    for (int i = 2000; i > 0; i--) {
      nodes[i] = new Node();
      nodes[i].value = i;
      if (2 * i <= 2000) nodes[i].left = nodes[2 * i];
      if (2 * i < 2000) nodes[i].right = nodes[2 * i + 1];
    }
    System.out.println(height(nodes[1]));`,
);

/** Five sides of 4,096 strokes each. */
const DRAWING = {
  name: 'koch.py',
  source: `from turtle import forward, left
def koch(order, length):
    if order == 0:
        return forward(length)
    for turn in (60, -120, 60, 0):
        koch(order - 1, length / 3)
        left(turn)
for side in range(5):
    koch(6, 300)
    left(-72)`,
};

export const ON_BOARDS = {
  'unfolding of fib(24)': { board: 'unfolding', ...fibonacci(24) },
  'a row of 10,000': { board: 'row', ...ROW },
  'a grid of 100×100': { board: 'grid', ...GRID },
  '2,000 nodes': { board: 'links', ...LINKS },
  '20,000 strokes': { board: 'drawing', ...DRAWING },
};
