import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { languageOfFile } from '$lib/engines/languages';
import { findFix } from '$lib/hanoi/diagnosis/fix';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { rolesIn } from '$lib/recording/roles';
import { NO_BOARD, RecordedRun } from '$lib/recording/run';
import { cursorFrom, viewAt } from '$lib/settings/view';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';
import CASES from '../programs/verdicts/cases.json';
import { runProgram } from '../support/engines.js';

const runFile = (file, input) =>
  runProgram(languageOfFile(file), readFileSync(`tests/programs/verdicts/${file}`, 'utf8'), input);

test.each(CASES)('$file: $why', async ({ file, stdin, verdict, line }) => {
  const report = await runFile(file, stdin);
  expect(report).toMatchObject({ ...(verdict && { verdict }), ...(line && { line }) });
  expect(report.verdict).not.toBe('unclear');
});

const solver = (move, { test = 'n == 0', before = '', size = '3' } = {}) => `${before}
def hanoi(n, a, b, c):
    if ${test}: return
    hanoi(n - 1, a, c, b)
    ${move}
    hanoi(n - 1, b, a, c)
hanoi(${size}, "A", "B", "C")`;

const PEGS = 'P = {"A": [3, 2, 1], "B": [], "C": []}';

test.each([
  ['reversed', solver('print("Na", c, "przenieś z", a)'), 'illegal', 'solved'],
  ['numbered', solver('print("[1]", a, "->", c)'), 'solved', 'illegal'],
  [
    'index',
    solver('print("Disk", n, a, c)', { test: 'n < 0', size: 'int(input())' }),
    'illegal',
    'solved',
  ],
  ['whole', solver('P[c].append(P[a].pop())', { before: PEGS, size: 2 }), 'solved', 'unfinished'],
  [
    'data',
    solver(
      'P[b].append(P[a].pop()) if n == 3 else P[c].append(P[a].pop()) if P[a] else 0; print(a, c)',
      { before: PEGS },
    ),
    'solved',
    'illegal',
  ],
  [
    'total',
    solver('print(a, c)', { before: 'N = 3', test: 'n >= N', size: 1 }).replaceAll(
      'n - 1',
      'n + 1',
    ),
    'solved',
    'unfinished',
  ],
])(
  'a run that leaves “%s” open is unclear until it is answered',
  async (question, source, ...verdicts) => {
    const { verdict, unclear, solver, recording } = await runProgram('python', source, '3');
    expect([verdict, unclear?.question, solver]).toEqual(['unclear', question, undefined]);
    const answered = await Promise.all(
      [false, true].map((answer) => judgeProgram(recording, { answers: { [question]: answer } })),
    );
    expect(answered.map((report) => report.verdict)).toEqual(verdicts);
  },
);

test('words that are known leave one reading of a move that is the wrong way round', async () => {
  expect((await runProgram('python', solver('print("to", c, "from", a)'))).verdict).toBe('solved');
  expect(await runProgram('python', solver('print("from", c, "to", a)'))).toMatchObject({
    verdict: 'illegal',
    line: 5,
  });
});

test('a fix for a call that moves the largest disk gives it three different pegs', async () => {
  const source = `def hanoi(n, a, b, c):
    if n == 1: return print(a, "->", c)
    hanoi(n - 1, a, c, b)
    hanoi(1, a, c, b)
    hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")`;
  const rerun = (text) => runProgram('python', text);
  expect((await findFix(await rerun(source), rerun)).edits[0].added).toEqual([
    '    hanoi(1, a, b, c)',
  ]);
});

test('moves that are writes to arrays leave the numbers in links as they were', async () => {
  const report = await runFile('array-pegs.c');
  const [{ run }, plain] = [
    await showOnBoard(report),
    await RecordedRun.of(report.recording, await rolesIn(report.recording), NO_BOARD),
  ];
  const trust = trustBelow(Infinity);
  const view = { ...viewAt(plain, { position: 0n, trust }), move: 0n, depth: Infinity };
  const callsAt = (one, cursor) =>
    momentAt(one, cursor).stack.map(({ call }) => one.callOf(call).number);
  expect(run.stop - plain.stop).toBe(7n);
  for (let at = 0n; at <= plain.stop; at++)
    expect(callsAt(run, cursorFrom({ ...view, at }, run))).toEqual(
      callsAt(plain, { position: at, trust }),
    );
  for (let position = 0n; position <= run.stop; position++) {
    for (let offset = 0; offset <= run.linesAfter(position); offset++) {
      const linked = cursorFrom({ ...view, ...viewAt(run, { position, offset, trust }) }, run);
      expect([linked.position, linked.offset ?? 0]).toEqual([position, offset]);
    }
  }
});
