import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../support/chromium.js';
import { serveSite } from '../support/command.js';

test('the element steps and draws in Firefox', async () => {
  const executablePath =
    process.env.FIREFOX_PATH ?? onPath(['firefox-esr', 'firefox']).find(existsSync);
  expect(executablePath, 'Install Firefox, or set FIREFOX_PATH').toBeDefined();
  const site = await serveSite();
  onTestFinished(site.stop);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(`${site.url}embed/?disks=4&depth=1`);
  await page.waitForSelector('>>> [data-disk]');
  await page.$eval('towerstep-player', (player) => (player.step(), player.focus()));
  await page.keyboard.press('ArrowRight');

  expect(await page.$eval('towerstep-player', (player) => player.state.pegs)).toEqual([
    [],
    [3, 2, 1],
    [4],
  ]);
  expect(await page.$eval('>>> [data-sentence]', (p) => p.textContent)).toContain(
    'disk 4 from A to C',
  );
  expect(await page.$$('>>> [role=treeitem]')).toHaveLength(4);
  expect(errors).toEqual([]);
});
