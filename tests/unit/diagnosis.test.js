import { expect, test } from 'vitest';
import { runProgram } from '../support/engines.js';

const withHelper = (print, call) => `def show(disk, start, end):
    print(f"{disk}: ${print}")
def hanoi(n, src, aux, dst):
    if n > 0:
        hanoi(n - 1, src, dst, aux)
        show(${call})
        hanoi(n - 1, aux, src, dst)
hanoi(3, "A", "B", "C")`;

test.each([
  ['a helper that prints backwards', withHelper('{end} -> {start}', 'n, src, dst'), 2],
  ['a helper that is handed the wrong peg', withHelper('{start} -> {end}', 'n, aux, dst'), 6],
  [
    'a first call with one peg twice',
    withHelper('{start} -> {end}', 'n, src, dst').replace('"B"', '"A"'),
    8,
  ],
  [
    'a computed spare, with n last',
    'def f(src, dst, n):\n if n:\n  f(src, 6 - src - dst, n - 1)\n  print(src, dst)\n  f(src, dst, n - 1)\nf(1, 3, 3)',
    5,
  ],
  [
    'a spare that is worked out wrongly',
    'def hanoi(n, start, end):\n if n == 0: return\n other = 5 - start - end\n hanoi(n - 1, start, other)\n print(start, "->", end)\n hanoi(n - 1, other, end)\nhanoi(3, 1, 3)',
    3,
  ],
  [
    'a largest disk that is moved by a call',
    'def move(n, a, b, c):\n if n == 1: return print(a, "-->", c)\n move(n - 1, a, c, b)\n move(1, a, b, c)\n move(n - 1, b, c, a)\nmove(3, "A", "B", "C")',
    5,
  ],
  [
    'pegs in a dict',
    'P = {"A": [3, 2, 1], "B": [], "C": []}\ndef f(n, src, aux, dst):\n if n:\n  f(n - 1, src, dst, aux)\n  P[dst].append(P[src].pop())\n  f(n - 1, aux, dst, src)\nf(3, "A", "B", "C")',
    6,
  ],
  [
    'a returned list',
    'def hanoi(n, src, aux, dst):\n if n == 0: return []\n left = hanoi(n - 1, src, aux, dst)\n right = hanoi(n - 1, aux, src, dst)\n return left + [(src, dst)] + right\nhanoi(3, "A", "B", "C")',
    3,
  ],
  [
    'lists that are right and prints that are wrong',
    'P = {"A": [3, 2, 1], "B": [], "C": []}\ndef hanoi(n, src, aux, dst):\n if n:\n  hanoi(n - 1, src, dst, aux)\n  P[dst].append(P[src].pop())\n  print(src, "->", aux)\n  hanoi(n - 1, aux, src, dst)\nhanoi(3, "A", "B", "C")',
    6,
  ],
])('the line is found for %s', async (_, source, line) => {
  expect((await runProgram('python', source)).line).toBe(line);
});

test.each(['{source} to {target}', 'source to target'])(
  'printing “%s” as it stands is named',
  async (text) => {
    const source = withHelper('', 'n, src, dst').replace(
      'f"{disk}: "',
      `"Move disk n from ${text}"`,
    );
    expect((await runProgram('python', source)).unclear.line).toBe(2);
  },
);

test('a longer solver is left in peace, and gets no guess when it is wrong', async () => {
  const adjacent = `def hanoi(n, a, b, c):
    if n == 0: return
    hanoi(n - 1, a, b, c)
    print(a, "->", b)
    hanoi(n - 1, c, b, a)
    print(b, "->", c)
    hanoi(n - 1, a, b, c)
hanoi(3, "A", "B", "C")`;
  const { judgement, diagnosis } = (await runProgram('python', adjacent)).solver.deciding;
  expect(judgement).toMatchObject({ verdict: 'solved', moves: 26, minimal: false });
  expect(diagnosis).toBeUndefined();
  const wrong = await runProgram('python', adjacent.replace('c, b, a)', 'c, a, b)'));
  expect([wrong.verdict, wrong.line, wrong.solver.deciding.diagnosis]).toEqual([
    'illegal',
    undefined,
    { kind: 'no-plan' },
  ]);
});
