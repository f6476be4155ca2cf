import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFile } from '$lib/recording/file';
import { CLI } from '../support/command.js';
import { examplesIn } from '../support/docs.js';
import { FULL } from '../support/sample.js';
import { scratchFolder } from '../support/scratch.js';

function recordIn(cwd, args, input = '') {
  const options = { cwd, input, encoding: 'utf8', timeout: 55_000 };
  return spawnSync(process.execPath, [CLI, 'record', ...args], options);
}

/** Records the first of the files. */
function record(files, flags = [], input = '') {
  const cwd = scratchFolder(files);
  const result = recordIn(cwd, [Object.keys(files)[0], ...flags], input);
  const [written] = readdirSync(cwd).filter((name) => !(name in files));
  return { ...result, written, ...(written && readFile(readFileSync(join(cwd, written), 'utf8'))) };
}

const JAVA = `public class Main {
  public static void main(String[] args) {
    System.out.println("汉" + 2 * new java.util.Scanner(System.in).nextInt());
  }
}`;
const windows = (text, encoding) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, encoding);

test('the Python program in the docs is recorded as they show', () => {
  const [source, session] = examplesIn('docs/recordings.md')['Making one'];
  const [command, ...message] = session.split('\n');
  const [file, ...flags] = command.split(' ').slice(3);
  const result = record({ [file]: source, 'five.txt': '5\n' }, flags);
  expect(result).toMatchObject({
    status: 0,
    stdout: '',
    stderr: `${message.join('\n')}\n`,
    written: 'fib.towerstep.json',
    name: 'fib.py',
    recording: { output: '5\n', ending: { kind: 'finished' } },
  });
});

test('files as Windows saves them give what plain ones do', () => {
  const files = { 'My Main.JAVA': windows(JAVA, 'utf8'), 'in.txt': windows('21\n', 'utf16le') };
  expect(record(files, ['--input', 'in.txt'])).toMatchObject({
    status: 0,
    written: 'My Main.towerstep.json',
    recording: { output: '汉42\n', program: { language: 'java', source: JAVA, input: '21\n' } },
  });
});

test('with - it reads standard input, and writes only the recording to standard output', () => {
  const source = 'console.log(2 * require("fs").readFileSync(0, "utf8")); console.error("no")';
  const result = record({ 'a.js': source }, ['--input', '-', '-o', '-'], '21');
  expect(result).toMatchObject({ status: 0, stderr: '', written: undefined });
  expect(readFile(result.stdout).recording).toMatchObject({ output: '42\n', errorOutput: 'no\n' });
});

test('a program that fails is recorded so far, and its line is named', () => {
  const { status, stderr, recording } = record({ 'Main.java': JAVA });
  expect([status, recording.ending.kind]).toEqual([1, 'error']);
  expect(stderr).toMatch(/^Main\.java:3: .*NoSuchElementException.*\n.*--input.*\nWrote /);
});

test('a limit is named with its line', () => {
  const { status, stderr, recording } = record({
    'a.cpp': 'void f() {\n  f();\n}\nint main() { f(); }',
  });
  expect([status, recording.ending]).toEqual([1, { kind: 'limit', limit: 'depth' }]);
  expect(stderr).toMatch(/^a\.cpp:2: The calls went too deep/);
});

test('past the first budget, a program goes on to its end', () => {
  const source = `#include <stdio.h>
int main() { int sum = 0; for (int i = 0; i < 260000; i++) sum++;
  puts("end"); }`;
  const { status, stderr, recording } = record({ 'a.c': source });
  expect([status, recording.output, recording.ending.kind]).toEqual([1, 'end\n', 'finished']);
  expect(stderr).toMatch(/^a\.c:2: .*500,000 lines and changes/);
});

// A busy machine may not get this far within the time limit.
test.runIf(FULL)('past the second budget, fib(27) still prints its answer', () => {
  const source = `#include <stdio.h>
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
int main() { printf("%d\\n", fib(27)); }`;
  const { status, stderr, recording } = record({ 'fib.c': source });
  expect([status, recording.output, recording.ending.kind]).toEqual([1, '196418\n', 'finished']);
  expect(stderr).toMatch(/^fib\.c:2: .*200,000 calls/m);
});

test('an unsupported construct leaves the earlier recording as it was', () => {
  const cwd = scratchFolder({
    'a.c': 'int main() {\n  asm("nop");\n}',
    'a.towerstep.json': 'earlier',
  });
  expect(recordIn(cwd, ['a.c'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^a\.c:2: .*cannot run here.*\nNothing was written/),
  });
  expect(readFileSync(join(cwd, 'a.towerstep.json'), 'utf8')).toBe('earlier');
});

test('bad usage is named, and changes no file', () => {
  const files = {
    'a.py': 'print(1)',
    'a.rb': 'puts 1',
    'blank.py': '\ufeff \n',
    'long.py': '#'.repeat(50_001),
    'huge.txt': '1'.repeat(300_000),
    'in.txt': '1',
  };
  const cwd = scratchFolder(files);
  mkdirSync(join(cwd, 'folder'));
  symlinkSync('a.py', join(cwd, 'link.towerstep.json'));
  for (const [args, message] of [
    ['', 'Name the program’s file'],
    ['a.py in.txt', '--input'],
    ['missing.py', 'missing.py: There is no such file'],
    ['folder', 'folder: That is a folder'],
    ['a.rb', '.py, .js, .c, .cpp or .java'],
    ['blank.py', 'blank.py: It is empty'],
    ['long.py', 'long.py: It is over the limit of 50,000 characters'],
    ['a.py --input huge.txt', 'huge.txt: It is over the limit of 50,000 characters'],
    ['a.py -o link.towerstep.json', 'That is the program itself'],
    ['a.py --input in.txt -o in.txt', 'That is the program’s input'],
    ['a.py -o other.py', 'which record never writes'],
    ['a.py -o a.rb', 'not an earlier recording'],
  ]) {
    const { status, stderr } = recordIn(cwd, args.split(' '));
    expect([status, stderr], args).toEqual([2, expect.stringContaining(message)]);
  }
  for (const [name, text] of Object.entries(files)) {
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  }
  expect(readdirSync(cwd)).toHaveLength(Object.keys(files).length + 2);
});

// Each of these starts Python, and two wait for the time limit.
test.runIf(FULL).each([
  ['while True: pass', 'time'],
  ['x = 9 ** 9 ** 9', 'time'],
  ['x = [0] * 10 ** 8', 'memory'],
])('“%s” is stopped at the limit of %s', (line, limit) => {
  expect(record({ 'a.py': `print("before")\n${line}` })).toMatchObject({
    status: 1,
    stdout: '',
    recording: { output: 'before\n', ending: { kind: 'limit', limit } },
  });
});
