import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf, play, stopsOf, walk } from '../support/boards.js';
import { expectInside } from '../support/shapes.js';

const PANEL = { width: 420, height: 300 };
const SIZES = [{ width: 340, height: 170 }, PANEL, { width: 900, height: 500 }];

const c = (functions, main) =>
  `#include <stdio.h>\n${functions}\nint main(void) {\n${main}\nreturn 0;\n}\n`;
const cpp = (functions, main) =>
  `#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n${functions}\nint main() {\n${main}\n}\n`;
const java = (functions, main) =>
  `class Main {\n${functions}\npublic static void main(String[] args) {\n${main}\n}\n}\n`;

const mergeSort = (items) => `function sort(a, lo, hi) {
  if (lo >= hi) return;
  const mid = (lo + hi) >> 1;
  sort(a, lo, mid);
  sort(a, mid + 1, hi);
  merge(a, lo, mid, hi);
}
function merge(b, low, middle, high) {
  const left = b.slice(low, middle + 1);
  let i = 0, j = middle + 1;
  for (let k = low; i < left.length; k++) b[k] = j > high || left[i] <= b[j] ? left[i++] : b[j++];
}
const data = ${JSON.stringify(items)};
sort(data, 0, data.length - 1);`;

const sliceSort = (items) => `function sort(items) {
  if (items.length < 2) return items;
  const mid = items.length >> 1;
  const first = items.slice(0, mid), second = items.slice(mid);
  return [...sort(first), ...sort(second)].sort((x, y) => x - y);
}
sort(${JSON.stringify(items)});`;

const search = (length) => `function find(a, x, lo, hi) {
  if (lo > hi) return -1;
  const mid = (lo + hi) >> 1;
  if (a[mid] === x) return mid;
  return a[mid] < x ? find(a, x, mid + 1, hi) : find(a, x, lo, mid - 1);
}
find(Array.from({ length: ${length} }, (_, i) => 3 * i - 40), ${3 * Math.floor(length / 3) - 40}, 0, ${length - 1});`;

const PERMUTE = `def permute(done, rest):
    for i in range(len(rest)):
        permute(done + rest[i], rest[:i] + rest[i + 1:])
permute("", "abc")`;

const SUBSETS = `function subsets(nums, i, path) {
  if (i === nums.length) return;
  path.push(nums[i]);
  subsets(nums, i + 1, path);
  path.pop();
  subsets(nums, i + 1, path);
}
subsets([4, 7, 9], 0, []);`;

const LCS = `def lcs(x, y, m, n):
    if m == 0 or n == 0:
        return 0
    if x[m - 1] == y[n - 1]:
        return 1 + lcs(x, y, m - 1, n - 1)
    return max(lcs(x, y, m - 1, n), lcs(x, y, m, n - 1))
lcs("abc", "ac", 3, 2)`;

