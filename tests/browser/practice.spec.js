import { pathToFileURL } from 'node:url';
import { test } from '../support/host.js';
import { carry, feedback, listing, moveOne, workThrough } from '../support/learner.js';
import { button, expect, expectAccessible, expectPegs, press } from '../support/page.js';
import { FULL } from '../support/sample.js';

const disk = (page, number) => page.locator(`[data-disk="${number}"]`);

async function drag(page, number, peg) {
  const { x, y } = await page.locator(`[data-peg=${peg}]`).boundingBox();
  await disk(page, number).hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

test('disks move by drag, taps and keys, and a refusal names its rule', async ({ page }) => {
  await page.goto('practice/');
  await drag(page, 3, 'C');
  await expect(feedback(page)).toContainText('only a top disk may move');
  await drag(page, 1, 'C');
  await expectPegs(page, [[3, 2], [], [1]]);

  await disk(page, 3).click();
  await disk(page, 1).click();
  await expect(feedback(page)).toContainText(/Disk 2 cannot go on disk 1.*smaller/);
  await expectPegs(page, [[3, 2], [], [1]]);

  await press(page, 'a', 'b', '3', '2');
  await expectPegs(page, [[3], [2, 1], []]);
  await expect(page.locator('[data-count]')).toHaveText('Moves: 3 (fewest possible: 7)');
  await press(page, 'u', 'h');
  await expectPegs(page, [[3], [2], [1]]);
  await expect(feedback(page)).toContainText(
    /Disk 3.*not yet on C.*move disk 1 from C to B.*5 moves/,
  );
});

test('other rules are kept, and named', async ({ page }) => {
  await page.goto('practice/?solver=cyclic');
  await carry(page, 'A', 'C');
  await expect(feedback(page)).toContainText('Only A→B, B→C and C→A');
});

test('three actions move 64 disks, and write the function', async ({ page }) => {
  await page.goto('practice/?exercise=delegate&disks=64&code=java&order=target-spare');
  await workThrough(page, { kind: 'delegate', disks: 64 });
  await expect(listing(page)).toContainText([
    'hanoi(n - 1, source, spare, target);',
    'move(n, source, target);',
    'hanoi(n - 1, spare, target, source);',
  ]);
  await expect(page.getByText('Best: 100%')).toBeVisible();
});

test('the whole tower is played out, and lines that suit one size do not count', async ({
  page,
}) => {
  await page.goto('practice/?exercise=delegate&disks=2');
  await drag(page, 2, 'C');
  await expect(page.locator('[data-caption]')).toContainText('stack overflow');
  await expect(page.getByText('hanoi(2, A, B, C)')).toHaveCount(7);
  await button(page, 'Take that back').click();
  for (const [from, to] of ['AB', 'AC', 'BC']) await moveOne(page, from, to);
  await expect(feedback(page)).toContainText('fail when they are run with 3');
  await expect(page.getByText('Best:')).toBeHidden();

  await button(page, 'Undo').click();
  await page.getByLabel('Size of the tower').selectOption('2');
  await button(page, 'Take from B').click();
  await expect(feedback(page)).toContainText('B holds only 1 disk');
});

test('a question hides its answer, and a wrong one is played out @long', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const exercise = page.locator('[data-exercise]');
  await page.goto('practice/?exercise=predict&only=count');
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await expect(exercise).not.toContainText(/7 (legal )?moves|of 7/);
  await page.getByRole('textbox', { name: 'Moves' }).fill('3');
  await press(page, 'Enter');
  await expect(page.locator('[data-caption]')).toHaveText('3 moves so far');
  await expectPegs(page, [[3], [2, 1], []]);

  await page.goto('practice/?exercise=predict&only=n');
  await expect(page.getByRole('group', { name: 'Call stack' }).locator('code')).toHaveText([
    'hanoi(?)',
  ]);
  await expect(page.locator('g.floor')).toHaveCount(0);
  await button(page, 'n = 2').click();
  await expect(page.locator('[data-caption]')).toHaveText(
    'Disk 2 cannot go from A to C: it is on B.',
  );
  await button(page, 'Show the answer').click();
  await expect(feedback(page)).toContainText('still 3');
});

test('the unfinished shuttle breaks at its fourth move, and runs once mended', async ({ page }) => {
  await page.goto('practice/?exercise=bug&only=shuttle&speed=5');
  await button(page, 'Run').click();
  await expect(page.locator('[data-caption]')).toContainText('Disk 3 is under disk 1');
  await expectPegs(page, [[3, 1], [2], []]);
  await workThrough(page, { kind: 'bug' });
  await button(page, 'Run it mended').click();
  await expectPegs(page, [[], [], [3, 2, 1]]);
});

