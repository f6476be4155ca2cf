import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/support/chromium.js';
import { FULL } from './tests/support/sample.js';

export default defineConfig({
  testDir: 'tests/browser',
  grepInvert: FULL ? undefined : /@long/,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // Storing the whole site for each test costs a quarter of the run. Tests that need it allow it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
