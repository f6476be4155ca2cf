import { expect, test } from '../support/page.js';

const LONGEST = [...'WXYZ'].map((letter) => letter + 'W'.repeat(63));

test('the fullest worksheets are still one page, and their keys another', async ({ page }) => {
  for (const [format, query] of [
    ['A4', 'solver=cyclic&disks=4'],
    ['A4', 'solver=four-pegs&disks=7&lang=zh&pegs=Left tower,Middle tower,Right tower,Far tower'],
    ['Letter', `solver=cyclic&disks=64&depth=4&pegs=${LONGEST.slice(0, 3)}`],
  ]) {
    await page.goto(`worksheet/?${query}`);
    await expect(page.getByRole('region')).toHaveCount(2);
    const pdf = await page.pdf({ format, landscape: true });
    expect(`${pdf}`.match(/\/Type \/Page\b/g), query).toHaveLength(2);
  }
});
