import { randomLcg } from 'd3';
import {
  button,
  expect,
  expectPegs,
  field,
  movesMade,
  open,
  press,
  test,
} from '../support/page.js';
import { fullTrace } from '../support/reference.js';
import { FULL, sample } from '../support/sample.js';

const KEYS = [
  ...Array(6).fill('ArrowRight'),
  ...'ArrowLeft ArrowLeft ArrowDown ArrowUp Home End d d l f t p m [ ] - 0 1 2 3'.split(' '),
];
const BUTTONS = /^(Back|Play|Pause|Replay|Step|Don’t care how|Look inside|Trust|Go here)$/;
const ROUNDS = FULL ? 4 : 1;

const STORMS = [
  [1, 'classic', 2],
  [2, 'zero-base', 2],
  [3, 'cyclic', 2],
  [4, 'four-pegs', 3],
];

for (const [seed, solver, to] of sample(STORMS, 0.5)) {
  test(`a storm of keys and clicks leaves the ${solver} pegs right @long`, async ({ page }) => {
    const random = randomLcg(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    await open(page, `?solver=${solver}&disks=6`);
    const tree = await page.locator('[data-panel=tree]').boundingBox();

    for (let round = 0; round < ROUNDS; round++) {
      for (let i = 0; i < 60; i++) {
        const dice = random();
        if (dice < 0.6) await press(page, pick(KEYS));
        else if (dice < 0.85)
          await page.mouse.click(tree.x + random() * tree.width, tree.y + random() * tree.height);
        else {
          const buttons = await page
            .getByRole('button', { name: BUTTONS })
            .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
          const { x, y } = pick(buttons);
          await page.mouse.click(x + 10, y + 10);
        }
      }
      await press(page, 'PageDown');
      await expect(button(page, 'Pause')).toHaveCount(0);
      const disks = Number(await field(page, 'Disks').inputValue());
      const made = Number(await movesMade(page));
      await expectPegs(
        page,
        fullTrace(solver, disks, 0, to).events.find(({ moves }) => moves === made).pegs,
      );
      await field(page, 'Disks').fill('6');
      await press(page, 'Enter');
      await page.locator('[data-player]').focus();
    }
  });
}
