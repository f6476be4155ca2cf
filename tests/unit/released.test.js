// The built command against what the released one did. See tests/released/README.md.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { copyLesson, readJson, readLines } from '../released/fixtures.js';
import { directivesIn } from '../released/markup.js';
import { CLI } from '../support/command.js';
import { sample } from '../support/sample.js';

const folder = mkdtempSync(join(tmpdir(), 'towerstep-released-'));
afterAll(() => rmSync(folder, { recursive: true }));

const towerstep = (args, input = '') =>
  spawnSync(process.execPath, [CLI, ...args], { input, cwd: folder, encoding: 'utf8' });

for (const [index, released] of sample(readLines('commands.jsonl').entries(), 1 / 3)) {
  const { args, input, file } = released;

  test(`line ${index + 1}: towerstep ${args.join(' ')}`, () => {
    if (file) writeFileSync(join(folder, 'moves.txt'), file);
    const { status, stdout, stderr } = towerstep(args, input);
    expect(status).toBe(released.status);
    // A refusal is held to its cause. The advice after that may list more choices one day.
    expect(status === 2 ? stderr.slice(0, released.stderr.length) : stderr).toBe(released.stderr);
    if (args.includes('--json') && released.stdout) {
      expect(stdout).toMatch(/^.+\n$/);
      const [now, then] = [stdout, released.stdout].map((line) => JSON.parse(line));
      // It may gain fields, but `move` is still only for an illegal one.
      expect(now).toMatchObject(then);
      expect(now.move).toBe(then.move);
    } else {
      expect(stdout).toBe(released.stdout);
    }
  });
}

test.each(['en', 'zh'])('the lesson in %s gives the same elements and tasks', (lang) => {
  const { status, stderr } = towerstep(['build', copyLesson(lang, folder), '-o', `${lang}.html`]);
  expect(status, stderr).toBe(0);
  const html = readFileSync(join(folder, `${lang}.html`), 'utf8');
  expect(/<html lang="(\w+)/.exec(html)[1]).toBe(lang);
  expect(directivesIn(html)).toMatchObject(readJson(`lesson-${lang}.json`).directives);
});
