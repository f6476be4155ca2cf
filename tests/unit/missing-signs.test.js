import { describe, expect, test } from 'vitest';
import { deletions, samplePrograms } from '../support/deleted-signs.js';
import { record } from '../support/engines.js';
import { sample } from '../support/sample.js';

const endingOf = async (language, source) => (await record(language, source)).ending;
const lineOf = (source, mark) => source.slice(0, source.indexOf(mark)).split('\n').length;

/** In these programs `@` is where the sign is missing, and `^` follows the `{` that is left open. */
async function expectMissing(language, marked, words) {
  const source = marked.replace(/[@^]/g, '');
  const opener = marked.includes('^') ? `.* line ${lineOf(marked, '^')}\\b` : '';
  const message = expect.stringMatching(new RegExp(`${words} is missing${opener}`));
  for (const text of [source, source.replaceAll('\n', '\r\n')]) {
    const ending = await endingOf(language, text);
    expect(ending).toEqual({ kind: 'error', line: lineOf(marked, '@'), message });
  }
}

const inMain = (language, lines) => {
  const body = lines.replace(/^/gm, '    ');
  return language === 'java'
    ? `class M {\n  static int f(int n) { return n; }\n  public static void main(String[] s) {\n${body}\n  }\n}\n`
    : `int f(int n) { return n; }\nint main() {\n${body}\n}\n`;
};

describe.each(['c', 'cpp', 'java'])('in %s', (language) => {
  test.each([
    'f(1)@\nf(2);',
    'f(1)@',
    'f(1)@\nf(2)\nf(3)',
    'f(1)@\nundeclared = 2;',
    'f(1)@ // one; two\n\n/* three;\n four */\n\nf(2);',
    'f(1 +\n  2)@\nf(3);',
    'int a@\nint b;',
    'int a = 1, b = a@\na = b;',
    'int a = 1;\na++@\n++a;',
    'if (f(1) > 0) f(2)@\nelse f(3);',
    'if (f(1) > 0) { f(2)@ }\nf(3);',
    'do {\n  f(1);\n} while (f(0) > 0)@\nf(2);',
    'for (int i = 0@ i < 2; i++)\n  f(i);',
    'for (int i = 0; i < f(2)@ i++)\n  f(i);',
    'while (f(1) > 0) {\n  break@\n}',
    'switch (1) {\n  case 1:\n    f(1)@\n  case 2:\n    break;\n}',
  ])('the semicolon of %j is named', (lines) =>
    expectMissing(language, inMain(language, lines), 'semicolon “;”'),
  );

  test.each([
    'if (f(1) > 0) {^\n  f(2);\n@\nf(3);',
    'if (f(1) > 0) {^\n  f(2);@\nf(3);',
    'if (f(1) > 0) {^\n  f(2);\n  // more to come\n@\n\n// then\nf(3);',
    'if (f(1) > 0) {^\n  f(2);\n@ else {\n  f(3);\n}',
    'if (f(1) > 0) {^\n  f(2);\n@else {\n  f(3);\n}',
    'if (f(1) > 0 &&\n    f(2) > 0) {^\n  f(3);\n@\nf(4);',
    'if (f(1) > 0)\n{^\n  f(2);\n@\nf(3);',
    'if (f(1) > 0)\n  {^\n    f(2);\n  @\nf(3);',
    'if (f(1) > 0) {^ f(2); @\nf(3);',
    'while (f(0) > 0) {^\n\tif (f(1) > 0) {\n\t\tf(2); // }\n\t}\n@',
    'while (f(0) > 0) {\n\tif (f(1) > 0) {^\n\t\tf(2);\n\t@\n}',
    'do {^\n  f(1);\n@ while (f(0) > 0);',
    'switch (1) {\ncase 1: {^\n  break;\n@\ncase 2:\n  break;\n}',
    'int a[] = {^1, 2@;\nf(1);',
    'int a[] = {^\n  1,\n  2\n@;\nf(1);',
  ])('the brace of %j is named', (lines) =>
    expectMissing(language, inMain(language, lines), '“}”'),
  );

  test.each([
    ['f(1@\nf(2);', '“\\);”'],
    ['f(f(1)@;', '“\\)”'],
    ['if (f(1) > 0@ {\n  f(2);\n}', '“\\)”'],
    ['if (f(1) > 0@\n  f(2);', '“\\)”'],
    ['int a[] = {1};\nf(a[0@);', '“]”'],
    ['if (f(1) > 0)@\n  f(2);\n  f(3);\n}', '“{”'],
    ['f("a@);\nf("b");', 'quotation mark \\("\\)'],
    ["f('a@);\nf('b');", "quotation mark \\('\\)"],
  ])('what %j lacks is named', (lines, words) =>
    expectMissing(language, inMain(language, lines), words),
  );

  test.each([
    'retrun 0;',
    'If (f(1) > 0) {\n  f(2);\n}',
    'if (f(1) > 0) f(1);\nelif (f(2) > 0)\n  f(2);',
    'f(1 2);',
    'f(1),\nreturn 0;',
    'Final static int a;',
    'int a = ;',
  ])('no semicolon is blamed for %j', async (lines) => {
    const { kind, message } = await endingOf(language, inMain(language, lines));
    expect([kind, message]).toEqual(['error', expect.not.stringContaining('semicolon')]);
  });

  test('where an operator would do as well as a semicolon, both are named', async () => {
    const { message } = await endingOf(language, inMain(language, 'int a = f(1)\n  f(2);'));
    expect(message).toMatch(/semicolon.*operator/);
  });

  test('a line that is out of place leaves the block named, but not its end', async () => {
    const source = inMain(language, 'if (f(1) > 0) {\n  f(2);\nf(3);\n  f(4);\nf(5);');
    const line = lineOf(source, 'if (');
    const message = expect.stringContaining(`The “{” on line ${line} is never closed`);
    expect(await endingOf(language, source)).toEqual({ kind: 'error', line, message });
  });

  test('without indentation, no line is blamed for a brace', async () => {
    const source = inMain(language, 'if (f(1) > 0) {\nf(2);\nf(3);').replace(/^ +/gm, '');
    expect(await endingOf(language, source)).toEqual({
      kind: 'error',
      message: expect.stringContaining('“}” is missing'),
    });
  });
});

