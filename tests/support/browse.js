import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';

/** For a test outside Playwright's own runner: a page that is closed when `use` has finished. */
export async function withPage(use) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await use(await browser.newPage({ serviceWorkers: 'block' }));
  } finally {
    await browser.close();
  }
}
