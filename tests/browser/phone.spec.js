import { test } from '../support/host.js';
import { feedback } from '../support/learner.js';
import { button, expect, expectPegs, open } from '../support/page.js';

test.use({
  viewport: { width: 375, height: 667 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },
});

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events, which the browser may take for scrolling, unlike a mouse's. */
async function swipe(page, ...points) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [index, point] of points.entries())
    await touch(index ? 'touchMove' : 'touchStart', point);
  await touch('touchEnd');
}

const upFrom = ({ x, y }) => [0, 20, 40, 70].map((rise) => ({ x, y: y - rise }));

test('a finger lifts a disk, and scrolls the page from anywhere else', async ({
  page,
  script,
  showHost,
}) => {
  await showHost(
    `${script}<towerstep-exercise kind="play"></towerstep-exercise><p style="height: 200vh">`,
  );
  const peg = (name) => middleOf(page.locator(`[data-peg=${name}]`));
  const disk = (number) => middleOf(page.locator(`[data-disk="${number}"]`));
  await swipe(page, ...upFrom(await disk(1)), await peg('C'));
  await expectPegs(page, [[3, 2], [], [1]]);
  await page.locator('[data-disk="2"]').tap();
  await page.locator('[data-peg=B]').tap();
  await expectPegs(page, [[3], [2], [1]]);

  await page
    .locator('towerstep-exercise')
    .evaluate((element) => element.setAttribute('kind', 'delegate'));
  await expectPegs(page, [[3, 2, 1], [], []]);
  await swipe(page, ...upFrom(await disk(2)), await peg('B'));
  await expectPegs(page, [[3], [2, 1], []]);
  expect(await page.evaluate('scrollY')).toBe(0);

  await swipe(page, ...upFrom(await peg('C')));
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  await expectPegs(page, [[3], [2, 1], []]);
});

const expectWhole = async (locator) => {
  for (const part of await locator.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
};

for (const [lang, next] of [
  ['en', 'Next'],
  ['zh', '下一题'],
]) {
  test(`every question is on the first screen with its answers, in ${lang}`, async ({ page }) => {
    await page.goto(`practice/?exercise=predict&disks=4&seed=1&speed=10&lang=${lang}`);
    const seen = new Set();
    for (let round = 0; round < 8; round++) {
      await expect(page.locator('[data-prompt]')).toBeVisible();
      const { prompt, top, bottom } = await page.locator('.round').evaluate((element) => {
        const boxes = [...element.querySelectorAll('*')]
          .map((part) => part.getBoundingClientRect())
          .filter(({ height }) => height > 0);
        return {
          prompt: element.querySelector('[data-prompt]').textContent,
          top: Math.min(...boxes.map((box) => box.top)),
          bottom: Math.max(...boxes.map((box) => box.bottom)) + scrollY,
        };
      });
      seen.add(prompt);
      expect(top, prompt).toBeGreaterThanOrEqual(-1);
      expect(bottom, prompt).toBeLessThanOrEqual(667);
      if (round < 7) await answerAnyhow(page, next);
    }
    expect(seen.size).toBe(8);
  });
}

/** Whatever the language: a wrong answer brings the button that shows the right one. */
async function answerAnyhow(page, next) {
  const round = page.locator('.round');
  await round.evaluate((element) => {
    for (const field of element.querySelectorAll('input, select')) {
      field.value = '0';
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
  await round.getByRole('button').last().click();
  if ((await feedback(page).getAttribute('data-feedback')) === 'wrong')
    await round.getByRole('button').last().click();
  await button(page, next).click();
}

test('the other exercises fit the first screen, and every disk that is named has its number', async ({
  page,
}) => {
  const numbers = page.locator('[data-disk] text, [data-callout]');
  for (const kind of ['play', 'delegate', 'bug']) {
    await page.goto(`practice/?exercise=${kind}&only=shuttle`);
    await expect(numbers).toHaveCount(3);
    await expectWhole(page.locator('[data-feedback], [data-exercise] .row button'));
  }
  await page.goto('practice/?exercise=bug&disks=5&pegs=Source,Spare,Target');
  await expect(numbers).toHaveText(['5', '4', '3', '2', '1']);

  await page.goto('practice/?disks=20');
  await button(page, 'Hint').click();
  await expect(feedback(page)).toContainText(/Disk 20 .* disk 19 .* disk 1 /);
  await expect(numbers).toHaveText(['20', '19', '1']);
});

test('the pegs’ roles are whole, and clear of each other and of the names', async ({ page }) => {
  const faults = () =>
    page.locator('[data-picture=pegs]').evaluate((svg) => {
      const frame = svg.getBoundingClientRect();
      const chips = [...svg.querySelectorAll('rect[rx="11"]')].map((chip) =>
        chip.getBoundingClientRect(),
      );
      const names = [...svg.querySelectorAll('.name')].map((name) => name.getBoundingClientRect());
      const crowds = (chip, other) =>
        chip !== other &&
        Math.abs(other.y - chip.y) < 8 &&
        other.x > chip.x &&
        other.x < chip.right + 5.5;
      return chips.map(
        (chip) =>
          chip.bottom > frame.bottom || [...chips, ...names].some((other) => crowds(chip, other)),
      );
    });
  for (const [width, height, query, chips] of [
    [375, 667, 'solver=four-pegs&disks=8', 4],
    [667, 375, 'solver=four-pegs&disks=8&lang=zh', 4],
    [320, 568, 'solver=cyclic&disks=6&pegs=Left tower,Middle tower,Right tower', 3],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, `?${query}`);
    await expect.poll(faults, query).toEqual(Array(chips).fill(false));
  }
});

test('an exercise scrolls its own frame, and never the page around it', async ({
  page,
  site,
  script,
  showHost,
}) => {
  // Clicks from a script, since Playwright's own scroll the page.
  const click = (locator) => locator.dispatchEvent('click');
  const frame = page.frameLocator('iframe');
  for (const [scope, html] of [
    [
      page,
      `${script}<towerstep-exercise kind="predict" only="disks,zero" speed="10"></towerstep-exercise>`,
    ],
    [
      frame,
      `<iframe height="300" width="350" src="${site}embed/?exercise=predict&only=disks,zero&speed=10"></iframe>`,
    ],
  ]) {
    await showHost(`<div style="height: 500px"></div>${html}<p style="height: 200vh">`);
    await click(scope.locator('[data-option]', { hasText: 'Only disk' }));
    await expect(feedback(scope)).toContainText('Yes.');
    if (scope === frame)
      expect(
        await feedback(frame).evaluate((element) => element.getBoundingClientRect().bottom),
      ).toBeLessThan(300);
    await click(button(scope, 'Next'));
    await expect(scope.locator('[data-prompt]')).toContainText('0 disks');
    expect(await page.evaluate('scrollY')).toBe(0);
  }
});
