import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { textWidth } from '$lib/player/layout/text';
import { plainText } from '$lib/player/sentence';
import { play, stopsOf } from '../support/boards.js';
import { record, runProgram } from '../support/engines.js';
import { localsAt } from '../support/locals.js';
import { told } from '../support/told.js';

const runOf = async (...program) => (await showOnBoard(await runProgram(...program))).run;

test.each([
  ['python', 'def f(a, b): pass\nf("1, 2", 1)', "f('1, 2', 1)"],
  ['python', 'def f(a, *rest, k=0): pass\nf(1, 2, k=5)', 'f(a=1, k=5, rest=(2,))'],
  ['javascript', 'function f({ v, kids = [] }) {}\nf({ v: 1 })', 'f(v=1, kids=[])'],
  ['javascript', 'function f(a, b = 2) {}\nf("1")', "f('1', 2)"],
])('a call in %s cannot be read as another: %j', async (language, source, caption) => {
  const [, { sentence }] = await told(await runProgram(language, source));
  expect(sentence).toBe(`Line 2 calls ${caption}.`);
});

test('a program that does not compile has its error told, and its line marked', async () => {
  const report = await runProgram('c', 'int main() {\n  return y;\n}');
  const { sentence, narrator, moment } = new RecordingPlayback(await showOnBoard(report));
  expect(sentence).toMatchObject({
    text: 'The program did not start.',
    invitation: expect.stringMatching(/^Error at line 2: “y”/),
  });
  expect(narrator.mark(moment).line).toBe(2);
});

test('what a module’s function gives is a variable, and the module is none', async () => {
  const source = `const fs = require('fs'), { EOL } = require('os');
    const text = require('fs').readFileSync(0, 'utf8').trim();
    console.log(text);`;
  expect(localsAt(await runOf('javascript', source, 'ab\n'), 1n)).toEqual([{ text: 'ab' }]);
});

test('Java’s fields are zero as its constructor begins', async () => {
  const source = `public class Main {
    int count; String name;
    Main() { count = 1; }
    public static void main(String[] args) { new Main(); }
  }`;
  const [, constructor] = localsAt(await runOf('java', source), 1n);
  expect(constructor).toEqual({ this: { count: 0, name: null } });
});

test('two statements on one line are one stop, unless something changed between them', async () => {
  const source = 'let n = 0;\nif (n < 1) n++; if (n < 2) n++;';
  expect((await record('javascript', source)).lines.lines).toEqual([1, 2, 2]);
});

test('os._exit ends a program, without its exit handlers', async () => {
  const source = 'import atexit, os\natexit.register(print, "late")\nprint("early")\nos._exit(0)';
  const { ending, output } = await record('python', source);
  expect([ending, output]).toEqual([{ kind: 'finished' }, 'early\n']);
});

async function sentencesOf(language, source, settings) {
  const playback = await play(language, source, { depth: 'all', ...settings });
  return Array.from(stopsOf(playback), ({ sentence }) => plainText(sentence));
}

const framesOf = ({ moment, narrator }) => moment.stack.map((one) => narrator.frame(one, moment));

const FACTORIALS = {
  python:
    'def factorial(n):\n    if n == 0:\n        return 1\n    return n * factorial(n - 1)\nfactorial(4)',
  javascript:
    'function factorial(n) {\n  if (n === 0) return 1\n  return n * factorial(n - 1)\n}\nfactorial(4)',
  c: 'int factorial(int n) { if (n == 0) return 1; else return n * factorial(n - 1); }\nint main() { factorial(4); }',
  cpp: 'long long factorial(int n) {\n  return n == 0 ? 1LL : n * factorial(n - 1);\n}\nint main() { factorial(4); }',
  java: `class Main {
    static long factorial(int n) {
      if (n == 0) { return 1; }
      return n
        * factorial(n - 1);
    }
    public static void main(String[] args) { factorial(4); }
  }`,
};

test.each(Object.entries(FACTORIALS))(
  'in %s, factorial says its work',
  async (language, source) => {
    expect((await sentencesOf(language, source)).slice(5, 10)).toEqual([
      'n is 0: the base case. It returns 1.',
      'factorial(0) gave 1, so factorial(1) is 1 × 1 = 1.',
      'factorial(1) gave 1, so factorial(2) is 2 × 1 = 2.',
      'factorial(2) gave 2, so factorial(3) is 3 × 2 = 6.',
      'factorial(3) gave 6, so factorial(4) is 4 × 6 = 24.',
    ]);
    const playback = await play(language, source, { depth: 'all' });
    playback.step();
    playback.step();
    expect(framesOf(playback).map(({ hole }) => hole)).toEqual([
      undefined,
      'return 4 * □',
      'return 3 * □',
      undefined,
    ]);
  },
);

