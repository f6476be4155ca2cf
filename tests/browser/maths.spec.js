import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { towerstep } from '../support/command.js';
import { expect, expectAccessible, test } from '../support/page.js';

const LESSON = String.raw`# Maths

$\mathscr{L}$

$$
\begin{aligned} a + b + c &= d \\ e &= f + g + h \end{aligned}
$$

$$
\begin{cases} p & q \\ r + s + t & u + v \\ w & z \end{cases}
$$
`;

test('a built lesson lines up its equations and cases, and stretches its braces', async ({
  page,
}, testInfo) => {
  const file = testInfo.outputPath('maths.md');
  writeFileSync(file, LESSON);
  expect(towerstep(['build', file]).status).toBe(0);
  await page.goto(pathToFileURL(testInfo.outputPath('maths.html')).href);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ family, status }) => `${family} ${status}`),
  );
  expect(fonts).toContain('Temml loaded');

  const box = (text) => page.locator('math').getByText(text, { exact: true }).boundingBox();
  const [c, d, e, f, p, q, r, u, w, brace] = await Promise.all([...'cdefpqruw{'].map(box));
  expect(c.x + c.width).toBeCloseTo(e.x + e.width, 0);
  expect(d.x).toBeCloseTo(f.x, 0);
  expect(p.x).toBeCloseTo(r.x, 0);
  expect(q.x).toBeCloseTo(u.x, 0);
  expect(brace.height).toBeGreaterThan(w.y - p.y);
  await expectAccessible(page);
});
