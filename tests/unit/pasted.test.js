import { describe, expect, test } from 'vitest';
import { exampleIn } from '$lib/editor/examples';
import { mendedAfter } from '$lib/editor/pasted/mend';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { record } from '../support/engines.js';

const mend = async (language, source) => mendedAfter(await record(language, source));
const kindsOf = (mended) => mended?.causes.map(({ kind }) => kind);
const eachLine = (source, change) => source.trimEnd().split('\n').map(change).join('\n');

const numbered =
  (label, first = 1) =>
  (source) =>
    eachLine(source, (text, index) => label(`${first + index}`) + text);
const curled = (source) => source.replace(/"(.*?)"/g, '“$1”').replace(/'(.*?)'/g, '‘$1’');
const hardSpaces = (source) => source.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length));
const fenced = (source, tag) => `\`\`\`${tag}\n${source.trimEnd()}\n\`\`\``;
const answer = (source, tag) =>
  `Sure! Here's a solver — it’s short:\n\n${fenced(source, tag)}\n\n**Output:**\n\n${fenced('Move disk 1 from A to C', '')}\n\n1. The function \`hanoi\` calls itself.\n2. That's all.`;
const escapedHtml = (source) =>
  source.replace(
    /[&<>"']/g,
    (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' })[sign],
  );

const DAMAGE = [
  ['a fence', fenced, ['fence']],
  ['a fence of tildes', (source) => `~~~\n${source}~~~\n`, ['fence']],
  ['only a closing fence', (source) => `${source}\`\`\`\nHope it helps!`, ['fence']],
  ['only an opening fence', (source, tag) => `\`\`\`${tag}\n${source}`, ['fence']],
  ['a chat’s answer', answer, ['fence']],
  ['a block’s heading', (source, tag) => `${tag}\nCopy code\n${source}`, ['heading']],
  ['“1 ”', numbered((n) => `${n} `), ['numbers']],
  ['“1.”', numbered((n) => `${n}. `, 5), ['numbers']],
  ['“1:”', numbered((n) => `${n.padStart(3, '0')}: `, 95), ['numbers']],
  ['“1 |”', numbered((n) => `${n.padStart(3)} | `), ['numbers']],
  ['numbers padded on the right', numbered((n) => n.padEnd(4), 7), ['numbers']],
  ['numbers and tabs', numbered((n) => `${n.padStart(6)}\t`), ['numbers']],
  ['numbers that touch the code', numbered((n) => n), ['numbers']],
  ['curly quotes', curled, ['quotes']],
  ['zero-width spaces', (source) => source.replaceAll('(', '\u200b('), ['invisible']],
  ['en dashes', (source) => source.replaceAll('n - 1', 'n – 1'), ['dashes']],
  ['minus signs', (source) => source.replaceAll('n - 1', 'n − 1'), ['dashes']],
  ['full-width commas', (source) => source.replaceAll('1,', '1，'), ['fullWidth']],
  ['colour codes', (source) => source.replace(/if|".*?"/g, '\x1b[1;32m$&\x1b[0m'), ['colours']],
  ['HTML entities', escapedHtml, ['entities']],
];

describe.each(PROGRAM_LANGUAGES)('in %s', (language) => {
  const clean = exampleIn(language, 'hanoi');

  test.each(DAMAGE)('%s: named, and mended to the same text', async (_, damage, kinds) => {
    const mended = await mend(language, damage(clean, language));
    expect(kindsOf(mended)).toEqual(kinds);
    expect(mended).toMatchObject({ language, source: clean });
  });

  test('several causes are mended at once, whatever language was chosen', async () => {
    const damaged = numbered((n) => `${n.padStart(2, '\u00a0')}\u00a0`)(hardSpaces(curled(clean)));
    const other = language === 'c' ? 'javascript' : 'c';
    expect(await mend(other, answer(damaged, language))).toMatchObject({ language, source: clean });
    expect(await mend(language, answer(damaged, ''))).toMatchObject({ language, source: clean });
  });

  test('numbers on lines of their own are taken out', async () => {
    const column = eachLine(clean, (_, index) => index + 1);
    for (const source of [
      numbered((n) => `${n}\n`)(curled(clean)),
      `${column}\n${curled(clean)}`,
      `${curled(clean)}${column}`,
      curled(clean) + column.replaceAll('\n', ''),
    ]) {
      expect((await mend(language, source)).source).toBe(clean);
    }
  });

  test('an error of the program’s own is put down to nothing', async () => {
    const comment = language === 'python' ? '#' : '//';
    const source = `${comment} it’s “short” – 1\u00a0（ok） &lt;\n${clean.replace('n - 1', 'n - * ,')}`;
    expect((await record(language, source)).ending.kind).toBe('error');
    expect(await mend(language, source)).toBeUndefined();
  });
});

const FACT = 'def f(n):\n    if n < 2:\n        return 1\n    return n * f(n - 1)\n\nprint(f(3))\n';
const JS = 'function f(n) {\n  return n < 2 ? 1 : n * f(n - 1);\n}\nconsole.log(f(3));\n';

test.each([
  [
    'Python’s shell',
    'python',
    'Python 3.12.1 (main, Dec  7 2023) [GCC 13] on linux\nType "help" for more.\n>>> def f(n):\n...     if n < 2:\n...         return 1\n...     return n * f(n - 1)\n...\n>>> print(f(3))\n6\n>>> ',
    FACT,
  ],
  [
    'IDLE',
    'python',
    '>>> def f(n):\n    if n < 2:\n        return 1\n    return n * f(n - 1)\n\n>>> print(f(3))\n  6',
    FACT,
  ],
  [
    'IPython',
    'python',
    'In [1]: def f(n):\n   ...:     if n < 2:\n   ...:         return 1\n   ...:     return n * f(n - 1)\n   ...: \nIn [2]: print(f(3))\nOut[2]: 6',
    FACT,
  ],
  ['a session below a program', 'python', `${FACT.replace('print', '>>> print')}6`, FACT],
  [
    'Node',
    'javascript',
    'Welcome to Node.js v20.1.0.\n> function f(n) {\n...   return n < 2 ? 1 : n * f(n - 1);\n... }\nundefined\n> console.log(f(3));\n6\nundefined',
    JS,
  ],
  [
    'a browser’s console',
    'javascript',
    '> function f(n) {\n  return n < 2 ? 1 : n * f(n - 1);\n}\n< undefined\n> console.log(f(3));\n6',
    JS,
  ],
  ['a program indented as a whole', 'python', FACT.replace(/^(?=.)/gm, '    '), FACT],
  ['non-breaking spaces', 'python', FACT.replaceAll(' ', '\u00a0'), FACT],
  ['ideographic spaces', 'python', FACT.replace('    if', '\u3000\u3000if'), FACT],
  [
    'blank lines without numbers',
    'python',
    '1 x = 1\n\n3 if x:\n4     x = 2',
    'x = 1\n\nif x:\n    x = 2\n',
  ],
  [
    'a call in a block of its own',
    'python',
    `${fenced(FACT.replace('print(f(3))', ''), 'py')}\nCall it:\n${fenced('\nprint(f(3))', 'py')}\nThe step:\n${fenced('return n * f(n - 1)', 'py')}\n${fenced('python f.py', 'bash')}`,
    FACT,
  ],
  [
    'padded numbers beside an aligned line',
    'python',
    '8   if 1:\n9       max(1,\n10           2)\n11      x = 1',
    'if 1:\n    max(1,\n         2)\n    x = 1\n',
  ],
  ['an apostrophe in curly quotes', 'python', 'print(‘it’s’, “don’t”)', `print('it’s', "don’t")\n`],
  ['one curly quote', 'python', 'print("a”, 1, "b")', 'print("a", 1, "b")\n'],
  ['a curly docstring', 'python', '“””One\n“two” – 3.”””\nx = 1', '"""One\n“two” – 3."""\nx = 1\n'],
  ['a dash in an f-string', 'python', 'print(f"– {2 – 1:—^9}")', 'print(f"– {2 - 1:—^9}")\n'],
  ['a dash in a template', 'javascript', 'alert(`– ${2 – 1}`)', 'alert(`– ${2 - 1}`)\n'],
  ['a dash for --', 'javascript', 'for (let i = 2; i ≥ 0; i–);', 'for (let i = 2; i >= 0; i--);\n'],
  ['an entity that parses', 'javascript', 'let a = 1 &lt; 2', 'let a = 1 < 2\n'],
])('%s is mended', async (_, language, source, clean) => {
  expect(await mend(language, source)).toMatchObject({ language, source: clean });
});

const java = (body) =>
  `public class A {\n  public static void main(String[] a) {\n${body}\n  }\n}\n`;

describe.each([
  [
    'python',
    'def f():\n    """Use:\n```python\n>>> f()\n... 1\n```\n1. “a”\n2. b\n    """\n    return "‘a’\u00a0–"  # “b”\n',
  ],
  ['python', "names = {\n1: 'a',\n2: 'b',\n3: 'c',\n4: 'd',\n5: 'e'}\nprint(f'{1:—^9}')\n"],
  ['javascript', 'const a = 64\n  >>> 2\n  > 1;\nconst b = /[“”]/.test(`\n~~~\n“${a}”\n`);\n'],
  [
    'java',
    java(
      '    int x = 64\n      >>> 2; /*\n```\n“a”\n*/\n    System.out.println("“" + x + \'’\' + "“”");',
    ),
  ],
  ['c', 'int main() {\n  int amp = 1, *p = &amp;\n  return *p - 1; // n – 1\n}\n'],
  ['cpp', '#include <iostream>\nint main() {\n  std::cout << "\\"“a”" << \'"\' << "–";\n}\n'],
])('what only looks pasted, in %s', (language, source) => {
  test('is left alone, also beside an error', async () => {
    expect((await record(language, source)).ending).toEqual({ kind: 'finished' });
    expect(await mend(language, source)).toBeUndefined();
    expect((await record(language, `${source}x = = 1;`)).ending.kind).toBe('error');
    expect(await mend(language, `${source}x = = 1;`)).toBeUndefined();
  });

  test('is kept when something else is mended', async () => {
    expect((await mend(language, answer(source, language))).source).toBe(source);
    expect((await mend(language, numbered((n) => `${n} `)(source))).source).toBe(source);
  });
});

test.each([
  ['spaces that JavaScript allows', 'javascript', 'let\u00a0a = = 1;'],
  ['numbers that Python allows', 'python', '1\n2\n3\nx = = 1'],
  ['an error at run time', 'python', '1\nx = 0\n2\nprint(1 / x)'],
  ['an error above the cause', 'javascript', 'let a = = 1;\nalert(“a”);'],
  ['one line that is indented', 'python', '  x = 1\ny = 2'],
  ['an empty fence', 'python', '```\n```'],
])('nothing is offered for %s', async (_, language, source) => {
  expect((await record(language, source)).ending.kind).toBe('error');
  expect(await mend(language, source)).toBeUndefined();
});

test('the language follows from the mended text, and lines are those that were pasted', async () => {
  const mended = await mend(
    'c',
    `Try:\n${fenced(numbered((n) => `${n}. `)(`${FACT}print(“a”)`), '')}`,
  );
  expect(mended.language).toBe('python');
  expect(mended.causes.at(-1)).toEqual({ kind: 'quotes', lines: [9] });
});
