import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessible,
  expectPegs,
  field,
  markedRows,
  press,
  saved,
  sentence,
  test,
} from '../support/page.js';
import { program } from '../support/workbench.js';

const PHONE = { width: 375, height: 667 };
const link = (page, name) => page.getByRole('link', { name });
const challenge = (page, title) => page.locator('[data-challenge]').filter({ hasText: title });

const TREE_SIZE = `static int treeSize(TreeNode root) {
  return root == null ? 0 : 1 + treeSize(root.left) + treeSize(root.right);
}`;

async function passTreeSize(page) {
  const size = challenge(page, 'Size of a tree');
  await program(size).fill(TREE_SIZE);
  await button(size, 'Check').click();
  await expect(size.locator('[data-result=passed]')).toBeVisible({ timeout: 45_000 });
}

test('the way leads from the home page to a passed tree challenge, and on to another computer', async ({
  page,
  browser,
  baseURL,
}, { outputDir }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await expect(sentence(page)).toContainText('Recursion is');
  await expectAccessible(page);
  for (const name of ['Don’t care how', 'Step', 'Don’t care how', 'Step']) {
    await expect(sentence(page).locator('em')).toContainText(name);
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).click();
  }
  await expectPegs(page, [[], [], [3, 2, 1]]);
  await expect(sentence(page)).toContainText('start the course');

  await link(page, 'Start the course').click();
  await link(page, 'I can write a function').click();
  await field(page, 'Code in').selectOption('Java');
  await expect(field(page, 'Code in')).toBeFocused();
  await expect(page.locator('pre').first()).toContainText('static int factorial');
  await expect(sentence(page).first()).toContainText('The main program calls factorial(4).');
  await button(page, 'trusts a call to find that').click();
  await expect(sentence(page).first()).toContainText('The answer is 6.');

  const opened = page.locator('.driven').nth(1);
  await expect(opened).toHaveCSS('filter', /blur/);
  await page.getByRole('button', { name: /factorial\(1\) goes on/ }).click();
  await expect(opened).toHaveCSS('filter', 'none');

  await page.goto('lessons/trees/');
  await expect(page.locator('pre').first()).toContainText('static int length');
  await passTreeSize(page);
  await page.goto('lessons/');
  await expect(page.getByText('Next for you: Linked lists and trees')).toBeInViewport();
  const file = await saved(page, 'Save to a file', outputDir);

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('lessons/');
  await other.getByLabel('Open a saved file').setInputFiles(file);
  await expect(other.getByRole('status')).toHaveText('Added 2 results and 1 draft.');
  await link(other, 'Go on').click();
  await expect(program(challenge(other, 'Size of a tree'))).toContainText('treeSize(root.left)');
  await other.close();
});

test('the welcome fits the screen, is not in a link’s way, and stays closed', async ({ page }) => {
  const welcome = page.getByRole('complementary', { name: 'Welcome' });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./?disks=4');
  await expect(sentence(page)).toContainText('The plan has three parts');
  await expect(welcome).toHaveCount(0);
  await page.goto('./');
  await expect(link(welcome, 'Use my own program')).toHaveAttribute('href', /code\/$/);
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(720);
  await button(page, 'Dismiss the welcome').click();
  await expect(page.locator('[data-player]')).toBeFocused();
  await page.reload();
  await expect(sentence(page)).toContainText('The plan has three parts');
  await expect(welcome).toHaveCount(0);
});

test('the homework that the plan links to is marked, with its hidden cases', async ({ page }, {
  outputDir,
}) => {
  await page.goto('lessons/course-plan/');
  const [sheet] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'homework.md').click(),
  ]);
  await link(page, 'the marking page').first().click();
  await field(page, 'Lesson').setInputFiles({
    name: sheet.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await sheet.path()),
  });
  // Her count_above would pass the cases in the page.
  const answers = `const countDigit = (n, d) => (n === 0 ? 0 : Number(n % 10 === d) + countDigit(Math.floor(n / 10), d));
const countPairs = (s) => (s.length < 2 ? 0 : Number(s[0] === s[1]) + countPairs(s.slice(1)));
const countAbove = (head, limit) => (head ? Number(head.val >= limit) + countAbove(head.next, limit) : 0);
const treeContains = (t, x) => !!t && (t.val === x || treeContains(t.left, x) || treeContains(t.right, x));`;
  await field(page, 'Submissions').setInputFiles({
    name: 'ada.js',
    mimeType: 'text/plain',
    buffer: Buffer.from(answers),
  });
  const rows = await markedRows(page, outputDir);
  expect(rows.map((row) => `${row.challenge} ${row.passed}/${row.cases}`)).toEqual([
    'count-digit 7/7',
    'count-pairs 7/7',
    'count-above 4/5',
    'tree-contains 7/7',
  ]);
});

for (const name of ['lecture-sorting', 'lecture-trying'])
  test(`${name} runs to its end from a clicker @long`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`lessons/${name}/`);
    await button(page, 'Present').click();
    const lecture = page.getByRole('dialog');
    await expect(lecture).toBeVisible();
    const end = lecture.getByRole('heading', { name: 'To take away' });
    for (let presses = 0; presses < 80 && !(await end.isVisible()); presses++) {
      await press(page, 'PageDown');
      await expect(lecture.getByRole('alert')).toHaveCount(0);
    }
    await expect(end).toBeVisible();
  });

test('a language chosen for an example is that of the lessons, and the idea’s button suits the run', async ({
  page,
}) => {
  await page.goto('code/?example=factorial&code=c&lang=zh');
  await button(page, '运行').click();
  await expect(button(page, '不管怎么做')).toBeVisible({ timeout: 45_000 });
  await page.getByRole('combobox').first().selectOption('C++');
  await page.goto('lessons/numbers/?lang=en');
  await expect(field(page, 'Code in')).toHaveValue('cpp');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('once prepared, a lesson that was never opened works, challenges too @long', async ({
    page,
    context,
  }) => {
    await page.goto('lessons/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() => localStorage.setItem('towerstep:code-language:1', 'java'));
    await button(page, 'Prepare for working offline').click();
    await expect(page.getByRole('status')).toContainText('challenges in Java');
    await context.setOffline(true);
    await page.goto('lessons/trees/');
    await button(page, 'the left side').click();
    await expect(sentence(page).nth(1)).toContainText('It returns 2.');
    await passTreeSize(page);
  });
});

test('the course goes on in a language picked on the home page, but not in a link’s', async ({
  page,
}) => {
  await page.goto('./?code=c');
  await expect(field(page, 'Language')).toHaveValue('c');
  await page.goto('lessons/numbers/');
  await expect(field(page, 'Code in')).toHaveValue('python');

  await page.goto('./');
  await field(page, 'Language').selectOption('Java');
  await link(page, 'Start the course').click();
  await link(page, 'I can write a function').click();
  await expect(field(page, 'Code in')).toHaveValue('java');
});
