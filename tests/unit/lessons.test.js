import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readCourse } from '$lib/lessons/markdown/course';
import { towerstep } from '../support/command.js';
import { compile, recordFile } from '../support/lessons.js';

const folder = mkdtempSync(join(tmpdir(), 'towerstep-'));
afterAll(() => rmSync(folder, { recursive: true }));

const textOf = async (source) =>
  (await compile(`# T\n\n${source}`)).html.replace(/^.*\n|<[^>]+>/g, '').replaceAll('&#x3C;', '<');

const BODY =
  'Some text.\n\n::player{disks=4 depth=1}\n\n:::check\nWhy?\n\n- [x] So\n- [ ] No\n:::\n';
const CLEAN = `---\ntitle: Towers\n---\n\n${BODY}`;

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['a heading for front matter', `# Towers\n\n${BODY}`],
  ['the title twice', `---\ntitle: Towers\n---\n# Towers\n\n${BODY}`],
  ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['blank lines first', `\n\n${CLEAN}`],
  ['spaces at line ends', CLEAN.replaceAll('\n', ' \n')],
  [
    'capitals',
    CLEAN.replace('title', 'Title').replace('player{disks', 'Player{DISKS').replace('[x]', '[X]'),
  ],
  [
    'stray spaces and commas',
    CLEAN.replace('::player{disks=4', ':: player { disks = 4,').replace(':::c', '::: c'),
  ],
  ['a box with no space in it', CLEAN.replace('[ ]', '[]')],
  ['a comment', CLEAN.replace('text.', 'text.<!-- to do -->')],
])('a lesson with %s gives the same page', async (_, source) => {
  expect(await compile(source)).toEqual(await compile(CLEAN));
});

test('an accent gives the same page, saved with its letter or after it', async () => {
  expect(await compile('# E\u0301douard Lucas')).toEqual(await compile('# \u00c9douard Lucas'));
});

test.each([
  'n < 3 and {A, B, C} at 10:30',
  '$5 and $10, or from $1 to $2',
  'a[1:n], {a:b}, std::cout, 1:2:3, note:this[0]',
  'List<Integer> and <script>alert(1)</script>',
  '<div onclick="x()">hello</div>',
  'about ~5 or ~6',
])('“%s” comes through as typed', async (text) => {
  expect(await textOf(text)).toBe(text);
});

test('money leaves the maths and emphasis around it alone', async () => {
  const { html } = await compile('It costs $5 **or so** for $n$ disks, and $10 for more.');
  expect(html).toMatch(
    /costs \$5 <strong>or so<\/strong> for <math.*<mi>n<\/mi>.* disks, and \$10 for more/,
  );
});

test('code is highlighted, and directives in it are left as they are', async () => {
  const { html } = await compile(
    '```python\ndef f(): pass\n```\n\n```\n:: player {x}\n```\n\n`$a $b`',
  );
  expect(html).toContain('<span class="hljs-keyword">def</span>');
  expect(html).toContain(':: player {x}');
  expect(html).toContain('<code>$a $b</code>');
});

