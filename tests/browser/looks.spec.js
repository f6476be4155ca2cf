import {
  button,
  drawnPegs,
  expect,
  expectAccessible,
  frames,
  open,
  press,
  sentence,
  smallestText,
  test,
} from '../support/page.js';
import { SOLVER_NAMES } from '../support/reference.js';
import { FULL, sample } from '../support/sample.js';

const SCREENS = [
  { width: 1366, height: 768 },
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
];

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight };
  });

for (const screen of SCREENS) {
  test(`at ${screen.width}×${screen.height} it all fits, and the controls never move`, async ({
    page,
  }) => {
    await page.setViewportSize(screen);
    const places = new Set();
    const queries = ['?disks=1', '?disks=3', '?disks=4&code=java', '?disks=4&depth=1'];
    for (const query of [...sample(queries, 0.25, `${screen.width} wide`), '?disks=64']) {
      await open(page, query);
      await page.evaluate(() => document.fonts.ready);
      // Finding it by its role at every step would take most of the test's time.
      const stepButton = await button(page, 'Step').elementHandle();
      for (let step = 0; step < 21; step++) {
        places.add(JSON.stringify(await stepButton.boundingBox()));
        await press(page, 'ArrowRight');
      }
      const { x, y } = await overflow(page);
      expect([x, screen.width > 1000 ? y : 0]).toEqual([0, 0]);
      for (const part of [
        page.locator('[data-picture=pegs]'),
        page.getByRole('tree'),
        sentence(page),
        button(page, 'More'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
    expect([...places]).toEqual([expect.stringContaining('width')]);
  });
}

test('no label is under 14 px, and the player has at most 1,500 elements, at any size', async ({
  page,
}) => {
  await page.setViewportSize(SCREENS[1]);
  const sizes = [5, 6, 10, 20, 64].map((disks) => `disks=${disks}&move=21`);
  const solvers = SOLVER_NAMES.map((solver) => `solver=${solver}&disks=64&move=999`);
  for (const query of [...sample(sizes, 0.4, 'sizes'), ...sample(solvers, 0.25, 'solvers')]) {
    await open(page, `?${query}`);
    await page.locator('[data-picture=tree]').waitFor();
    expect(await smallestText(page), query).toBeGreaterThanOrEqual(14);
    expect(await page.locator('[data-player] *').count(), query).toBeLessThanOrEqual(1500);
    await expect(frames(page).last()).toBeInViewport({ ratio: 1 });
  }
});

test('at 320 px nothing scrolls sideways, and code and stack are tabs', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page);
  await page.getByRole('tab', { name: 'Code' }).focus();
  await press(page, 'ArrowRight');
  await expect(frames(page)).toHaveCount(1);
  expect((await overflow(page)).x).toBe(0);
});

test('on a phone the menu leads to Options, and then gives the room back', async ({ page }) => {
  await page.setViewportSize(SCREENS[2]);
  await open(page);
  await button(page, 'Menu').click();
  await button(page, 'Options').click();
  await button(page, 'Close').click();
  await expect(button(page, 'Step')).toBeInViewport({ ratio: 1 });
  await page.getByRole('tab', { name: 'Call stack' }).click();
  await expect(frames(page)).toBeInViewport();
});

for (const [turn, colorScheme] of ['light', 'dark'].entries()) {
  test(`axe finds nothing in ${colorScheme}${colorScheme === 'dark' ? ' @long' : ''}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Short of a full run the schemes take turns, so that each view is audited in one of them.
    let views = 0;
    async function audit() {
      if (FULL || views++ % 2 === turn) await expectAccessible(page);
    }

    for (const query of [
      '?disks=abc&move=3',
      '?disks=64&move=99&panels=pegs,tree,code,stack,moves,sentence,controls',
      '?solver=iterative',
      '?disks=4&depth=1&at=22',
    ]) {
      await open(page, query);
      await audit();
    }
    await page.getByRole('tree').getByText('3 disks B→C').click();
    await audit();
    for (const name of ['Options', 'More']) {
      await press(page, 'Escape');
      await button(page, name).click();
      await audit();
    }
    await button(page, 'Keys').click();
    await audit();

    await page.setViewportSize(SCREENS[2]);
    await open(page, '?disks=4');
    await audit();
    await page.goto('compare/');
    await page.getByText('The numbers').click();
    await audit();
  });
}

test('a disk flies, unless motion is reduced', async ({ page }) => {
  await open(page, '?disks=1&speed=0.1');
  await press(page, 'ArrowRight');
  expect((await drawnPegs(page))[2]).toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '?disks=1&speed=0.1');
  await press(page, 'ArrowRight');
  expect((await drawnPegs(page))[2]).toEqual([1]);
});

test('each step is announced, but play does not flood a screen reader', async ({ page }) => {
  await page.clock.install();
  await open(page, '?disks=6&speed=10');
  const status = page.getByRole('status');
  await press(page, 'ArrowRight');
  await expect(status).toContainText('Disk 6 has to reach C');
  await status.evaluate((element) => {
    window.heard = 0;
    new MutationObserver(() => window.heard++).observe(element, {
      characterData: true,
      subtree: true,
    });
  });
  await press(page, 'p');
  await page.clock.runFor(8000);
  await press(page, 'p');
  await expect(status).toHaveText((await sentence(page).textContent()).trim());
  await expect(page.locator('[data-counter]')).toHaveText(/Move [1-6]\d/);
  expect(await page.evaluate(() => window.heard)).toBeLessThanOrEqual(5);
});
