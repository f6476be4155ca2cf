import { chromium } from '@playwright/test';
import { cpus } from 'node:os';
import { findChromium } from '../support/chromium.js';
import { serveSite } from '../support/command.js';
import { benchCommand } from './command.js';
import { benchPlayer } from './player.js';

const rows = [];

/** Records a figure, against the most (or with `atLeast`, the least) that it may be. */
function report(measure, value, unit, target, { atLeast = false } = {}) {
  const met = target === undefined || (atLeast ? value >= target : value <= target);
  const goal = target === undefined ? '' : `${atLeast ? '≥' : '≤'} ${target}`;
  rows.push({ measure, value: Number(value.toPrecision(3)), unit, target: goal, met });
}

const site = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  await benchPlayer(browser, site.url, report);
} finally {
  await browser.close();
  site.stop();
}
await benchCommand(report);

console.table(rows);
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
