import {
  button,
  counter,
  expect,
  expectAccessible,
  open,
  press,
  smallestText,
  test,
} from '../support/page.js';

test.use({ viewport: { width: 1920, height: 1080 } });

const panels = (page) =>
  page.locator('[data-panel]').evaluateAll((all) => all.map(({ dataset }) => dataset.panel).sort());

test('presenting is full screen and large, with three panels at most', async ({ page }) => {
  await open(page, '?disks=4&move=5');
  await button(page, 'Present').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(page.getByRole('banner')).toBeHidden();
  await expect.poll(() => panels(page)).toEqual(['pegs', 'tree']);
  await expectAccessible(page);

  await button(page, 'Code').click();
  expect(await panels(page)).toEqual(['code', 'pegs', 'tree']);
  await expect.poll(() => smallestText(page)).toBeGreaterThanOrEqual(28);
  await press(page, 's');
  expect(await panels(page)).toEqual(['pegs', 'stack', 'tree']);
  await expect.poll(() => smallestText(page)).toBeGreaterThanOrEqual(28);
  await press(page, 's', 'o');
  expect(await panels(page)).toEqual(['tree']);

  await page.mouse.move(900, 100);
  await expect(page.getByRole('group', { name: 'Presenter’s controls' })).toHaveCSS('opacity', '0');
});

test('a clicker steps the run, and none of its other keys loses the place', async ({ page }) => {
  await open(page, '?steps=moves');
  await button(page, 'Present').click();
  await press(page, 'PageDown', 'ArrowRight', 'ArrowDown', 'PageDown', 'PageUp');
  await expect(counter(page)).toHaveText('Move 3 of 7');
  for (const key of ['b', '.']) {
    await press(page, key);
    await expect(button(page, 'Show the player again')).toBeVisible();
    await press(page, 'PageDown');
    await expect(button(page, 'Show the player again')).toBeHidden();
  }
  await press(page, 'F5', 'Escape');
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(counter(page)).toHaveText('Move 3 of 7');
  await expect(page.locator('[data-panel]')).toHaveCount(4);
});
