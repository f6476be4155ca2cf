import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test } from '../support/host.js';
import {
  button,
  counter,
  expect,
  expectAccessible,
  expectPegs,
  field,
  movesMade,
  open,
  press,
  sentence,
  saved,
} from '../support/page.js';
import { fullTrace } from '../support/reference.js';
import { FULL } from '../support/sample.js';

const HOSTILE = {
  pegs: `<img src=x onerror=hit()>,"'><script>hit()</script>,]]>&amp;`,
  caption: '</script></title>"><img src=x onerror=hit()>',
  format: '<svg onload=hit()>{disk}',
  panels: 'pegs,tree,stack,moves,sentence,controls',
};

const snippet = (page, name) => page.getByRole('textbox', { name, exact: true }).inputValue();

/** The position, the trust and the panels, as a viewer sees them. */
async function viewOf(scope) {
  await scope.getByRole('treeitem').first().waitFor();
  const attributes = (locator, name) =>
    locator.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);
  return {
    sentence: await sentence(scope).textContent(),
    tree: await attributes(scope.getByRole('treeitem'), 'aria-label'),
    panels: await attributes(scope.locator('[data-panel]'), 'data-panel'),
  };
}

for (const [kind, settings] of [
  ...(FULL ? [['plain', { panels: 'pegs,tree,code,sentence,controls' }]] : []),
  ['hostile', HOSTILE],
]) {
  test(`link, iframe, element and file all restore a view with ${kind} text`, async ({
    page,
    context,
    showHost,
    faults,
  }, { outputDir }) => {
    await context.exposeFunction('hit', () => faults.push('text ran as code'));
    await open(page, `?disks=4&depth=2&${new URLSearchParams(settings)}`);
    await press(page, 'd', 'ArrowRight', 'ArrowRight', 'l');
    const view = await viewOf(page);
    await button(page, 'Share').click();
    expect(await viewOf(page.frameLocator('iframe'))).toMatchObject({
      sentence: view.sentence,
      tree: view.tree,
    });
    const [link, iframe, element] = await Promise.all(
      ['Link', 'Iframe', 'Element'].map((name) => snippet(page, name)),
    );
    const file = await saved(page, 'Download as one file', outputDir);

    await page.goto(link);
    expect(await viewOf(page)).toEqual(view);
    await showHost(iframe);
    expect(await viewOf(page.frameLocator('iframe'))).toEqual(view);
    await showHost(element);
    expect(await viewOf(page)).toEqual(view);

    await context.setOffline(true);
    await page.goto(pathToFileURL(file).href);
    expect(await viewOf(page)).toEqual(view);
    await expect(page.locator('img')).toHaveCount(0);
    await expect(page).toHaveTitle(settings.caption ?? 'Tower of Hanoi player');
    await press(page, 'End');
    await expectPegs(page, [[], [], [4, 3, 2, 1]]);
  });
}

test.describe('in a browser set to Chinese', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 1280, height: 800 } });

  test('a link opens the sender’s tree, and all that is shared has their language', async ({
    page,
    browser,
  }, { outputDir }) => {
    const shared = async () => {
      await button(page, '分享').click();
      await page.locator('dialog textarea').first().waitFor();
      const texts = await page
        .locator('dialog textarea')
        .evaluateAll((all) => all.map((one) => one.value));
      for (const text of texts) expect(text).toMatch(/lang="?zh-Hans/);
      return texts;
    };
    await open(page, '?disks=6');
    await press(page, 'd', 'ArrowRight', 'ArrowRight', 'd');
    const view = await viewOf(page);
    const [link] = await shared();
    const reader = await browser.newPage({ locale: 'en', viewport: page.viewportSize() });
    await reader.goto(link);
    expect(await viewOf(reader)).toEqual(view);
    await reader.close();

    await page.goto('practice/');
    await shared();
    const file = await saved(page, '下载为单个文件', outputDir);
    expect(readFileSync(file, 'utf8')).toMatch(/<towerstep-exercise[^>]* lang="zh-Hans"/);
  });
});

