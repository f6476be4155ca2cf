import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS } from '$lib/hanoi/formats';
import { CLI, towerstep } from '../support/command.js';
import { LISTS, writeList } from '../support/long-lists.js';
import { moveLines } from '../support/reference.js';
import { FULL, sample } from '../support/sample.js';
import { scratchFolder } from '../support/scratch.js';

const THREE = moveLines('classic', 3, 0, 2);
const SOLVED = { verdict: 'solved', disks: 3, from: 'A', to: 'C', moves: 7 };

function check(input, ...flags) {
  const { status, stdout } = towerstep(['check', '--json', ...flags], input);
  return [status, JSON.parse(stdout)];
}

test.each(sample(FORMATS.keys(), 0.25))('check reads what moves prints as %s', (format) => {
  const { stdout } = towerstep(['moves', '3', '--format', format]);
  expect(check(stdout)).toEqual([0, SOLVED]);
});

test('check shows how it read the text, what it left out, and the verdict', () => {
  expect(towerstep(['check'], `Disks? ${THREE.join('\n')}\nNone\n`)).toMatchObject({
    status: 0,
    stdout: `Read 7 moves as “Move disk {disk} from {from} to {to}”.
The pegs are A, B, C.
Left out 1 line:
  line 8: None

This solves 3 disks, A to C, in 7 moves. That is minimal.
`,
  });
});

test('a list that does not solve the puzzle has status 1', () => {
  const failed = { ...SOLVED, to: null, moves: 6 };
  expect(check(THREE.toSpliced(2, 1).join('\n'))).toEqual([
    1,
    { ...failed, verdict: 'illegal', move: 3 },
  ]);
  expect(check(THREE.slice(0, -1).join('\n'))).toEqual([1, { ...failed, verdict: 'unfinished' }]);
});

test('--disks, --from and --to state the puzzle', () => {
  const text = THREE.join('\n');
  expect(check(text, '--to', 'b')).toEqual([1, { ...SOLVED, verdict: 'unfinished', to: 'B' }]);
  expect(check(text, '--disks', '4')).toMatchObject([1, { verdict: 'unfinished', disks: 4 }]);
  expect(check(text, '--from', 'B')).toMatchObject([1, { verdict: 'illegal', move: 1 }]);
});

test('--format, --pegs and --one-run correct the reading', () => {
  expect(check('1 1 2\n2 1 3\n1 2 3', '--format', '{disk} {from} {to}')).toMatchObject([
    0,
    { to: '3' },
  ]);
  const four = moveLines('four-pegs', 5, 0, 3).join('\n');
  expect(check(four, '--pegs', 'A,B,C,D')).toMatchObject([0, { disks: 5, to: 'D' }]);
  const twice = [...THREE, '', ...THREE].join('\n');
  expect(check(twice)).toEqual([0, SOLVED]);
  expect(check(twice, '--one-run')).toMatchObject([1, { move: 8 }]);
});

test.each(readdirSync('tests/lists'))('check solves %s', (name) => {
  expect(check('', join('tests/lists', name))).toEqual([0, SOLVED]);
});

test('check says how the disks were labelled, and --labels insists on one way', () => {
  const text = THREE.join('\n').replace(/\d/g, (disk) => disk - 1);
  expect(towerstep(['check'], text).stdout).toMatch(/solves 3 disks.*\n.*its disks from 0/);
  expect(check(text)).toEqual([0, { ...SOLVED, labels: 'from-0' }]);
  expect(check(text, '--labels', 'from-1')).toMatchObject([1, { verdict: 'illegal', move: 1 }]);
});