test('a change of language keeps every game, and rewords its feedback', async ({ page }) => {
  const inChinese = async (text) => {
    await page.getByText('中文', { exact: true }).click();
    await expect(feedback(page)).toContainText(text);
  };
  await page.goto('practice/?lang=en');
  await carry(page, 'A', 'C');
  await carry(page, 'A', 'C');
  await inChinese(/2 号盘.*1 号盘/);
  await expectPegs(page, [[3, 2], [], [1]]);

  await page.goto('practice/?exercise=delegate&lang=en');
  await moveOne(page, 'A', 'B');
  await inChinese('你移动了一个盘');
  await expect(listing(page).last()).toContainText('move(n - 2, source, spare)');

  await page.goto('practice/?exercise=bug&only=shuttle&lang=en');
  await listing(page).nth(2).click();
  await listing(page).last().click();
  await inChinese(/^✓\s+\p{Script=Han}/u);
  await expect(page.locator('[data-listing] b')).toHaveText(['✗', '✓']);

  await page.goto('practice/?exercise=predict&only=disks,zero&speed=10&lang=en');
  await page.getByText('Only disk').click();
  await button(page, 'Next').click();
  await page.getByText('Nothing: it returns').click();
  await inChinese('没有哪一行说');
  await expect(page.locator('[data-option=wrong]')).toContainText('什么也不做');
  await button(page, '看答案').click();
  await expect(page.locator('[data-score]')).toContainText('2 题中有 1 题');
});

/** The frame that scores 0 meets every question and bug. Elsewhere two of each will do. */
const FEW = FULL ? {} : { predict: '&only=roles,order', bug: '&only=swapped,no-base' };

for (const [kind, wrongToo, score] of [
  ['play', true, 1],
  ['delegate', true, 1],
  ['predict', true, 0],
  ['predict', false, 1],
  ['bug', true, 0],
  ['bug', false, 1],
]) {
  test(`a sandboxed ${kind} frame tells its host the score ${score}`, async ({
    page,
    site,
    showHost,
  }) => {
    const only = wrongToo ? '' : (FEW[kind] ?? '');
    const query = `exercise=${kind}&disks=4&seed=${score}&speed=10${only}`;
    await showHost(`<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe sandbox="allow-scripts" width="900" height="740" src="${site}embed/?${query}"></iframe>`);
    await workThrough(page.frameLocator('iframe'), { kind, disks: 4 }, { wrongToo });
    await expect
      .poll(() => page.evaluate('heard.filter(({ type }) => type === "complete")'))
      .toEqual([{ subject: 'towerstep.complete', type: 'complete', kind, score }]);
  });
}

test('the player’s script fetches exercises only when one appears', async ({
  page,
  script,
  showHost,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await showHost(`${script}<towerstep-player></towerstep-player>`);
  await expect(button(page, 'Step')).toBeVisible();
  expect(fetched.filter((url) => url.includes('lessons'))).toEqual([]);

  await page.evaluate(() => {
    document.body.innerHTML = '<towerstep-exercise kind=" Play" disks="1"></towerstep-exercise>';
    document.addEventListener('complete', ({ detail }) => (window.detail = detail));
  });
  await carry(page, 'A', 'B');
  await carry(page, 'B', 'C');
  expect(await page.evaluate('detail')).toEqual({ kind: 'play', score: 0.5 });

  await page
    .locator('towerstep-exercise')
    .evaluate((element) => element.setAttribute('kind', 'bug'));
  await expect(page.getByRole('alert')).toContainText(/“1”.*3 to 5/);
});

test('Share gives the same questions, as a link and as one file', async ({
  page,
  context,
}, info) => {
  await page.goto('practice/?exercise=bug&caption=<b>"x"');
  await expect(listing(page).first()).toBeVisible();
  const lines = await listing(page).allTextContents();
  await button(page, 'Share').click();
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download as one file').click(),
  ]);
  await download.saveAs(info.outputPath('bug.html'));

  await page.goto(link);
  await expect(listing(page)).toHaveText(lines);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('bug.html')).href);
  await expect(listing(page)).toHaveText(lines);
  await expect(page.getByText('<b>"x"')).toBeVisible();
});

test('every exercise is accessible, and fits a small phone @long', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 320, height: 640 });
  for (const kind of ['play', 'delegate', 'predict', 'bug']) {
    await page.goto(`practice/?exercise=${kind}&speed=10${FEW[kind] ?? ''}`);
    await workThrough(page, { kind });
    await expectAccessible(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  }
});
