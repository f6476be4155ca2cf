import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { exampleIn } from '$lib/editor/examples';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { record, runProgram } from '../support/engines.js';
import { expectLocalsAsPrinted } from '../support/locals.js';
import { PYTHON_STATEMENTS, programOf } from '../support/python-statements.js';
import { FULL } from '../support/sample.js';

async function expectTrue(statements) {
  const recording = await record('python', programOf(statements));
  expect(recording.cuts.calls).toBe(Infinity);
  await expectLocalsAsPrinted(recording);
}

test.each(Object.entries(PYTHON_STATEMENTS))('changes to %s are recorded', (_, statements) =>
  expectTrue(statements),
);

test('variables are recorded as the program prints them', { timeout: 600_000 }, async () => {
  const statement = fc.constantFrom(...Object.values(PYTHON_STATEMENTS).flat());
  await fc.assert(fc.asyncProperty(fc.array(statement, { minLength: 12 }), expectTrue), {
    seed: 1,
    numRuns: FULL ? 100 : 6,
    endOnFailure: true,
  });
});

/** The main program's variables as it ends. */
async function globalsOf(source) {
  const recording = await record('python', source);
  expect(recording.ending).toEqual({ kind: 'finished' });
  const snapshot = new Snapshot(recording, recording.time);
  const variables = snapshot.variablesOf(recording.calls[0]);
  return Object.fromEntries(variables.map(([name, value]) => [name, textOf(value, snapshot, 999)]));
}

// prettier-ignore
test.each([
  ['an error’s name leaves scope', 'try:\n  try: 1 / 0\n  except Exception as e: raise\nexcept Exception: pass', {}],
  ['a comprehension’s name leaves scope', 'x = 1\na = [x for x in "ab" for y in "c"]', { x: '1', a: "['a', 'b']" }],
  ['a star import sets a name', 'e = 1\nfrom math import *', { e: String(Math.E) }],
  ['classes and functions have attributes', 'class C:\n  n = 0\n  def m(s): C.n += 1\ndef f(): f.calls = [2]\nC().m(); f()', { 'C.n': '1', 'f.calls': '[2]' }],
  ['a field’s default is no attribute', 'from dataclasses import *\n@dataclass\nclass P:\n  x: int = 0\np = P()', { p: 'P(x=0)' }],
  ['arithmetic may be evaluated', 'x = eval("2 * (1 + 2)")', { x: '6' }],
  ['eval and exec may be the program’s own', 'def eval(a): return a\ndef exec(): pass\nx = eval([1])', { x: '[1]' }],
  ['other evaluated code ends the values', 'a = []\neval("a.append(1)")', {}],
  ['so does exec', 'x = 1\nexec("x = 2")', {}],
  ['so does a ChainMap', 'import collections\nd = {}\ncollections.ChainMap(d)[1] = 2', {}],
  ['so does a change too large to tell', 'a = []\na += range(10 ** 6)', {}],
  ['so does a shared __dict__', 'class C: pass\na, b = C(), C()\nb.__dict__ = a.__dict__\na.x = 1', {}],
])('%s', async (_, source, expected) => {
  expect(await globalsOf(source)).toEqual(expected);
});

test('keys that are equal across types stay one key', async () => {
  const { d, e, s } = await globalsOf(`d = dict.fromkeys([True, 2.0, *range(3, 40)], 0)
e, s = dict.fromkeys(range(40), 0), set(d)
d[1] = e[True] = 7
del d[2]
s.remove(1)`);
  expect(d).toMatch(/^\{True: 7, 3: 0, .*, 39: 0\}$/);
  expect(e).toMatch(/^\{0: 0, 1: 7, .*, 39: 0\}$/);
  expect(s).toMatch(/^\{2\.0, 3, /);
});

test('a task is not shown as called by another that waits', async () => {
  const { calls } = await record(
    'python',
    `import asyncio
def work(n): return n
async def task(n):
  await asyncio.sleep(n)
  return work(n)
async def main():
  return await asyncio.gather(task(2), task(1))
asyncio.run(main())`,
  );
  const named = (name) => calls.filter((call) => call.name === name);
  expect(named('work').map((call) => [call.values, call.caller.values])).toEqual([
    [[1], [1]],
    [[2], [2]],
  ]);
  const waiting = { word: '<waiting>' };
  expect(named('task').map((call) => call.result)).toEqual([waiting, 1, 2]);
});

test('queens on a global board has no repeats, and fib has', async () => {
  const queens = `board = [[0] * 5 for _ in range(5)]
def safe(r, c):
  return not any(board[i][j] and (j == c or abs(j - c) == r - i) for i in range(r) for j in range(5))
def place(r):
  total = int(r == 5)
  for c in range(5):
    if r < 5 and safe(r, c):
      board[r][c] = 1
      total += place(r + 1)
      board[r][c] = 0
  return total
place(0)`;
  const repeats = async (source) =>
    (await showOnBoard(await runProgram('python', source))).run.repeats.size;
  expect([await repeats(queens), await repeats(exampleIn('python', 'fibonacci'))]).toEqual([0, 9]);
});

test.each([
  ['by slices', 'a[:] = merge(sort(a[:half]), sort(a[half:]))'],
  ['in place', 'all[at : at + len(a)] = a = merge(sort(a[:half], at), sort(a[half:], at + half))'],
])('a merge sort %s of ten times the items takes at most 20 times the bytes', async (_, step) => {
  async function bytes(count) {
    const source = `def merge(left, right):
  out = []
  while left and right:
    out.append((left if left[0] < right[0] else right).pop(0))
  return out + left + right
def sort(a, at=0):
  if half := len(a) // 2:
    ${step}
  return a
all = [1000 + i * 7919 % 1009 for i in range(${count})]
sort(all[:])`;
    const { cuts, batches } = await record('python', source);
    expect(cuts.calls).toBe(Infinity);
    return batches.join('').length;
  }
  expect(await bytes(1000)).toBeLessThan(20 * (await bytes(100)));
});

test('a change to a large object does not cost its size', async () => {
  const { cuts, ending } = await record(
    'python',
    `from heapq import *
a, h, d = [*range(20000)], [*range(20000)], dict.fromkeys(range(20000))
push = a.append
for i in range(500):
  push(i); a += [i]; a[i : i + 1] = [0]; a.insert(0, i); del a[0]
  heappush(h, heappop(h) + 1)
  d[i, i] = d[19999] = i`,
  );
  expect([ending, cuts.calls]).toEqual([{ kind: 'finished' }, Infinity]);
});
