import { readdirSync, readFileSync } from 'node:fs';
import { workThroughLesson } from '../support/learner.js';
import {
  button,
  expect,
  expectAccessible,
  expectPegs,
  frames,
  press,
  test,
} from '../support/page.js';
import { sample } from '../support/sample.js';

const FILES = readdirSync('lessons/en');
const COURSE = FILES.filter((file) => /^\d/.test(file));
const EXTRAS = FILES.filter((file) => !COURSE.includes(file));
const pathOf = (file) => `lessons/${file.replace(/^\d+-|\.md$/g, '')}/`;
const sourceOf = (file) => readFileSync(`lessons/en/${file}`, 'utf8');
const progress = (page) => page.locator('[data-progress]').first();
const PHONE = { width: 360, height: 700 };

for (const file of [...sample(COURSE, 1 / 20), ...sample(EXTRAS, 1 / 9, 'extras')]) {
  test(`${file} can be worked through on a phone, and read in Chinese`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(pathOf(file));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      /title: (.*)/.exec(sourceOf(file))[1],
    );
    const tasks = await workThroughLesson(page, sourceOf(file));
    // The challenges' own tests answer those.
    const all = tasks + (sourceOf(file).match(/^::challenge/gm)?.length ?? 0);
    if (COURSE.includes(file))
      await expect(progress(page)).toHaveText(
        `${tasks === all ? '✓ ' : ''}${tasks} of ${all} done`,
      );
    for (const phrase of await page.locator('[data-show]').all()) {
      await phrase.click();
      await expect(
        phrase.locator('xpath=ancestor::*[@class="driven"]/towerstep-player'),
      ).toBeInViewport({ ratio: 0.95 });
    }
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectAccessible(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);

    await page.goto(`${pathOf(file)}?lang=zh`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/\p{sc=Han}/u);
    await expect(page.locator('article')).not.toContainText(/\*\*|:show|undefined/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  });
}

test('a phrase drives its player, whatever was done to it before', async ({ page }) => {
  await page.goto('lessons/dont-care-how/');
  const player = page.locator('towerstep-player');
  await button(player, 'Look inside').click();
  await page.getByRole('button', { name: /four disks from A to B/ }).focus();
  await press(page, 'Enter');
  await expectPegs(player, [[5], [4, 3, 2, 1], []]);
  expect(await player.evaluate(({ state }) => state.stack.length)).toBe(1);
});

test('on a small phone, a player shows what the text beside it points to', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function expectWhole(parts, count) {
    await expect(parts).toHaveCount(count);
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.9 });
  }

  await page.goto('lessons/looking-inside/');
  await button(page, 'makes a call').last().click();
  await expectWhole(frames(page.locator('towerstep-player').first()), 3);
  for (const phrase of ['Look inside again', 'At the first move', 'At the fifth move']) {
    await button(page, phrase).click();
    // Seven calls and seven moves.
    await expectWhole(page.locator('towerstep-player').last().getByRole('treeitem'), 14);
  }

  await page.goto('lessons/story-to-code/');
  await button(page, 'Line 1').click();
  await expectWhole(page.locator('towerstep-player [data-panel=code] li'), 7);
});

test('the reader’s choice of listing outlasts phrases and scenes', async ({ page }) => {
  await page.goto('lessons/story-to-code/');
  await page.getByLabel('Language', { exact: true }).selectOption('java');
  await button(page, 'Line 5').click();
  await expect(page.locator('towerstep-player')).toContainText('static void hanoi');
  await button(page, 'Present').click();
  const lecture = page.getByRole('dialog');
  while (!(await lecture.locator('[data-player]').isVisible())) await press(page, 'PageDown');
  await press(page, 'PageDown');
  await expect(lecture).toContainText('static void hanoi');
});

test('a newcomer is led to the first lesson, whose progress is kept and can be reset', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'New here?' }).click();
  await page.getByRole('button', { name: 'Disk 2 to peg C' }).click();
  await page.getByRole('link', { name: /Next/ }).click();
  await expect(page).toHaveURL(/small-towers\/$/);
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  const first = page.getByRole('link', { name: /The puzzle/ });
  await expect(first).toContainText('1 of 3 done');
  await expectAccessible(page);
  await button(page, 'Reset my progress').click();
  await button(page, 'Yes, forget').click();
  await page.reload();
  await expect(first).not.toContainText('done');
});

