import { range } from 'd3';
import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { plainValues } from '$lib/recording/plain';
import { Snapshot } from '$lib/recording/snapshot';
import { record, runProgram } from '../support/engines.js';
import { expectLocalsAsPrinted } from '../support/locals.js';
import { randomJavaScript } from '../support/random-javascript.js';
import { sample } from '../support/sample.js';

const recorded = (source) => record('javascript', source);

function variablesOf(call, time) {
  const snapshot = new Snapshot(call.recording, time);
  const plain = plainValues(snapshot);
  return Object.fromEntries(
    snapshot.variablesOf(call).map(([name, value]) => [name, plain(value)]),
  );
}

/** The variables of the printing call, at each print. */
const atPrints = ({ prints }) => prints.map(({ call, time }) => variablesOf(call, time));

test.each(sample(range(1, 301), 0.04, 'javascript'))(
  'random program %i has the variables that it prints',
  async (seed) => {
    expect(await expectLocalsAsPrinted(await recorded(randomJavaScript(seed)))).toBeGreaterThan(1);
  },
);

test('an alias of a field is that list, and a cycle keeps its identity', async () => {
  const recording = await recorded(`const node = { children: [1] }; node.self = node;
    const kids = node.children; kids.push(2); console.log()`);
  expect(atPrints(recording)).toEqual([
    { node: { children: [1, 2], self: { cycle: true } }, kids: [1, 2] },
  ]);
});

test('destructuring may both change a list and lengthen it', async () => {
  const recording = await recorded('const a = [1, 2]; [a[0], a[3]] = [5, 6]; console.log()');
  expect(atPrints(recording)).toEqual([{ a: [5, 2, null, 6] }]);
});

test('a call has its expression, and locals set after the last call are there', async () => {
  const source = `function fib(n) {
    if (n < 2) return n;
    const a = fib(Math.abs(n - 1)); const b = fib(same(n) - 2);
    const total = a + b;
    return total;
  }
  const same = (n) => n;
  fib(2)`;
  const { calls } = await recorded(source);
  expect(calls.slice(1).map(({ line, from, to }) => [line, source.slice(from, to)])).toEqual([
    [8, 'fib(2)'],
    [3, 'fib(Math.abs(n - 1))'],
    [3, 'same(n)'],
    [3, 'fib(same(n) - 2)'],
  ]);
  expect(variablesOf(calls[1], calls[2].settled)).toEqual({ n: 2, a: 1 });
  expect(variablesOf(calls[1], calls[1].end)).toEqual({ n: 2, a: 1, b: 0, total: 1 });
});

test('fields, defaults, getters and generators leave each call its own expression', async () => {
  const source = `class Box { items = new Map(); constructor(size = Math.abs(1)) {} get size() { return 1; } }
    function* each(n) { if (n) yield* each(n - 1); }
    const show = () => {};
    show(new Box().size, [...each(1)])`;
  const { calls } = await recorded(source);
  expect(calls.slice(1).map(({ from, to }) => from && source.slice(from, to))).toEqual([
    'new Box()',
    undefined,
    'each(1)',
    'each(n - 1)',
    'show(new Box().size, [...each(1)])',
  ]);
});

test.each([
  ['eval("x = 2")', []],
  ['with ({}) x++', []],
  ['(function (y) { arguments[0] = 2; })(1)', []],
  ['x = eval("1 - -1 >= 2 ? 2 : 0")', [['x', 2]]],
])('after %j no variable is stale', async (statement, variables) => {
  const recording = await recorded(`let x = 1; ${statement}; console.log()`);
  const [{ call, time }] = recording.prints;
  expect(new Snapshot(recording, time).variablesOf(call)).toEqual(variables);
});

test('there is a line for each statement, loop test and loop step', async () => {
  const { lines } = await recorded('for (let i = 0;\ni < 2;\ni++)\nif (i)\ncontinue\nwhile (0);');
  expect(lines.lines).toEqual([1, 2, 4, 3, 2, 4, 5, 3, 2, 6]);
});

test('a variable goes when its block ends, however that is left', async () => {
  const recording = await recorded(`let x = 1;
    out: for (const i of [1]) for (let j = 0; ; j++) { let x = 2; console.log(); break out; }
    try { const y = 1; null.y; } catch { console.log(); }
    loose = 1; console.log(); delete loose; console.log();`);
  expect(atPrints(recording)).toEqual([
    { x: 2, i: 1, j: 0 },
    { x: 1 },
    { x: 1, loose: 1 },
    { x: 1 },
  ]);
});

