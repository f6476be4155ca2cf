import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { CLI } from '../support/command.js';
import { examplesIn } from '../support/docs.js';
import { coursePage, test } from '../support/host.js';
import { expect, expectAccessible, expectPegs, sentence } from '../support/page.js';

const FIB = `function fib(n) {
  if (n < 2) return n;
  const a = fib(n - 1);
  const b = fib(n - 2);
  const total = a + b;
  return total;
}
console.log('</script><img src=x onerror=alert(1)>', fib(3));
`;

function recordingOf(name, source) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, source);
  spawnSync(process.execPath, [CLI, 'record', name, '-o', 'out.json'], { cwd: folder });
  return readFileSync(`${folder}/out.json`, 'utf8');
}

const player = (page) => page.locator('towerstep-player');
const stateOf = (page) => player(page).evaluate(({ state }) => state);
const LOG_EVENTS = `<script>
  window.heard = [];
  for (const type of ['load', 'error'])
    document.addEventListener(type, ({ target, message }) => {
      if (target.localName === 'towerstep-player') heard.push(message ?? type);
    }, true);
</script>`;
const heard = (page) => page.evaluate(() => window.heard);

test('the docs’ recording plays, with true locals, and its text stays text', async ({
  page,
  showHost,
  site,
}) => {
  const body = recordingOf('fib.js', FIB);
  await page.route('**/fib.towerstep.json', (route) => route.fulfill({ body }));
  const [example] = examplesIn('docs/embedding.md')['A recording'];
  await showHost(LOG_EVENTS + example.replace('https://example.edu/towerstep/', site));
  await expect.poll(() => heard(page)).toEqual(['load']);

  await player(page).evaluate((element) => element.focus());
  await page.keyboard.press('ArrowRight');
  await expect(sentence(page)).toContainText('Line 3 calls fib(2). Don’t care how: it returns 1.');
  expect((await stateOf(page)).stack).toEqual([
    { name: 'main', args: {}, locals: {} },
    { name: 'fib', args: { n: 3 }, locals: { n: 3, a: 1 } },
  ]);

  const atReturn = await player(page).evaluate((element) => {
    element.setAttribute('steps', 'lines');
    for (let steps = 0; steps < 10 && element.state.line !== 6; steps++) element.step();
    return element.state.stack.at(-1).locals;
  });
  expect(atReturn).toEqual({ n: 3, a: 1, b: 1, total: 2 });
  await expectAccessible(page, {
    without: ['landmark-one-main', 'page-has-heading-one', 'region'],
  });

  await page.keyboard.press('End');
  const printed = '</script><img src=x onerror=alert(1)> 2\n';
  expect(await stateOf(page)).toMatchObject({
    done: true,
    output: printed,
    board: { kind: 'unfolding' },
  });
  await page.getByRole('tab', { name: 'Output' }).or(page.getByText('Output')).first().click();
  await expect(page.getByRole('region', { name: 'Output' }).last()).toContainText(printed);
  await expect(page.locator('img')).toHaveCount(0);

  await player(page).evaluate((element) => element.setAttribute('at', '1'));
  await expect(sentence(page)).toContainText('Line 8 calls fib(3).');
});

test('a solver’s recording plays on the pegs, inline, from file://', async ({ page }) => {
  const source = readFileSync('src/lib/editor/examples/c/hanoi.c', 'utf8');
  const inline = `<script type="application/json">${recordingOf('hanoi.c', source)}</script>`;
  for (const name of ['towerstep.js', 'towerstep-recordings.js', 'towerstep-pegs.js'])
    copyFileSync(`build/${name}`, test.info().outputPath(name));
  const file = test.info().outputPath('page.html');
  writeFileSync(
    file,
    coursePage(`<script src="towerstep.js"></script>
      <towerstep-player move="4">${inline}</towerstep-player>`),
  );
  await page.goto(pathToFileURL(file).href);
  await expectPegs(page, [[], [2, 1], [3]]);
  await player(page).evaluate((element) => element.seek(7));
  const pegs = [[], [], [3, 2, 1]];
  expect(await stateOf(page)).toMatchObject({ moves: 7n, pegs, board: { value: pegs } });
});

test('a bad file gets its message in place, and fires error', async ({
  page,
  showHost,
  script,
}) => {
  const good = recordingOf('fib.js', FIB);
  const files = {
    cut: [good.slice(0, -40), /damaged or cut short/],
    newer: [good.replace('"version":1', '"version":3'), /needs a newer Towerstep/],
    page: ['<!doctype html><h1>Sign in</h1>', /not a Towerstep recording/],
    good: [good],
  };
  await page.route('**/*.json', (route) => {
    const [body] = files[/(\w+)\.json$/.exec(route.request().url())[1]];
    return route.fulfill({ body });
  });
  await showHost(`${LOG_EVENTS}${script}<towerstep-player></towerstep-player>`);
  for (const [name, [, message]] of Object.entries(files)) {
    await player(page).evaluate((element, src) => element.setAttribute('src', src), `${name}.json`);
    await expect.poll(async () => (await heard(page)).at(-1)).toMatch(message ?? 'load');
    await expect(page.getByRole('alert')).toHaveText(message ? [message] : []);
  }
  await player(page).evaluate((element) => element.removeAttribute('src'));
  await expectPegs(page, [[3, 2, 1], [], []]);
});