test.each([
  [
    'c',
    '#include <stdio.h>\nvoid down(int n) {\n    if (n == 0) return;\n    printf("%d\\n", n)@\n    down(n - 1);\n}\nint main(void) { down(3); }',
  ],
  ['c', 'int f() {\n  return 1@\n}\nint main() {}'],
  ['c', 'int main() {\n  puts("")@\n};'],
  ['c', 'int f(int)@\n\nint main() {}'],
  ['c', 'struct P {\n  int x;\n}@\n\nint main() {}'],
  ['c', 'struct P {\n  int x@\n  int y;\n};\nint main() {}'],
  ['c', 'typedef struct {\n  int x;\n} P@\nP f() {}\nint main() {}'],
  ['c', 'int *g() { return 0; }\nint main() {\n  int *p = g()@\n  (*p)++;\n}'],
  ['c', 'int main() {\n  int a, *p = &a;\n  a = 1@\n  *p = 2;\n}'],
  ['c', '#define SHOW(n) \\\n  printf("%d", n)\nint main() {\n  SHOW(1)@\n  SHOW(2);\n}'],
  ['cpp', '#include <iostream>\nusing namespace std@\n\nint main() { cout << 1; }'],
  ['cpp', 'class P {\npublic:\n  int x;\n}@\nP f() { return P(); }\nint main() {}'],
  ['cpp', 'int main() {\n  cout << 1 << endl@\n}'],
  ['java', 'import java.util.*@\n\nclass M {}'],
  ['java', 'import java.util.List@\nimport java.util.Map;\nclass M {}'],
  ['java', 'class M {\n  static int n@\n  static void f() {}\n}'],
  ['java', 'class M {\n  static void f(int n) {\n    if (n == 0) return@\n    f(n - 1);\n  }\n}'],
  ['javascript', 'for (let i = 0@ i < 2; i++) {}'],
])('in %s, the semicolon of %j is named', (language, source) =>
  expectMissing(language, source, 'semicolon “;”'),
);

