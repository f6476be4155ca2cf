import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { CLI, serveSite, towerstep } from '../support/command.js';
import { moveLines, pairsOf, SOLVER_NAMES } from '../support/reference.js';

test('--help and --version say what they should', () => {
  expect(towerstep(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--port'),
  });
  expect(towerstep(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each(['2\n', '2', '\ufeff\r\n  2 \r\n\r\n'])('moves reads %j from standard input', (input) => {
  const { stdout } = towerstep(['moves', '--pegs', 'a,b,c', '--format', 'pair'], input);
  expect(stdout).toBe('a b\na c\nb c\n');
});

test.each(SOLVER_NAMES)('moves prints what a plain %s solver does', (solver) => {
  const [from, to] = pairsOf(solver).at(-1);
  const args = ['moves', '5', '--Solver', solver, '--from', 'abcd'[from], `--to=${'ABCD'[to]}`];
  expect(towerstep(args).stdout).toBe(`${moveLines(solver, 5, from, to).join('\n')}\n`);
});

test('moves skips to the middle of 64 disks', () => {
  const args = [
    'moves',
    '64',
    '--skip',
    '2^63-1',
    '--count',
    '2',
    '--format',
    '{step} {disk} {from}{to}',
  ];
  expect(towerstep(args).stdout).toBe('9223372036854775808 64 AC\n9223372036854775809 1 BC\n');
});

test('moves ends quietly when the pipe closes', async () => {
  const child = spawn(process.execPath, [CLI, 'moves', '64']);
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await once(child, 'close'), errors]).toEqual([[0, null], '']);
});

test.each([
  [['moves', '-1'], /“-1”.*0 to 64/],
  [['moves', '65'], /“65”.*0 to 64/],
  [['moves'], /number of disks/],
  [['moves', '2', '3'], /one number of disks/],
  [['moves', '3', '--skip', '-4'], /“-4”.*--skip/],
  [['moves', '3', '--solver', 'adjacent', '--to', 'B'], /middle peg/],
  [['moves', '3', '--colour', 'red'], /“--colour”.*--solver/],
  [['moves', '3', '--to'], /--to needs a value/],
  [['serve', '--port', '99999'], /“99999”.*65,535/],
  [['dance'], /“dance”.*serve, moves/],
])('%j is refused with status 2', (args, message) => {
  expect(towerstep(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('serve answers on loopback, mends a folder’s URL, and reports a port in use', async () => {
  const { url, stop } = await serveSite();
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await (await fetch(url)).text()).toContain('<title>Towerstep');
    expect((await fetch(`${url}compare?disks=5`)).url).toBe(`${url}compare/?disks=5`);
    expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(404);
    const second = towerstep(['serve', '--port', new URL(url).port]);
    expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('in use') });
  } finally {
    stop();
  }
});
