import { chooseExample } from '../support/gallery.js';
import { readFileSync } from 'node:fs';
import sirv from 'sirv';
import { programsIn } from '../support/corpus.js';
import { staticHost, test } from '../support/host.js';
import {
  button,
  expect,
  expectAccessible,
  expectPegs,
  field,
  press,
  sentence,
} from '../support/page.js';
import { FULL, sample } from '../support/sample.js';
import { openFile, output, program, run, runFile, verdict } from '../support/workbench.js';

const HANOI = readFileSync('src/lib/editor/examples/javascript/hanoi.js', 'utf8');

test('Python runs unchanged, and its fault is revealed in stages and mended', async ({ page }) => {
  await page.goto('code/');
  const reads = programsIn('python').find(
    ({ input, expected }) => input && expected.verdict === 'solved',
  );
  expect(
    await runFile(page, 'a.py', `\ufeff${reads.source.replaceAll('\n', '\r\n')}`, reads.input),
  ).toEqual({ verdict: 'solved' });
  expect(await output(page).textContent()).toBe(reads.output);

  const source = readFileSync('src/lib/editor/examples/python/hanoi.py', 'utf8');
  await program(page).fill(source.replace('source, target, spare', 'source, spare, target'));
  expect(await run(page)).toEqual({ verdict: 'illegal', move: '2', line: '6' });
  await button(page, 'Show me on the pegs').click();
  await expect(sentence(page)).toContainText('Disk 2 cannot go on disk 1');
  await button(page, 'Which call went wrong?').click();
  await expect(
    page.getByRole('row', { name: /2 disks, A to B.*wrong.*2 disks, A to C/ }),
  ).toBeVisible();
  await expect(verdict(page)).not.toContainText('Line 6');
  await expect(page.locator('.blamed')).toHaveCount(0);
  await button(page, 'Show me the line').click();
  await expect(page.locator('.blamed')).toHaveText(/source, spare, target/);
  await page.getByText('Show a fix').click();
  await expectAccessible(page);
  await button(page, 'Make this change').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
});

test('a program with two readings is asked about, and judged by the answer @long', async ({
  page,
}) => {
  await page.goto('code/');
  const source = HANOI.replace(
    /console\.log\(.*\)/g,
    "console.log('Na', target, 'przenieś z', source)",
  );
  expect(await runFile(page, 'a.js', source)).toEqual({ verdict: 'unclear' });
  await expect(verdict(page)).toContainText(/is illegal[^]*This solves 3 disks/);
  await expect(page.locator('[data-board=pegs]')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'The one that the disk goes to').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'solved');
  await button(page, 'The one that the disk leaves').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'illegal');
});

