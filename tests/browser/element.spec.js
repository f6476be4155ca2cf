import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { coursePage, test } from '../support/host.js';
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectPegs,
  press,
  sentence,
  smallestText,
} from '../support/page.js';
import { pegsFromBits } from '../support/reference.js';
import { FULL, sample } from '../support/sample.js';

const players = (page) => page.locator('towerstep-player');
const tag = (attributes = '') => `<towerstep-player ${attributes}></towerstep-player>`;

test('the script is at most 100 kB gzipped', () => {
  expect(gzipSync(readFileSync('build/towerstep.js')).length).toBeLessThanOrEqual(100_000);
});

test('methods leave state up to date and fire change', async ({ page, showHost, script }) => {
  await showHost(script + tag('disks="4"'));
  const log = await players(page).evaluate((player) => {
    const log = [];
    let changes = 0;
    player.addEventListener('change', () => changes++);
    for (const [method, value] of [
      ['stepOver'],
      ['back'],
      ['step'],
      ['step'],
      ['seek', '9'],
      ['stepOut'],
      ['seek', -3],
      ['seek', 10n ** 30n],
      ['step'],
    ]) {
      player[method](value);
      const { moves, stack, done } = player.state;
      log.push(
        `${changes}: ${moves} moves, stack ${stack.map(({ args }) => args.n).join('')}${done ? 'done' : ''}`,
      );
    }
    return log;
  });
  expect(log).toEqual([
    '1: 7 moves, stack 4',
    '2: 0 moves, stack 4',
    '3: 7 moves, stack 4',
    '4: 8 moves, stack 4',
    '5: 9 moves, stack 4321',
    '6: 9 moves, stack 432',
    '7: 0 moves, stack 4',
    '8: 15 moves, stack 4321',
    '9: 15 moves, stack 432',
  ]);
});

test('a player made by script works before it is added, and refuses what is no whole number', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(script + script);
  const { state, errors } = await page.evaluate(() => {
    const player = document.createElement('towerstep-player');
    player.setAttribute('disks', '64');
    player.seek('9223372036854775808');
    const errors = [2.5, NaN, 'abc', '', '1.5', null].map((value) => {
      try {
        player.seek(value);
      } catch (error) {
        return error.name;
      }
    });
    document.body.append(player);
    return { state: player.state, errors };
  });
  expect(errors).toEqual(Array(6).fill('RangeError'));
  expect(state).toEqual({
    moves: 2n ** 63n,
    totalMoves: 2n ** 64n - 1n,
    done: false,
    sentence: expect.stringContaining('disk 64 from A to C'),
    pegs: pegsFromBits(64, 2n ** 63n),
    stack: [{ name: 'hanoi', args: { n: 64, source: 'A', spare: 'B', target: 'C' } }],
    line: 6,
    output: '',
    board: { kind: 'pegs', name: null, value: pegsFromBits(64, 2n ** 63n), part: null },
  });
  await expectPegs(page, state.pegs);
});

