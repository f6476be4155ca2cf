import {
  button,
  counter,
  expect,
  field,
  movesMade,
  open,
  press,
  test,
  treeItem,
} from '../support/page.js';

test.use({ contextOptions: { reducedMotion: 'reduce' }, hasTouch: true });

const SIDEWAYS = { ArrowRight: 1n, ArrowLeft: -1n, PageDown: 1n, PageUp: -1n };
const EVERY_WAY = { ArrowDown: 1n, ArrowUp: -1n, ...SIDEWAYS };

/** Each key comes straight after a click of its own. The player must stop at moves only. */
async function expectStepsAfter(page, keys, clicks) {
  for (const [name, click] of Object.entries(clicks)) {
    for (const [key, by] of Object.entries(keys)) {
      await click();
      const before = await movesMade(page);
      await press(page, key);
      expect(await movesMade(page), `${key} after ${name}`).toBe(before + by);
    }
  }
}

const call = (page, name) => treeItem(page, name).locator('text');
const pick = (page, locator) => async () => {
  await locator.click();
  await press(page, 'Escape');
};

test('on the home page a clicker steps after a click on anything', async ({ page }) => {
  await open(page, '?steps=moves&move=3');
  await expectStepsAfter(page, SIDEWAYS, {
    'a call': () => call(page, '2 disks from B to C').click(),
    'a menu': pick(page, field(page, 'Look inside')),
    Disks: () => field(page, 'Disks').click(),
  });
  await expectStepsAfter(
    page,
    { ArrowRight: 1n },
    {
      'a menu’s label': () => page.getByRole('banner').getByText('Look inside').click(),
      'a menu in a panel': pick(page, field(page, 'Language')),
    },
  );
  await expect(field(page, 'Look inside')).toHaveValue('all');
  await call(page, '2 disks from B to C').click();
  await button(page, 'Go here').click();
  await expect(page.locator('[data-player]')).toBeFocused();

  await field(page, 'Disks').click();
  await press(page, 'End', 'Backspace', '0', 'ArrowLeft', '1', 'Enter', 'ArrowRight');
  await expect(counter(page)).toHaveText('Move 1 of 1,023');
  await field(page, 'Look inside').focus();
  await press(page, 'ArrowUp');
  await expect(field(page, 'Look inside')).toHaveValue('6');

  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, '?steps=moves&move=3');
  const [code, stack] = ['Code', 'Call stack'].map((name) => page.getByRole('tab', { name }));
  await expectStepsAfter(page, SIDEWAYS, { 'a tab': () => code.tap() });
  await stack.click();
  await press(page, 'Tab', 'Shift+Tab', 'ArrowLeft');
  await expect(code).toHaveAttribute('aria-selected', 'true');
});

test('in Present a clicker steps after a click on anything, and G asks for a move', async ({
  page,
}) => {
  await open(page, '?steps=moves&move=3');
  await button(page, 'Present').click();
  await press(page, 'v');
  await expectStepsAfter(page, EVERY_WAY, {
    'a call': () => call(page, '2 disks from B to C').tap(),
    'the scrubber': () => page.getByRole('slider').click(),
  });
  await expectStepsAfter(
    page,
    { ArrowDown: 1n },
    {
      'tabbing to the scrubber': () => page.getByRole('slider').focus(),
      'the move list': () => page.getByRole('option').first().click(),
      'the bar': async () => {
        await page.getByRole('tree').focus();
        await button(page, 'Back').click();
      },
    },
  );

  await call(page, '2 disks from B to C').click();
  await press(page, 'b');
  await expect(button(page, 'Show the player again')).toBeVisible();
  await press(page, 'b');

  await page.getByRole('tree').focus();
  await press(page, 'ArrowDown');
  await expect(page.getByRole('treeitem', { selected: true })).toHaveCount(1);
  await press(page, 'g', '5', 'Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'PageDown');
  await expect(counter(page)).toHaveText('Move 6 of 7');
});

test('in the lecture a clicker goes on after a click, and the sliders reach their ends @long', async ({
  page,
}) => {
  await page.goto('lessons/lecture/');
  await button(page, 'Present').click();
  const lecture = page.getByRole('dialog').first();
  const scene = async () => Number(/\d+/.exec(await page.locator('[data-place]').textContent()));
  async function goTo(wanted) {
    const by = wanted - (await scene());
    await press(page, ...Array(Math.abs(by)).fill(by > 0 ? 'Shift+PageDown' : 'Shift+PageUp'));
  }

  for (const [key, by] of Object.entries(EVERY_WAY)) {
    await goTo(3);
    await lecture.locator('[data-picture=pegs]').click();
    await press(page, 'b', key);
    expect(await scene(), key).toBe(3 + Number(by));
  }

  const slider = lecture.getByRole('slider');
  for (const [number, moves] of [
    [5, 1],
    [7, 3],
    [10, 7],
  ]) {
    await goTo(number);
    await press(page, ...Array(moves).fill('PageDown'));
    await expect(slider).toHaveValue(await slider.getAttribute('max'));
  }

  await goTo(17);
  const place = async () => Number(await slider.inputValue());
  for (const [key, by] of Object.entries(EVERY_WAY)) {
    await call(lecture, '2 disks from B to C').click();
    const before = await place();
    await press(page, key);
    expect(Math.sign((await place()) - before), key).toBe(Number(by));
  }
  await lecture.getByRole('tree').focus();
  await press(page, 'ArrowDown', 'ArrowDown');
  await expect(lecture.getByRole('treeitem', { selected: true })).toHaveAccessibleName(/2 disks/);
  await press(page, 'g', '1', 'Enter');
  await expect(counter(lecture)).toHaveText('Move 1 of 7');

  // As when a clicked button is removed.
  await page.evaluate(() => document.activeElement.blur());
  await press(page, 'ArrowRight');
  expect(await scene()).toBe(18);

  await goTo(19);
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await lecture.getByRole('tree').focus();
  await press(page, 'Escape');
  await expect(lecture).toHaveCount(0);
});