for (const [stored, before] of [
  ['{"lesson/puzzle":{"exercise-1":0.5,"check-2":1},"practice":{"play":1}}', 2],
  ['{"lesson/puzzle":{"exercise-1":"x","check-2":1}}', 1],
  ['{"lesson/puzzle":nul', 0],
  ['null', 0],
  [undefined, 0],
]) {
  test(`progress goes on from storage that is ${stored ?? 'denied'}`, async ({ page }) => {
    await page.addInitScript((value) => {
      if (value) return localStorage.setItem('towerstep:progress:1', value);
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }, stored);
    await page.goto('lessons/');
    await page.getByRole('link', { name: /The puzzle/ }).click();
    await page.getByRole('button', { name: 'Disk 2 to peg C' }).click();
    await expect(progress(page)).toContainText(`${before + 1} of 3 done`);
  });
}

test('the lecture runs on PageDown alone, and back through the same steps @long', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('lessons/lecture/');
  await button(page, 'Present').click();
  const lecture = page.getByRole('dialog');
  const look = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return (await lecture.innerText()).replace(/\s+/g, ' ');
  };

  const seen = [await look()];
  const audited = new Set();
  for (;;) {
    await press(page, 'PageDown');
    const now = await look();
    if (now === seen.at(-1)) break;
    seen.push(now);
    const kind = await page.locator('[data-scene]').getAttribute('data-scene');
    if (!audited.has(kind)) await expectAccessible(page);
    audited.add(kind);
  }
  const firstWith = (text) => seen.findIndex((view) => text.test(view));
  const order = [
    /The rules/,
    /Move 1 of 1/,
    /Move 3 of 3/,
    /Show of hands.* A .* B .* C /,
    /The answer is B/,
    /Move 7 of 7/,
    /7 legal moves/,
    /Recursion tree/,
    /def hanoi/,
    /585 billion/,
    /64 disks on C/,
    /To take away/,
  ].map(firstWith);
  expect(order).toEqual(order.filter((index) => index > 0).sort((a, b) => a - b));
  expect(new Set(order).size).toBe(order.length);

  for (const view of seen.toReversed().slice(1)) {
    await press(page, 'PageUp');
    expect(await look()).toBe(view);
  }
});

test('a clicker’s other keys never lose the place', async ({ page }) => {
  await page.goto('lessons/dont-care-how/');
  await button(page, 'Present').click();
  const lecture = page.getByRole('dialog');
  while (!(await lecture.locator('[data-player]').isVisible())) await press(page, 'PageDown');
  await press(page, 'PageDown', 'F5', 'b', 'PageDown', '.', '.');
  await expectPegs(lecture, [[5], [4, 3, 2, 1], []]);
  await expect(lecture.locator('.cue')).toContainText('four disks from A to B');
  await press(page, 'Escape');
  await button(page, 'Present').click();
  await expectPegs(lecture, [[5], [4, 3, 2, 1], []]);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('everything is Chinese until the switch, which is remembered @long', async ({ page }) => {
    const paths = ['embed/?exercise=play', 'embed/', 'practice/', 'lessons/puzzle/', './'];
    const audited = sample(paths, 0.2, 'Chinese');
    for (const path of paths) {
      await page.goto(path);
      await expect(page.getByRole('button', { name: /^(提示|单步)$/ })).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', /^zh/);
      if (audited.includes(path)) await expectAccessible(page);
    }
    await press(page, 'ArrowRight');
    await button(page, 'English').click();
    await expect(page.locator('[data-sentence]')).toContainText('Disk 3 has to reach C');
    await page.goto('lessons/puzzle/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The puzzle and its legend');
    await button(page, '中文').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/\p{sc=Han}/u);
  });
});

test('a link’s language is kept from page to page', async ({ page }) => {
  await page.goto('lessons/puzzle/?lang=zh');
  await page.locator('article a').last().click();
  await page.locator('[rel=next]').click();
  await expect(page).toHaveURL(/without-recursion\/\?lang=zh/);
});
