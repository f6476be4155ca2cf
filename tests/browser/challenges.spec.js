import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { towerstep } from '../support/command.js';
import { examplesIn } from '../support/docs.js';
import { test } from '../support/host.js';
import {
  button,
  expect,
  expectAccessible,
  field,
  markedRows,
  sentence,
  treeItem,
} from '../support/page.js';
import { program, run, runFile, verdict } from '../support/workbench.js';

const [LESSON] = examplesIn('docs/challenges.md')['Writing one'];
const RIGHT =
  'function digitSum(n) {\n  return n < 10 ? n : n % 10 + digitSum(Math.floor(n / 10));\n}';
const WRONG = RIGHT.replace('n % 10 +', 'n % 10 *');

async function check(scope, source) {
  await program(scope).fill(source);
  await button(scope, 'Check').click();
  return scope
    .locator('[data-result]')
    .evaluate(({ dataset }) => ({ ...dataset }), null, { timeout: 45_000 });
}

test('a challenge shows the wrong call, keeps each language’s draft, and counts when passed', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('practice/');
  await page.getByRole('link', { name: /^Challenges/ }).click();
  await field(page, 'Challenge').selectOption('digit-sum');
  await field(page, 'Language').selectOption('JavaScript');
  expect(await check(page, WRONG)).toEqual({
    result: 'step',
    passed: '3',
    cases: '9',
    call: 'digit_sum(10)',
    line: '2',
  });
  await expect(sentence(page)).toContainText('gave 1, which is right. It returns 0, not 1.');
  await expect(treeItem(page, /digitSum\(1\).*trusted, right/)).toBeVisible();
  await expect(treeItem(page, /digitSum\(10\).*wrong/)).toBeVisible();
  await expect(page.locator('.cm-line:is(.blamed, [aria-current])')).toHaveCount(0);
  await button(page, 'Show the line').click();
  await expect(page.locator('.blamed')).toContainText('return n < 10');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await expectAccessible(page);

  await field(page, 'Language').selectOption('C');
  await expect(program(page)).toContainText('int digit_sum(int n)');
  await field(page, 'Language').selectOption('JavaScript');
  await page.setViewportSize({ width: 375, height: 667 });
  await page.reload();
  await expect(program(page)).toContainText('n % 10 *');
  expect(await check(page, RIGHT)).toMatchObject({ result: 'passed', passed: '9' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await button(page, 'Next challenge').click();
  await expect(program(page)).toContainText('function gcd(a, b)');
  await expect(page.getByRole('option', { name: 'Sum of digits ✓' })).toBeAttached();
  expect(fetched.filter((url) => url.includes('pyodide'))).toEqual([]);
});

test('the element checks on another origin, fires complete, and stores nothing', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(`${script}<towerstep-exercise kind="challenge" name="Digit Sum" code="javascript"></towerstep-exercise>
    <script>addEventListener('complete', ({ detail }) => (window.heard = detail))</script>`);
  expect(await check(page, RIGHT)).toMatchObject({ result: 'passed' });
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual({ kind: 'challenge', score: 1 });
  expect(await page.evaluate(async () => [localStorage.length, await caches.keys()])).toEqual([
    0,
    [],
  ]);
});

test('a built lesson checks offline, and reports to a course system @long', async ({
  page,
  context,
}, info) => {
  writeFileSync(info.outputPath('sheet.md'), LESSON);
  expect(towerstep(['build', info.outputPath('sheet.md'), '--scorm']).stderr).toMatch(
    /\(\d\.\d MB, with the engines/,
  );
  writeFileSync(
    info.outputPath('index.html'),
    unzipSync(readFileSync(info.outputPath('sheet.zip')))['index.html'],
  );
  await page.addInitScript(() => {
    window.kept = {};
    const yes = () => 'true';
    window.API = {
      LMSInitialize: yes,
      LMSCommit: yes,
      LMSFinish: yes,
      LMSGetLastError: () => '0',
      LMSGetValue: (name) => window.kept[name] ?? '',
      LMSSetValue: (name, value) => ((window.kept[name] = value), 'true'),
    };
  });
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('index.html')).href);
  const [own, builtIn] = await page.locator('[data-challenge]').all();
  expect(await check(own, RIGHT)).toMatchObject({ result: 'passed', cases: '3' });
  const height = 'int treeHeight(TreeNode t) { return t == null ? 0 : 1 + treeHeight(t.left); }';
  expect(await check(builtIn, height)).toMatchObject({ result: 'step' });
  await expect(builtIn.locator('[data-picture=links]')).toBeVisible();
  expect(await page.evaluate(() => window.kept['cmi.core.score.raw'])).toBe('50');
  await page.reload();
  await expect(program(builtIn)).toContainText('treeHeight(t.left)');
});

