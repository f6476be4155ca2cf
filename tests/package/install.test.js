import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ROOT, serveSite } from '../support/command.js';

const scratch = mkdtempSync(join(tmpdir(), 'towerstep-'));
afterAll(() => rmSync(scratch, { recursive: true }));

// Neither Vitest's NODE_ENV nor the outer npm's folder should reach the installs.
const env = { ...process.env, NODE_ENV: undefined, npm_config_local_prefix: undefined };
const run = (command, cwd) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}

/** The work tree as a repository of its own, so that changes not yet committed are tested too. */
function repository(name) {
  const folder = join(scratch, name);
  for (const file of run('git ls-files --cached --others --exclude-standard', ROOT).split('\n')) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    folder,
  );
  return `git+${pathToFileURL(folder)}`;
}

async function expectToServe(command) {
  const { url, stop } = await serveSite([command]);
  onTestFinished(stop);
  const page = await (await fetch(url)).text();
  const [entry] = /app\/immutable\/entry\/start[^"]+/.exec(page);
  for (const path of [entry, 'embed/', 'service-worker.js'])
    expect((await fetch(url + path)).status).toBe(200);
  expect(await (await fetch(`${url}towerstep.js`)).text()).toContain('towerstep-player');
}

test(
  'the packed tarball serves the player, and types the element',
  { timeout: 300_000 },
  async () => {
    const folder = project('from-tarball');
    const tarball = run(`npm pack --pack-destination "${folder}"`, ROOT).split('\n').at(-1);
    run(`npm install ./${tarball}`, folder);
    await expectToServe(join(folder, 'node_modules', '.bin', 'towerstep'));

    writeFileSync(
      join(folder, 'use.ts'),
      `import 'towerstep';
    const player = document.createElement('towerstep-player');
    const moves: bigint = player.state.moves;
    // @ts-expect-error: seek needs a move
    player.seek();`,
    );
    const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
    expect(run(`"${tsc}" --strict --noEmit --module preserve use.ts`, folder)).toBe('');
  },
);

test('an install from git serves the player', { timeout: 300_000 }, async () => {
  const folder = project('from-git');
  run(`npm install "${repository('source')}"`, folder);
  await expectToServe(join(folder, 'node_modules', '.bin', 'towerstep'));
});

test('a global install from git serves the player', { timeout: 300_000 }, async () => {
  const prefix = project('global');
  run(
    `npm install --global --install-links --prefix "${prefix}" "${repository('global-source')}"`,
    prefix,
  );
  await expectToServe(join(prefix, 'bin', 'towerstep'));
});
