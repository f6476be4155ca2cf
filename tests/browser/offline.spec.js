import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { staticHost } from '../support/host.js';
import { button, expect, expectPegs, press, test } from '../support/page.js';

test.use({ serviceWorkers: 'allow' });

const FOLDER = '/courses/cs1/hanoi/';
const { version } = JSON.parse(readFileSync('build/app/version.json', 'utf8'));

/** The built site in a sub-folder. `release` stands in for a later build: new version, new script. */
async function publish() {
  const files = sirv('build', { dev: true });
  const site = { release: version };
  const host = await staticHost((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    if (!['/service-worker.js', '/towerstep.js'].includes(request.url))
      return files(request, response);
    const source = readFileSync(`build${request.url}`, 'utf8').replaceAll(version, site.release);
    response.setHeader('content-type', 'text/javascript; charset=utf-8');
    response.end(`${source}\nself.release = '${site.release}';`);
  });
  return Object.assign(site, { url: new URL(FOLDER, host.url).href, stop: host.stop });
}

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit to a sub-folder, every page works with the server gone', async ({
  page,
  context,
}) => {
  const site = await publish();
  await visit(page, site.url);
  site.stop();
  await context.setOffline(true);

  for (const path of ['embed/', '']) {
    await page.goto(`${site.url}${path}?disks=4`);
    await button(page, 'Don’t care how').click();
    await expectPegs(page, [[4], [3, 2, 1], []]);
  }
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(
    `${site.url}?disks=4&lang=en&at=21&trusted=0`,
  );
  await Promise.all([page.waitForEvent('download'), button(page, 'Download as one file').click()]);
  await page.getByRole('link', { name: 'Printable worksheet' }).click();
  await expect(button(page, 'Print')).toBeVisible();
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page.getByRole('region', { name: 'Left solver' })).toBeVisible();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: /The puzzle/ }).click();
  await expect(button(page, 'Hint')).toBeVisible();
});

test('a new release replaces the old one, and leaves other caches alone @long', async ({
  page,
  context,
}) => {
  const site = await publish();
  await visit(page, site.url);
  await page.evaluate(() => caches.open('another site'));
  site.release = 'second';
  await page.reload();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(['another site', `towerstep ${FOLDER} second`]);
  await press(page, 'End');
  await expectPegs(page, [[], [], [3, 2, 1]]);

  site.stop();
  await context.setOffline(true);
  await page.goto(`${site.url}embed/`);
  expect(await page.evaluate(() => self.release)).toBe('second');
});
