import { examplesIn } from '../support/docs.js';
import { test } from '../support/host.js';
import { carry, feedback, listing, moveOne } from '../support/learner.js';
import { expect, expectPegs } from '../support/page.js';

test('an attribute ends the game only if it changes the puzzle', async ({
  page,
  script,
  showHost,
}) => {
  await showHost(`${script}<towerstep-exercise kind="delegate"></towerstep-exercise>`);
  const set = (attributes) =>
    page.locator('towerstep-exercise').evaluate((element, pairs) => {
      for (const [name, value] of pairs) element.setAttribute(name, value);
    }, Object.entries(attributes));
  await moveOne(page, 'A', 'B');
  await page.getByText('Hint').click();
  await set({ lang: 'zh', theme: 'dark', code: 'java', speed: '2', pegs: 'X,Y,Z' });
  await expect(feedback(page)).toContainText('请撤销');
  await expect(page.locator('[data-theme=dark] [data-peg=Z]')).toBeVisible();
  await expect(listing(page)).toContainText(['move(n - 2, source, spare);']);
  await expectPegs(page, [[3, 2], [1], []]);

  await set({ kind: 'predict', disks: '4', only: 'zero' });
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await set({ kind: 'play', disks: '1' });
  await expectPegs(page, [[1], [], []]);
});

test('the example in the docs tells its page the score', async ({ page, site, showHost }) => {
  const [example] = examplesIn('docs/practice.md')['In your own page'];
  await showHost(example.replace('https://example.edu/towerstep/', site));
  await expect(page.locator('[data-prompt]')).toBeVisible();
  await page.locator('towerstep-exercise').evaluate((element) => {
    element.setAttribute('kind', 'play');
    element.setAttribute('disks', '1');
  });
  await expectPegs(page, [[1], [], []]);
  const [logged] = await Promise.all([page.waitForEvent('console'), carry(page, 'A', 'C')]);
  expect(logged.text()).toBe('play 1');
});
