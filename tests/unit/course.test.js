import { range, sum } from 'd3';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleIn } from '$lib/editor/examples';
import { languageOfFile } from '$lib/engines/languages';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { nextLesson, partsOf } from '$lib/site/lessons/outline';
import { record } from '../support/engines.js';

const FILES = readdirSync('lessons/en');
const PART_TWO = FILES.filter((file) => parseInt(file) > 12);
const textOf = (file, lang = 'en') => readFileSync(`lessons/${lang}/${file}`, 'utf8');
const lessonNamed = (name) => textOf(FILES.find((file) => file.endsWith(`${name}.md`)));

test.each(FILES)('%s has the same directives, answers and links in Chinese', (file) => {
  const skeleton = (lang) => {
    const text = textOf(file, lang)
      .replace(/ caption="[^"]*"/g, '')
      .replaceAll(`/${lang}/`, '/');
    return [
      text.match(/^::.*|^- \[.\]|^code-languages.*|^```\w+ solution[^]*?^:::$/gm),
      text.match(/\]\{[^}]*\}|\]\([^)]*\)/g)?.sort(),
    ];
  };
  expect(readdirSync('lessons/zh')).toEqual(FILES);
  expect(skeleton('zh')).toEqual(skeleton('en'));
});

test.each(FILES)('the links of %s lead to pages of the site', (file) => {
  for (const [, path] of textOf(file).matchAll(/\]\(([^)?#]*)/g))
    expect(existsSync(join(path.startsWith('/') ? 'build' : 'lessons/en', path)), path).toBe(true);
});

test.each(PART_TWO)('%s asks first, trusts before it opens, and ends with challenges', (file) => {
  const text = textOf(file);
  const [opening] = text.split('\n## ');
  const [firstPlayer] = text.slice(opening.length).match(/^::player.*/m);
  expect(opening).toContain(':::check');
  expect(firstPlayer).toContain('depth=2');
  expect(
    text
      .split('\n## ')
      .at(-1)
      .match(/^::challenge/gm).length,
  ).toBeOneOf([2, 3]);
  for (const lang of ['en', 'zh'])
    expect(textOf(file, lang).match(/^- \[ \].*\n(?! {2}>)/gm), 'wrong with no reason').toBeNull();
});

const runOf = (file, input = '') =>
  record(languageOfFile(file), readFileSync(`lessons/programs/${file}`, 'utf8'), input);

/** Each call of a function, as its arguments. */
const callsOf = ({ calls }, name) =>
  calls
    .filter((call) => call.definition.name === name)
    .map((call) => Object.fromEntries(call.arguments));

const subsets = range(8).map((bits) =>
  [...'abc'].map((thing, i) => (bits & (4 >> i) ? thing : '-')).join(''),
);

test.each(
  Object.entries({
    echo: ['down 3', 'down 2', 'down 1', 'up 1', 'up 2', 'up 3'],
    total: [sum([3, 1, 4, 2])],
    'total-from': [sum([3, 1, 4, 2])],
    'add-up': [sum([3, 1, 4, 2])],
    length: [[7, 4, 9].length],
    pack: subsets,
    'fibonacci-table': [5],
    'factorial-loop': [4 * 3 * 2],
  }),
)('%s prints the same in every language', async (name, lines) => {
  for (const ending of ['py', 'js', 'java', 'c', 'cpp'])
    expect((await runOf(`${name}.${ending}`)).output, ending).toBe(`${lines.join('\n')}\n`);
});

/** The right choice of the check that has these words. */
const answerTo = (lesson, words) => /^- \[x\] (.*)/m.exec(lesson.slice(lesson.indexOf(words)))[1];

test.each(PROGRAM_LANGUAGES)('the lessons’ counts are those of the runs in %s', async (code) => {
  const calls = async (example, name) =>
    callsOf(await record(code, exampleIn(code, example)), name);

  const merges = (await calls('merge-sort', 'merge')).map(({ lo, hi }) => hi - lo + 1);
  expect(merges.toSorted()).toEqual([2, 2, 2, 2, 4, 4, 8]);
  for (const name of ['16-sorting', 'lecture-sorting'])
    expect(answerTo(lessonNamed(name), 'How many items')).toBe(`${sum(merges)}`);

  const [plain, memo] = [await calls('fibonacci', 'fib'), await calls('fibonacci-memo', 'fib')];
  expect(plain.filter(({ n }) => n === 2)).toHaveLength(3);
  for (const lesson of ['repeated-work', 'lecture-trying'].map(lessonNamed)) {
    expect(answerTo(lesson, 'How many times')).toBe('Three times');
    expect(lesson.match(/\d+(?= calls)/g)).toEqual([`${plain.length}`, `${memo.length}`]);
    expect(lesson).toMatch(new RegExp(` ${new Set(plain.map(({ n }) => n)).size} \\D*questions`));
  }

  expect(await calls('power', 'power')).toHaveLength(6);
  expect(lessonNamed('halving')).toContain('[six calls]');
});

test('the counts that rest on Python alone are those of its runs', async () => {
  const searches = async (size) => callsOf(await runOf('halving.py', `${size}`), 'search').length;
  expect(lessonNamed('halving')).toContain(
    `200 items, a binary search makes ${await searches(200)} calls`,
  );
  expect(answerTo(lessonNamed('halving'), 'for 400?')).toBe(`${await searches(400)}`);

  const lines = callsOf(await record('python', exampleIn('python', 'koch')), 'koch').filter(
    ({ n }) => n === 0,
  );
  expect(answerTo(lessonNamed('fractals'), 'How many straight lines')).toBe(`${lines.length}`);

  const [, ...bags] = (await runOf('pack-no-undo.py')).output.trim().split('\n');
  expect(bags.filter((bag) => !bag.includes('c'))).toEqual([]);
});

test('the homework’s page has none of its hidden cases', () => {
  const page = readFileSync('build/lessons/homework/__data.json', 'utf8');
  expect([page.includes('balloon'), page.includes('bookkeeper')]).toEqual([true, false]);
  expect(readFileSync('build/lessons/files/en/homework.md', 'utf8')).toBe(textOf('homework.md'));
});

const lesson = (name, done, part) => ({ name, done, part, numbered: true, tasks: ['a', 'b'] });

test.each([
  [[0, 0, 0], 'a'],
  [[2, 1, 0], 'b'],
  [[0, 2, 0], 'c'],
  [[1, 0, 2], 'a'],
  [[2, 2, 2], undefined],
])('with %j tasks done, the course goes on at %s', (done, name) => {
  expect(nextLesson(done.map((count, index) => lesson('abc'[index], count)))?.name).toBe(name);
});

test('a lesson is in the part last named, and another page in its own', () => {
  const extra = (name, part) => ({ ...lesson(name, 0, part), numbered: false });
  const parts = partsOf([
    lesson('a', 0, 'I'),
    lesson('b'),
    lesson('c', 0, 'II'),
    extra('d', 'T'),
    extra('e'),
    extra('f', 'T'),
  ]);
  expect(parts.map(({ title, pages }) => [title, pages.map(({ name }) => name).join('')])).toEqual([
    ['I', 'ab'],
    ['II', 'c'],
    ['T', 'df'],
    [undefined, 'e'],
  ]);
});