test('the work is said in Chinese', async () => {
  expect(await sentencesOf('python', FACTORIALS.python, { lang: 'zh' })).toEqual(
    expect.arrayContaining([
      'n 是 0：这是基本情况。它返回 1。',
      'factorial(3) 得到 6，所以 factorial(4) 是 4 × 6 = 24。',
    ]),
  );
});

const MEMOISED = `def memoise(f):
    known = {}
    def wrapper(*args):
        if args not in known:
            known[args] = f(*args)
        return known[args]
    return wrapper
@memoise
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
fib(4)`;

const PAIRS = `def pick(start, chosen):
    if len(chosen) == 2:
        print(chosen)
        return
    for item in range(start, 3):
        chosen.append(item)
        pick(item + 1, chosen)
        chosen.pop()
pick(0, [])`;

test.each([
  [
    'python',
    'def f(n):\n    if n:\n        f(n - 1)\nf(1)',
    'f(1) returns nothing (None) to line 4.',
  ],
  [
    'python',
    'def f(n):\n    return -7 if n == 0 else f(n - 1) // 2\nf(1)',
    'f(0) gave -7, so f(1) is (-7) // 2 = -4.',
  ],
  [
    'c',
    'int f(int n) { return n ? f(n - 1) / 2 : -7; }\nint main() { f(1); }',
    'f(0) gave -7, so f(1) is (-7) / 2 = -3.',
  ],
  [
    'c',
    'double f(int n) { return n ? f(n - 1) / 2 : 7; }\nint main() { f(1); }',
    'f(0) gave 7, so f(1) is 7 / 2 = 3.5.',
  ],
  [
    'java',
    FACTORIALS.java.replace('long', 'int').replace('(4)', '(13)'),
    'factorial(12) gave 479001600, so factorial(13) is 13 × 479001600, which overflows to 1932053504.',
  ],
  ['python', MEMOISED, 'fib(2) is a memo hit: its answer is already stored. It returns 1.'],
  ['python', MEMOISED, 'Line 10 calls fib(3).'],
  [
    'python',
    'memo = {0: 1}\ndef f(n):\n    if n not in memo:\n        memo[n] = 2 * f(n - 1)\n    return memo[n]\nf(1)',
    'f(0) is a memo hit: its answer is already in memo. It returns 1.',
  ],
  [
    'python',
    'up = [0, 0, 1]\ndef find(x):\n    if up[x] != x:\n        up[x] = find(up[x])\n    return up[x]\nfind(1)\nfind(0)',
    'up[x] is 0 and x is 0: the base case. It returns 0.',
  ],
  ['python', PAIRS, 'chosen is [0, 1]: a solution. It returns nothing (None).'],
  ['python', PAIRS, 'pick(start 3) is a dead end. It returns nothing (None).'],
  ['python', PAIRS, 'Line 8 undoes the last choice. Line 7 calls pick(start 3).'],
  // The factor is read after the call has changed it, so the line as it stood does not give the result.
  [
    'python',
    'k = 1\ndef f(n):\n    global k\n    k += 1\n    return 1 if n == 0 else f(n - 1) * k\nf(1)',
    'f(1) returns 3 to line 6.',
  ],
])('in %s, %j says %j', async (language, source, sentence) => {
  expect(await sentencesOf(language, source)).toContain(sentence);
});

test('writing the next choice over the last is no undoing', async () => {
  const source = `def bits(a, i):
    if i == len(a):
        print(a)
        return
    a[i] = 0
    bits(a, i + 1)
    a[i] = 1
    bits(a, i + 1)
bits([1, 1], 0)`;
  expect((await sentencesOf('python', source)).join()).not.toContain('undoes');
});

test.each([
  [
    '"""Return the sum of 1 to n.\n\n    More."""',
    'this call returns the sum of 1 to 2. The answer is 3.',
  ],
  [
    "'Adds a to a list of n numbers. Slowly.'",
    "this call adds 'x' to a list of 2 numbers. It returns 3.",
  ],
  [
    '"""The nth triangular number"""',
    'this call promises “The 2nd triangular number”. It returns 3.',
  ],
  ['"""计算1到n的和。很慢。"""', 'this call promises “计算1到2的和”. It returns 3.'],
  ['"""Count the dots."""', 'f(n 2) counts the dots. It returns 3.'],
  ['""">>> f(1, 1)\n    1"""', 'it returns 3.'],
  [`"""Add ${'very '.repeat(40)}much."""`, 'it returns 3.'],
])('a trusted call keeps the promise of %j', async (docstring, promise) => {
  const source = `def f(n, a):\n    ${docstring}\n    return n and n + f(n - 1, a)\nf(3, 'x')`;
  const playback = await play('python', source, { depth: 'all' });
  playback.stepOver();
  expect(plainText(playback.sentence).split('Don’t care how: ')[1]).toBe(promise);
});

