import {
  button,
  counter,
  currentLine,
  expect,
  expectPegs,
  field,
  frames,
  movesMade,
  open,
  press,
  sentence,
  test,
  treeItem,
} from '../support/page.js';

test('Step and Back keep pegs, tree, stack, code and sentence together', async ({ page }) => {
  await open(page, '?disks=3');
  await expect(sentence(page)).toContainText('Press Step or Play');
  for (let i = 0; i < 3; i++) await button(page, 'Step').click();
  await expectPegs(page, [[3, 2], [], [1]]);
  await expect(sentence(page)).toContainText('disk 1 from A to C');
  await expect(currentLine(page)).toHaveText(/^3\s.*move\(1, A, C\)/);
  await expect(treeItem(page, 'Move 1: disk 1 from A to C, current')).toBeVisible();
  await expect(frames(page)).toHaveText([
    'hanoi(n=3, source=A, spare=B, target=C)',
    'hanoi(n=2, source=A, spare=C, target=B)',
    'hanoi(n=1, source=A, spare=B, target=C)',
  ]);
  await expect(page.locator('[data-panel=stack] li').first()).toContainText('line 5, resumes at 6');
  await button(page, 'Back').click();
  await expectPegs(page, [[3, 2, 1], [], []]);
});

test('Play runs, Pause holds, and Replay starts again @long', async ({ page }) => {
  await open(page, '?speed=4');
  await button(page, 'Play').click();
  await expect.poll(() => movesMade(page)).toBeGreaterThan(0n);
  await button(page, 'Pause').click();
  const held = await sentence(page).textContent();
  await page.waitForTimeout(900);
  await expect(sentence(page)).toHaveText(held);

  await button(page, 'More').click();
  await field(page, 'Speed').selectOption('25×');
  await button(page, 'Play').click();
  await expect(sentence(page)).toContainText('3 disks on C in 7 moves');
  await expectPegs(page, [[], [], [3, 2, 1]]);
  await press(page, '[', '[', '[', '[');
  await button(page, 'Replay').click();
  await expect(counter(page)).toHaveText('Move 0 of 7');
});

test('Don’t care how moves a marked block; Back keeps the trust; Look inside opens it', async ({
  page,
}) => {
  await open(page, '?disks=4');
  await button(page, 'Don’t care how').click();
  await expectPegs(page, [[4], [3, 2, 1], []]);
  await expect(page.locator('[data-picture=pegs]')).toContainText('7 legal moves, shown as one');
  await expect(counter(page)).toHaveText('Moves 1–7 of 15');
  await button(page, 'Back').click();
  await expectPegs(page, [[4, 3, 2, 1], [], []]);
  await expect(treeItem(page, /3 disks from A to B.*trusted/)).toBeVisible();
  await button(page, 'Look inside').click();
  await expect(frames(page)).toHaveCount(2);
  await expect(
    page.getByRole('img', { name: /Peg B, the target.*Peg C, the spare/ }),
  ).toBeVisible();
  await expect(page.locator('[data-disk].floor')).toHaveText(['4']);
});

test('More finishes a call, ends, restarts and stops at moves only', async ({ page }) => {
  await open(page);
  await press(page, 'ArrowRight');
  await button(page, 'More').click();
  await button(page, 'Finish this call').click();
  await expectPegs(page, [[3], [2, 1], []]);
  await expect(sentence(page)).toContainText('returns to the 3-disk call');
  await button(page, 'End').click();
  await expectPegs(page, [[], [], [3, 2, 1]]);
  await button(page, 'Restart').click();
  await field(page, 'Stop at').selectOption('moves only');
  await press(page, 'Escape', 'ArrowRight', 'ArrowRight');
  await expect(counter(page)).toHaveText('Move 2 of 7');
});

test('Disks and Look inside change the run and its depth', async ({ page }) => {
  await open(page);
  await button(page, 'One disk more').click();
  await expect(page.getByRole('treeitem')).toHaveCount(30);
  await field(page, 'Look inside').selectOption('1 level');
  await expect(page.getByRole('treeitem')).toHaveCount(4);
  await button(page, 'One disk fewer').click();
  await expect(counter(page)).toHaveText('Move 0 of 7');
  await field(page, 'Disks').fill('10');
  await press(page, 'Enter');
  await expect(counter(page)).toHaveText('Move 0 of 1,023');
  await field(page, 'Disks').fill('99');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('“99”');
  await expect(field(page, 'Disks')).toHaveValue('10');
});