/** Each with the row that it shows, and the part of each call in turn, worked out from its text. */
const PROGRAMS = {
  'a closed range': ['javascript', mergeSort([5, 2, 8]), 'a', '0-3 0-2 0-1 1-2 2-3'],
  'slices of equal items': ['javascript', sliceSort([1, 1, 1]), 'items', '0-3 0-1 1-3 1-2 2-3'],
  'a half-open range that a default gives': [
    'python',
    `def find(a, x, lo=0, hi=None):
    if hi is None:
        hi = len(a)
    if lo == hi:
        return lo
    mid = (lo + hi) // 2
    return find(a, x, mid + 1, hi) if a[mid] < x else find(a, x, lo, mid)
find([1, 3, 5, 7], 4)`,
    'a',
    '0-4 0-2 2-2',
  ],
  'a start and a length': [
    'java',
    java(
      `static int sum(int[] a, int start, int n) {
        if (n == 1) return a[start];
        return sum(a, start, n / 2) + sum(a, start + n / 2, n - n / 2);
      }`,
      'sum(new int[] {4, 5, 6}, 0, 3);',
    ),
    'a',
    '0-3 0-1 1-3 1-2 2-3',
  ],
  'a count of the items in a larger array': [
    'c',
    c(
      'int a[50] = {3, 1, 2};\nint sum(int n) {\nreturn n == 0 ? 0 : a[n - 1] + sum(n - 1);\n}',
      'sum(3);',
    ),
    'a',
    '0-3 0-2 0-1 0-0',
  ],
  'a pointer with a length': [
    'c',
    c(
      'int same(char *s, int n) {\nreturn n < 2 || (s[0] == s[n - 1] && same(s + 1, n - 2));\n}',
      'same("level", 5);',
    ),
    's',
    '0-5 1-4 2-3',
  ],
  'two pointers': [
    'c',
    c(
      'void flip(int *l, int *r) {\nif (l >= r) return;\nint t = *l; *l = *r; *r = t;\nflip(l + 1, r - 1);\n}',
      'int a[] = {1, 2, 3, 4, 5};\nflip(a, a + 4);',
    ),
    'l',
    '0-5 1-4 2-3',
  ],
  'one index for both ends': [
    'cpp',
    cpp(
      'bool same(string s, int i) {\nif (i >= s.size() / 2) return true;\nreturn s[i] == s[s.size() - 1 - i] && same(s, i + 1);\n}',
      'same("level", 0);',
    ),
    's',
    '0-5 1-4 2-3',
  ],
  'slices of equal letters': [
    'python',
    'def same(s):\n    return len(s) < 2 or s[0] == s[-1] and same(s[1:-1])\nsame("aaaaa")',
    's',
    '0-5 1-4 2-3',
  ],
  'slices that could lie anywhere': [
    'python',
    'def count(s):\n    rest = s[:-1]\n    return 1 + count(rest) if rest else 1\ncount("aaa")',
    's',
    '0-3 none none',
  ],
  'a rank that is no bound': [
    'python',
    `def select(a, k, lo, hi):
    p = lo
    for i in range(lo, hi):
        if a[i] < a[hi]:
            a[i], a[p] = a[p], a[i]
            p += 1
    a[p], a[hi] = a[hi], a[p]
    if p == k:
        return a[k]
    return select(a, k, p + 1, hi) if p < k else select(a, k, lo, p - 1)
select([5, 4, 3, 2, 1], 3, 0, 4)`,
    'a',
    '0-5 1-5 1-4 2-4',
  ],
  'a number to choose that is no bound': [
    'javascript',
    `function choose(a, start, k, sum = 0) {
  if (k === 0) return;
  for (let i = start; i <= a.length - k; i++) choose(a, i + 1, k - 1, sum + a[i]);
}
choose([7, 8, 9], 0, 2);`,
    'a',
    '0-3 1-3 2-3 3-3 2-3 3-3',
  ],
  'an index that hops about a heap': [
    'javascript',
    'function last(a, i) {\n  return 2 * i + 1 < a.length ? last(a, 2 * i + 1) : a[i];\n}\nlast([9, 7, 8, 1], 0);',
    'a',
    'none none none',
  ],
  'two texts': ['python', LCS, 'x', '0-3 0-2 0-1 0-0 0-2'],
  'what is left to permute': ['python', PERMUTE, 'rest', Array(16).fill('none').join(' ')],
};

/** Goes on to the nth time, from 0, that the recursive function is entered. */
function* entriesOf(playback) {
  const [recursive] = playback.run.roles.recursive;
  playback.seek(0n);
  for (const { scene } of stopsOf(playback))
    if (!scene.returned && scene.stack.at(-1)?.definition === recursive) yield scene.stack.at(-1);
}

function enter(playback, count) {
  for (const call of entriesOf(playback)) if (count-- === 0) return call;
}

const shapesOf = ({ data, scene }, size = PANEL) => data.draw(scene, size);
const itemsIn = (shapes) =>
  shapes
    .filter(({ key }) => key.startsWith('item'))
    .sort(
      (a, b) =>
        a.y + a.height - (b.y + b.height) > 5 ||
        -(b.y + b.height - (a.y + a.height) > 5) ||
        a.x - b.x,
    );
const textsIn = (shapes) =>
  itemsIn(shapes)
    .map(({ text }) => text)
    .join(' ');

