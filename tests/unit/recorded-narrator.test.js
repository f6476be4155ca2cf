import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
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
