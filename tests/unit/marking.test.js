import { csvParse } from 'd3';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { OverZipLimit, submittedIn } from '$lib/challenges/marking/files';
import { csvOf, markStudent, mistakesIn } from '$lib/challenges/marking/mark';
import { studentsIn } from '$lib/challenges/marking/students';
import { checkerOf } from '../support/challenges.js';
import { examplesIn } from '../support/docs.js';
import { record } from '../support/engines.js';
import { compile } from '../support/lessons.js';

const RIGHT = 'function factorial(n) { return n ? n * factorial(n - 1) : 1; }';
const WRONG = RIGHT.replace(': 1', ': 0');

const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path,
        typeof text === 'string' ? strToU8(text) : text,
      ]),
    ),
  );
const zipOf = (files) => new File([zipped(files)], 'submissions.zip');
const namesIn = async (...files) =>
  studentsIn(await submittedIn(files)).map(({ name, id, files: own }) => [name, id, own.length]);

test.each([
  [
    'Canvas',
    [
      'doejane_1234_56789_fact.js',
      'doejane_LATE_1234_56990_fact-1.js',
      'o_neil_77_5000_a_1.js',
      '_88_5001_作业.js',
      '99_5002_a.js',
    ],
    [
      ['88', '88', 1],
      ['99', '99', 1],
      ['doejane', '1234', 2],
      ['o_neil', '77', 1],
    ],
  ],
  [
    'Moodle',
    [
      'CS1/Ada King_12_assignsubmission_file_/src/a.js',
      'CS1/Ada King_13_assignsubmission_file/a.js',
      'CS1/王芳_14_assignsubmission_file_a.js',
      '__MACOSX/CS1/._a.js',
      'CS1/.DS_Store',
    ],
    [
      ['Ada King', '12', 1],
      ['Ada King', '13', 1],
      ['王芳', '14', 1],
    ],
  ],
  ['one student on Moodle', ['Ada_12_assignsubmission_file_/a.js'], [['Ada', '12', 1]]],
  [
    'a folder each',
    ['week 3/ada/a.js', 'week 3/ada/old/b.js', 'week 3/Zoë/a.js'],
    [
      ['ada', '', 2],
      ['Zoë', '', 1],
    ],
  ],
  [
    'a file each',
    ['ada.js', 'ada (1).js', 'hw_1_2_bob.js'],
    [
      ['ada', '', 2],
      ['hw_1_2_bob', '', 1],
    ],
  ],
])('students are named as by %s', async (_, paths, students) => {
  expect(await namesIn(zipOf(Object.fromEntries(paths.map((path) => [path, RIGHT]))))).toEqual(
    students,
  );
});

test('a name that macOS has zipped keeps its letters', async () => {
  const bytes = zipped({ '王芳.js': RIGHT, 'b.js': RIGHT });
  // Clears the flag that says UTF-8, in the zip's index.
  const view = Buffer.from(bytes.buffer);
  view[view.indexOf('PK\x01\x02', 0, 'latin1') + 9] = 0;
  expect(await namesIn(new File([bytes], 'all.zip'))).toContainEqual(['王芳', '', 1]);
});

