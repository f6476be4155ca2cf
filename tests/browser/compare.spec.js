import { button, expect, field, press, test } from '../support/page.js';

const side = (page, name) => page.getByRole('region', { name: `${name} solver` });
const expectMoves = (page, ...texts) =>
  expect(page.locator('section dl > :first-child dd')).toHaveText(texts);
const link = (scope, name) => scope.getByRole('link', { name, exact: true });

test('Compare keeps the names, the solver and the place, wherever a link leads @long', async ({
  page,
}) => {
  await page.goto('./?solver=cyclic&pegs=Sun,Moon,Star');
  await link(page, 'Compare').click();
  await expect(field(page, 'Left solver')).toHaveValue('cyclic');
  await field(page, 'Right solver').selectOption('four-pegs');
  await expect(side(page, 'Right')).toContainText('every disk to Star');
  await button(page, 'Step').click();
  await expect(page).toHaveURL(/move=1/);
  await page.reload();
  await expectMoves(page, '1 of 21', '1 of 5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(link(page, 'Watch')).toHaveAttribute('href', /solver=cyclic&pegs=Sun,Moon,Star/);

  await link(side(page, 'Right'), 'See its calls').click();
  await expect(page).toHaveURL(/solver=four-pegs&pegs=Sun,Moon,.*Star/);
  await page.goBack();
  await expectMoves(page, '1 of 21', '1 of 5');
});

test('Compare has the player’s keys, and fits a phone with its controls', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('compare/?disks=3');
  await expectMoves(page, '0 of 7', '0 of 13');
  for (const [keys, ...moves] of [
    [['ArrowRight', 'PageDown', 'PageDown', 'ArrowLeft'], '2 of 7', '2 of 13'],
    [['End', 'PageUp'], '7 of 7', '12 of 13'],
    [['+', 'g', '2', '0', 'Enter'], '15 of 15', '20 of 40'],
    [['r'], '0 of 15', '0 of 40'],
  ]) {
    await press(page, ...keys);
    await expectMoves(page, ...moves);
  }
  await field(page, 'Left solver').click();
  await press(page, 'Escape', 'ArrowRight');
  await expectMoves(page, '1 of 15', '1 of 40');

  const controls = page.getByRole('group', { name: 'Controls' });
  await expect(controls).toBeInViewport({ ratio: 0.99 });
  const lower = await side(page, 'Right').boundingBox();
  expect(lower.y + lower.height).toBeLessThanOrEqual((await controls.boundingBox()).y + 1);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).not.toContainText('Don’t care how');
});