describe('a row and its parts', () => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, [language, source, name, parts]) => {
    const playback = await play(language, source, { steps: 'lines' });
    const seen = new Map();
    for (const call of entriesOf(playback)) seen.set(call, boardOf(playback));
    const boards = [...seen.values()];
    expect(boards[0]).toMatchObject({ kind: 'row', name });
    expect(boards.map(({ part }) => part?.join('-') ?? 'none').join(' ')).toBe(parts);
  });

  test.each([
    [
      'a memo',
      'const memo = Array(9).fill(0);\nfunction f(n) {\n  if (memo[n]) return memo[n];\n  return (memo[n] = n < 2 ? 1 : f(n - 1) + f(n - 2));\n}\nf(5);',
      'memo',
    ],
    [
      'a table of digits',
      'const digits = "0123456789";\nconst f = (n) => (n < 10 ? digits[n] : f(Math.floor(n / 10)) + digits[n % 10]);\nf(4096);',
      'digits',
    ],
    ['an indent', 'function f(n, pad) {\n  return n && f(n - 1, pad + "  ");\n}\nf(3, "");', 'pad'],
  ])('%s is offered, but after the unfolding', async (_, source, name) => {
    const { shown } = await play('javascript', source);
    const choice = shown.choices.find((one) => one.kind === 'row' && one.name === name);
    expect(choice.rule ?? Infinity).toBeGreaterThan(6);
  });

  test.each([
    [
      'a list that holds itself',
      'const a = [1, 2];\na.push(a);\nconst f = (a, i) => i < 2 && a[i] && f(a, i + 1);\nf(a, 0);',
    ],
    ['an index that runs away', 'const f = (a, i) => a[i].toFixed() + f(a, i + 1);\nf([1, 2], 0);'],
    [
      'a list that turns to null',
      'const f = (a) => a && f(a.length ? a.slice(1) : null);\nf([1, 2]);',
    ],
    ['an empty list', 'const f = (a) => a.length && f(a.slice(1));\nf([]);'],
  ])('%s can be drawn at every stop', async (_, source) => {
    const playback = await play('javascript', source, { board: 'row', steps: 'lines' });
    for (const stop of stopsOf(playback)) expectInside(shapesOf(stop), PANEL);
    expect(playback.data.describe(playback.scene)).toMatch(/^a: /);
  });
});

