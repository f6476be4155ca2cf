import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, serveSite } from '../support/command.js';
import { scratchFolder } from '../support/scratch.js';

test('the preview reloads when an image appears, changes, is replaced or goes', async () => {
  const folder = scratchFolder({ 'a.md': '![](a.svg)' });
  const [image, draft] = [join(folder, 'a.svg'), join(folder, 'draft')];
  const { url, stop } = await serveSite([process.execPath, CLI, 'serve', join(folder, 'a.md')]);
  onTestFinished(stop);
  const page = async () => (await fetch(url)).text();
  expect(await page()).toContain('There is no image');

  const changes = (await fetch(`${url}changes`)).body.getReader();
  await changes.read();
  async function pageAfter(change) {
    change();
    await changes.read();
    return page();
  }
  expect(await pageAfter(() => writeFileSync(image, 'one'))).toContain(`base64,${btoa('one')}"`);
  expect(await pageAfter(() => writeFileSync(image, 'two'))).toContain(`base64,${btoa('two')}"`);
  writeFileSync(draft, 'six');
  expect(await pageAfter(() => renameSync(draft, image))).toContain(`base64,${btoa('six')}"`);
  expect(await pageAfter(() => rmSync(image))).toContain('There is no image');
});

test('the preview follows a program’s file, through a mistake in it', async () => {
  const folder = scratchFolder({ 'a.md': '::player{program=a.js}', 'a.js': 'console.log(6 * 7)' });
  const { url, stop } = await serveSite([process.execPath, CLI, 'serve', join(folder, 'a.md')]);
  onTestFinished(stop);
  const page = async () => (await fetch(url)).text();
  expect(await page()).toContain('["print",1,"42');

  const changes = (await fetch(`${url}changes`)).body.getReader();
  await changes.read();
  for (const [source, shown] of [
    ['missing()', 'a.js:1: ReferenceError'],
    ['console.log(7 * 8)', '["print",1,"56'],
  ]) {
    writeFileSync(join(folder, 'a.js'), source);
    await changes.read();
    expect(await page()).toContain(shown);
  }
});
