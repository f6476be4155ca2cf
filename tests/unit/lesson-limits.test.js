import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.js';
import { compile } from '../support/lessons.js';

const nested = (open, close, depth) => `${open.repeat(depth)}a${close.repeat(depth)}`;
const indentedList = (depth) =>
  Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- a`).join('\n');
const DEEP = 'more than 100 deep';

test.each([
  ['quotations', nested('>', '', 10_000), 3, DEEP],
  ['lists on one line', nested('1. - ', '', 5000), 3, DEEP],
  ['indented lists', indentedList(600), 103, DEEP],
  ['footnotes', nested('[^a]: ', '', 5000), 3, DEEP],
  ['emphasis', nested('*a ', ' a*', 5000), 3, DEEP],
  ['emphasis over lines', nested('_a\n', '\na_', 5000), 103, DEEP],
  ['one row of asterisks', nested('*', '*', 400), 3, DEEP],
  ['strikes', nested('~~a ', ' a~~', 5000), 3, DEEP],
  ['brackets', nested('[', ']', 50_000), 3, DEEP],
  ['images', nested('![', '](a)', 5000), 3, DEEP],
  ['phrases', nested(':show[', ']{step=1}', 5000), 3, DEEP],
  ['checks', nested(':::check\n', '', 5000), 103, DEEP],
  ['braces in maths', `$$\n${nested('{', '}', 4000)}\n$$`, 3, DEEP],
  ['fences in maths', `$$\n${nested('\\left(', '\\right)', 500)}\n$$`, 3, DEEP],
  ['a formula', `$$\n${'a+'.repeat(50_000)}\n$$`, 3, '10,000 characters'],
  ['marks that close nothing', 'a* '.repeat(100_000), 3, '2,000 marks'],
  ['a long table', `|a|b|\n|-|-|\n${'|a|b|\n'.repeat(10_000)}`, 5004, '10,000 cells'],
  [
    'a wide table',
    `${'|a'.repeat(2000)}\n${'|-'.repeat(2000)}${'\na'.repeat(2000)}`,
    9,
    '10,000 cells',
  ],
  ['one quoted paragraph', `> ${'a\n'.repeat(10_000)}`, 2003, '2,000 marks'],
  ['a list', '- a\n'.repeat(100_000), 20_002, '20,000 lines'],
])('too much of %s is refused at its line', async (_, source, line, limit) => {
  await expect(compile(`Text.\n\n${source}`)).rejects.toThrow(
    new RegExp(`^my.md:${line}: .*${limit}`),
  );
});

test('front matter that nests or multiplies without bound is refused', async () => {
  await expect(compile(`---\ntitle: ${nested('[', ']', 10_000)}\n---`)).rejects.toThrow(
    /^my.md:2: .*100 deep/,
  );
  const aliases = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  await expect(compile(`---\na0: &a0 [x, x]\n${aliases.join('\n')}\n---`)).rejects.toThrow(
    /^my.md:2: /,
  );
});

test.each([
  ['quotations', nested('>', '', 100), '<blockquote>', 100],
  ['lists', indentedList(100), '<ul>', 100],
  ['emphasis', nested('*a ', ' a*', 100), '<em>', 100],
  ['marks in code', `\`\`\`\n${nested('>[*a ', '', 5000)}\n\`\`\``, '>[*a', 5000],
  ['marks in quoted code', `> ~~~\n> ${nested('{', '', 5000)}\n> ~~~`, '{', 5000],
  ['a long rule', '- '.repeat(200), '<hr>', 1],
  ['emphasis side by side', '*a* __b__, [c] snake_case '.repeat(150), '<em>', 150],
  ['a long list', '- *a* [0, n)\n'.repeat(1000), '<li>', 1000],
  ['many checks', ':::check\nWhy?\n\n- [x] A\n- [ ] B\n:::\n\n'.repeat(120), 'data-check', 120],
  ['prices', '$5 and '.repeat(1000), '$5 and', 1000],
])('within the limits, %s can be built', async (_, source, part, count) => {
  expect((await compile(source)).html.split(part).length - 1).toBe(count);
});

test('images may come to 100 MB, counting each as often as it is shown', async () => {
  const folder = scratchFolder({ 'a.png': '' });
  truncateSync(join(folder, 'a.png'), 10 * 2 ** 20);
  const file = join(folder, 'my.md');
  expect((await compile('![](a.png)\n'.repeat(10), file)).images).toHaveLength(10);
  await expect(compile('![](a.png)\n'.repeat(12), file)).rejects.toThrow(
    /^.*my.md:11: .*100 MB in all.*$/,
  );
  await expect(compile(`[a]: a.png\n\n${'![][a]'.repeat(11)}`, file)).rejects.toThrow(
    '100 MB in all',
  );
});

test('very long code is shown whole, without highlighting', async () => {
  const { html } = await compile(`\`\`\`c\n${'int a;\n'.repeat(2000)}\`\`\``);
  expect(html.match(/int a;/g)).toHaveLength(2000);
});