describe('the marks', () => {
  test('the floor is grey, and only indexes are tags', async () => {
    const playback = await play('javascript', search(7));
    enter(playback, 2);
    const shapes = shapesOf(playback);
    const items = itemsIn(shapes).sort((a, b) => a.x - b.x);
    expect(items.map(({ tone }) => tone).join(' ')).toBe('floor floor own floor floor floor floor');
    playback.reveal(playback.moment.position - 1n);
    const tags = shapesOf(playback).filter(({ kind }) => kind === 'tag');
    const under = ({ x }) => items.findIndex((item) => item.x < x && x < item.x + item.width);
    expect(tags.map((tag) => `${tag.text} ${under(tag)}`)).toEqual(['lo 0', 'hi 2']);
  });

  test('a value that happens to equal a bound is no tag', async () => {
    const playback = await play(
      'python',
      'def find(a, x, lo=0, hi=2):\n    if a[lo] == x or lo == hi: return lo\n    return find(a, x, lo + 1, hi)\nfind([7, 2, 9], 2)',
    );
    const tags = shapesOf(playback).filter(({ kind }) => kind === 'tag');
    expect(tags.map(({ text }) => text)).toEqual(['lo', 'hi']);
  });

  test('a trusted sort is one outline, its items slide, and it says what changed', async () => {
    const playback = await play('javascript', mergeSort([5, 2, 8, 1]));
    const call = enter(playback, 0);
    const before = itemsIn(shapesOf(playback));
    playback.stepOver();
    const shapes = shapesOf(playback);
    const after = itemsIn(shapes);
    expect(after.map(({ text, tone }) => `${text} ${tone}`)).toEqual([
      '2 changed',
      '5 changed',
      '8 own',
      '1 own',
    ]);
    expect(after.map(({ key }) => key)).toEqual([1, 0, 2, 3].map((index) => before[index].key));
    const { x, width } = shapes.find(({ kind }) => kind === 'bundle');
    expect(after.map((item) => item.x > x && item.x + item.width < x + width)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(playback.data.changesBy(call.calls[0], 'en')).toBe('Two items changed.');
    expect(playback.data.describe(playback.scene)).toContain(
      'a: 2, 5, 8, 1. This call’s part is index 0 to 3.',
    );
  });

  test('what is being built, and what calls return, stand in a second row', async () => {
    const [permute, subsets, sort] = [
      await play('python', PERMUTE),
      await play('javascript', SUBSETS),
      await play('javascript', sliceSort([5, 2, 8, 1])),
    ];
    enter(permute, 4);
    expect(textsIn(shapesOf(permute))).toBe('b a c');
    enter(subsets, 2);
    expect(textsIn(shapesOf(subsets))).toBe('4 7 9 4 7');
    enter(sort, 4);
    expect(textsIn(shapesOf(sort))).toBe('5 2 8 1 2 5');
  });

  test('two ends that cross are not read as a start and a count', async () => {
    const { run } = await play(
      'javascript',
      `function turn(items, low, high) {
  if (low === high || low > 3) return;
  [items[low], items[high]] = [items[high], items[low]];
  turn(items, low + 1, high - 1);
}
turn([1, 2], 0, 1);`,
    );
    expect(run.labelsOf(run.recording.calls[2])[0]).not.toContain('1…1');
  });

  test('labels and sizes tell the parts', async () => {
    const told = async (source) => {
      const playback = await play('javascript', source);
      const { data } = playback;
      return [...entriesOf(playback)]
        .slice(0, 3)
        .map((call) => [data.sizeOf(call), data.labelsOf(call)[0], data.labelsOf(call).at(-1)]);
    };
    expect(await told(mergeSort([5, 2, 8]))).toEqual([
      [3, '0…2', '0…2'],
      [2, '0…1', '0…1'],
      [1, '0…0', '0'],
    ]);
    expect(await told(sliceSort([5, 2, 8]))).toEqual([
      [3, '[5 2 8]', '5…8'],
      [1, '[5]', '5'],
      [2, '[2 8]', '2 8'],
    ]);
  });
});

describe('at every stop, opened or trusted', () => {
  const lists = fc.array(fc.integer({ min: -20, max: 120 }), { minLength: 2, maxLength: 9 });
  const trusts = fc.array(fc.constantFrom(false, false, false, true), {
    minLength: 3,
    maxLength: 9,
  });
  const steps = fc.constantFrom('lines', 'all');

  test('the value is the one that the program last printed', async () => {
    const quicksort = (items) => `const a = ${JSON.stringify(items)};
function sort(a, lo, hi) {
  if (lo >= hi) return;
  let p = lo;
  for (let i = lo; i <= hi; i++) {
    if (i === hi || a[i] < a[hi]) { [a[i], a[p]] = [a[p], a[i]]; console.log(JSON.stringify(a)); p++; }
  }
  sort(a, lo, p - 2);
  sort(a, p, hi);
}
sort(a, 0, a.length - 1);`;
    const property = fc.asyncProperty(lists, trusts, async (items, trusted) => {
      const playback = await play('javascript', quicksort(items), { board: 'row' });
      for (const { run, moment, scene } of walk(playback, trusted)) {
        const printed = run.recording.output.slice(0, run.printedAt(moment.position)).trim();
        const { value, part } = boardOf(playback);
        expect(value).toEqual(printed ? JSON.parse(printed.split('\n').at(-1)) : items);
        const [, lo, hi] = scene.stack.at(-1)?.values ?? [];
        expect(part).toEqual(lo === undefined ? null : [lo, hi + 1]);
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 12 });
  });

  test('shapes stay in the panel, apart, and few', async () => {
    const long = fc.array(fc.integer({ min: -99999, max: 99999 }), {
      minLength: 14,
      maxLength: 20,
    });
    const words = fc.array(fc.constantFrom('a', 'fig', 'a very long name of a fruit', '梨'), {
      minLength: 2,
      maxLength: 5,
    });
    const programs = fc.constantFrom(mergeSort, sliceSort);
    const property = fc.asyncProperty(
      programs,
      fc.oneof(lists, long, words),
      trusts,
      steps,
      async (program, items, trusted, steps) => {
        const playback = await play('javascript', program(items), {
          steps: items.length < 6 ? steps : 'all',
        });
        for (const stop of walk(playback, trusted))
          for (const size of SIZES) expectInside(shapesOf(stop, size), size);
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 12 });
    for (const [language, source] of [
      ['python', LCS],
      ['python', PERMUTE],
      ['javascript', SUBSETS],
      ['javascript', search(50)],
    ])
      for (const stop of walk(await play(language, source), [false, false, true]))
        for (const size of SIZES) expectInside(shapesOf(stop, size), size);
  });

  test('a row of 10,000 shows a window on the current part', async () => {
    const playback = await play('javascript', search(10_000));
    let calls = 0;
    for (const { values } of walkCalls(playback)) {
      calls++;
      for (const size of SIZES) {
        const shapes = shapesOf(playback, size);
        expectInside(shapes, size);
        const own = itemsIn(shapes).filter(({ tone }) => tone === 'own');
        const indexes = own.map(({ text }) => (Number(text) + 40) / 3);
        expect(indexes).not.toEqual([]);
        expect(indexes.filter((index) => !(index >= values[2] && index <= values[3]))).toEqual([]);
      }
    }
    expect(calls).toBeGreaterThan(10);
  });
});

function* walkCalls(playback) {
  for (const { scene } of stopsOf(playback)) if (scene.stack.length > 1) yield scene.stack.at(-1);
}
