import { examplesIn } from '../support/docs.js';
import { readFileSync } from 'node:fs';
import { test } from '../support/host.js';
import { button, counter, expect, expectPegs, press, sentence } from '../support/page.js';

const EXAMPLES = examplesIn('docs/embedding.md');

/** The examples under a heading, pointed at the site under test. */
const examplesOf = (heading, site) =>
  EXAMPLES[heading].map((code) =>
    code
      .replaceAll('https://example.edu/towerstep/', site)
      .replaceAll('src="towerstep.js"', `src="${site}towerstep.js"`),
  );

const deck = (slides, scripts) => `<link rel="stylesheet" href="/reveal.js/dist/reveal.css">
  <div class="reveal"><div class="slides">${slides.join('')}</div></div>
  <script src="/reveal.js/dist/reveal.js"></script>
  <script>Reveal.initialize({ transition: 'none' })</script>${scripts}`;
const slideOf = (page) => page.evaluate(() => window.Reveal.getIndices().h);

test('the page on embedding has no example that these tests leave out', () => {
  expect(Object.entries(EXAMPLES).map(([name, { length }]) => `${name}: ${length}`)).toEqual([
    'The iframe: 2',
    'The element: 1',
    'A recording: 1',
    'reveal.js: 2',
    'MkDocs: 3',
    'Jupyter: 1',
  ]);
});

test('the iframe plays, and the listener gives it its height', async ({ page, showHost, site }) => {
  const [iframe, listener] = examplesOf('The iframe', site);
  await showHost(`<div style="width: 900px">${iframe}</div><script>${listener}</script>`);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Step').click();
  await expectPegs(frame, [[4], [3, 2, 1], []]);
  const height = async () => Number(await page.locator('iframe').getAttribute('height'));
  const written = Number(/height="(\d+)"/.exec(iframe)[1]);
  expect(await height()).toBe(written);
  await page.locator('div').evaluate((column) => (column.style.width = '400px'));
  await expect.poll(height).toBeGreaterThan(written);
});

test('the elements show a player and a figure', async ({ page, showHost, site }) => {
  await showHost(examplesOf('The element', site)[0]);
  const [player, figure] = await page.locator('towerstep-player').all();
  await expect(counter(player)).toHaveText('Move 0 of 15');
  await expectPegs(figure, [[], [2, 1], [3]]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('in reveal.js a clicker runs through each player, from the first slide on @long', async ({
  page,
  showHost,
  site,
}) => {
  const [slides, scripts] = examplesOf('reveal.js', site);
  const [slide, programSlide] = slides.split(/(?<=<\/section>)\s*/);
  await showHost(deck([slide, '<section>Between</section>', slide], scripts));
  const [first, second] = await page.locator('towerstep-player').all();
  await page.locator('.reveal.ready').waitFor();
  await press(page, 'PageDown');
  await expectPegs(first, [[4], [3, 2, 1], []]);
  await button(first, 'Step').focus();
  await press(page, 'Space', 'PageDown', 'PageDown');
  await expect(sentence(first)).toContainText('has returned');
  expect(await slideOf(page)).toBe(0);
  await press(page, 'PageDown', 'PageUp');
  expect(await slideOf(page)).toBe(0);
  await expect(sentence(first)).toContainText('has returned');
  await press(page, 'PageDown', 'PageDown', 'PageDown');
  await expectPegs(second, [[4], [3, 2, 1], []]);

  // A deck that gets ready only after the scripts have run.
  await showHost(deck([slide], scripts).replace(/Reveal.initialize\(.*?\)/, 'onload = () => $&'));
  await page.locator('.reveal.ready').waitFor();
  await press(page, 'PageDown');
  await expectPegs(first, [[4], [3, 2, 1], []]);

  // A recording takes the keys although it arrives after its slide has come up.
  const body = readFileSync('tests/released/recordings/python.towerstep.json');
  await page.route('**/fib.towerstep.json', (route) => route.fulfill({ body }));
  await showHost(deck([programSlide, '<section>After</section>'], scripts));
  const opening = await sentence(page).textContent();
  await press(page, 'PageDown');
  await expect(sentence(page)).not.toHaveText(opening);
  expect(await slideOf(page)).toBe(0);
});

test('keys used in an exercise or on a tab turn no slide, and PageDown does', async ({
  page,
  showHost,
  script,
}) => {
  const slides = [
    '<towerstep-exercise kind="delegate"></towerstep-exercise>',
    '<towerstep-exercise kind="predict" only="count"></towerstep-exercise>',
    '<towerstep-player style="height: 400px"></towerstep-player>',
    'The end',
  ].map((content) => `<section>${content}</section>`);
  await showHost(deck(slides, script));
  await page.locator('.reveal.ready').waitFor();

  await page.getByRole('radio').first().focus();
  await press(page, 'ArrowRight');
  await expect(page.getByRole('radio').last()).toBeChecked();
  await button(page, 'Undo').focus();
  await press(page, 'Space', 'n', 'l');
  expect(await slideOf(page)).toBe(0);
  await press(page, 'PageDown');

  await page.getByRole('textbox').click();
  await press(page, '5', 'ArrowLeft', '1', 'End', 'Space', 'n', '.');
  await expect(page.getByRole('textbox')).toHaveValue('15 n.');
  expect(await slideOf(page)).toBe(1);
  await press(page, 'PageDown');

  await page.getByRole('tab').first().focus();
  await press(page, 'ArrowRight');
  expect(await slideOf(page)).toBe(2);
});