test('a closure that has outlived its maker changes no other call', async () => {
  const recording = await recorded(`function make(other) {
      let count = 0; other?.(); console.log();
      return () => count++;
    }
    make(make())`);
  expect(atPrints(recording).map(({ count }) => count)).toEqual([0, 0]);
});

test('methods have their object, with its private fields, and statics are globals', async () => {
  const recording = await recorded(`class Base { #items = []; static made = 0;
      constructor() { Base.made++; }
      add(item) { this.#items = [...this.#items, item]; console.log(); } }
    class Stack extends Base { name = 'A'; constructor() { super(); console.log(); } }
    new Stack().add(10n); console.log()`);
  expect(atPrints(recording)).toEqual([
    { this: { '#items': [], name: 'A' } },
    { this: { '#items': [10], name: 'A' }, item: 10 },
    { 'Base.made': 1 },
  ]);
  const add = recording.calls.at(-1);
  expect([add.definition.owner, add.values[1]]).toEqual(['Base', { number: '10n' }]);
  expect(recording.objectOf(add.values[0]).type).toBe('Stack');
});

test('a suspended async function keeps its own variables', async () => {
  const recording = await recorded(`async function count(n) { await 0; n += 10; await 0; }
    count(1); count(2); Promise.resolve().then(() => console.log())`);
  const [{ time }] = recording.prints;
  expect(recording.calls.slice(1, 3).map((call) => variablesOf(call, time))).toEqual([
    { n: 11 },
    { n: 12 },
  ]);
});

test('looking runs none of the program’s code', async () => {
  const recording = await recorded(`function noisy() { console.log('ran'); return 1; }
    const traps = new Proxy({}, { get: () => noisy });
    const spy = new Proxy({ a: 1 }, traps), items = [1][Symbol.iterator]();
    const odd = { get x() { return noisy(); }, toString: noisy, toJSON: noisy };
    const list = Object.defineProperty([1], 0, { get: noisy });
    for (const name of ['map', 'push', 'join', 'toJSON']) Array.prototype[name] = noisy;
    ((...all) => { list.length = 2; return all; })(spy, odd, list, items, Object.create(spy));
    process.stdout.write('' + items.next().value)`);
  expect([recording.output, recording.ending.kind]).toEqual(['1', 'finished']);
});

test('a huge or sparse list is not gone through', async () => {
  const recording = await recorded(
    'const huge = new Uint8Array(5e7), memo = [1]; huge[3] = 1; memo[1e9] = 1; memo[0] = 2; console.log()',
  );
  expect(atPrints(recording)).toEqual([{ huge: '…', memo: ['…'] }]);
});

test.each([
  ['plain fib', true, 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(5)'],
  [
    'queens on a global board',
    false,
    `const board = [];
    const isSafe = (row, c) => board.every((other, r) => other !== c && Math.abs(other - c) !== row - r);
    function place(row) {
      let count = row === 5 ? 1 : 0;
      for (let c = 0; c < 5; c++) if (isSafe(row, c)) { board.push(c); count += place(row + 1); board.pop(); }
      return count;
    }
    place(0)`,
  ],
  [
    'a function that reads its own attribute',
    false,
    'function f(n) { f.calls++; return n < 2 ? n : f(n - 1) + f(n - 2); }\nf.calls = 0; f(5)',
  ],
])('%s has repeats: %s', async (_, hasRepeats, source) => {
  const { run } = await showOnBoard(await runProgram('javascript', source));
  expect(run.repeats.size > 0).toBe(hasRepeats);
});

const MERGE = `const out = []; let i = 0, j = 0;
  while (i < left.length || j < right.length) out.push(j >= right.length || left[i] <= right[j] ? left[i++] : right[j++]);`;

test.each([
  [
    'by slices',
    `function sort(all) { if (all.length < 2) return all;
    const left = sort(all.slice(0, all.length >> 1)), right = sort(all.slice(all.length >> 1)); ${MERGE} return out; }`,
  ],
  [
    'in place',
    `function sort(all, from = 0, to = all.length) { if (to - from < 2) return;
    const middle = (from + to) >> 1; sort(all, from, middle); sort(all, middle, to);
    const left = all.slice(from, middle), right = all.slice(middle, to); ${MERGE}
    for (const item of out) all[from++] = item; }`,
  ],
])('merge sort %s of 1,000 items takes at most 20 times the bytes of 100', async (_, sort) => {
  async function bytesFor(count) {
    const { cuts, batches } = await recorded(
      `${sort}\nsort([${range(count).map((i) => (i * 37) % 101)}])`,
    );
    expect(cuts.calls).toBe(Infinity);
    return batches.join('').length;
  }
  expect((await bytesFor(1000)) / (await bytesFor(100))).toBeLessThan(20);
});
