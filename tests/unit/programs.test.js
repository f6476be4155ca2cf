import { expect, test } from 'vitest';
import { fragmentOf, workInFragment } from '$lib/workbench/work';
import { exampleIn, EXAMPLES } from '$lib/editor/examples';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { languageOfText } from '$lib/engines/languages';
import { offerFor } from '$lib/hanoi/programs/offer';
import { showOnBoard } from '$lib/boards';
import { EXAMPLE_OUTPUT, programsIn, runReal } from '../support/corpus.js';
import { runProgram } from '../support/engines.js';
import { told } from '../support/told.js';
import { sample } from '../support/sample.js';

const corpus = PROGRAM_LANGUAGES.flatMap((language) =>
  programsIn(language).map((program) => ({ language, ...program })),
);

test.each(sample(corpus, 0.25))(
  '$language/$name prints what the real tool does, and gets its verdict',
  async ({ language, source, input, output, expected }) => {
    const report = await runProgram(language, source, input);
    expect(report.ending).toEqual({ kind: 'finished' });
    expect(report.recording.output).toBe(output);
    expect({ verdict: report.verdict, move: report.move, line: report.line }).toEqual(expected);
    expect(languageOfText(source)).toBe(language);
    expect((await told(report)).filter(({ sentence }) => /NaN|Line 0/.test(sentence))).toEqual([]);
  },
);

test.each(PROGRAM_LANGUAGES)('the examples run in %s, and repeats are marked', async (language) => {
  const repeats = {};
  for (const name of EXAMPLES.filter((each) => exampleIn(language, each))) {
    const report = await runProgram(language, exampleIn(language, name));
    expect(report.recording.output, name).toMatch(EXAMPLE_OUTPUT[name]);
    expect(report.verdict, name).toBe(
      { hanoi: 'solved', 'hanoi-outline': 'unfinished' }[name] ?? 'finished',
    );
    const { run } = await showOnBoard(report);
    repeats[name] = run.repeats.size;
  }
  // fib(5) makes 15 calls, of which 6 differ. With a memo, a second call reads another memo.
  expect(repeats).toMatchObject({ fibonacci: 9, 'fibonacci-memo': 0, factorial: 0, hanoi: 0 });
});

test.each([
  [
    'python',
    'def fill(n, seen):\n    twice = 2 * n\n    seen.append(n)\n    if n > 1:\n        fill(n - 1, seen)\n    print(twice)\nfill(2, [])',
  ],
  [
    'javascript',
    'function fill(n, seen) {\n  const twice = 2 * n\n  seen.push(n)\n  if (n > 1)\n    fill(n - 1, seen)\n  console.log(twice) }\nfill(2, [])',
  ],
])('in %s, each frame has its variables as they were at that moment', async (language, source) => {
  const moments = await told(await runProgram(language, source), { board: 'none' });
  const at = (sentence) =>
    moments.find((moment) => moment.sentence.includes(sentence)).frames.slice(1);
  expect(at('Line 5 calls')).toMatchObject([
    { call: 'fill(n=2, seen=[2])', locals: 'twice=4', note: 'waiting at line 5' },
    { call: 'fill(n=1, seen=[2])', locals: '' },
  ]);
  expect(at('prints “2”')).toMatchObject([
    { call: 'fill(n=2, seen=[2, 1])' },
    { locals: 'twice=2' },
  ]);
});

test.each([
  ['python', 'def f(n):\n    return 1 // n + f(n - 1)\nf(2)', 2, /^ZeroDivisionError/, 4],
  ['python', 'x = 1\nif x\n    pass', 2, /^SyntaxError: expected ':'/, 0],
  ['python', 'print(1)\nn = input()', 2, /^EOFError/, 1],
  [
    'javascript',
    'function f(n) {\n  return n ? f(n - 1) : nope;\n}\nf(2)',
    2,
    /^ReferenceError: '?nope/,
    4,
  ],
  ['javascript', 'let x = 1;\nlet y = (;', 2, /^SyntaxError: Unexpected token/, 0],
])(
  'an error in %s is told at its line, with the stack as it stood: %j',
  async (language, source, line, message, depth) => {
    const report = await runProgram(language, source);
    expect([report.verdict, report.line, report.ending.message]).toEqual([
      'error',
      line,
      expect.stringMatching(message),
    ]);
    expect((await told(report)).at(-1)?.stack.length ?? 0).toBe(depth);
  },
);

