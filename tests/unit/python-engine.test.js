import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../support/engines.js';
import { expectLocalsAsPrinted } from '../support/locals.js';

const BOOT_MS = 60_000;

// prettier-ignore
const OUTPUTS = {
  logging: ['import logging, sys\nlogging.basicConfig(stream=sys.stdout, format="%(message)s")\nlogging.error("a")', 'a\n'],
  'a patched library': ['import math, json\nprint(math.sqrt(4), json.JSONEncoder.item_separator)\nmath.sqrt = len\njson.JSONEncoder.item_separator = ";"', '2.0 , \n'],
  builtins: ['import builtins\nprint(hasattr(builtins, "x"))\nbuiltins.x = 1', 'False\n'],
  decimal: ['import decimal\nprint(decimal.getcontext().prec)\ndecimal.getcontext().prec = 3', '28\n'],
  'files and the environment': ['import os\nprint(os.path.exists("a"), os.getenv("A"))\nopen("a", "w").close()\nos.environ["A"] = "1"', 'False None\n'],
  'a re-wrapped stdout': ['import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nsys.stdout.write("é")', 'é'],
  descriptors: ['import os, sys\nos.write(1, b"a")\nsys.__stdout__.write("b")\nsys.stdout.flush()\nopen(1, "w", closefd=False).write("c")', 'abc'],
  atexit: ['import atexit\ndef bye():\n  print("b")\natexit.register(bye)\nprint("a")', 'a\nb\n'],
  asyncio: ['import asyncio\nasync def f(n):\n  await asyncio.sleep(n)\n  print(n)\nasync def main():\n  await asyncio.gather(f(2), f(1))\nasyncio.run(main())', '1\n2\n'],
};

test.each(Object.entries(OUTPUTS))(
  'a program with %s prints the same on every run',
  async (_, [source, output]) => {
    for (const recording of [await record('python', source), await record('python', source)]) {
      expect([recording.ending, recording.output]).toEqual([{ kind: 'finished' }, output]);
    }
  },
  BOOT_MS,
);

// prettier-ignore
test.each([
  ['error', 2, 'need a number', 'import sys\nsys.exit("need a number")'],
  ['error', 2, 'SystemExit: 3', 'import sys\nsys.exit(3)'],
  ['error', 3, 'ZeroDivision', 'import threading\ndef f():\n  1 / 0\nthreading.Thread(target=f).start()'],
  ['error', 3, 'ZeroDivision', 'import asyncio\nasync def f():\n  1 / 0\nasyncio.run(f())'],
  ['error', 3, 'ZeroDivision', 'import asyncio\nasync def f():\n  1 / 0\nasync def g():\n  asyncio.create_task(f())\n  await asyncio.sleep(1)\nasyncio.run(g())'],
  ['unsupported', 2, 'Threads that wait', 'import queue\nqueue.Queue().get()'],
])('ends as %s at line %i with %s', async (kind, line, message, source) => {
  const { ending } = await record('python', source);
  expect(ending).toEqual({ kind, line, message: expect.stringContaining(message) });
}, BOOT_MS);

// prettier-ignore
const STATEMENTS = [
  'a.append(n)', 'a += "xy"', 'a += [n]', 'a[1:2] = [n, 7]', 'a.reverse()', 'a.insert(0, n)', 'del a[:1]',
  'b = a', 'b = a[:]', 'b.extend([n])', 'a, b = b, a', 'push = a.append; push(n)', 'x += n', '(x := x * 2)',
  'b = [x for x in range(n)]', 'd[str(n)] = x', 'd.setdefault("k", []).append(n)', 'd.pop("k", 0)',
  'd |= {"z": n}', 'heapq.heappush(h, -x)', 'board[n][x % 8] = x', 'board[n] = board[n + 1]', 'total += 1',
];

test('variables are recorded as the program prints them', { timeout: BOOT_MS }, async () => {
  const show = `print(json.dumps([-1, dict(a=a, b=b, d=d, h=h, x=x)]))
  print(json.dumps([0, dict(board=board, total=total)]))`;
  const program = (statements) => `import heapq, json
board, total = [[0] * 8 for _ in range(8)], 0
def f(n, a):
  global total
  b, d, h, x = [], {}, [], 1
  ${statements.map((statement) => `${statement}\n  ${show}`).join('\n  ')}
  if n: f(n - 1, b)
  ${show}
f(2, [1, 2])`;
  const bodies = fc.array(fc.constantFrom(...STATEMENTS), { minLength: 6, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(bodies, async (statements) => {
      await expectLocalsAsPrinted(await record('python', program(statements)));
    }),
    { seed: 1, numRuns: 15, endOnFailure: true },
  );
});

test('recursion through a cache may be 500 calls deep', { timeout: BOOT_MS }, async () => {
  const source = 'from functools import cache\n@cache\ndef f(n):\n  return n and f(n - 1)\n';
  expect((await record('python', `${source}f(499)`)).ending).toEqual({ kind: 'finished' });
  expect((await record('python', `${source}f(500)`)).ending.limit).toBe('depth');
});
