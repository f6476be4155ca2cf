import { strFromU8, unzipSync } from 'fflate';
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/command.js';
import { scratchFolder } from '../support/scratch.js';
import { FULL } from '../support/sample.js';

/** `script` is for sh, where "$@" is the command. */
const inShell = (script, args, cwd, nodeFlags = []) =>
  spawnSync('sh', ['-c', script, 'sh', process.execPath, ...nodeFlags, CLI, ...args], {
    cwd,
    input: 'A->C',
    encoding: 'utf8',
    timeout: 30_000,
  });
const build = (cwd, ...args) => inShell('exec "$@"', ['build', ...args], cwd);
const read = (folder, name) => fs.readFileSync(join(folder, name), 'utf8');

test.runIf(fs.existsSync('/dev/full')).each([
  [['moves', '3'], 'standard output'],
  [['check'], 'standard output'],
  [['check', '--json'], 'standard output'],
  [['serve', '--port', '0'], 'standard output'],
  [['--help'], 'standard output'],
  [['--version'], 'standard output'],
  [['build', 'a.md', '-o', '/dev/full'], '/dev/full'],
])('%j on a full disk says so in one line', (args, name) => {
  expect(inShell('exec "$@" >/dev/full', args, scratchFolder({ 'a.md': 'Text' }))).toMatchObject({
    status: 2,
    stderr: `${name}: There is no space left on the disk.\n`,
  });
});

test('a write that fails part of the way is reported, and leaves an old output whole', () => {
  const folder = scratchFolder({ 'a.md': 'Text', 'a.html': 'Old' });
  const failure = { status: 2, stderr: expect.stringMatching(/^[^\n]*larger than[^\n]*\n$/) };
  expect(inShell('ulimit -f 1; exec "$@"', ['build', 'a.md'], folder)).toMatchObject(failure);
  expect([fs.readdirSync(folder), read(folder, 'a.html')]).toEqual([['a.html', 'a.md'], 'Old']);
  expect(inShell('ulimit -f 1; exec "$@" >list', ['moves', '8'], folder)).toMatchObject(failure);
});

test('check keeps its status, and says nothing, when its reader has gone', async () => {
  const child = spawn(process.execPath, [CLI, 'check']);
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  child.stdout.destroy();
  child.stdin.end('A->B\nA->B');
  expect([await once(child, 'close'), errors]).toEqual([[1, null], '']);
});

const SOURCES = {
  'a.md': '![](picture.svg)',
  'other.md': 'Other',
  'NOTES.Markdown': 'Notes',
  'picture.svg': '<svg/>',
  'hanoi.py': 'print()',
  'essay.docx': 'PK\x03\x04',
  Makefile: 'all:',
};

test.each([
  ['other.md', /Markdown/],
  ['NOTES.Markdown', /Markdown/],
  ['new.MD', /Markdown/],
  ['to-other.html', /Markdown/],
  ['same-lesson.html', /lesson itself/],
  ['to-picture.html', /lesson’s images/],
  ['hanoi.py', /not an earlier build/],
  ['Makefile', /not an earlier build/],
  ['essay.docx --scorm', /not an earlier build/],
])('build -o %s is refused', (output, message) => {
  const folder = scratchFolder(SOURCES);
  fs.symlinkSync('other.md', join(folder, 'to-other.html'));
  fs.symlinkSync('picture.svg', join(folder, 'to-picture.html'));
  fs.linkSync(join(folder, 'a.md'), join(folder, 'same-lesson.html'));
  expect(build(folder, 'a.md', '-o', ...output.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  for (const [name, text] of Object.entries(SOURCES)) expect(read(folder, name)).toBe(text);
});

test('an output keeps its link and its mode, and an earlier build is replaced under any name', () => {
  const folder = scratchFolder({ 'a.md': 'First' });
  fs.symlinkSync('site/page', join(folder, 'link.html'));
  expect(build(folder, 'a.md', '-o', 'link.html').status).toBe(0);
  fs.chmodSync(join(folder, 'site/page'), 0o662);
  fs.writeFileSync(join(folder, 'a.md'), 'Second');
  expect(build(folder, 'a.md', '-o', 'link.html').status).toBe(0);
  expect(fs.readlinkSync(join(folder, 'link.html'))).toBe('site/page');
  expect(fs.statSync(join(folder, 'site/page')).mode & 0o777).toBe(0o662);
  expect(read(folder, 'site/page')).toContain('<p>Second</p>');
});

test.runIf(FULL)(
  'images reach the page and the package whole, without being held in memory',
  () => {
    const image = Buffer.alloc(5_000_000, randomBytes(1001));
    const folder = scratchFolder({
      'a.md': `${'![](a.png) '.repeat(3)}![][b]\n\n[b]: a.png`,
      'a.png': image,
    });
    for (const flags of [[], ['--scorm']]) {
      const args = ['build', 'a.md', ...flags];
      expect(inShell('exec "$@"', args, folder, ['--max-old-space-size=40']).status).toBe(0);
    }
    const zipped = unzipSync(fs.readFileSync(join(folder, 'a.zip')))['index.html'];
    const tag = `<img src="data:image/png;base64,${image.toString('base64')}"`;
    for (const page of [read(folder, 'a.html'), strFromU8(zipped)]) {
      expect(page.split(tag).length - 1).toBe(4);
    }
  },
);