test('attributes change a player live, and only the puzzle’s lose its place', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(tag('move="4"') + script);
  const set = (name, value) =>
    players(page).evaluate((player, args) => player.setAttribute(...args), [name, value]);
  await button(page, 'Back').click();
  await set('code', 'Java');
  await set('pegs', 'x, y, z');
  await expect(page.getByRole('list', { name: 'Listing' })).toContainText('static void');
  await expect(counter(page)).toHaveText('Move 3 of 7');
  await set('move', '4');
  await expect(sentence(page)).toContainText('disk 3 from x to z');
  await set('disks', 'many');
  await expect(page.getByRole('alert')).toContainText('“many”');
  await set('disks', '5');
  await expect(counter(page)).toHaveText('Move 4 of 31');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('ten players are independent, and take no keys or scrolling from the page @long', async ({
  page,
  showHost,
  script,
}) => {
  const ten = Array.from({ length: 10 }, (_, i) =>
    tag(`disks="${i + 1}" ${i === 9 ? 'autoplay speed="20" panels="pegs,code,stack,moves"' : ''}`),
  );
  await showHost(`${script}<main><h1>Course</h1>${ten.join('')}</main>`);
  const moves = () =>
    players(page).evaluateAll((all) => all.map((player) => Number(player.state.moves)));
  await expect.poll(async () => (await moves())[9]).toBeGreaterThan(8);
  await players(page)
    .last()
    .evaluate((player) => player.pause());
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'BODY']);

  await press(page, 'd', 'ArrowRight', 'PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(300);
  await sentence(players(page).nth(2)).click();
  await press(page, 'd');
  expect((await moves()).slice(0, 9)).toEqual([0, 0, 3, 0, 0, 0, 0, 0, 0]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // Three are enough for their names to clash, and axe is slow on ten.
  if (!FULL) await players(page).evaluateAll((all) => all.slice(1, -2).forEach((p) => p.remove()));
  await expectAccessible(page);
});

test('the host’s CSS changes nothing, and its variables set the theme', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(`${script}<div style="width: 1000px">${tag('move="3"')}</div>`);
  await expectPegs(page, [[3], [2, 1], []]);
  await expect(sentence(page)).toHaveCSS('font-size', '21px');
  const before = await players(page).screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px } * { color: red; font: italic 900 30px/3 serif; letter-spacing: 4px; text-transform: uppercase; text-align: right; white-space: nowrap; fill: red; --accent: red }
      button, svg, p, li { display: none !important }`,
  });
  expect((await players(page).screenshot()).equals(before)).toBe(true);
  await page.addStyleTag({ content: 'body { --towerstep-accent: rgb(0, 100, 0) }' });
  await expect(button(page, 'Play')).toHaveCSS('background-color', 'rgb(0, 100, 0)');
});

test('it has a width in a parent that shrinks to fit, and overflows no narrow one', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(
    `${script}<div style="display: inline-block">${tag()}</div><div style="display: grid; width: 330px">${tag()}</div>`,
  );
  const widths = await players(page).evaluateAll((all) => all.map((player) => player.offsetWidth));
  expect(widths).toEqual([736, 330]);
});

test('a removed player stops, and keeps its place if it is put back', async ({
  page,
  showHost,
  script,
}) => {
  await showHost(script + tag('disks="20" speed="100" autoplay'));
  const player = await players(page).elementHandle();
  await expect.poll(() => player.evaluate((p) => p.state.moves)).toBeGreaterThan(3n);
  const moves = await player.evaluate((p) => (p.remove(), p.state.moves));
  await page.waitForTimeout(400);
  expect(await player.evaluate((p) => (document.body.append(p), p.state.moves))).toBe(moves);
  await expectPegs(page, pegsFromBits(20, moves));
});

test('it works from file://', async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync('build/towerstep.js', `${outputDir}/towerstep.js`);
  writeFileSync(
    `${outputDir}/page.html`,
    coursePage(`<script src="towerstep.js"></script>${tag()}`),
  );
  await page.goto(pathToFileURL(`${outputDir}/page.html`).href);
  await button(page, 'Don’t care how').click();
  await expectPegs(page, [[3], [2, 1], []]);
});

test('a sandboxed frame works without CORS, and asks its host for a height', async ({
  page,
  showHost,
  site,
}) => {
  await showHost(`<script>addEventListener('message', ({ data }) => (window.asked = data))</script>
    <iframe sandbox="allow-scripts" src="${site}embed/?Disks=4&depth=1&onclick=alert(1)" width="900" height="400"></iframe>`);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Step').click();
  await expectPegs(frame, [[4], [3, 2, 1], []]);
  await expect(players(frame)).not.toHaveAttribute('onclick');

  const asked = await page.evaluate(() => window.asked);
  expect(asked).toEqual({ subject: 'lti.frameResize', height: expect.any(Number) });
  await expect(frame.getByRole('tab')).toHaveCount(3);
  await page.locator('iframe').evaluate((iframe, height) => (iframe.height = height), asked.height);
  await expect(frame.locator('[data-panel]')).toHaveCount(4);
});

const SUBSETS = [
  '',
  'pegs',
  'tree',
  'code',
  'stack,sentence',
  'moves,controls',
  'pegs,code,controls',
  'sentence,controls',
  'pegs,tree,code,stack,moves,sentence,controls',
];

for (const [width, height] of [
  [320, 320],
  [640, 320],
  [1000, 320],
  [400, 520],
  [800, 600],
]) {
  test(`any panels fit a frame of ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const panels of sample(SUBSETS, 1 / 3, `${width}×${height}`)) {
      await page.goto(`embed/?move=3&caption=Figure 1&panels=${panels}`);
      await expect(page.getByText('Figure 1')).toBeInViewport({ ratio: 1 });
      for (const part of await page
        .locator('[data-panel], [data-sentence], .controls > button, [role=tab]')
        .all()) {
        await expect(part, panels).toBeInViewport({ ratio: 0.99 });
      }
      for (const card of await page.locator('[data-panel]').all()) {
        expect((await card.boundingBox()).height, panels).toBeGreaterThan(95);
      }
      expect(await smallestText(page), panels).toBeGreaterThanOrEqual(14);
    }
  });
}

test('without controls it is a still figure', async ({ page }) => {
  await page.goto('embed/?panels=pegs,tree,sentence&caption=The start');
  await page.getByRole('tree').getByText('2 disks A→B').click();
  await press(page, 'ArrowRight', 'Enter');
  await expect(sentence(page)).toHaveText(/^The plan.*on top of it\.\s*$/);
  await expect(page.getByRole('button').or(page.getByRole('slider'))).toHaveCount(0);
  await expectAccessible(page);
});
