import { carry } from '../support/learner.js';
import { button, expect, expectAccessible, expectPegs, test } from '../support/page.js';

const count = (page) => page.locator('[data-progress]').first();
const isDone = (page, task) => page.locator(`.task:has([data-task=${task}]) [data-done]`);
const rightAnswer = (page) => button(page, 'Disk 2 to peg C');
const distanceFromTop = async (element) => Math.abs((await element.boundingBox()).y);

const refuseStorage = (page) =>
  page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.allowStorage = () => (Storage.prototype.setItem = setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

test('a lesson shows which tasks are done, starts again, and follows other tabs', async ({
  page,
  context,
}) => {
  await page.goto('lessons/puzzle/');
  await rightAnswer(page).click();
  await page.reload();
  await expect(page.locator('[data-done]')).toHaveText(['✓ Done']);
  await expect(isDone(page, 'check-1')).toBeVisible();

  const game = page.locator('towerstep-exercise');
  await rightAnswer(page).click();
  await carry(game, 'A', 'B');
  await button(page, 'Reset this lesson').click();
  await expect(page.locator('[data-done], [data-option=right]')).toHaveCount(0);
  await expect(button(game, 'Undo')).toBeDisabled();
  await rightAnswer(page).click();
  await expect(count(page)).toHaveText('1 of 3 done');

  const contents = await context.newPage();
  await contents.goto('lessons/');
  await button(contents, 'Reset my progress').click();
  await button(contents, 'Yes, forget').click();
  await expect(count(page)).toHaveText('0 of 3 done');
  await rightAnswer(page).click();
  await expect(contents.getByRole('link', { name: /The puzzle/ })).toContainText('1 of 3 done');
});

test('/practice/ keeps its game and its seed, says what is unsaved, and follows a reset', async ({
  page,
  context,
}) => {
  await page.goto('practice/?exercise=play&disks=2');
  await carry(page, 'A', 'B');
  for (const name of [/^Play it/, /^Predict/, /^Play it/])
    await page.getByRole('button', { name }).click();
  await page.getByLabel('Disks', { exact: true }).selectOption('2');
  await expectPegs(page, [[2], [1], []]);

  await refuseStorage(page);
  await carry(page, 'A', 'C');
  await carry(page, 'B', 'C');
  await expect(page.getByRole('alert')).toContainText('could not be saved');
  await page.evaluate('allowStorage()');
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const contents = await context.newPage();
  await contents.goto('lessons/');
  await button(contents, 'Reset my progress').click();
  await expect(page.locator('.score')).toHaveCount(1);
  await button(contents, 'Yes, forget').click();
  await expect(page.locator('.score')).toHaveCount(0);

  async function sharedLink() {
    await button(page, 'Share').click();
    return page.getByRole('textbox', { name: 'Link' }).inputValue();
  }
  await page.goto('practice/?exercise=bug');
  const link = await sharedLink();
  await page.reload();
  expect(await sharedLink()).toBe(link);
  // The link pins the language that the sender saw. The address bar leaves it to the reader.
  expect(link).toMatch(/\?exercise=bug&seed=\d+&lang=en$/);
  await expect(page).toHaveURL(link.replace('&lang=en', ''));
});

test('a lesson changes language where it stands, and keeps its place over a reload @long', async ({
  page,
}) => {
  await page.goto('lessons/story-to-code/#where-it-stops');
  await page.getByLabel('Language', { exact: true }).selectOption('java');
  await button(page, 'Line 6').click();
  await refuseStorage(page);
  await page.getByRole('button', { name: /^It makes two calls/ }).click();
  await expect(page.getByRole('alert')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const heading = page.locator('h2').nth(1);
  await heading.evaluate((element) => element.scrollIntoView());
  await button(page, '中文').dispatchEvent('click');
  await expect(heading).toHaveText('在哪里停下');
  await expect.poll(() => distanceFromTop(heading)).toBeLessThan(5);
  expect(decodeURI(page.url())).toMatch(/\?lang=zh-?\w*#在哪里停下$/);
  await expect(isDone(page, 'check-1')).toHaveText('✓ 已完成');

  const player = page.locator('towerstep-player');
  await expectPegs(player, [[], [3, 2, 1], [4]]);
  await button(page, '第 7 行').click();
  await expect(player.locator('[data-panel=code]')).toContainText('static void hanoi');
  await expect(button(player, '单步')).toBeVisible();

  await page.evaluate('allowStorage()');
  const earlier = page.locator('h2').first();
  await earlier.evaluate((element) => element.scrollIntoView());
  await page.reload();
  await expect.poll(() => distanceFromTop(earlier)).toBeLessThan(5);
});

for (const [fault, answer] of [
  ['is missing', (route) => route.abort()],
  ['is a sign-in page', (route) => route.fulfill({ contentType: 'text/html', body: '<html>' })],
]) {
  test(`a lesson whose script ${fault} says so, and can be read`, async ({ page, faults }) => {
    await page.route('**/towerstep-lessons.js', answer);
    await page.goto('lessons/puzzle/?lang=zh');
    await expect(page.getByRole('alert')).toContainText('没能加载');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText('这里本该有一个图示或练习')).toHaveCount(2);
    // The browser reports the script too.
    faults.length = 0;

    await page.unrouteAll();
    await button(page, '重试').click();
    await expect(count(page)).toHaveText('已完成 0/3');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