test.each([
  [
    '/**\n * Sums the numbers\n * up to {@code n}.\n * @param n the last\n */',
    'this call sums the numbers up to 2. It returns 3.',
  ],
  ['// A recursive function to add 1 to n', 'this call adds 1 to 2. It returns 3.'],
  ['// Sums to n.\n', 'it returns 3.'],
  ['int calls; // Counts calls.', 'it returns 3.'],
  ['// int f(int n);', 'it returns 3.'],
])('the comment %j above a function gives %j', async (comment, promise) => {
  const source = `${comment}\nint f(int n) { return n ? n + f(n - 1) : 0; }\nint main() { f(3); }`;
  const playback = await play('c', source, { depth: 'all' });
  playback.stepOver();
  expect(plainText(playback.sentence).split('Don’t care how: ')[1]).toBe(promise);
});

test('stepping by lines says and marks what the last line changed', async () => {
  const source =
    'a = [5, 2]\ndef f(a, i):\n    j = i + 1\n    a[i], a[j] = a[j], a[i]\n    a.append(9)\n    return j\nf(a, 0)';
  const playback = await play('python', source, { steps: 'lines', depth: 'all' });
  const stops = Array.from(stopsOf(playback), () => [
    plainText(playback.sentence),
    framesOf(playback).at(-1)?.changed,
  ]);
  expect(stops).toEqual(
    expect.arrayContaining([
      ['Line 3 set j to 1. Line 4 is about to run.', ['j']],
      ['Line 4 set a[0] to 2 and a[1] to 5. Line 5 is about to run.', ['a']],
      ['Line 5 set a to [2, 5, 9]. Line 6 is about to run.', ['a']],
    ]),
  );
});

test('a hole has the answers so far, and a long value that never changes is given once', async () => {
  const source =
    'def f(k, n):\n    return k if n < 2 else f(k, n - 1) + f(k, n - 2)\nf(123456789, 3)';
  const seen = Array.from(stopsOf(await play('python', source, { depth: 'all' })), framesOf).flat();
  expect([
    ...new Set(seen.filter(({ hole }) => hole).map(({ call, hole }) => `${call} ${hole}`)),
  ]).toEqual([
    'f(k=123456789, n=3) return □ + f(123456789, 1)',
    'f(k, n=2) return □ + f(123456789, 0)',
    'f(k, n=2) return 123456789 + □',
    'f(k=123456789, n=3) return 246913578 + □',
  ]);
});

test('a sentence fits two lines, however long its values are', async () => {
  const source = `def with_a_rather_long_name(text, n):
    return text if n == 0 else with_a_rather_long_name(text, n - 1) + text + with_a_rather_long_name(text + 'W', n - 1)
with_a_rather_long_name('W' * 30, 3)`;
  const widths = (await sentencesOf('python', source)).map((sentence) => textWidth(sentence, 20));
  expect(Math.max(...widths)).toBeLessThan(2 * 840);
});

test.each([
  [
    'a generator is not said to return nothing',
    'python',
    'def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)\nlist(down(1))',
    'down(1) has nothing more to yield, and ends.',
  ],
  [
    'a folder is not named for the size of a file',
    'python',
    'def size(d):\n    return sum(size(v) if isinstance(v, dict) else v for v in d.values())\nsize({"a": 1, "sub": {"b": 2}})',
    'Line 2 calls size({b}).',
  ],
  [
    'the pieces of an argument are named',
    'javascript',
    'const sum = ([first, ...rest]) => first === undefined ? 0 : first + sum(rest);\nsum([4, 7, 1]);',
    'Line 1 calls sum(first 7, rest [1]).',
  ],
  [
    'two pointers are not compared as texts',
    'c',
    'void f(char *l, char *r) {\nif (l >= r) return;\nf(l + 1, r - 1);\n}\nint main() { char s[] = "abcd"; f(s, s + 3); }',
    'f("") is a base case. It returns nothing.',
  ],
  [
    'a memo behind a reference is no base case',
    'cpp',
    'int t[4];\nint f(int n) {\nif (n < 2) return 1;\nint &a = t[n];\nif (a) return a;\nreturn a = f(n - 1) + f(n - 1);\n}\nint main() { f(3); }',
    'f(2) is a memo hit: its answer is already stored. It returns 2.',
  ],
])('%s', async (_, language, source, sentence) => {
  expect(await sentencesOf(language, source)).toContain(sentence);
});

test.each([
  ['string s', 'it returns nothing.'],
  ['string &s', 'it returns nothing. One item changed.'],
])('a trusted call given a %s tells only of changes that its caller sees', async (given, end) => {
  const source = `#include <string>\nusing namespace std;\nvoid f(${given}, int i) {\nif (i == 2) return;\ns[i] = 'x';\nf(s, i + 1);\n}\nint main() { string t = "ab"; f(t, 0); }`;
  const [, trusted] = await sentencesOf('cpp', source, { depth: '2' });
  expect(trusted.split('how: ')[1]).toBe(end);
});
