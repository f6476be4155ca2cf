import { expect, onTestFinished, test, vi } from 'vitest';
import { runProgram } from '$lib/engines/run-program';
import { engineOf, record } from '../support/engines.js';

// prettier-ignore
test.each([
  ['error', 2, 'need a number', 'import sys\nsys.exit("need a number")'],
  ['error', 2, 'SystemExit: 3', 'import sys\nsys.exit(3)'],
  ['error', 3, 'ZeroDivision', 'import threading\ndef f():\n  1 / 0\nthreading.Thread(target=f).start()'],
  ['error', 3, 'ZeroDivision', 'import asyncio\nasync def f():\n  1 / 0\nasyncio.run(f())'],
  ['error', 3, 'ZeroDivision', 'import asyncio\nasync def f():\n  1 / 0\nasync def g():\n  asyncio.create_task(f())\n  await asyncio.sleep(1)\nasyncio.run(g())'],
  ['error', 2, 'IndexError', '([]\n  .pop())'],
  ['error', 3, 'RecursionError', 'import sys\nsys.setrecursionlimit(50)\ndef f(): f()\nf()'],
  ['unsupported', 2, 'Threads that wait', 'import queue\nqueue.Queue().get()'],
])('ends as %s at line %i with %s', async (kind, line, message, source) => {
  const { ending } = await record('python', source);
  expect(ending).toEqual({ kind, line, message: expect.stringContaining(message) });
});

test('standard error is kept apart from the output', async () => {
  const source = 'import os, sys\nprint("a", file=sys.stderr)\nos.write(2, b"b")\nprint("c")';
  expect(await record('python', source)).toMatchObject({ output: 'c\n', errorOutput: 'a\nb' });
});

test('generators that are never finished add no depth', async () => {
  const { ending } = await record('python', 'def g(): yield 1\nfor _ in range(600): next(g())');
  expect(ending).toEqual({ kind: 'finished' });
});

test('recursion through a cache may be 500 calls deep', async () => {
  const source = 'from functools import cache\n@cache\ndef f(n):\n  return n and f(n - 1)\n';
  expect((await record('python', `${source}f(499)`)).ending).toEqual({ kind: 'finished' });
  expect((await record('python', `${source}f(500)`)).ending.limit).toBe('depth');
});

test('a tick of the clock while a stopped program is cleared away leaves the engine usable', async () => {
  const program = { language: 'python', source: 'def f(): f()\nf()', input: '' };
  const engine = await engineOf('python');
  let [now, looks] = [Date.now(), NaN];
  vi.spyOn(Date, 'now').mockImplementation(() => (++looks % 3 === 0 ? (now += 101) : now));
  onTestFinished(() => vi.restoreAllMocks());
  // After the ending, a tick is due at every third of Python's looks at the clock.
  for (const first of [0, 1, 2, 0, 1, 2]) {
    const post = ({ kind }) => kind === 'ending' && (looks = first);
    looks = NaN;
    expect(await runProgram(engine, program, post)).toBe(true);
  }
});
