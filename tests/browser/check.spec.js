import {
  button,
  expect,
  expectAccessible,
  expectPegs,
  field,
  sentence,
  test,
} from '../support/page.js';
import { moveLines } from '../support/reference.js';
import { openFile, verdict } from '../support/workbench.js';

const text = (page) => page.getByRole('textbox', { name: 'Moves' });
const THREE = moveLines('classic', 3, 0, 2);

test('a pasted list is judged, explained, and replayed up to its illegal move', async ({
  page,
}) => {
  await page.goto('check/');
  await text(page).fill(['Enter n: 3', ...THREE, 'Total: 7'].join('\n'));
  await expect(verdict(page)).toContainText('solves 3 disks, A to C, in 7 moves');
  await expect(page.getByRole('region', { name: 'How it was read' })).toContainText(
    /Read 7 moves as.*Left out 2 lines.*Total: 7/s,
  );
  await expectPegs(page, [[], [], [3, 2, 1]]);
  await field(page, 'To').fill('b');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unfinished');

  await text(page).fill(THREE.with(3, 'Move disk 2 from A to C').join('\n'));
  await expect(verdict(page)).toHaveAttribute('data-move', '4');
  await expect(sentence(page)).toContainText('it is on B');
  await expectAccessible(page);
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await expectPegs(page, [[], [2], [1]]);
});

test('a list with two readings asks, and one with none says why', async ({ page }) => {
  await page.goto('check/');
  await text(page).fill('1 1 2\n2 1 3\n1 2 3');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unclear');
  await expect(verdict(page)).toContainText(/first number.*solves 2 disks.*last number.*illegal/s);
  await expect(verdict(page)).not.toContainText('✗');
  await expectAccessible(page);
  await button(page, 'If the last number is the disk').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'illegal');
  await button(page, 'If the first number is the disk').click();
  await expect(verdict(page)).toContainText('solves 2 disks, 1 to 3');
  await field(page, 'To').fill('2');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unfinished');
  await field(page, 'To').fill('');

  // The answer was about the old text.
  await text(page).fill('1 1 3\n2 1 2\n1 3 2');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unclear');
  await field(page, 'Format').fill('{disk} {from} {to}');
  await expect(verdict(page)).toContainText('solves 2 disks, 1 to 2');
  await field(page, 'Format').fill('');

  await text(page).fill('Move disk 1 from A');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unclear');
  await expect(verdict(page)).toContainText(/could not be read.*not a whole one/s);
  await text(page).fill(THREE.join('\n').replace(/\d/g, (disk) => 4 - disk));
  await expect(verdict(page)).toContainText(/solves 3 disks.*from the largest/s);
});

test('a long file is checked in a worker, even offline, and no old verdict is left showing @long', async ({
  page,
  context,
}) => {
  await page.goto('check/');
  await text(page).fill(THREE.join('\n'));
  await expect(verdict(page)).toContainText('7 moves');
  await context.setOffline(true);
  const long = moveLines('classic', 14, 0, 1).join('\r\n');
  await Promise.all([page.waitForEvent('worker'), openFile(page, 'moves.txt', long)]);
  await expect(verdict(page)).toContainText('16,383 moves');
  await expectPegs(page, [[], Array.from({ length: 14 }, (_, index) => 14 - index), []]);

  // Both changes come in one task, so the first one's worker cannot have answered in between.
  const between = await field(page, 'To').evaluate(async (to) => {
    const type = (box, value) => {
      box.value = value;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    };
    type(to, 'C');
    await Promise.resolve();
    const shown = document.querySelector('.work [role=status]').textContent;
    type(document.querySelector('textarea'), 'A->C');
    return shown;
  });
  expect(between.trim()).toBe('Checking…');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(verdict(page)).toContainText('solves 1 disk, A to C');

  await text(page).fill(
    `${'1 disks:\nA C\nTotal: 1\n2 disks:\nA B\nA C\nB C\n'.repeat(15)}2 disks:\nA B\nA B`,
  );
  await expect(verdict(page)).toContainText(/Run 31 of 31.*Move 2 is illegal/s);
});
