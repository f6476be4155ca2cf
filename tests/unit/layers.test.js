import { ESLint } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(['trace', 'recording', 'engines', 'ui', 'player'])('%s knows no puzzle', (folder) => {
  const files = readdirSync(`src/lib/${folder}`, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`);
  expect(files.length).toBeGreaterThan(0);
  const mentions = (file) => /peg|disk|hanoi|汉诺塔|柱/i.test(file + readFileSync(file, 'utf8'));
  expect(files.filter(mentions)).toEqual([]);
});

test('ESLint refuses an import from a later folder, and a circle', async () => {
  const eslint = new ESLint();
  async function rulesBrokenBy(specifier) {
    const [{ messages }] = await eslint.lintText(`export type * from '${specifier}';\n`, {
      filePath: 'src/lib/trace/run.ts',
    });
    return messages.map(({ ruleId }) => ruleId);
  }
  expect(await rulesBrokenBy('$lib/ui/themes')).toEqual(['no-restricted-imports']);
  expect(await rulesBrokenBy('../ui/themes')).toEqual(['no-restricted-imports']);
  expect(await rulesBrokenBy('./moment')).toEqual(['local/no-import-circles']);
}, 60_000);