test('a link of the first release opens the same view', async ({ page }) => {
  // The first sub-call is 7 calls and 7 moves: positions 0 to 21. Then a move, and two calls.
  await open(page, '?disks=4&depth=2&at=24&trusted=0&opened=23');
  await expect(counter(page)).toHaveText('Move 8 of 15');
  await expect(page.locator('[data-panel=stack] code').last()).toHaveText(
    'hanoi(n=2, source=B, spare=C, target=A)',
  );
  await expect(page.getByRole('treeitem', { name: /3 disks from A to B.*trusted/ })).toBeVisible();
});

test('the dialog’s choices reach the preview and the link, and not the page’s player @long', async ({
  page,
}) => {
  await open(page, '?move=3&reveal=2');
  await button(page, 'Share').click();
  await page.getByRole('checkbox', { name: 'Tree' }).uncheck();
  await page.getByRole('checkbox', { name: 'Start at this step' }).uncheck();
  await page.getByLabel('Caption').fill('A first look');
  const preview = page.frameLocator('iframe');
  await expect(preview.getByText('A first look')).toBeVisible();
  await expect(preview.getByRole('tree')).toHaveCount(0);
  await expectAccessible(page, {
    without: ['landmark-unique', 'landmark-no-duplicate-main', 'target-size'],
  });

  await expect(page.getByText('others cannot open its links')).toBeVisible();
  await page.getByLabel('Public address').fill('javascript:alert(1)');
  await expect(page.getByRole('alert')).toContainText('not a web address');
  await page.getByLabel('Public address').fill(' Example.edu/cs1/index.html?x ');
  expect(await snippet(page, 'Link')).toBe(
    'https://example.edu/cs1/?panels=pegs,stack,code,sentence,controls&lang=en&caption=A+first+look',
  );
  await press(page, 'Escape');
  await expect(counter(page)).toHaveText('Move 3 of 7');
});

test('where the clipboard and storage are denied, the text is selected instead', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const denied = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    navigator.clipboard.writeText = async () => denied();
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { get: denied });
  });
  await open(page, '?disks=5');
  await button(page, 'Share').click();
  await button(page.getByRole('group', { name: 'Link' }), 'Copy').click();
  await expect(page.getByText('copy it yourself')).toBeVisible();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  expect(selected).toMatch(/^http.*\?disks=5&lang=en$/);
});

test('a reload keeps the place, at once and during play, with few history writes @long', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const write = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => (window.writes++, write(...args));
  });
  await open(page, '?disks=4');
  await press(page, 'd', 'ArrowRight', 'ArrowRight');
  const view = await viewOf(page);
  await page.reload();
  expect(await viewOf(page)).toEqual(view);

  await open(page, '?disks=30&speed=100');
  await press(page, 'Space');
  await expect.poll(() => movesMade(page)).toBeGreaterThan(150n);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(6);
  await page.reload();
  expect(await movesMade(page)).toBeGreaterThan(150n);
});

test('Back and Forward keep the place, at once and during play', async ({ page }) => {
  await open(page, '?disks=30&speed=100');
  await press(page, 'Space');
  await expect.poll(() => movesMade(page)).toBeGreaterThan(20n);
  await page.getByRole('link', { name: 'Practice' }).click();
  await field(page, 'Disks').selectOption('5');
  await page.goBack();
  expect(await movesMade(page)).toBeGreaterThan(20n);

  await press(page, 'd', 'ArrowRight');
  const view = await viewOf(page);
  await page.goForward();
  await expect(field(page, 'Disks')).toHaveValue('5');
  await page.goBack();
  expect(await viewOf(page)).toEqual(view);
});

test('with no beforeunload, as on iOS, each entry in the history keeps its own place', async ({
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('beforeunload', (event) => event.stopImmediatePropagation()),
  );
  await open(page, '?steps=moves');
  await press(page, 'ArrowRight');
  await open(page, '?disks=4&steps=moves');
  await press(page, 'ArrowRight', 'ArrowRight');
  await page.goBack();
  await expect(counter(page)).toHaveText('Move 1 of 7');
  await page.goForward();
  await expect(counter(page)).toHaveText('Move 2 of 15');
  await expect(page).toHaveURL(/at=/);
});

test('a reload finds the place that the first release stored', async ({ page }) => {
  await open(page);
  await page.addInitScript(() =>
    sessionStorage.setItem('towerstep:reload:1', `${location.href}\n?disks=4&move=6`),
  );
  await page.reload();
  await expect(counter(page)).toHaveText('Move 6 of 15');
});

