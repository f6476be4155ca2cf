import { unzipSync } from 'fflate';
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, test } from 'vitest';
import { ROOT, serveSite } from '../support/command.js';
import { withPage } from '../support/browse.js';
import { FULL } from '../support/sample.js';
import { FACTORIAL_JAVA, THREE_LANGUAGES } from '../support/three-languages.js';

const scratch = mkdtempSync(join(tmpdir(), 'towerstep-'));
afterAll(() => rmSync(scratch, { recursive: true }));

// Neither Vitest's NODE_ENV nor the outer npm's folder should reach the installs.
const env = { ...process.env, NODE_ENV: undefined, npm_config_local_prefix: undefined };
const run = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout.trim();

function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** The work tree as a repository of its own, so that changes not yet committed are tested too. */
async function repository(name) {
  const folder = join(scratch, name);
  const files = await run('git ls-files --cached --others --exclude-standard', ROOT);
  for (const file of files.split('\n')) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  await run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

async function expectToServe(command, { expect, onTestFinished }) {
  const { url, stop } = await serveSite([command]);
  onTestFinished(stop);
  const page = await (await fetch(url)).text();
  const [entry] = /app\/immutable\/entry\/start[^"]+/.exec(page);
  for (const path of [entry, 'embed/', 'service-worker.js'])
    expect((await fetch(url + path)).status).toBe(200);
  expect(await (await fetch(`${url}towerstep.js`)).text()).toContain('towerstep-player');
}

test.concurrent(
  'the packed tarball serves the player, records a program, builds a lesson, and types the element',
  { timeout: 300_000 },
  async (context) => {
    const folder = project('from-tarball');
    const tarball = (await run(`npm pack --pack-destination "${folder}"`, ROOT)).split('\n').at(-1);
    await run(`npm install ./${tarball}`, folder);
    await expectToServe(join(folder, 'node_modules', '.bin', 'towerstep'), context);

    writeFileSync(join(folder, 'answer.py'), 'print(6 * 7)');
    const { events } = JSON.parse(
      await run('npm exec --no -- towerstep record answer.py -o -', folder),
    );
    context.expect(events).toContainEqual(['print', 1, '42\n']);

    writeFileSync(join(folder, 'three.md'), THREE_LANGUAGES);
    writeFileSync(join(folder, 'Factorial.java'), FACTORIAL_JAVA);
    await run('npm exec --no -- towerstep build three.md --scorm', folder);
    const page = unzipSync(readFileSync(join(folder, 'three.zip')))['index.html'];
    writeFileSync(join(folder, 'index.html'), page);
    const boards = await withPage(async (tab) => {
      await tab.context().setOffline(true);
      await tab.goto(pathToFileURL(join(folder, 'index.html')).href);
      for (const part of ['[data-prompt]', '[data-picture=unfolding]'])
        await tab.locator(part).waitFor();
      return tab
        .locator('towerstep-player')
        .evaluateAll((all) => all.map(({ state }) => state.board.kind));
    });
    context.expect(boards).toEqual(['row', 'unfolding']);

    writeFileSync(
      join(folder, 'use.ts'),
      `import 'towerstep';
    const player = document.createElement('towerstep-player');
    const moves: bigint = player.state.moves;
    // @ts-expect-error: seek needs a move
    player.seek();`,
    );
    const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
    context
      .expect(await run(`"${tsc}" --strict --noEmit --module preserve use.ts`, folder))
      .toBe('');
  },
);

// Each of these installs every dependency and builds again, as `npm ci` has just done.
const fromGit = test.runIf(FULL).concurrent;

fromGit('an install from git serves the player', { timeout: 300_000 }, async (context) => {
  const folder = project('from-git');
  await run(`npm install "${await repository('source')}"`, folder);
  await expectToServe(join(folder, 'node_modules', '.bin', 'towerstep'), context);
});

fromGit('a global install from git serves the player', { timeout: 300_000 }, async (context) => {
  const prefix = project('global');
  await run(
    `npm install --global --install-links --prefix "${prefix}" "${await repository('global-source')}"`,
    prefix,
  );
  await expectToServe(join(prefix, 'bin', 'towerstep'), context);
});
