import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mayBeSolver } from '$lib/hanoi/programs/may-be-solver';
import { showFile } from '$lib/boards/file';
import { askAbout, questionsIn } from '$lib/exercises/predict/program/questions';
import { isAnswer } from '$lib/lessons/typed-answer';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { programSheet } from '$lib/sharing/program-worksheet';
import { stepsOf } from '$lib/sharing/steps/steps';
import { trustBelow } from '$lib/trace/trust';
import { workInFragment } from '$lib/workbench/work';
import { examplesIn } from '../support/docs.js';
import { record } from '../support/engines.js';
import { compile, recordFile } from '../support/lessons.js';
import { scratchFolder } from '../support/scratch.js';

const FIB = `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
console.log(fib(5));`;
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
/** The arguments of the calls, in the order in which they begin. */
const callsOf = (n) => (n < 2 ? [n] : [n, ...callsOf(n - 1), ...callsOf(n - 2)]);

const fenced = (source, settings = '', { name = 'player', language = 'js' } = {}) =>
  `:::${name}{${settings}}\n\`\`\`${language}\n${source}\n\`\`\`\n:::\n`;
const unescaped = (text) =>
  text.replace(/&#x(\w+);/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
const valuesOf = (html, name) =>
  [...html.matchAll(new RegExp(` ${name}="([^"]*)"`, 'g'))].map(([, value]) => unescaped(value));
const recordingIn = (html) => /<script type="application\/json">([^<]*)<\/script>/.exec(html)[1];
const shownOf = async (source, language = 'javascript') =>
  showFile(await recordFile('', { language, source, input: '' }));

/** The player that each of a lesson's phrases opens. */
async function phrasesIn(lesson) {
  const { html } = await compile(lesson);
  const shown = await showFile(recordingIn(html));
  return valuesOf(html, 'data-show').map(
    (query) => new RecordingPlayback(shown, Object.fromEntries(new URLSearchParams(query))),
  );
}
const stackOf = ({ narrator, moment }) =>
  narrator
    .frameStates(moment)
    .slice(1)
    .map(({ args }) => Object.values(args)[0]);

describe('pointing at a step', () => {
  const POINTED = [
    ['call="fib(3)"', [5, 4, 3]],
    ['call=" fib ( n = 3 ) "', [5, 4, 3]],
    ['call="second fib(3)"', [5, 3]],
    ['call="The 3rd fib(2)"', [5, 3, 2]],
    ['call=fib', [5]],
    ['call="First Base Case"', [5, 4, 3, 2, 1]],
    ['call="second base-case"', [5, 4, 3, 2, 0]],
    ['call="last base case"', [5, 3, 1]],
    ['call="deepest call"', [5, 4, 3, 2, 1]],
    ['call="fib(4)" step=1', [5, 4, 3]],
    ['return="fib(3)"', [5, 4]],
    ['trust="fib(4); second fib(3)" step=2', [5]],
  ];
  const phrases = POINTED.map(([settings]) => `:show[here]{${settings}}`).join(' ');

  test.each([
    ['as it is', FIB],
    ['after an edit', `function greet() { console.log('a'); console.log('b'); }\ngreet();\n${FIB}`],
  ])('finds each call in the program %s', async (_, source) => {
    const players = await phrasesIn(`${fenced(source)}\n${phrases}`);
    expect(players.map(stackOf)).toEqual(POINTED.map(([, stack]) => stack));
    expect(players.at(-1).moment.arrival.kind).toBe('trusted');
  });

  test('tells lists, texts and an in-place part apart', async () => {
    const source = `function f(a, b) { if (a.length) f(a.slice(1), [...b, a[0]]); }\nf(['x y', 'z'], []);`;
    const [player] = await phrasesIn(`${fenced(source)}\n:show[it]{call="f(['z'], ['x y'])"}`);
    expect(stackOf(player)).toEqual([['x y', 'z'], ['z']]);
    await expect(compile(fenced(source, `call="f(['z', 'x y'], [])"`))).rejects.toThrow('no call');
    const [part] = await phrasesIn(
      '::player{example=merge-sort code=c}\n\n:show[it]{call="sort 2…3"}',
    );
    expect(part.narrator.frameStates(part.moment).at(-1).args).toMatchObject({ lo: 2, hi: 3 });
  });

  test('until stops stepping at a call’s return', async () => {
    const [player] = await phrasesIn(`${fenced(FIB, 'until="fib(3)"')}\n:show[it]{call=fib}`);
    player.end();
    expect([stackOf(player), player.atEnd]).toEqual([[5, 4], true]);
  });
});

describe('where a program comes from', () => {
  const READS = `const n = Number(require('fs').readFileSync(0, 'utf8').trim().split('\\n').at(-1));\n${FIB.replace('fib(5)', 'fib(n)')}`;
  const outputOf = async (lesson, files = {}) => {
    const { html } = await compile(lesson, join(scratchFolder(files), 'my.md'));
    return (await showFile(recordingIn(html))).run.recording.output;
  };

  test.each([
    ['a setting', fenced(READS, 'input=6')],
    ['lines in a setting', fenced(READS, String.raw`input="1\n6"`)],
    ['a second block', fenced(`${READS}\n\`\`\`\n\`\`\`input\n6`)],
    ['files saved on Windows', String.raw`::player{PROGRAM=.\Fib.JS input=in.txt}`],
    [
      'a fence in capitals, with CRLF',
      fenced(READS, 'input=6', { language: 'JavaScript' }).replaceAll('\n', '\r\n'),
    ],
    ['a fence with no language', fenced(READS, 'input=6', { language: '' })],
  ])('input comes from %s', async (_, lesson) => {
    const files = {
      'Fib.JS': `\ufeff${READS.replaceAll('\n', '\r\n')}`,
      'in.txt': Buffer.from('\ufeff6\r\n', 'utf16le'),
    };
    expect(await outputOf(lesson, files)).toBe(`${fib(6)}\n`);
  });

  test('a program that is shown three times is run once, and its boards’ scripts are named', async () => {
    const names = [];
    const counting = (name, program) => (names.push(name), recordFile(name, program));
    const lesson = `${fenced(FIB, 'name=f')}\n::storyboard{program=f}\n\n::exercise{program=f}`;
    const { scripts, tasks } = await compile(lesson, 'my.md', { record: counting });
    expect({ names, scripts, tasks }).toEqual({
      names: ['f'],
      scripts: ['towerstep-recordings.js', 'towerstep-unfolding.js'],
      tasks: ['exercise-1'],
    });
  });

  test('the link for editing holds the program, where a site is known', async () => {
    expect((await compile(fenced(FIB))).html).not.toContain(' edit=');
    const { html } = await compile(`---\nsite: Example.edu/ts\n---\n${fenced(FIB, 'input=3')}`);
    const { origin, pathname, hash } = new URL(valuesOf(html, 'edit')[0]);
    expect(origin + pathname).toBe('https://example.edu/ts/code/');
    expect(workInFragment(hash)).toEqual({
      language: 'javascript',
      source: `${FIB}\n`,
      input: '3\n',
    });
  });

  test('a failure can be shown on request', async () => {
    const { html } = await compile(fenced('function f(n) { return f(n + 1); }\nf(0);', 'fails'));
    expect(JSON.parse(recordingIn(html)).ending).toEqual({ kind: 'limit', limit: 'depth' });
  });

  test.each([
    [
      fenced('let a = 1;\nmissing();'),
      /fails\. At its line 2, which is line 6 of the lesson: ReferenceError/,
    ],
    ['::player{program=bad.js}', /fails\. bad\.js:2: ReferenceError/],
    ['::player{program=none.py}', /no file at/],
    ['::player{program=gbk.py}', /UTF-8/],
    ['::player{program=notes.md}', /ends in \.py/],
    ['::player{example=mergesortt}', /Did you mean “merge-sort”/],
    ['::player{example=koch code=c}', /Python only/],
    ['::player{example=koch program=bad.js}', /one program/],
    [fenced(FIB, '', { language: 'ruby' }), /“ruby” is not a language/],
    [fenced(FIB).replace(/:::\n$/, ''), /never ended/],
    [':::player\nWords.\n:::', /one fenced program/],
    [fenced(FIB, 'disks=3'), /“disks” is not a setting/],
    [fenced(FIB, 'board=grid'), /board/],
    [fenced(FIB, 'call="fib(7)"'), /no call “fib\(7\)”\. Did you mean “fib\(\d\)”/],
    [fenced(FIB, 'call="third fib(3)"'), /only 2 such calls/],
    [fenced(FIB, 'call="dead end"'), /no dead end/],
    [fenced(FIB, 'sizes=1-3', { name: 'chart' }), /same at every size/],
    [fenced(FIB, 'sizes=1-999', { name: 'chart' }), /2 to 30 sizes/],
    [fenced('console.log(1)', '', { name: 'exercise' }), /nothing to ask/],
    [fenced(FIB, 'kind=play', { name: 'exercise' }), /predict/],
    [':::check{answer=" | "}\nWhy?\n:::', /Write the answer/],
  ])('%j is an error at its line', async (lesson, message) => {
    const folder = scratchFolder({
      'bad.js': '\nmissing();',
      'gbk.py': Buffer.from([0x23, 0xc4, 0xe3]),
    });
    const attempt = compile(`Text.\n\n${lesson}`, join(folder, 'my.md'));
    await expect(attempt).rejects.toThrow(/^[^\n]*my\.md:3: [^\n]*$/);
    await expect(attempt).rejects.toThrow(message);
  });

  test('charts count what a formula gives, from one run or from one for each size', async () => {
    for (const [source, settings, sizes] of [
      [FIB, '', [0, 1, 2, 3, 4, 5]],
      [READS, 'sizes="2 to 7"', [2, 3, 4, 5, 6, 7]],
    ]) {
      const { html } = await compile(
        fenced(source, `${settings} measure=calls,depth`, { name: 'chart' }),
      );
      expect(JSON.parse(valuesOf(html, 'data-counts')[0])).toMatchObject({
        sizes,
        charts: [
          { series: [{ values: sizes.map((n) => 2 * fib(n + 1) - 1) }] },
          { series: [{ values: sizes.map((n) => Math.max(n, 1)) }] },
        ],
      });
    }
  });
});

test('the docs’ lesson builds, and fails as they show', async () => {
  const [lesson, message] = Object.values(examplesIn('docs/lesson-programs.md')).flat();
  expect((await phrasesIn(lesson)).map(stackOf)).toEqual([
    [
      [5, 2, 8, 1],
      [5, 2],
    ],
    [
      [5, 2, 8, 1],
      [5, 2],
    ],
  ]);
  await expect(compile(lesson.replace('// 2', '// 0'), 'lesson.md')).rejects.toThrow(message);
});

describe('a lesson in several programming languages', () => {
  const [lesson] = examplesIn('docs/lesson-programs.md')["In the reader's language"];
  const [python, java] = ['py', 'java'].map((ending) =>
    readFileSync(`lessons/programs/echo.${ending}`, 'utf8'),
  );
  const built = (files, text = lesson) => compile(text, join(scratchFolder(files), 'my.md'));

  test('holds each language’s programs, and its prose once', async () => {
    const { html, codes } = await built(
      { 'echo.py': python, 'echo.java': java },
      `${lesson}\nThe end.`,
    );
    const languagesIn = (text) => [...text.matchAll(/"language":"(\w+)"/g)].map(([, name]) => name);
    const templates = /<template data-code="java">[^]*?<\/template>/g;
    expect(codes).toEqual(['python', 'java']);
    expect(languagesIn(html.replace(templates, ''))).toEqual(['python', 'python']);
    expect(languagesIn(html.match(templates).join())).toEqual(['java', 'java']);
    expect(html.match(/The end/g)).toHaveLength(1);
  });

  test.each([
    [{ 'echo.py': python }, lesson, /my.md:5: In Java: There is no file at .*echo.java/],
    [
      { 'echo.py': python, 'echo.java': java.replace('n == 0', 'n == 1') },
      lesson,
      /^\S+:9: In Java: The run has no call “echo\(0\)”[^\n]*$/,
    ],
    [{}, '::player{program=echo.*}', /needs the front matter to list its languages/],
    [{}, '---\ncode-languages: python, rust\n---', /“rust” is not a language/],
    [{}, '::listing', /Say which program/],
    [
      {},
      '::listing{example=queens function=is_save}',
      /no function “is_save”. Did you mean “is_safe”/,
    ],
  ])('names its mistake, %#', async (files, text, message) => {
    await expect(built(files, text)).rejects.toThrow(message);
  });

  test.each(['JS, c++', '[javascript, cpp]', '\n  - js\n  - C++', 'javascript cpp js'])(
    'may list them as %j',
    async (list) => {
      expect((await compile(`---\nCode-Languages: ${list}\n---`)).codes).toEqual([
        'javascript',
        'cpp',
      ]);
    },
  );
});

test('a listing has a function with its comment, under the program’s own line numbers', async () => {
  const { html } = await compile('::listing{example=queens code=java function=place,is_safe}');
  const lines = readFileSync('src/lib/editor/examples/java/queens.java', 'utf8').split('\n');
  const numbers = valuesOf(html, 'data-lines')[0].split('\n');
  const shown = unescaped(html.slice(html.indexOf('<code')).replace(/<[^>]*>/g, '')).trimEnd();
  expect(shown.split('\n')).toEqual(numbers.map((number) => lines[number - 1]?.slice(2) ?? ''));
  expect(shown).toMatch(
    /^static final int N = 4;[^]*toCharArray\(\)\n};\n\nstatic boolean isSafe[^]*\n\n\/\/ Tries to put[^]*return false;\n}$/,
  );
});

