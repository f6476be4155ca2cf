import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, serveSite } from '../support/command.js';
import { examplesIn } from '../support/docs.js';
import { scratchFolder } from '../support/scratch.js';

/** Where each page's code blocks are run, and how many it has. */
const RUN_BY = {
  'README.md': ['.ci/run, and this file', 1],
  'docs/architecture.md': ['nothing: it is a diagram', 1],
  'docs/challenges.md': ['marking.test.js', 2],
  'docs/check.md': ['command-docs.test.js'],
  'docs/command.md': ['command-docs.test.js'],
  'docs/development.md': ['nothing: it cuts down a font that is not in the project', 1],
  'docs/embedding.md': ['embedding.spec.js, recordings.spec.js and recipes.test.js'],
  'docs/hosting.md': ['install.test.js', 1],
  'docs/lesson-programs.md': ['lesson-programs.test.js', 3],
  'docs/lessons.md': ['this file', 3],
  'docs/practice.md': ['exercise-element.spec.js', 1],
  'docs/progress.md': ['this file, and progress.test.js', 3],
  'docs/speed.md': ['nothing: it builds a second checkout for the bench', 1],
  'docs/recordings.md': ['record-command.test.js and recording-file.test.js', 3],
};

const blocksIn = (page) => Object.values(examplesIn(page)).flat();
const commandsIn = (block) => block.split('\n').map((line) => line.replace(/ +#.*/, ''));
const inFolder = (cwd, args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

test('no page has an example that no test knows of', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    const { length } = blocksIn(page);
    const [, known = length] = RUN_BY[page] ?? ['', 0];
    expect(length, page).toBe(known);
  }
});

test('the README’s commands are the package’s scripts', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const commands = commandsIn(blocksIn('README.md')[0]).flatMap((line) => line.split(' && '));
  expect([...new Set(commands)]).toEqual(['npm ci', 'npm start', 'npm test']);
  expect(scripts.start).toBe('node dist/cli.js serve');
  expect(readFileSync('.ci/run', 'utf8').split('\n')).toContain('npm test');
});

test('the first lesson builds and previews with the commands above it', async () => {
  const [commands, lesson] = blocksIn('docs/lessons.md');
  const cwd = scratchFolder({ 'lesson.md': lesson });
  const [preview, ...builds] = commandsIn(commands).map((line) => line.split(' ').slice(1));
  for (const args of builds) expect(inFolder(cwd, args)).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toContain('data-task="check-1"');
  expect(existsSync(join(cwd, 'lesson.zip'))).toBe(true);

  const { url, stop } = await serveSite([process.execPath, CLI, preview[0], join(cwd, preview[1])]);
  const page = await fetch(url)
    .then((response) => response.text())
    .finally(stop);
  expect(page).toContain('<title>Three from two</title>');
});

test('a mistake in that lesson is told as the page shows', () => {
  const [, lesson, message] = blocksIn('docs/lessons.md');
  const cwd = scratchFolder({ 'lesson.md': lesson.replace('{disks=3', '{disk=3') });
  expect(inFolder(cwd, ['build', 'lesson.md'])).toMatchObject({
    status: 2,
    stderr: `${message}\n`,
  });
});

test('the commands for progress write the files that they name', () => {
  const cwd = scratchFolder({ 'lesson.md': blocksIn('docs/lessons.md')[1] });
  for (const line of blocksIn('docs/progress.md')[0].split('\n')) {
    const [, args, output] = /^towerstep (.*?) +# ([^,]+)/.exec(line);
    expect(inFolder(cwd, args.split(' '))).toMatchObject({ status: 0 });
    expect(existsSync(join(cwd, output)), output).toBe(true);
  }
});
