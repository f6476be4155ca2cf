import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { findChromium } from '../support/chromium.js';
import { serveSite } from '../support/command.js';
import { code } from './code.js';
import { check, command, limits } from './command.js';
import { actions, heap, play } from './player.js';

const PARTS = { actions, play, heap, command, check, limits, code };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const rows = [];

/** Records a figure, against the most (or with `atLeast`, the least) that it may be. */
function report(measure, value, unit, target, { atLeast = false } = {}) {
  const met = target === undefined || (atLeast ? value >= target : value <= target);
  const goal = target === undefined ? '' : `${atLeast ? '≥' : '≤'} ${target}`;
  rows.push({ measure, value: Number(value.toPrecision(3)), unit, target: goal, met });
}

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium({ whole: true }) });
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  for (const part of wanted) {
    console.log(`Measuring ${part}…`);
    await PARTS[part]({ page, devtools, url: site.url, report });
  }
} finally {
  await browser.close();
  site.stop();
}

console.table(rows);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