test('Four pegs keeps typed names, and takes away the message about bad ones', async ({ page }) => {
  await open(page, '?pegs=Peg 0,Peg 1,Peg 2&to=Peg 1');
  await expect(page.getByRole('treeitem', { name: /^Move 1/ })).toContainText('0→1');
  await button(page, 'Options').click();
  await field(page, 'Peg names').fill('only one');
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('3 different names');
  await field(page, 'Solver').selectOption('four-pegs');
  await expect(field(page, 'Peg names')).toHaveValue('Peg 0, Peg 1, Peg 2, Peg 3');
  await expect(field(page, 'To')).toHaveValue('Peg 1');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [picture, colorScheme] of [
  ['Pegs', 'light'],
  ['Tree', 'dark'],
]) {
  test(`the ${picture} as SVG and PNG look as they do in the page`, async ({ page }, {
    outputDir,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await open(page, `?disks=5&depth=2&${new URLSearchParams({ pegs: HOSTILE.pegs })}`);
    await press(page, 'ArrowRight', 'ArrowRight');
    await page.evaluate(() => document.fonts.ready);
    const box = await page.locator(`[data-picture=${picture.toLowerCase()}]`).boundingBox();
    const inPage = await page.screenshot({
      clip: { ...box, x: Math.round(box.x), y: Math.round(box.y) },
    });
    await button(page, 'Share').click();
    const svg = readFileSync(await saved(page, `${picture} as SVG`, outputDir));
    const png = readFileSync(await saved(page, `${picture} as PNG`, outputDir));
    expect(`${svg}`).not.toMatch(/<img|<script|var\(|class=/);

    await page.goto('about:blank');
    const sources = [
      ['png', inPage],
      ['svg+xml', svg],
      ['png', png],
    ].map(([type, bytes]) => `data:image/${type};base64,${bytes.toString('base64')}`);
    const differences = await page.evaluate(async (sources) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const [{ width, height }] = images;
      const MARGIN = 10;
      const [original, ...exported] = images.map((image, index) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        const margin = index ? MARGIN : 0;
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(image, -margin, -margin, width + 2 * margin, height + 2 * margin);
        return pen.getImageData(0, 0, width, height).data;
      });
      // Edges are smoothed differently, so a value need only lie among those around it.
      const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => 4 * (y * width + x)));
      const strays = (pixels, reference) =>
        pixels.filter((value, i) => {
          const near = around.map((offset) => reference[i + offset] ?? value);
          return value < Math.min(...near) - 40 || value > Math.max(...near) + 40;
        }).length / pixels.length;
      return exported.flatMap((pixels) => [strays(pixels, original), strays(original, pixels)]);
    }, sources);
    expect(Math.max(...differences)).toBeLessThan(0.0003);
  });
}

test('a window of a large tree is exported with its trail', async ({ page }, { outputDir }) => {
  await open(page, '?disks=64&move=1');
  await button(page, 'Share').click();
  expect(readFileSync(await saved(page, 'Tree as SVG', outputDir), 'utf8')).toContain(
    '64 disks A→C ›',
  );
});

test('the worksheet is one blank page, and its key another', async ({ page }) => {
  await open(page, '?disks=4&to=B');
  await button(page, 'Share').click();
  await page.getByRole('link', { name: 'Printable worksheet' }).click();
  const [sheet, key] = ['Worksheet', 'Answer key'].map((name) =>
    page.getByRole('region', { name }),
  );
  const answers = fullTrace('classic', 4, 0, 1).moves.flatMap(({ disk, from, to }) => [
    `${disk}`,
    'ABC'[from],
    'ABC'[to],
  ]);
  await expect(key.getByRole('cell')).toHaveText(answers);
  await expect(sheet.getByRole('cell')).toHaveText(answers.map(() => ''));
  expect((await sheet.getByRole('img').textContent()).match(/[A-C]→[A-C]/g)).toEqual(['A→B']);
  expect((await key.getByRole('img').textContent()).match(/[A-C]→[A-C]/g)).toHaveLength(30);
  await expectAccessible(page);

  for (const disks of ['4', '64']) {
    await field(page, 'Disks').fill(disks);
    await press(page, 'Enter');
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, landscape: true });
      expect(`${pdf}`.match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  }
  await expect(sheet).toContainText('taken on trust');
});
