import {
  button,
  currentLine,
  expect,
  expectAccessible,
  field,
  sentence,
  test,
} from '../support/page.js';
import { program, run, runFile } from '../support/workbench.js';

const LIST = Array.from({ length: 60 }, (_, index) => 7 * index);
const TOTAL = `function total(a, i) {
  if (i === a.length) return 0;
  const first = a[i];${'\n'.repeat(80)}
  return first + total(a, i + 1);
}
console.log(total([${LIST}], 45));`;

const scrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

test('one screen shows the program once, its current line, and six frames', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('code/');
  await runFile(page, 'total.js', TOTAL);
  await expect(page).toHaveTitle(/^total\.js/);
  await expect(page.getByRole('group', { name: 'Run of total.js' })).toBeVisible();
  await expect(page.getByText('function total')).toHaveCount(1);
  await expect(currentLine(page)).toHaveText('function total(a, i) {');

  // Sixteen calls begin, and two of them return.
  for (let step = 0; step < 17; step++) await page.keyboard.press('PageDown');
  await expect(currentLine(page)).toContainText('return first +');
  await expect(currentLine(page)).toBeInViewport({ ratio: 0.95 });
  const frames = page.locator('[data-panel=stack] .frame');
  await expect(frames.nth(5)).toBeInViewport({ ratio: 0.95 });
  expect(await scrolls(page)).toBe(false);
  await expectAccessible(page);

  await expect(frames.nth(2).getByText(/^i=/)).toBeInViewport({ ratio: 0.9 });
  await frames.nth(2).click();
  await expect(frames.nth(2).getByText(`a = [${LIST.join(', ')}]`)).toBeVisible();

  await program(page).press('x');
  await expect(page.locator('.cm-line:is([aria-current], [data-values])')).toHaveCount(0);
});

test('a frame and a phone show board, sentence and controls together', async ({ page }) => {
  await page.goto('code/?example=hanoi&code=javascript');
  for (const [width, height] of [
    [760, 800],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    await run(page);
    await page.keyboard.press('PageDown');
    for (const part of [page.locator('[data-board]'), sentence(page), button(page, 'Step')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect(currentLine(page)).toBeInViewport({ ratio: 0.9 });
    expect(await scrolls(page)).toBe(false);
    await currentLine(page).click();
    await expect
      .poll(async () => (await page.locator('.cm-editor').boundingBox()).height)
      .toBeGreaterThan(0.45 * height);
  }
});

test('the address chooses the board, and a shared link keeps the choices', async ({ page }) => {
  await page.goto('code/?example=hanoi&code=javascript&board=none');
  await run(page);
  await expect(page).toHaveURL(/board=none#v1=/);
  await button(page, 'More').click();
  await field(page, 'Stop at').selectOption('lines');
  await page.keyboard.press('Escape');
  await button(page, 'Share').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await run(page);
  await button(page, 'Step').click();
  await expect(currentLine(page)).toContainText('if (n === 1)');
  await expect(page.locator('[data-board]')).toHaveCount(0);
});

test('a merge sort of 8, fib(6) and 4 queens each have their whole tree in view @long', async ({
  page,
}) => {
  const FIB =
    'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nconsole.log(fib(6));';
  for (const [example, calls] of [
    ['merge-sort', 22],
    ['queens', 9],
  ]) {
    await page.goto(`code/?example=${example}&code=javascript`);
    await run(page);
    await expect(page.getByRole('treeitem')).toHaveCount(calls);
  }
  await runFile(page, 'fib.js', FIB);
  await expect(page.getByRole('treeitem')).toHaveCount(25);
});
