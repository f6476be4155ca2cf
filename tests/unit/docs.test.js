import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { NAMES } from '$lib/hanoi/settings';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the docs leads somewhere', () => {
  for (const page of PAGES) {
    for (const [, path, anchor] of readFileSync(page, 'utf8').matchAll(
      /\]\(([^)#]*)(?:#([^)]+))?\)/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(target), `${page}: ${path}`).toBe(true);
      if (anchor) expect(anchorsOf(target), page).toContain(anchor);
    }
  }
});

test('every setting is documented', () => {
  const text = readFileSync('docs/settings.md', 'utf8');
  expect(NAMES.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});