test('the scrubber lands on the move above it, and opens nothing', async ({ page }) => {
  await open(page);
  const slider = await page.getByRole('slider').boundingBox();
  const move = await treeItem(page, 'Move 5').boundingBox();
  await page.mouse.click(move.x + move.width / 2, slider.y + slider.height / 2);
  await expect(sentence(page)).toContainText('disk 1 from B to A');
  await press(page, '1');
  await page.mouse.click(slider.x + slider.width * 0.25, slider.y + slider.height / 2);
  await expect(counter(page)).toHaveText('Moves 1–3 of 7');
  await expect(page.getByRole('treeitem')).toHaveCount(4);
  await press(page, 'ArrowUp');
  await expect(counter(page)).toHaveText('Move 4 of 7');
});

test('selecting a call marks its disks, and offers to go there, trust or look inside', async ({
  page,
}) => {
  await open(page);
  const label = page.getByRole('tree').getByText('2 disks B→C');
  await label.click();
  await expect(page.locator('[data-disk].marked')).toHaveText(['2', '1']);
  await expect(page.getByText('Moves 5–7')).toBeVisible();
  await button(page, 'Go here').click();
  await expect(frames(page).last()).toHaveText('hanoi(n=2, source=B, spare=A, target=C)');
  await label.click();
  await button(page, 'Trust').click();
  await expect(frames(page)).toHaveCount(1);
  await page.locator('[data-triangle]').click();
  await expect(page.getByRole('treeitem')).toHaveCount(14);
});

test('the tree works by keyboard', async ({ page }) => {
  await open(page);
  await page.getByRole('tree').focus();
  await press(page, 'ArrowDown', 'ArrowRight', 't');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveAccessibleName(
    /A to B.*trusted/,
  );
  await press(page, 'ArrowDown', 'Enter');
  await expect(sentence(page)).toContainText('disk 3 from A to C');
});

test('each key does what the help says', async ({ page }) => {
  await open(page);
  for (const [keys, text] of [
    [['d'], 'Moves 1–3 of 7'],
    [['PageUp', 'l', 'PageDown', 'PageDown'], 'Move 1 of 7'],
    [['End', 'ArrowLeft'], 'Move 7 of 7'],
    [['Home', 'm', 'ArrowRight'], 'Move 1 of 7'],
    [['R', 'f'], 'Move 7 of 7'],
    [['+', '1', 'ArrowRight'], 'Moves 1–7 of 15'],
    [['-', '0', 'g', '5', 'Enter'], 'Move 5 of 7'],
    [[']', ']', ']', 'p'], 'Move 7 of 7'],
  ]) {
    await press(page, ...keys);
    await expect(counter(page)).toHaveText(text);
  }
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText(/Finish this call\s*F/);
});

test('the listing and the stack follow the language and order, and Copy gives a program', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '?disks=2');
  await field(page, 'Language').selectOption('JavaScript');
  await field(page, 'Parameter order').selectOption('target, spare');
  await expect(currentLine(page)).toContainText('function hanoi(n, source, target, spare)');
  await expect(frames(page)).toHaveText(['hanoi(n=2, source=A, target=C, spare=B)']);
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const printed = [];
  new Function('console', await page.evaluate(() => navigator.clipboard.readText()))({
    log: (line) => printed.push(line),
  });
  expect(printed).toEqual([
    'Move disk 1 from A to B',
    'Move disk 2 from A to C',
    'Move disk 1 from B to C',
  ]);
});

test('Options rename pegs, swap ends, and say why a solver refuses a pair', async ({ page }) => {
  await open(page, '?move=4');
  await button(page, 'Options').click();
  await field(page, 'Peg names').fill('left, middle, right');
  await press(page, 'Enter');
  await expect(sentence(page)).toContainText('disk 3 from left to right');
  await field(page, 'From').selectOption('right');
  await expect(field(page, 'To')).toHaveValue('left');
  await field(page, 'To').selectOption('middle');
  await field(page, 'Solver').selectOption('Adjacent');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'only from left to right',
  );
});

for (const [query, message] of [
  ['disks=abc', /“abc”.*0 to 64/],
  ['disks=-1', /“-1”.*0 to 64/],
  ['disks=2.5', /“2.5”.*0 to 64/],
  ['disks=65', /“65”.*0 to 64/],
  ['solver=<b>quick', /“<b>quick”.*classic/],
  ['from=A&to=A', /“A”.*B or C/],
]) {
  test(`?${query} gets a message and a working player`, async ({ page }) => {
    await open(page, `?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await press(page, 'End');
    await expectPegs(page, [[], [], [3, 2, 1]]);
  });
}
