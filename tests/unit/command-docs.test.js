import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMoves } from '$lib/hanoi/reading/read';
import { CLI, towerstep } from '../support/command.js';
import { moveLines } from '../support/reference.js';
import { scratchFolder } from '../support/scratch.js';

const [COMMAND, CHECK] = ['command', 'check'].map((name) =>
  readFileSync(`docs/${name}.md`, 'utf8'),
);
const HELP = towerstep(['--help']).stdout;

/** Each `$ command` in a fenced block, with the lines that follow it. */
const DOC_EXAMPLES = [...`${COMMAND}${CHECK}`.matchAll(/^```.*\n([^]*?)^```$/gm)]
  .flatMap(([, block]) => block.split(/^\$ /m).filter(Boolean))
  .map((example) => /(.*)\n([^]*)/.exec(example).slice(1));
const HELP_EXAMPLES = /Examples:\n([^]*?)\n\n/.exec(HELP)[1].split('\n');

/** `npm test` needs no Python, so hanoi.py holds what the program would print. */
function run(example) {
  const cwd = scratchFolder({
    'lesson.md': '# Towers',
    'hanoi.py': `${moveLines('classic', 3, 0, 2).join('\n')}\nNone\n`,
  });
  const script = `towerstep() { "$NODE" "$CLI" "$@"; }; python3() { cat "$1"; }; exec 2>&1; ${example}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  return spawnSync('sh', ['-c', script], { cwd, env, encoding: 'utf8' });
}

test.each(DOC_EXAMPLES)('%s prints what the docs show', (example, output) => {
  expect(run(example).stdout).toBe(output);
});

test.each(HELP_EXAMPLES)('%s, from the help, succeeds', (example) => {
  expect(run(example).status).toBe(0);
});

test('no example leaves unquoted what cmd or PowerShell would change', () => {
  const examples = [...DOC_EXAMPLES.map(([example]) => example), ...HELP_EXAMPLES];
  expect(examples.filter((line) => /[,^{}<>'%$@;]/.test(line.replace(/"[^"%$]*"/g, '')))).toEqual(
    [],
  );
});

/** The code spans in one column of the table under a heading of check.md. */
const examplesUnder = (heading, column) =>
  CHECK.split(`## ${heading}\n`)[1]
    .split('\n## ')[0]
    .match(/^\|.*/gm)
    .flatMap((row) => [...row.split('|')[column].matchAll(/`(.+?)`/g)].map(([, code]) => code));

test.each(examplesUnder('What it reads', 2))('%s is read as moves, as check.md says', (text) => {
  expect(readMoves(text)).toMatchObject({ kind: 'read', leftOutCount: 0 });
});

test('the lines that check.md gives for no verdict have the causes that it names', () => {
  const [part, other, among, fourth, numbers] = examplesUnder('When there is no verdict', 2);
  const texts = [part, `${among}\n${other}\n${among}`, `A->B\nA->C\n${fourth}`, numbers];
  expect(texts.map((text) => readMoves(text).reason)).toEqual([
    'incomplete',
    'other-pegs',
    'extra-peg',
    'numbers',
  ]);
});