test('a zip that would unpack past the limit is refused from its index', async () => {
  const bytes = zipSync({ 'a.js': strToU8(RIGHT) }, { level: 0 });
  const view = Buffer.from(bytes.buffer);
  view.writeUInt32LE(2e9, view.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  await expect(submittedIn([new File([bytes], 'all.zip')])).rejects.toEqual(
    new OverZipLimit('unpackedMegabytes'),
  );
});

test('every file gets a row, and the newest is marked', async () => {
  const files = await submittedIn([
    zipOf({
      'ada_11_1001_f-2.js': RIGHT,
      'ada_11_1000_f.js': WRONG,
      'ada_11_1002_notes.pdf': '%PDF',
      '=cmd_12_1003_f.js': `\ufeff${WRONG}\r\n`,
      'bob_13_1004_f.zip': zipped({ 'src/f.js': WRONG, 'src/f.test.js': 'factorial(1)' }),
      'cy_14_1005_f.js': 'function factorial(n) {',
      'di_15_1006_f.zip': 'not a zip',
      '王芳_16_1007_f.js': 'console.log(120)',
    }),
  ]);
  const checkers = [await checkerOf('factorial')];
  const rows = [];
  for (const student of studentsIn(files))
    rows.push(...(await markStudent(student, checkers, () => '')));
  const csv = csvOf(rows);
  expect(csv).toMatch(/^\ufeffstudent,id,file,challenge,passed,cases,result,call,line\n/);
  expect(
    csvParse(csv.slice(1)).map((row) =>
      [row.student, row.passed, row.result, row.call, row.line].join('|'),
    ),
  ).toEqual([
    "'=cmd|0|base|factorial(0)|1",
    'ada|8|passed||',
    'ada||superseded||',
    'ada||unreadable||',
    'bob|0|base|factorial(0)|1',
    'bob||unused||',
    'cy|0|error||1',
    'di|0|unreadable||',
    '王芳|0|error||',
  ]);
  expect(mistakesIn(rows).map((group) => group.length)).toEqual([2, 1, 1]);
});

test('a challenge that was not attempted is no mistake', async () => {
  const [student] = studentsIn(await submittedIn([new File([RIGHT], 'ada.js')]));
  const rows = await markStudent(
    student,
    [await checkerOf('factorial'), await checkerOf('gcd')],
    () => '',
  );
  expect([rows.map(({ result }) => result), mistakesIn(rows)]).toEqual([['passed', 'missing'], []]);
});

test('nothing that an isolated Python program does to the interpreter outlasts it', async () => {
  const isolated = (source) => record('python', source, '', { isIsolated: true, seconds: 1 });
  const probe =
    'import json, sys\nprint(json.dumps.__defaults__, json.JSONEncoder().encode([1]), hasattr(sys.modules["towerstep_tracer"], "left"), max(1, 2))';
  const before = (await isolated(probe)).output;
  for (const source of [
    'import builtins, json, sys\nbuiltins.max = min\njson.dumps.__defaults__ = (1,)\nsys.modules["towerstep_tracer"].left = 1',
    'big = [0] * 10 ** 7\nwhile True: pass',
  ]) {
    await isolated(source);
    expect((await isolated(probe)).output).toBe(before);
  }
  expect(before).toBe('None [1] False 2\n');
});

describe('a challenge in a lesson', () => {
  const [LESSON, MESSAGE] = Object.values(examplesIn('docs/challenges.md')).flat();

  test('is a task, carries its engines, and leaves out its hidden cases', async () => {
    const { html, tasks, scripts } = await compile(LESSON);
    expect(tasks).toEqual(['challenge-1', 'challenge-2']);
    const { cases } = JSON.parse(/<script[^>]*>([^<]*)/.exec(html)[1]);
    expect(cases.map(({ values, due }) => [values[0], due.result])).toEqual([
      [0, 0],
      [7, 7],
      [4096, 19],
    ]);
    expect(html).not.toContain('99999');
    expect(scripts.filter((name) => name.includes('wasm'))).toEqual(
      ['quickjs', 'tree-sitter', 'java'].map((name) => `engines/packed/${name}.wasm.js`),
    );
  });

  test('is read the same however its cases are typed', async () => {
    const typed = LESSON.replace('digit_sum(7)', '\n  digitSum( 7 );  # one digit\n')
      .replace('js solution', 'JavaScript Solution')
      .replaceAll('\n', '\r\n');
    expect((await compile(typed)).html).toBe((await compile(LESSON)).html);
  });

  test.each([
    ['digit_sum(7)', 'digit_sum(-7)', MESSAGE],
    ['digit_sum(7)', 'digit_sum(n)', /:14: “n” is no literal/],
    ['digit_sum(7)', 'digit_sum(7) == 7', /:14: .*one call/],
    ['digit_sum(7)', 'digit_sum(7, 1)', /:14: Every case/],
    ['n % 10)', 'n % 10', /:\d+: The solution fails: /],
    ['n % 10', 'Math.random()', /chance/],
    ['function digit_sum', 'function other', /:1: The solution has no function/],
    ['js solution', 'c solution', /Python or JavaScript/],
    ['cases hidden', 'cases hiden', /Did you mean “hidden”/],
    ['name=digit-sum', 'compare=output', /would check nothing/],
    ['js solution', 'js', /needs one solution/],
    ['tree-height', 'tree-hight', /Did you mean “tree-height”/],
  ])('with %j as %j is refused', async (text, slip, message) => {
    await expect(compile(LESSON.replace(text, slip), 'lesson.md')).rejects.toThrow(message);
  });
});

test('programs that do not compile are one mistake only if the message is the same', () => {
  const row = (said) => ({ program: {}, result: 'error', line: 1, said });
  const rows = [
    'Line 2: a “;” is missing.',
    'Line 4: “A” is defined twice.',
    'Line 7: a “;” is missing.',
  ].map(row);
  expect(mistakesIn(rows)).toEqual([[rows[0], rows[2]], [rows[1]]]);
});
