import { readdirSync, readFileSync } from 'node:fs';
import sirv from 'sirv';
import { staticHost } from '../support/host.js';
import { button, expect, sentence, test } from '../support/page.js';
import { program, run, verdict } from '../support/workbench.js';

const EXAMPLE = 'code/?example=hanoi&code=javascript';
const signIn = (response) =>
  response.setHeader('content-type', 'text/html').end('<!doctype html><h1>Sign in</h1>');

/** The built site, where `answers` stands in for the files that it names. */
async function publish(answers) {
  const files = sirv('build', { dev: true });
  const fetched = [];
  const host = await staticHost((request, response) => {
    const name = request.url.replace(/.*\//, '');
    fetched.push(name);
    if (answers[name]) answers[name](response);
    else files(request, response);
  });
  return { ...host, fetched };
}

test('the scripts are ASCII, so they work on a page in any encoding', async ({ page }) => {
  const scripts = readdirSync('build').filter((name) => name.startsWith('towerstep'));
  expect(scripts).toHaveLength(10);
  for (const name of scripts)
    expect(readFileSync(`build/${name}`).every((b) => b >= 9 && b < 128)).toBe(true);

  const site = await publish({
    page: (response) =>
      response
        .setHeader('content-type', 'text/html; charset=gbk')
        .end(
          '<link rel=icon href=data:,><script src=towerstep.js></script><towerstep-player lang=zh>',
        ),
    'towerstep.js': (response) =>
      response.setHeader('content-type', 'text/javascript').end(readFileSync('build/towerstep.js')),
  });
  await page.goto(`${site.url}page`);
  await expect(sentence(page)).toContainText('盘');
  await expect(page.getByRole('tree')).toContainText('A→C');
  site.stop();
});

test('an exercise says when its script is missing, and tries again', async ({ page, faults }) => {
  const answers = { 'towerstep-lessons.js': (response) => response.writeHead(404).end() };
  const site = await publish(answers);
  await page.goto(`${site.url}embed/?exercise=play`);
  await expect(page.getByRole('alert')).toContainText('towerstep-lessons.js');
  delete answers['towerstep-lessons.js'];
  await button(page, 'Try again').click();
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(page.getByText('could not be loaded')).toHaveCount(0);
  expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  site.stop();
});

test('a sign-in page in place of the editor or an engine is told, and not kept', async ({
  page,
}) => {
  const answers = { 'editor.js': signIn, 'node-util.js': signIn };
  const site = await publish(answers);
  await page.goto(site.url + EXAMPLE);
  await expect(page.getByRole('alert')).toContainText('in place of editor.js');
  await button(page, 'Run').click();
  await expect(page.getByRole('alert').last()).toContainText('in place of node-util.js');
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  delete answers['editor.js'];
  delete answers['node-util.js'];
  await button(page, 'Try again').last().click();
  await expect(program(page)).toContainText('function hanoi');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
  site.stop();
});

test('a download that hangs ends at Stop, or after a while', async ({ page }) => {
  let hanging = 0;
  const answers = {
    'quickjs.wasm': (response) => {
      hanging++;
      response.on('close', () => hanging--).write('\0asm');
    },
  };
  const site = await publish(answers);
  await page.clock.install();
  await page.goto(site.url + EXAMPLE);
  await program(page).waitFor();
  await button(page, 'Run').click();
  await expect.poll(() => hanging).toBe(1);
  await button(page, 'Stop').click();
  await expect.poll(() => hanging).toBe(0);

  await button(page, 'Run').click();
  await expect.poll(() => hanging).toBe(1);
  await expect(async () => {
    await page.clock.fastForward(21_000);
    await expect(page.getByRole('alert')).toContainText('stopped arriving', { timeout: 300 });
  }).toPass();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  delete answers['quickjs.wasm'];
  expect(await run(page)).toEqual({ verdict: 'solved' });
  site.stop();
});

test.describe('with the site stored', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a sign-in page is not stored as part of the site', async ({ page }) => {
    const site = await publish({ 'towerstep.js': signIn });
    await page.goto(`${site.url}favicon.svg`);
    const state = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('service-worker.js');
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
    expect(state).toBe('redundant');
    site.stop();
  });

  test('a language stored by an earlier release is renewed, and works offline @long', async ({
    page,
    context,
  }) => {
    const site = await publish({});
    await page.goto(`${site.url}favicon.svg`);
    await page.evaluate(async () => {
      const cache = await caches.open('towerstep / 1700000000000 engines');
      await cache.add('engines/quickjs.wasm');
      await cache.put('engines/javascript.js', new Response('// an older engine'));
      await cache.put('engines/editor.js', new Response('<h1>Sign in</h1>'));
      await cache.put('engines/sizes.json', new Response('{}'));
    });
    site.fetched.length = 0;
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.fetched).toContain('javascript.js');
    expect(site.fetched.filter((name) => /quickjs|python|pyodide/.test(name))).toEqual([]);

    site.stop();
    await context.setOffline(true);
    await page.goto(site.url + EXAMPLE.replace('/', ''));
    await expect(program(page)).toContainText('function hanoi');
    expect(await run(page)).toEqual({ verdict: 'solved' });
    await page.goto(`${site.url}lessons`);
    await page.getByRole('link', { name: /The puzzle/ }).click();
    await expect(button(page, 'Hint')).toBeVisible();
  });
});
