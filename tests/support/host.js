import sirv from 'sirv';
import { test as base } from './page.js';
import { staticHost } from './static-host.js';

export { staticHost };

export const coursePage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><link rel="icon" href="data:,"><body>${body}`;

/** `showHost(body)` opens a page on a second origin, which also serves node_modules. */
export const test = base.extend({
  showHost: async ({ page }, use) => {
    let html = '';
    const modules = sirv('node_modules', { dev: true });
    const host = await staticHost((request, response) =>
      request.url === '/'
        ? response.setHeader('content-type', 'text/html').end(html)
        : modules(request, response),
    );
    await use(async (body) => {
      html = coursePage(body);
      await page.goto(host.url);
    });
    host.stop();
  },
  script: ({ site }, use) => use(`<script src="${site}towerstep.js"></script>`),
});
