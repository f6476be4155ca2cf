import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from '../support/chromium.js';
import { ROOT, serveSite } from '../support/command.js';
import { boards } from './boards.js';
import { challenges, marking } from './challenges.js';
import { code } from './code.js';
import { check, command, limits } from './command.js';
import { actions, heap, play } from './player.js';
import { element, growth, recorded, tasks } from './recordings.js';
import { sharing } from './sharing.js';
import { size } from './size.js';

const PARTS = {
  size,
  actions,
  play,
  heap,
  command,
  check,
  limits,
  code,
  recorded,
  element,
  tasks,
  growth,
  boards,
  sharing,
  challenges,
  marking,
};

const cliIn = (root) => join(root, 'dist', 'cli.js');

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  options: { beside: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (unknown)
  refuse(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
const other = values.beside && resolve(values.beside);
if (other && !existsSync(cliIn(other))) refuse(`${other} is not a built checkout of Towerstep.`);

/** Runs one part on one checkout, in a page of its own. */
async function measure(part, root, browser, report) {
  const cli = cliIn(root);
  const { url, stop } = await serveSite([process.execPath, cli]);
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  try {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    async function metric(name) {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find((found) => found.name === name).value;
    }
    await PARTS[part]({ browser, page, devtools, metric, url, root, cli, report });
  } finally {
    stop();
    await page.close();
  }
}

const rows = new Map();
const rounded = (value) => Number(value.toPrecision(3));

/** Records a figure, against the most (or with `atLeast`, the least) that it may be. */
function report(measure, value, unit, target, { atLeast = false } = {}) {
  const met = target === undefined || (atLeast ? value >= target : value <= target);
  const goal = target === undefined ? '' : `${atLeast ? '≥' : '≤'} ${target}`;
  rows.set(measure, { measure, value: rounded(value), unit, target: goal, met });
}

function reportBeside(measure, value) {
  rows.get(measure).beside = rounded(value);
}

const browser = await chromium.launch({ executablePath: findChromium({ whole: true }) });
try {
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    console.log(`Measuring ${part}…`);
    await measure(part, ROOT, browser, report);
    if (!other) continue;
    // An older release may be unable to do what a part asks, which is no fault of this one.
    await measure(part, other, browser, reportBeside).catch(({ message }) =>
      console.log(`${other} did not finish ${part}: ${message}`),
    );
  }
} finally {
  await browser.close();
  const columns = ['measure', 'value', ...(other ? ['beside'] : []), 'unit', 'target', 'met'];
  console.table([...rows.values()], columns);
}

process.exitCode = [...rows.values()].every(({ met }) => met) ? 0 : 1;
