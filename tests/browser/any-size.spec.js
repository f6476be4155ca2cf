import { readFileSync } from 'node:fs';
import {
  button,
  counter,
  expect,
  expectPegs,
  field,
  frames,
  movesMade,
  open,
  press,
  sentence,
  test,
} from '../support/page.js';
import { moveLines, pegsFromBits } from '../support/reference.js';

const WITH_MOVES = 'panels=pegs,tree,moves,sentence,controls';

async function goToMove(page, text) {
  await press(page, 'g');
  await field(page, 'Go to move').fill(text);
  await press(page, 'Enter');
}

test('any move of 64 disks can be typed', async ({ page }) => {
  await open(page, '?disks=64');
  await expect(page.getByText('about 585 billion years')).toBeVisible();
  for (const [text, move] of [
    ['1,000,000', 10n ** 6n],
    ['10^19', 10n ** 19n],
    ['1 000 001', 1_000_001n],
    ['2^63', 2n ** 63n],
  ]) {
    await goToMove(page, text);
    await expectPegs(page, pegsFromBits(64, move));
  }
  await expect(counter(page)).toHaveText(
    'Move 9,223,372,036,854,775,808 of 18,446,744,073,709,551,615',
  );
  await expect(page.locator('[data-picture=pegs]')).toContainText('disk 64');
  await goToMove(page, '2^64');
  await expect(page.getByRole('alert')).toContainText(/“2\^64”.*18,446,744,073,709,551,615/);
});

test('the window stays until the current call leaves it; trail and triangles navigate', async ({
  page,
}) => {
  await open(page, '?disks=10&move=1&steps=moves');
  const top = page.getByRole('treeitem').first();
  for (let move = 1; move <= 15; move++) {
    await expect(top).toHaveAccessibleName(/^Call: 4 disks from A to C/);
    await press(page, 'ArrowRight');
  }
  await expect(top).toHaveAccessibleName(/^Call: 6 disks/);
  await expect(page.locator('[data-window]')).toBeVisible();
  await button(page, '10 disks A→C').click();
  await expect(frames(page)).toHaveCount(1);
  await page.waitForTimeout(600);
  await page.locator('[data-node] [data-triangle]').last().click();
  await expect(counter(page)).toHaveText('Move 768 of 1,023');
});

test('an earlier window of the tree cannot be clicked or heard', async ({ page }) => {
  const shown = async () => ({
    heard: await page.getByRole('tree').ariaSnapshot(),
    clickable: await page.getByRole('tree').evaluate((tree) => {
      const { left, top, right, bottom } = tree.getBoundingClientRect();
      const nodes = [];
      for (let y = top; y < bottom; y += 20) {
        for (let x = left; x < right; x += 20) {
          nodes.push(document.elementFromPoint(x, y)?.closest('[data-node]')?.ariaLabel);
        }
      }
      return nodes;
    }),
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '?disks=10&move=16&steps=moves');
  const fresh = await shown();
  expect(new Set(fresh.clickable).size).toBeGreaterThan(5);
  await open(page, '?disks=10&move=15&steps=moves');
  await press(page, 'ArrowRight');
  await expect.poll(shown).toEqual(fresh);
});

test('a deep stack is summarised, and can be opened', async ({ page }) => {
  await open(page, '?disks=64&move=1');
  await expect(page.getByText(/\d+ more calls waiting/)).toBeVisible();
  await button(page, 'Show all 64').click();
  await expect(frames(page)).toHaveCount(64);
  await expect(frames(page).last()).toBeInViewport();
});

test('at thousands of moves a second the pegs stay right', async ({ page }) => {
  await open(page, '?disks=64&speed=5000&autoplay');
  await expect.poll(() => movesMade(page)).toBeGreaterThan(3000n);
  await press(page, 'Space');
  await expectPegs(page, pegsFromBits(64, await movesMade(page)));
});

test('the move list follows, scrolls on past its page, and jumps on click', async ({ page }) => {
  await open(page, `?disks=64&move=2^63&format=numbered&${WITH_MOVES}`);
  const list = page.getByRole('listbox');
  await expect(list.getByRole('option', { selected: true })).toContainText(
    '9223372036854775808. A → C',
  );
  await expect(list.getByRole('option', { selected: true })).toBeInViewport({ ratio: 1 });
  const firstShown = async () =>
    BigInt((await list.locator('code').first().textContent()).split('.')[0]);
  const before = await firstShown();
  for (let turn = 1n; turn <= 6n; turn++) {
    await list.evaluate((element) => element.scrollBy(0, 24 * 1000));
    await expect.poll(firstShown).toBe(before + 1000n * turn);
  }
  await list.getByRole('option').nth(2).click();
  expect(await movesMade(page)).toBe(before + 6002n);
  await press(page, 'ArrowDown');
  expect(await movesMade(page)).toBe(before + 6003n);
});

test('the move list is saved in any format, and refused past the limit', async ({ page }) => {
  await open(page, `?disks=5&${WITH_MOVES}`);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(readFileSync(await saved.path(), 'utf8')).toBe(
    `${moveLines('classic', 5, 0, 2).join('\n')}\n`,
  );

  await field(page, 'Format').selectOption('Custom…');
  await page.getByLabel('Template').fill('<i>{disk}</i> {to}');
  await press(page, 'Enter');
  await expect(page.getByRole('listbox').locator('code').first()).toHaveText('<i>1</i> C');

  await open(page, `?disks=21&${WITH_MOVES}`);
  await button(page, 'Copy').click();
  await expect(page.getByRole('alert')).toContainText(
    '2,097,151 moves, and the limit is 1,048,575',
  );
});

test('the iterative solver shows the bit that picks the disk', async ({ page }) => {
  await open(page, '?solver=iterative&disks=4&move=12');
  await expect(page.getByRole('img', { name: /binary: 1100.*disk 3 moves/ })).toBeVisible();
  await expect(page.locator('[data-bit].picked')).toHaveAttribute('data-bit', '3');
  await expect(sentence(page)).toContainText('disk 3 from B to C');
});

test('Compare plays two solvers in step, with their counts and a chart', async ({ page }) => {
  await page.goto('compare/?disks=3&speed=25');
  const [left, right] = ['Left', 'Right'].map((side) =>
    page.getByRole('region', { name: `${side} solver` }),
  );
  await right.getByRole('combobox').selectOption('Adjacent');
  await button(page, 'Step').click();
  await expectPegs(left, [[3, 2], [], [1]]);
  await expectPegs(right, [[3, 2], [1], []]);
  await button(page, 'Play').click();
  await expect(left.getByRole('definition')).toHaveText(['7 of 7', '7', '3']);
  await expect(right.getByRole('definition')).toHaveText(['26 of 26', '13', '3']);
  await expect(page.getByRole('img', { name: /for 1 to/ })).toHaveCount(3);
  await page.getByText('The numbers').click();
  await expect(page.getByRole('row').last().getByRole('cell')).toHaveText([
    '1,023',
    '59,048',
    '1,023',
    '29,524',
    '10',
    '10',
  ]);
  await expect(page).toHaveURL(/versus=adjacent/);
});