test('a class is marked, hidden cases too, and a student’s link opens their call', async ({
  page,
  context,
}, { outputDir }) => {
  const files = {
    'ada_11_1001_a.js': `// Ada\n${WRONG}`,
    'bob_12_1002_a.js': WRONG,
    'cy_13_1003_a.js': 'function digitSum(n) { Math.floor = () => 0; for (;;); }',
    '王芳_14_1004_a.js': RIGHT,
    'di_15_1005_a.js': 'function digitSum(n) { return n === 4096 ? digitSum(19) : n; }',
  };
  await page.goto('class/');
  await field(page, 'Lesson').setInputFiles({
    name: 'sheet.md',
    mimeType: 'text/plain',
    buffer: Buffer.from(LESSON.replace(/::challenge\{name=tree.*/, '')),
  });
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
  await field(page, 'Submissions').setInputFiles({
    name: 'all.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zip),
  });
  const rows = await markedRows(page, outputDir);
  expect(
    rows.map(({ student, passed, cases, result }) => `${student} ${passed}/${cases} ${result}`),
  ).toEqual(['ada 2/4 step', 'bob 2/4 step', 'cy 0/4 error', 'di 3/4 base', '王芳 4/4 passed']);
  await expectAccessible(page);

  await page.getByRole('button', { name: /^2 students/ }).click();
  await expect(sentence(page)).toContainText('It returns 0, not 4.');
  await expect(page.getByRole('dialog')).not.toContainText(/ada/i);
  await page.keyboard.press('Escape');
  await button(page.getByRole('row', { name: /^bob/ }), 'Show').click();
  await button(page, 'Link for this student').click();
  const student = await context.newPage();
  await student.goto(
    await page.getByRole('textbox', { name: 'Link for this student' }).inputValue(),
  );
  await run(student);
  await expect(student.locator('[data-panel=stack] .frame').last()).toContainText('digitSum(n=40)');
});

test('the workbench names a runaway, asks its way to a mistake, and runs a bare method @long', async ({
  page,
}) => {
  await page.goto('code/');
  expect(
    await runFile(page, 'a.js', 'function f(n) {\n  return n == 0 ? 0 : f(n - 2);\n}\nf(5);'),
  ).toMatchObject({ verdict: 'limit', mistake: 'runaway' });
  await expect(verdict(page)).toContainText(
    'n goes 5, 3, 1, −1, −3 … and steps over the base case n == 0',
  );

  await runFile(
    page,
    'b.js',
    'function f(n) {\n  if (n == 0) return 0;\n  return f(n - 1) + (n == 3 ? 2 : 1);\n}\nf(8);',
  );
  await button(page, 'Find my mistake').click();
  while (await button(page, 'Wrong').isVisible()) {
    const [, n, result] = /f\((\d)\) gave (\d)/.exec(await sentence(page).textContent());
    await button(page, n === result ? 'Right' : 'Wrong').click();
  }
  await expect(sentence(page)).toContainText('f(3) gave 4. Its inner call is right');

  const bare =
    'public int size(ListNode head) {\n  return head == null ? 0 : 1 + size(head.next);\n}';
  expect(await runFile(page, 'Size.java', bare)).toEqual({ verdict: 'finished' });
  await expect(page.locator('[data-picture=links]')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(program(page)).not.toContainText('class');
});
