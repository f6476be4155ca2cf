import { unzipSync, strFromU8 } from 'fflate';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { CLI, serveSite, towerstep } from '../support/command.js';
import { coursePage, staticHost } from '../support/host.js';
import { workThrough, workThroughLesson } from '../support/learner.js';
import { button, expect, expectAccessible, expectPegs, press, test } from '../support/page.js';
import { platform } from '../support/platform.js';

const LESSON = `---
title: "Towers & <b>more</b>"
---

If n < 3 use {A, B, C} at 10:30 for $5 and $10. ![The logo](<my logo.svg>)

::player{disks=2 panels=pegs}

Go to :show[the end]{move=3}.

::exercise{kind=play disks=2}

:::check
What is $2^3 - 1$?

- [ ] 8
- [x] 7
:::
`;

function write(info) {
  writeFileSync(info.outputPath('lesson.md'), LESSON);
  copyFileSync('static/favicon.svg', info.outputPath('my logo.svg'));
  return info.outputPath('lesson.md');
}

test('a built page stands alone', async ({ page, context }, info) => {
  expect(towerstep(['build', write(info), '-o', info.outputPath('out/page.html')]).status).toBe(0);
  rmSync(info.outputPath('my logo.svg'));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('out/page.html')).href);

  await expect(page).toHaveTitle('Towers & <b>more</b>');
  await expect(page.getByText('If n < 3 use {A, B, C} at 10:30 for $5 and $10.')).toBeVisible();
  expect(
    await page.getByAltText('The logo').evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  await button(page, 'the end').click();
  await expectPegs(page.locator('towerstep-player'), [[], [], [2, 1]]);
  await workThroughLesson(page, LESSON);
  await expect(page.locator('[data-progress]').first()).toContainText('2 of 2 done');
  await expectAccessible(page);
});

test('a SCORM package reports completion and score, and resumes', async ({ page }, info) => {
  expect(towerstep(['build', write(info), '--scorm']).status).toBe(0);
  const files = unzipSync(readFileSync(info.outputPath('lesson.zip')));
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return {
      title: parsed.querySelector('item > title').textContent,
      version: parsed.querySelector('schemaversion').textContent,
      href: parsed.querySelector('resource').getAttribute('href'),
    };
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual({ title: 'Towers & <b>more</b>', version: '1.2', href: 'index.html' });

  const course = coursePage(`<script src="scorm12.js"></script><script>
    API = new Scorm12API({ logLevel: 4 });
    API.loadFromJSON({ suspend_data: decodeURIComponent(location.search.slice(1)) }, 'cmi');
    </script><iframe src="index.html" width="1000" height="700"></iframe>`);
  const served = {
    '/index.html': files['index.html'],
    '/scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.js'),
  };
  const host = await staticHost((request, response) => response.end(served[request.url] ?? course));
  const record = () =>
    page.evaluate('[API.cmi.core.lesson_status, API.cmi.core.score.raw, API.LMSGetLastError()]');
  const lesson = page.frameLocator('iframe');

  await page.goto(host.url);
  await workThrough(lesson.locator('towerstep-exercise'), { kind: 'play', disks: 2 });
  expect(await record()).toEqual(['incomplete', '50', '0']);

  await page.goto(`${host.url}?${encodeURIComponent(await page.evaluate('API.cmi.suspend_data'))}`);
  await button(lesson, '7').click();
  expect(await record()).toEqual(['completed', '100', '0']);
  await page.locator('iframe').evaluate((frame) => (frame.src = 'about:blank'));
  await expect.poll(() => page.evaluate('API.isTerminated()')).toBe(true);
  host.stop();
});

test('a package keeps a grade, shows a failed commit, and counts tasks under Present', async ({
  page,
}, info) => {
  expect(towerstep(['build', write(info), '--scorm']).status).toBe(0);
  const files = unzipSync(readFileSync(info.outputPath('lesson.zip')));
  const course = coursePage(`<script>
    lms = (${platform})({ 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': '58' });
    API = lms.api;
    </script><iframe src="index.html" width="1000" height="700" allow="fullscreen"></iframe>`);
  const host = await staticHost(({ url }, response) => response.end(files[url.slice(1)] ?? course));
  const grade = () => page.evaluate('lms.grade()');
  const lesson = page.frameLocator('iframe');
  const lecture = lesson.getByRole('dialog');

  await page.goto(host.url);
  await button(lesson, 'Present').click();
  expect(await grade()).toEqual(['completed', '58']);
  while (!(await lecture.locator('[data-exercise]').isVisible())) await press(page, 'PageDown');
  await workThrough(lecture, { kind: 'play', disks: 2 });
  await press(page, 'PageDown');
  await page.evaluate(`lms.faults.LMSCommit = 'false'`);
  await button(lecture, 'B 7').click();
  await expect(lecture.getByRole('alert')).toContainText('could not be saved');
  expect(await grade()).toEqual(['completed', '58']);

  await button(lecture, 'Exit').click();
  await expect(lesson.getByRole('alert')).toBeInViewport();
  await page.evaluate(`delete lms.faults.LMSCommit`);
  await expect(lesson.getByRole('alert')).toHaveCount(0);
  expect(await grade()).toEqual(['completed', '100']);
  await expect(lesson.locator('[data-done]')).toHaveCount(2);
  host.stop();
});

test('two pages with one title keep what was stored under it, and then part', async ({
  page,
}, info) => {
  const build = (name, source) => {
    writeFileSync(info.outputPath(`${name}.md`), source);
    expect(towerstep(['build', info.outputPath(`${name}.md`)]).status).toBe(0);
    return page.goto(pathToFileURL(info.outputPath(`${name}.html`)).href);
  };
  const count = page.locator('[data-progress]').first();
  write(info);
  await build('one', LESSON);
  await page.evaluate(() => {
    localStorage['towerstep:progress:1'] = '{"lesson/built/Towers & <b>more</b>":{"exercise-1":1}}';
  });
  await page.reload();
  await expect(count).toHaveText('1 of 2 done');

  await button(page, '7').click();
  await expect(count).toHaveText('✓ 2 of 2 done');
  await build('other', LESSON);
  await expect(count).toHaveText('1 of 2 done');
  await build('one', `${LESSON}\nA new last line.`);
  await expect(count).toHaveText('✓ 2 of 2 done');
});

test('the preview reloads on save, through a mistake and out again', async ({ page }, info) => {
  const file = write(info);
  const { url, stop } = await serveSite([process.execPath, CLI, 'serve', file]);
  try {
    await page.goto(url);
    await expect(button(page, 'the end')).toBeVisible();
    writeFileSync(file, LESSON.replace('::player', '::playr'));
    await expect(page.getByText(/lesson.md:7: .*Did you mean “player”/)).toBeVisible();
    writeFileSync(file, LESSON.replace('the end', 'the finish'));
    await expect(button(page, 'the finish')).toBeVisible();
    await page.goto('about:blank');
  } finally {
    stop();
  }
});