test.each([
  ['python', 'def f(n):\n    try: f(n + 1)\n    except BaseException: f(n + 1)\nf(0)', 'depth'],
  ['python', 'while True: print("x" * 99999)', 'output'],
  ['javascript', 'function f(n) { try { f(n + 1) } catch { f(n + 1) } }\nf(0)', 'depth'],
  ['javascript', 'const line = "x".repeat(99999); for (;;) console.log(line)', 'output'],
  ['javascript', 'const all = []; for (let i = 0; ; i++) all[i] = new Float64Array(1e6)', 'memory'],
])('a limit holds in %s: %j', async (language, source, limit) => {
  expect((await runProgram(language, source)).ending).toEqual({ kind: 'limit', limit });
});

test.each([
  ['python', 'def f(n):\n    return n and n + f(n - 1)\nprint(f(480))'],
  ['javascript', 'const f = (n) => n && n + f(n - 1)\nconsole.log(f(480))'],
])('%s can go nearly as deep as the limit says', async (language, source) => {
  expect((await runProgram(language, source)).recording.output).toBe(`${(480 * 481) / 2}\n`);
});

test('JavaScript means the same once it is instrumented', async () => {
  const source = `'use strict'
    const none = null, list = [3, 1, 2]
    console.log(none?.a().b, list.sort((a, b) => a - b), (() => ({ a: 1 }))())
    class Base { constructor(x = Math.max(1, 2)) { this.x = x } get twice() { return this.x * 2 } }
    class Kid extends Base { y = list.slice(1); constructor() { super() } }
    console.log(new Kid(), new Kid().twice, '%d%%', hoisted(), (function () { return this })())
    function hoisted() { return (1, 2) } function empty() {}
    outer: for (const i of list) for (;;) { if (i === 2) break outer; continue outer }
    console.group('in'); console.log((1234.5678).toLocaleString(), 'a\\nb'); console.groupEnd()
    console.log('%s is %d', 'x', 5, new Map([[1, new Set([empty()])]]), -0, 10n)`;
  expect((await runProgram('javascript', source)).recording.output).toBe(
    await runReal('javascript', source),
  );
});

test.each(PROGRAM_LANGUAGES)(
  'a %s program that never calls, or fixes many disks, is offered 3',
  async (language) => {
    const hanoi = exampleIn(language, 'hanoi');
    for (const source of [
      hanoi.replace(/ *hanoi\(3.*/, ''),
      hanoi.replace('hanoi(3', 'hanoi(11'),
    ]) {
      const offer = offerFor(await runProgram(language, source));
      expect((await runProgram(language, offer.source)).solver.deciding.judgement).toMatchObject({
        verdict: 'solved',
        disks: 3,
      });
    }
  },
);

test('a link keeps its work, and a first-version link still opens', () => {
  const work = { language: 'python', source: 'print("汉 <b>")\n', input: '3', place: { at: '5' } };
  expect(workInFragment(fragmentOf(work))).toEqual(work);
  expect(workInFragment(fragmentOf(work).slice(0, -8))).toBeUndefined();
  expect(
    workInFragment(
      '#v1=Fck7DoAgEEDBu7xKExq14zYbRMQQJHxsCHc3tDOdINE1cRbNI58Uk32qKMrbspl6LceKwsfUKhoUKcicjkzYUZw21Ru9jfED',
    ),
  ).toEqual({ language: 'javascript', source: 'f(3)', input: '', place: { at: '2', depth: 1 } });
});