test.describe('a compiled language', () => {
  const languages = Object.entries({ c: 'C', cpp: 'C++', java: 'Java' });
  for (const [language, name] of sample(languages, 1 / 3, 'compiled')) {
    test(`${name} opens from the player’s listing, runs, and is diagnosed`, async ({ page }) => {
      await page.goto(`?code=${language}&disks=4`);
      await button(page, 'Edit').click();
      await expect(field(page, 'Language')).toHaveValue(language);
      expect(await run(page)).toEqual({ verdict: 'solved' });
      await expect(verdict(page)).toContainText('4 disks, A to C');

      const source = readFileSync(`src/lib/editor/examples/${language}/hanoi.${language}`, 'utf8');
      const swapped = source.replace('source, target, spare', 'source, spare, target');
      const line = swapped.split('\n').findIndex((text) => text.includes('1, source, spare')) + 1;
      expect(await runFile(page, 'pasted.txt', swapped)).toEqual({
        verdict: 'illegal',
        move: '2',
        line: `${line}`,
      });
    });
  }

  test('goes as deep as the limit, and refuses what it cannot match', async ({ page }) => {
    await page.goto('code/');
    await runFile(
      page,
      'a.c',
      'int f(int n) { if (!n) return 0; return n + f(n - 1); }\nmain() { printf("%d", f(490)); }',
    );
    await expect(output(page)).toHaveText(`${(490 * 491) / 2}`);
    expect(await runFile(page, 'a.cpp', 'int main() {\nfopen("a", "r");\n}')).toEqual({
      verdict: 'unsupported',
      line: '2',
    });
    await expect(verdict(page)).toContainText('fopen');
    await verdict(page).getByRole('link').click();
    await expect(page).toHaveURL(/check\//);
  });
});

test('a recorded run steps back, trusts, and shows results and repeats @long', async ({ page }) => {
  await page.goto('code/?example=hanoi&code=javascript');
  await run(page);
  await button(page, 'Don’t care how').click();
  await expectPegs(page, [[3], [2, 1], []]);
  await expect(output(page).locator('mark')).toHaveText(/^(Move.*\s*){3}$/);
  await button(page, 'Back').click();
  await expectPegs(page, [[3, 2, 1], [], []]);

  await chooseExample(page, 'Fibonacci');
  expect(await run(page)).toEqual({ verdict: 'finished' });
  await expect(page.locator('[data-panel=pegs]')).toHaveCount(0);
  await button(page, 'Don’t care how').click();
  await expect(sentence(page)).toContainText('returns Fibonacci number 4. The answer is 3.');
  await expect(page.getByRole('treeitem', { name: /fib\(3\), a repeat/ })).toBeVisible();
  await page.setViewportSize({ width: 360, height: 700 });
  await expectAccessible(page);
});

test('a call with thousands of steps is drawn a stretch at a time @long', async ({ page }) => {
  await page.goto('code/');
  await runFile(page, 'a.js', 'const f = (n) => n;\nfor (let i = 0; i < 5000; i++) f(i);');
  await button(page, 'Step').click();
  await press(page, 'End', 'ArrowLeft', 'ArrowLeft');
  await expect(page.getByRole('treeitem', { name: /f\(4999\), current/ })).toBeVisible();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(40);
});

test('meaningless names are asked about, and a missing call is offered @long', async ({ page }) => {
  await page.goto('code/');
  const never =
    'function f(n, x, y, z) {\n if (n == 0) return;\n f(n - 1, x, z, y);\n console.log(n + ": " + x + " -> " + y);\n f(n - 1, y, x, z);\n}';
  await runFile(page, 'a.js', never);
  await page.getByRole('button', { name: /Add f\(3, 'A', 'B', 'C'\)/ }).click();
  await button(page, 'Show me on the pegs').click();
  await expect(verdict(page)).not.toHaveAttribute('data-line');
  await button(page, 'from x to z').click();
  await expect(verdict(page)).toHaveAttribute('data-line', '4');
});

test('a link shows its program, waits for Run, and leaves the draft alone @long', async ({
  page,
  context,
  showHost,
}) => {
  await page.goto('code/');
  await runFile(page, 'a.js', HANOI, 'some input');
  await button(page, 'Don’t care how').click();
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const frame = await page.getByRole('textbox', { name: 'Iframe' }).inputValue();
  await press(page, 'Escape');
  await program(page).fill('print("my draft")');
  await page.reload();
  await expect(program(page)).toHaveText('print("my draft")');

  const visitor = await context.newPage();
  await visitor.goto(link);
  await expect(field(visitor, 'Input')).toHaveValue('some input');
  await expect(program(visitor)).toContainText('function hanoi');
  await expect(visitor.locator('iframe')).toHaveCount(0);
  await run(visitor);
  await expectPegs(visitor, [[3], [2, 1], []]);
  await program(visitor).fill('// edited');
  await expect.poll(() => visitor.url()).not.toBe(link);
  await chooseExample(visitor, 'Factorial');
  await button(visitor, 'Back to my draft').click();
  await expect(program(visitor)).toHaveText('print("my draft")');

  await visitor.goto(link.slice(0, -20));
  await expect(visitor.getByRole('alert')).toContainText('damaged');
  await showHost(frame);
  await expectPegs(page.frameLocator('iframe'), [[3], [2, 1], []]);
  await showHost(`<iframe src="${link}" width="100%" height="800"></iframe>`);
  expect(await run(page.frameLocator('iframe'))).toEqual({ verdict: 'solved' });
});

test('Stop and the limits end a run, keep it steppable, and leave the engine usable @long', async ({
  page,
  faults,
}) => {
  await page.goto('code/');
  const endless = 'def f(n):\n    print(n)\n    while True: pass\nf(7)';
  await runFile(page, 'a.py', 'pass');
  await openFile(page, 'a.py', endless);
  await button(page, 'Run').click();
  await page.waitForTimeout(700);
  await button(page, 'Stop').click();
  await expect(verdict(page)).toContainText('Stopped');
  await expect(output(page)).toHaveText('7');

  // Each of these makes Python start again.
  const slow = [
    ['a.py', endless, /10 seconds/],
    ['a.py', 'all = []\nwhile True: all.append(bytearray(10**7))', /256 MB/],
    ['a.py', 'from functools import cache\n@cache\ndef f(n): return f(n + 1)\nf(0)', /too deep/],
  ];
  for (const [name, source, message] of [
    ...(FULL ? slow : []),
    ['a.js', 'function f(n) { return f(n + 1) }\nf(0)', /too deep/],
    ['a.js', `//${'x'.repeat(50_000)}`, /50,000 characters/],
  ]) {
    expect((await runFile(page, name, source)).verdict).toBe('limit');
    await expect(verdict(page)).toContainText(message);
  }
  await runFile(page, 'a.js', 'const f = (n) => n && n + f(n - 1)\nconsole.log(f(490))');
  await expect(output(page)).toHaveText(`${(490 * 491) / 2}`);
  // Pyodide logs the overflow of the browser's own stack.
  expect(faults.splice(0).filter((fault) => !/fatal error|call stack/.test(fault))).toEqual([]);
});

test('a program reaches neither the network, nor the page, nor its storage', async ({
  page,
  faults,
}) => {
  const reached = [];
  const server = await staticHost((request, response) => {
    reached.push(request.url);
    response.setHeader('access-control-allow-origin', '*').end();
  });
  await page.goto('code/');
  const source = `
import pyodide_js
def attempt(name, action):
    try:
        action()
        print(name, "tried")
    except BaseException as error:
        print(name, "refused")
import socket, urllib.request
attempt("urlopen", lambda: urllib.request.urlopen("${server.url}urlopen", timeout=1))
attempt("socket", lambda: socket.create_connection(("127.0.0.1", ${new URL(server.url).port}), 1))
attempt("package", lambda: pyodide_js.loadPackage("${server.url}a-1.0-py3-none-any.whl"))
attempt("eval", lambda: pyodide_js.runPython.constructor("return self")())
attempt("js", lambda: __import__("js").localStorage)
`;
  await runFile(page, 'a.py', source);
  await expect(output(page)).toContainText(/eval refused\s+js refused/);

  // Suppose that it did get the worker's global object: the frame's policy has to hold by itself.
  const [worker] = page.workers();
  const seen = await worker.evaluate(async (url) => {
    const fails = (action) =>
      (async () => action())().then(
        () => false,
        () => true,
      );
    const request = new XMLHttpRequest();
    request.open('GET', `${url}xhr`, false);
    return {
      origin: self.origin,
      refused: await Promise.all([
        fails(() => fetch(`${url}fetch`, { mode: 'no-cors' })),
        fails(() => request.send()),
        fails(() => import(`${url}module.js`)),
        fails(
          () =>
            new Promise((open, fail) =>
              Object.assign(new WebSocket(url.replace('http', 'ws')), {
                onopen: open,
                onerror: fail,
              }),
            ),
        ),
        fails(() => indexedDB.open('towerstep')),
        fails(() => caches.keys()),
      ]),
    };
  }, server.url);
  expect(seen).toEqual({ origin: 'null', refused: Array(6).fill(true) });

  await runFile(
    page,
    'a.js',
    `console.log(typeof fetch, typeof localStorage, typeof parent); require('http').get('${server.url}')`,
  );
  await expect(output(page)).toHaveText('undefined undefined undefined');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'unsupported');

  // The server does answer, so its silence so far means something.
  await fetch(`${server.url}control`);
  expect(reached).toEqual(['/control']);
  server.stop();
  // The browser logs each refusal.
  faults.length = 0;
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('engines load only when they are needed, and then work offline @long', async ({
    page,
    context,
  }) => {
    const fetched = [];
    const files = sirv('build', { dev: true });
    const site = await staticHost((request, response) => {
      fetched.push(request.url);
      files(request, response);
    });
    const engines = () =>
      fetched.filter((url) => url.includes('engines/')).map((url) => url.replace(/.*\//, ''));
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(engines()).toEqual([]);
    await page.goto(`${site.url}code/?example=hanoi&code=javascript`);
    await run(page);
    expect(engines().filter((name) => /py/.test(name))).toEqual([]);

    await expect(page).toHaveURL(/#v1=/);
    site.stop();
    await context.setOffline(true);
    await page.reload();
    expect(await run(page)).toEqual({ verdict: 'solved' });
  });
});