test.each([
  ['1 1 2\n2 1 3\n1 2 3', ['--order disk-from-to', 0], ['--order from-to-disk', 1]],
  ['A -> B\nA -> C\nB -> C\nA -> B\nC -> A\nC -> B\nand A -> B', ['--skip 7', 1], ['--keep 7', 0]],
])('check on %j shows two readings, and the flag that picks each', (text, ...readings) => {
  const { status, stdout, stderr } = towerstep(['check', '--json'], text);
  expect([status, stdout]).toEqual([2, '']);
  for (const [flag, verdict] of readings) {
    expect(stderr).toContain(`(${flag}):\n    ${verdict === 0 ? 'This solves' : ''}`);
    expect(check(text, ...flag.split(' '))[0]).toBe(verdict);
  }
});

test('check reads a file as PowerShell writes it', () => {
  const file = join(scratchFolder(), 'moves.txt');
  writeFileSync(file, `\ufeff${THREE.join('\r\n')}\r\n`, 'utf16le');
  expect(check('', file)).toEqual([0, SOLVED]);
});

test.each([
  [[], '', /No moves found.*--format/],
  [[], '1 1 2\n2 1 3\n1 2 3', /Line 1, “1 1 2”.*--format/],
  [[], 'A->B\nA->C\nA->D', /Line 3.*“D”.*--pegs/],
  [['--to', 'Z'], 'A->C', /“Z”.*A, B or C/],
  [['--from', 'A', '--to', 'a'], 'A->C', /must differ/],
  [['--disks', '65'], 'A->C', /“65”.*0 to 64/],
  [['--labels', 'big'], 'A->C', /“big”.*largest-first/],
  [['--skip', 'last'], 'A->C', /“last”.*--skip/],
  [['--format', '{disk}'], 'A->C', /\{from\} and \{to\}/],
  [['no-such-file'], '', /no-such-file: There is no such file/],
  [['one', 'two'], '', /one file/],
])('check %j on %j has status 2 and says why', (flags, input, message) => {
  expect(towerstep(['check', '--json', ...flags], input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

/** With a heap far too small to hold the moves, and `folder` as the temporary one. */
const checkInLittleMemory = (args, folder, input) =>
  spawnSync(process.execPath, ['--max-old-space-size=40', CLI, 'check', ...args], {
    input,
    env: { ...process.env, TMPDIR: folder },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

test.each([
  ['short lines', 4 * (2 ** 19 - 1), 'solves 19 disks, 1 to 3, in 524,287 moves'],
  ['one line', 3 * (2 ** 19 - 1), 'solves 19 disks, A to C, in 524,287 moves'],
  ['an early illegal move', 2_000_000, 'Move 2 is illegal'],
  ['many runs', 37 * 40_000, 'Run 40,000 of 40,000, from line 319,994: This solves 3 disks'],
])('check holds neither the text nor its moves: %s', (name, bytes, verdict) => {
  const folder = scratchFolder();
  const file = join(folder, 'moves.txt');
  writeList(file, LISTS[name](), bytes);
  const { stdout } = checkInLittleMemory([file], folder);
  expect(stdout.trim().split('\n').at(-1)).toContain(verdict);
});

test.runIf(FULL)(
  'a long input gets one verdict from a file or a pipe, and leaves no copy behind',
  () => {
    const folder = scratchFolder();
    const file = join(folder, 'moves.txt');
    writeFileSync(file, `\ufeff${moveLines('classic', 17, 0, 2).join('\r\n')}`, 'utf16le');
    const verdict = `${JSON.stringify({ ...SOLVED, disks: 17, moves: 131_071 })}\n`;
    const missing = join(folder, 'missing');
    expect(checkInLittleMemory([file, '--json'], missing).stdout).toBe(verdict);
    expect(checkInLittleMemory(['--json'], folder, readFileSync(file)).stdout).toBe(verdict);
    expect(readdirSync(folder)).toEqual(['moves.txt']);

    expect(checkInLittleMemory([], missing, THREE.join('\n')).status).toBe(0);
    expect(checkInLittleMemory([], missing, readFileSync(file))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^The temporary copy of standard input in .*missing: .*\n$/),
    });
    truncateSync(file, 128_000_001);
    expect(towerstep(['check', file]).stderr).toContain('limit of 128,000,000 bytes');
  },
);
