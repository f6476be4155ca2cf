import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test } from '../support/host.js';
import { button, expect, expectAccessible, press, saved, sentence } from '../support/page.js';
import { MARKUP } from '../support/three-languages.js';
import { openFile, program, run, runFile } from '../support/workbench.js';

const SOURCE = `/** Joins ${MARKUP} from i on. */
function join(words, i) {
  if (i === words.length) return '';
  return words[i] + join(words, i + 1);
}
console.log(join(['<img src=x onerror=hit()>', '\\u0007', '</text>'], 0));`;

const snippet = (page, name) => page.getByRole('textbox', { name, exact: true }).inputValue();

test.beforeEach(({ context, faults }) =>
  context.exposeFunction('hit', () => faults.push('text ran as code')),
);

test('iframe, element, file and recording all restore a program’s step @long', async ({
  page,
  context,
  showHost,
}, { outputDir }) => {
  await page.goto('code/');
  await runFile(page, '<b>.js', SOURCE);
  await button(page, 'Don’t care how').click();
  const told = await sentence(page).textContent();
  expect(told).toContain('</script>');
  await button(page, 'Share').click();
  await expect(sentence(page.frameLocator('[title=Preview]'))).toHaveText(told);
  const [frame, element] = [await snippet(page, 'Iframe'), await snippet(page, 'Element')];
  const file = await saved(page, 'Download as one file', outputDir);
  const recording = await saved(page, 'Download the recording', outputDir);

  const fetched = [];
  page.on('request', (request) => fetched.push(/[^/]*$/.exec(new URL(request.url()).pathname)[0]));
  await showHost(frame.replace('<iframe', '<iframe sandbox="allow-scripts"'));
  await expect(sentence(page.frameLocator('iframe'))).toHaveText(told);
  const edit = await page.frameLocator('iframe').getByRole('link').getAttribute('href');
  fetched.length = 0;
  await showHost(element + element.replace(/.*\n/, '').repeat(2));
  await expect(sentence(page)).toHaveText([told, told, told]);
  expect(fetched.filter(Boolean)).toEqual([
    'towerstep.js',
    'towerstep-recordings.js',
    'towerstep-row.js',
  ]);

  fetched.length = 0;
  await page.goto(edit);
  await expect(sentence(page)).toContainText('calls join');
  await page.goto('code/?example=queens');
  await openFile(page, 'saved.json', readFileSync(recording));
  await expect(program(page)).toContainText(MARKUP);
  await expect(sentence(page)).toContainText('calls join');
  expect(fetched).not.toContain('quickjs.wasm');
  await openFile(page, 'cut.json', readFileSync(recording).subarray(0, 300));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(program(page)).toContainText(MARKUP);

  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(sentence(page)).toHaveText(told);
  await expect(page.locator('[data-picture=row]')).toBeVisible();
  await press(page, 'PageUp');
  await expect(sentence(page)).not.toHaveText(told);
});

test('Present, the GIF, the deck and its print have the same steps, as text @long', async ({
  page,
}, { outputDir }) => {
  await page.goto('code/');
  await runFile(page, 'join.js', SOURCE);
  await button(page, 'Present').click();
  await press(page, '2');
  const steps = [];
  while (!steps.at(-1)?.includes('has ended')) {
    steps.push((await sentence(page).textContent()).replace('Press Step or Play.', '').trim());
    await press(page, 'PageDown');
  }
  expect(steps).toHaveLength(5);
  await press(page, 'Escape');
  await expect(program(page)).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('5 steps');
  // The preview is a page too, with its own main part.
  await expectAccessible(page, { without: ['landmark-unique'] });

  const gif = readFileSync(await saved(page, 'Animated GIF', outputDir));
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(bytes), type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
    const pen = new OffscreenCanvas(960, 540).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [frameCount, image.displayWidth, [...pen.getImageData(5, 530, 1, 1).data]];
  }, gif.toString('base64'));
  expect(frames).toEqual([5, 960, [0xf6, 0xf5, 0xf1, 0xff]]);

  const deck = unzipSync(readFileSync(await saved(page, 'PowerPoint', outputDir)));
  const slides = Object.keys(deck)
    .filter((name) => /^ppt\/slides\/\w+\.xml$/.test(name))
    .map((name) => strFromU8(deck[name]));
  const svg = readFileSync(await saved(page, 'Board as SVG', outputDir), 'utf8');
  const [drawn, ...texts] = await page.evaluate(
    (files) =>
      files.map((file) => {
        const xml = new DOMParser().parseFromString(file, 'text/xml');
        if (xml.querySelector('parsererror, img, script')) return 'not text';
        return [
          xml.querySelector('t, text').textContent,
          xml.querySelector('[descr]')?.getAttribute('descr'),
        ];
      }),
    [svg, ...slides],
  );
  expect(drawn[0]).toMatch(/^'?</);
  expect(texts).toEqual(steps.map((step) => Array(2).fill(step.replaceAll('\u0007', '\ufffd'))));

  await button(page, 'Slides as PDF').click();
  await expect(page.locator('figcaption')).toHaveText(steps);
  const pagesIn = async () =>
    (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g)
      .length;
  expect(await pagesIn()).toBe(5);
  await press(page, 'Escape');

  await button(page, 'Printable worksheet').click();
  const [sheet, key] = ['Worksheet', 'Answer key'].map((name) =>
    page.getByRole('region', { name }),
  );
  await expect(sheet).toContainText(MARKUP);
  await expect(sheet.getByRole('cell').last()).toBeEmpty();
  await expect(key.getByRole('cell').last()).toContainText('</text>');
  expect(await pagesIn()).toBe(2);
});

test('slides can be cancelled, and too many steps are refused', async ({ page }) => {
  await page.goto('?disks=5');
  let downloads = 0;
  page.on('download', () => downloads++);
  await button(page, 'Share').click();
  await button(page, 'PowerPoint').click();
  await expect(page.locator('body > [inert] [data-picture=pegs]')).toBeAttached();
  await button(page, 'Cancel').click();
  await expect(page.locator('body > [inert], progress')).toHaveCount(0);
  await page.goto('?disks=64');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('more than 200 steps');
  expect(downloads).toBe(0);
});

test('without its board’s script a recording plays, and says what is missing', async ({
  page,
  showHost,
  faults,
}) => {
  await page.goto('code/?example=merge-sort&code=c');
  await run(page);
  await button(page, 'Share').click();
  const element = await snippet(page, 'Element');
  await page.route('**/towerstep-row.js', (route) => route.abort());
  await showHost(element);
  await expect(page.getByRole('alert')).toContainText('towerstep-row.js');
  await expect(sentence(page)).toContainText('calls sort');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.locator('[data-picture=row]')).toBeVisible();
  expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
});
