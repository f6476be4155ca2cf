import { chooseExample } from '../support/gallery.js';
import { button, expect, expectPegs, press, sentence, test } from '../support/page.js';
import { program, run, typeInput } from '../support/workbench.js';

const storedDraft = (page) =>
  page.evaluate(() => JSON.parse(localStorage['towerstep:draft:1']).source);

test('Undo, another tab and the next example lose nothing', async ({ page, context }) => {
  await page.goto('code/');
  await program(page).fill('mine');
  await chooseExample(page, 'Factorial');
  await program(page).fill('my factorial');
  await button(page, 'Back to my draft').click();
  await program(page).click();
  await press(page, 'Control+End', '!', 'Control+z', 'Control+z', 'Control+z');
  await expect(program(page)).toHaveText('mine');
  expect(await storedDraft(page)).toBe('mine');

  const other = await context.newPage();
  await other.goto('code/');
  await program(other).fill('newer');
  await expect(program(page)).toHaveText('newer');
  await typeInput(page, '3');
  expect(await storedDraft(page)).toBe('newer');

  await chooseExample(other, /^My copy: Factorial \(Python/);
  await expect(program(other)).toHaveText('my factorial');
});

test('a full storage is told, and a change of language keeps the run', async ({ page }) => {
  await page.goto('code/?example=hanoi&code=javascript');
  await run(page);
  await button(page, 'Don’t care how').click();
  await button(page, '中文').click();
  await expect(sentence(page)).toContainText('调用');
  await expectPegs(page, [[3], [2, 1], []]);

  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage[size] = 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await page.getByRole('textbox', { name: '程序' }).fill('mine');
  await expect(page.getByRole('alert')).toContainText('未能保存');
});

test('a quick reload or Back keeps an edited example and a pasted list', async ({ page }) => {
  await page.goto('code/');
  await program(page).fill('mine');
  await chooseExample(page, 'Factorial');
  await program(page).fill('my factorial');
  await page.reload();
  await expect(program(page)).toHaveText('my factorial');

  await page.goto('check/');
  await page.locator('textarea').fill('A->B\nA->C\nB->C');
  await page.goBack();
  await expect(program(page)).toHaveText('my factorial');
  await page.goForward();
  await expect(page.locator('textarea')).toHaveValue('A->B\nA->C\nB->C');

  // The keys step its run from outside the player too.
  await expectPegs(page, [[], [], [2, 1]]);
  await press(page, 'PageUp');
  await expectPegs(page, [[], [1], [2]]);
});

test('the header’s link to the page on show, and a reload of a lecture, keep the place', async ({
  page,
}) => {
  await page.goto('?disks=2&move=1');
  await page.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Step').click();
  await expectPegs(page, [[2], [1], []]);

  await page.goto('lessons/lecture/');
  await button(page, 'Present').click();
  await press(page, 'Shift+PageDown', 'Shift+PageDown');
  await page.reload();
  await button(page, 'Present').click();
  await expect(page.locator('[data-place]')).toHaveText(/^3 /);
});
