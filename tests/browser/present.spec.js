import {
  button,
  counter,
  expect,
  expectAccessible,
  open,
  press,
  sentence,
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

test('the bar covers nothing, on any projector', async ({ page }) => {
  // A window in full screen cannot be resized.
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await open(page, '?disks=4&move=8');
  await button(page, 'Present').click();
  const bar = page.getByRole('group', { name: 'Presenter’s controls' });
  for (const [width, height] of [
    [1920, 1080],
    [1366, 768],
    [1280, 720],
    [1024, 768],
    [3840, 2160],
    [600, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(async () => {
      const [text, below] = [await sentence(page).boundingBox(), await bar.boundingBox()];
      expect(text.y + text.height, `${width}×${height}`).toBeLessThanOrEqual(below.y + 1);
    }).toPass({ timeout: 10_000 });
  }
});