test('Predict’s answers are the program’s, and what it says of wrong ones is true', async () => {
  const { run } = await shownOf(FIB);
  const order = callsOf(5);
  order.forEach((n, index) => {
    const call = run.recording.calls[index + 1];
    const [right, ...wrong] = askAbout(run, call, 'return').options;
    expect(right.text).toBe(`${fib(n)}`);
    for (const { text, truth } of wrong) {
      expect(text).not.toBe(right.text);
      if (truth) expect(text).toBe(`${fib(Number(/\d/.exec(truth.resultOf)))}`);
    }
    const next = askAbout(run, call, 'next');
    expect(next?.options[0].text).toBe(index > 0 ? `fib(${n})` : undefined);
    for (const { text, truth } of next?.options.slice(1) ?? []) {
      const others = truth === 'later' ? order.slice(index + 1) : order.slice(0, index);
      if (truth) expect(others).toContain(Number(/\d/.exec(text)));
    }
  });
  const asked = (seed) =>
    questionsIn(run, ['next', 'return'], [], seed).map(({ name, call }) => name + call.number);
  expect(asked(1)).toHaveLength(4);
  expect(asked(1)).toEqual(asked(1));
  expect(asked(1)).not.toEqual(asked(2));
});

test('a worksheet’s key and a deck’s steps follow what is trusted', async () => {
  const shown = await shownOf(FIB);
  const keyOf = (depth) =>
    programSheet(shown.run, trustBelow(depth)).rows.map(
      ({ call, outcome }) => `${call} ${outcome}`,
    );
  const rowOf = (n) => `fib(${n}) ${fib(n)}`;
  expect(keyOf(Infinity)).toEqual(callsOf(5).map(rowOf));
  expect(keyOf(2)).toEqual([5, 4, 3].map(rowOf));

  const countOf = (written) =>
    stepsOf(shown.run, new RecordingPlayback(shown, written).view).length;
  // Each call begins and returns. Then the program prints, and ends.
  expect(countOf({ at: '9' })).toBe(2 * callsOf(5).length + 2);
  expect(countOf({ depth: '2' })).toBe(6);
});

test.each([
  ['120', [' 120 ', '120.', '120.0', '+120', '１２０'], ['12', '1200', '1 20', '-120', '']],
  ['1000', ['1,000'], ['1,00', '100']],
  ['0.5', ['.5', '0.50'], ['5', '0.05']],
  ['[1, 2]', ['[1,2]', '[ 1 , 2 ]'], ['[12]', '[2, 1]']],
  ["'ab'", ['"AB"', '“ab”'], ["'a b'"]],
  ['2^n - 1', ['2ⁿ−1', '2 ^ N-1'], ['2n-1']],
])('the typed answer %s', (answer, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isAnswer(typed, ['other', answer]))).toEqual(right);
});

test('a solver with no telling name is still sent for the pegs, and Fibonacci is not', async () => {
  const silent = `const p = [[2, 1], [], []];
function go(n, a, b, c) { if (n) { go(n - 1, a, c, b); p[b].push(p[a].pop()); go(n - 1, c, b, a); } }
go(2, 0, 2, 1);`;
  expect(mayBeSolver(await record('javascript', silent))).toBe(true);
  expect(mayBeSolver(await record('javascript', FIB))).toBe(false);
});