test.each([
  ['::playr{disks=3}', /Did you mean “player”/],
  ['::player{disk=3}', /Did you mean “disks”/],
  ['::player{solver=clasic}', /Did you mean “classic”/],
  ['::player{disks=99}', /“99”.*0 to 64/],
  ['::player{disks=3', /cannot be read/],
  ['::player{caption=“Two words”}', /straight quotes|not a setting/],
  ['Look: ::player{disks=3}', /a line to itself/],
  ['![shot](screen shot.png)', /no image at .*screen shot\.png/],
  ['See :player{disks=3}.', /two colons/],
  ['::exercise{kind=bugs}', /Did you mean “bug”/],
  ['::exercise{kind=predict only=colour}', /“colour”.*count, order/],
  ['::storyboard{solver=iterative}', /“iterative”/],
  ['::chart{versus=shutle}', /Did you mean “shuttle”/],
  [':::chek\nWhy?\n:::', /Did you mean “check”/],
  [':::check\nWhy?\n\n- [x] A\n- [ ] B', /never ended/],
  [':::check\nWhy?\n\n- [ ] A\n- [ ] B\n:::', /at least one/],
  [':show[here]{move=1}', /no ::player/],
  [':shwo[here]{move=1}', /Did you mean “show”/],
  [':show[here]{step=99}\n\n::player{depth=1}', /“99”.*0 to 4/],
  [':show[here]{move=8}\n\n::player', /“8”.*0 to 7/],
  ['[here](JavaScript:alert(1))', /may not use javascript:/],
  ['[here](<java\tscript:alert(1)>)', /may not use javascript:/],
  ['![lost](lost.png)', /no image at .*lost\.png/],
  ['![not one](package.json)', /not an image/],
  ['$\\nonsense$', /Maths: .*\\nonsense/],
  ['$x^$', /Maths: “x\^” is not complete/],
])('%j is an error at its line', async (source, message) => {
  const attempt = () => compile(`---\r\ntitle: T\r\n---\r\nAt 10:30.\r\n\r\n${source}\r\n`);
  await expect(attempt).rejects.toThrow(/^my\.md:6: /);
  await expect(attempt).rejects.toThrow(message);
});

test('text in another encoding, and broken front matter, are named', async () => {
  await expect(compile(Buffer.from('One\n\nÉdouard', 'latin1'))).rejects.toThrow(
    'my.md:3: This is not UTF-8',
  );
  await expect(compile('---\nlang: en\ntitle: Part 1: towers\n---')).rejects.toThrow(
    /my.md:3: .*in quotes/,
  );
});

test('what may not work as its author expects gets a warning', async () => {
  const { warnings } = await compile(
    '[a](notes.pdf) `::player`\n\n\\(n\\)\n\n    ::player\n\n<b>x</b>',
  );
  expect(warnings.split('\n')).toEqual(
    [/:1: The link/, /:3: Maths/, /:5: .*indented/, /:7: HTML/].map((text) =>
      expect.stringMatching(text),
    ),
  );
});

test('a phrase takes the nearest player under its own heading', async () => {
  const { html } = await compile(
    '::player{disks=2}\n\n## Next\n\n:show[x]{step=1}\n\nA\n\nB\n\nC\n\n::player{disks=5}',
  );
  expect(html).toMatch(/<towerstep-player disks="5">.*data-show="disks=5&#x26;at=1"/s);
});

test('a failed build leaves the output alone, and never overwrites the lesson', () => {
  const [lesson, page] = [join(folder, 'a.md'), join(folder, 'a.html')];
  writeFileSync(lesson, CLEAN);
  expect(towerstep(['build', lesson]).status).toBe(0);
  const built = readFileSync(page, 'utf8');
  expect(towerstep(['build', lesson, '-o', lesson])).toMatchObject({ status: 2 });
  expect(readFileSync(lesson, 'utf8')).toBe(CLEAN);

  writeFileSync(lesson, '::playr\n\n::chart{disk=3}');
  const { status, stderr } = towerstep(['build', lesson, '-o', page]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/a\.md:1: .*\n.*a\.md:3: /)]);
  writeFileSync(lesson, 'x'.repeat(600_000));
  expect(towerstep(['build', lesson]).stderr).toContain('limit of 500,000 bytes');
  expect(readFileSync(page, 'utf8')).toBe(built);
});

test('adding a file adds a lesson, in the order of its number', async () => {
  mkdirSync(join(folder, 'course/en'), { recursive: true });
  for (const file of ['10-ten.md', '9-nine.md', 'about.md']) {
    writeFileSync(join(folder, 'course/en', file), '[Nine](9-nine.md#top)');
  }
  const course = await readCourse(join(folder, 'course'), recordFile);
  expect(course.map(({ name }) => name)).toEqual(['nine', 'ten', 'about']);
  expect(course[1].versions.en.html).toContain('href="../nine/#top"');
});