test.each([
  ['c', 'void f() {^\n  f();\n@\n\nint main() {\n  f();\n}'],
  ['c', 'int main() {^\n  return 0;@\n'],
  ['c', 'int main() {^ return 0;@'],
  ['c', 'struct P {^\n  int x;\n@;\nint main() {}'],
  ['c', 'typedef struct {^\n  int x;\n@ P;\nint main() {}'],
  ['c', 'int a[2][2] = {\n  {^1, 2@,\n  {3, 4}\n};'],
  ['c', 'int main() {\n#if 0\n}\n#endif\n  if (1) {^\n    goto end;\n  @\nend:\n  return 0;\n}'],
  ['cpp', 'class P {\npublic:\n  void f() {^\n    f();\n  @\nprivate:\n  int x;\n};'],
  ['java', 'class M {^\n  void f() {\n  }\n@\n\nclass N {\n}'],
  ['java', 'class M {\n  void f() {^\n    f();\n  @\n  void g() {\n  }\n}'],
  ['java', 'class M {\n  void f() {\n    if (true) {^\n      f();@\n  void g() {\n  }\n}'],
  ['javascript', 'function f(n) {\n  if (n) {^\n    f(/}/)\n  @\n  f(`\n}`)\n}'],
  ['javascript', 'function f() {^\n  f()\n@\nf()'],
  ['javascript', 'class A {\n  f() {^\n    return 1\n  @\n  g() {}\n}'],
  ['javascript', '[1].forEach((n) => {^\n  n++\n@)\nf()'],
  ['javascript', 'const a = {^ b: 1 @\nf()'],
  ['javascript', 'const a = {\n  b: {^\n    c: 1\n  @,\n  d: 2\n}'],
  ['javascript', 'f(`${a@ to ${b}`)'],
  ['javascript', 'f(`${a} to ${b@`)\nf(`${a}`)'],
])('in %s, the brace of %j is named', (language, source) => expectMissing(language, source, '“}”'));

test.each([
  [
    'c',
    'void f(int n) {\n  if (n == 0) return\n  f(n);\n}\nint main() {\nint a = 2\n* 3; }',
    'finished',
  ],
  ['cpp', 'int main() {\nlong\ndouble x; }', 'finished'],
  ['javascript', 'let a = 1\nif (a) {\na++\n    }', 'finished'],
])('in %s, %j is valid, however it looks', async (language, source, kind) => {
  expect((await endingOf(language, source)).kind).toBe(kind);
});

test.each([
  ['c', 'int main(@ {\n  puts("");\n}', '“\\)”'],
  ['c', 'int main()@\n  puts("");\n}', '“{”'],
  ['javascript', 'const f = (a, b@ => {\n  f()\n}\nf()', '“\\)”'],
])('in %s, what the header in %j lacks is named', expectMissing);

test('any other syntax error is at the first token that cannot follow', async () => {
  expect(await endingOf('c', 'include <stdio.h>\nint main() {\n}')).toEqual({
    kind: 'error',
    line: 2,
    message: 'Syntax error at “main”, in what begins on line 1.',
  });
});

describe.each([
  ...['c', 'cpp', 'java'].map((language) => [';', language]),
  ...['c', 'cpp', 'java', 'javascript'].map((language) => ['}', language]),
])('with one %s deleted from a sample program in %s', (sign, language) => {
  test('it is nearly always named at its line, and never at another', async () => {
    const all = samplePrograms(language).flatMap((each) => deletions(language, each, sign));
    const cases = sample(all, sign === ';' ? 0.04 : 0.1, language);
    let named = 0;
    for (const { name, source, line, opener } of cases) {
      const ending = await endingOf(language, source);
      if (!ending.message?.includes(`“${sign}”`) || !ending.line) continue;
      const [, said = opener] = /“\{” on line (\d+)/.exec(ending.message) ?? [];
      expect([ending.line, said && Number(said)], `${name}:${line}`).toEqual([line, opener]);
      named++;
    }
    expect(named / cases.length).toBeGreaterThan(0.9);
  }, 300_000);
});
