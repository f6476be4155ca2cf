import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELL = 'chromium-headless-shell';
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

export const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));

/**
 * The headless shell opens no window for each test, which saves a third of the run. Timings ask
 * for the `whole` browser, as people use it.
 */
export function findChromium({ whole = false } = {}) {
  const browsers = [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()];
  const shells = onPath([SHELL]);
  const places = whole ? [...browsers, ...shells] : [...shells, ...browsers];
  return [process.env.CHROME_PATH, ...places].find((path) => path && existsSync(path));
}
