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

test('an ambiguous list says why, and a format settles it', async ({ page }) => {
  await page.goto('check/');
  await text(page).fill('1 1 2\n2 1 3\n1 2 3');
  await expect(page.getByRole('alert')).toContainText('which number is a disk');
  await expect(verdict(page)).toHaveCount(0);
  await field(page, 'Format').fill('{disk} {from} {to}');
  await expect(verdict(page)).toContainText('solves 2 disks, 1 to 3');
});

test('a long file is replayed to its end', async ({ page }) => {
  await page.goto('check/');
  await openFile(page, 'moves.txt', moveLines('classic', 14, 0, 1).join('\r\n'));
  await expect(verdict(page)).toContainText('16,383 moves');
  await expectPegs(page, [[], Array.from({ length: 14 }, (_, index) => 14 - index), []]);
});
