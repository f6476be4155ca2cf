import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { csvParse } from 'd3';
import { readFileSync } from 'node:fs';
import { serveSite } from './command.js';

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const { url, stop } = await serveSite();
      await use(url);
      stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Every test fails on a console error, or on a request that leaves this machine. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => {
        if (/^http(?!:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page, query = '') {
  await page.goto(`./${query}`);
  await page.locator('[data-panel]').first().waitFor();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) =>
  scope.getByLabel(name, { exact: true }).filter({ visible: true }).last();
export const sentence = (scope) => scope.locator('[data-sentence]');
export const counter = (scope) => scope.locator('[data-counter]');
export const frames = (scope) => scope.locator('[data-panel=stack] li code');
export const currentLine = (scope) => scope.locator('[data-panel=code] [aria-current]');
export const treeItem = (scope, name) => scope.getByRole('treeitem', { name });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function movesMade(scope) {
  const [, count] = /([\d,]+) of/.exec(await counter(scope).textContent());
  return BigInt(count.replaceAll(',', ''));
}

/** The pegs as the eye sees them: the disks centred on each, from the bottom up, known by width. */
export const drawnPegs = (scope) =>
  scope.locator('[data-picture=pegs]:visible').evaluate((svg) => {
    const boxOf = (element) => element.getBoundingClientRect();
    const middle = ({ x, width }) => x + width / 2;
    const { a: scale, e: left, f: top } = svg.getScreenCTM();
    const slivers = [
      ...svg
        .querySelector('.slivers')
        .getAttribute('d')
        .matchAll(/M(.+?) (.+?)h(.+?)v/g),
    ].map(([, x, y, width]) => ({ x: left + x * scale, y: top + y * scale, width: width * scale }));
    const disks = [...[...svg.querySelectorAll('[data-disk] rect')].map(boxOf), ...slivers].sort(
      (a, b) => a.width - b.width,
    );
    return [...svg.querySelectorAll('[data-peg]')].map(boxOf).map((peg) =>
      disks
        .filter((disk) => Math.abs(middle(disk) - middle(peg)) < 1 && disk.y > peg.y)
        .sort((a, b) => b.y - a.y)
        .map((disk) => disks.indexOf(disk) + 1),
    );
  });

export const expectPegs = (scope, pegs) => expect.poll(() => drawnPegs(scope)).toEqual(pegs);

/** The smallest text on show, in screen pixels. */
export const smallestText = (scope) =>
  scope.locator('[data-player]').evaluate((player) => {
    const sizes = [...player.querySelectorAll('*:not(.unseen, option)')]
      .filter((element) => element.checkVisibility())
      .filter((element) =>
        [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      )
      .map(
        (element) =>
          parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1),
      );
    return Math.round(Math.min(...sizes) * 10) / 10;
  });

export async function expectAccessible(page, { without = [] } = {}) {
  const rules = Object.fromEntries(without.map((id) => [id, { enabled: false }]));
  const { violations } = await new AxeBuilder({ page })
    // Both halve an audit's time, and neither hides a violation.
    .setLegacyMode(page.frames().length === 1)
    .options({ resultTypes: ['violations'], rules: { ...rules, 'target-size': { enabled: true } } })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}

/** Clicks a button, and gives the path of the file that it downloads into a folder. */
export async function saved(page, name, folder) {
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 45_000 }),
    button(page, name).click(),
  ]);
  await file.saveAs(`${folder}/${file.suggestedFilename()}`);
  return `${folder}/${file.suggestedFilename()}`;
}

/** Marks what /class/ has been given, and gives the rows of its CSV file. */
export async function markedRows(page, folder) {
  await button(page, 'Mark').click();
  return csvParse(readFileSync(await saved(page, 'Download CSV', folder), 'utf8').slice(1));
}
