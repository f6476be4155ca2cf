import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { withPage } from '../support/browse.js';
import { CLI, towerstep } from '../support/command.js';
import { examplesIn } from '../support/docs.js';
import { scratchFolder } from '../support/scratch.js';
import { staticHost } from '../support/static-host.js';

const RECIPES = examplesIn('docs/embedding.md');
const FIB = 'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\nprint(fib(4))\n';

/** A folder with fib.py in it, and the command on its path. */
function project(files) {
  const cwd = scratchFolder({ 'fib.py': FIB, ...files });
  writeFileSync(join(cwd, 'towerstep'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"`, {
    mode: 0o755,
  });
  return {
    cwd,
    env: { ...process.env, PATH: cwd + delimiter + process.env.PATH },
    stdio: 'pipe',
    maxBuffer: 1e7,
  };
}

async function afterStep(scope) {
  await scope.locator('[data-picture=unfolding]').waitFor();
  await scope.getByRole('button', { name: 'Step', exact: true }).click();
  return scope.locator('[data-sentence]').innerText();
}

test('MkDocs plays a recording, and hosts the whole site, in a sub-folder', async () => {
  const [commands, configuration, element] = RECIPES.MkDocs;
  const options = project({ 'mkdocs.yml': configuration });
  for (const command of commands.split('\n')) execSync(command, options);
  writeFileSync(join(options.cwd, 'docs/index.md'), `# Fibonacci\n\n${element}\n`);
  execSync('mkdocs build --site-dir public/cs/1', options);
  const { url, stop } = await staticHost(sirv(join(options.cwd, 'public')));
  onTestFinished(stop);
  await withPage(async (page) => {
    // The theme's highlighter is on another host.
    await page.route(
      (asked) => !asked.href.startsWith(url),
      (route) => route.abort(),
    );
    await page.goto(`${url}cs/1/`);
    expect(await afterStep(page)).toContain('calls fib(3)');
    await page.goto(`${url}cs/1/towerstep/code/?example=factorial&code=c`);
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    expect(await afterStep(page)).toContain('calls factorial(');
  });
});

test('the output of the Jupyter cell plays with no network', async () => {
  const cell = RECIPES.Jupyter[0].replace(/.*$/, 'print($&._repr_html_())');
  const output = execFileSync('python3', ['-X', 'utf8', '-c', cell], project());
  await withPage(async (page) => {
    await page.context().setOffline(true);
    await page.setContent(`${output}`);
    expect(await afterStep(page.frameLocator('iframe'))).toContain('calls fib(3)');
  });
});

test('site updates an earlier copy, and leaves a folder of other work alone', () => {
  const folder = scratchFolder({ 'index.html': 'mine' });
  expect(towerstep(['site', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('other files'),
  });
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
  const copy = join(folder, 'copy');
  mkdirSync(join(copy, '.git'), { recursive: true });
  expect(towerstep(['site', copy]).status).toBe(0);
  writeFileSync(join(copy, 'towerstep.js'), 'old');
  expect(towerstep(['site', copy]).status).toBe(0);
  expect(readFileSync(join(copy, 'towerstep.js'), 'utf8')).toContain('towerstep-player');
});
