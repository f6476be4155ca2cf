// Takes the docs' pictures from the built site.
import { chromium } from '@playwright/test';
import { findChromium } from '../tests/support/chromium.js';
import { serveSite } from '../tests/support/command.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

const SCENES = {
  async home(page, url) {
    await page.goto(url);
    await press(page, 'Don’t care how');
  },
  async lesson(page, url) {
    await page.goto(`${url}lessons/sorting/`);
    await press(page, 'sort the left half');
    await page
      .locator('.driven')
      .first()
      .evaluate((group) => group.scrollIntoView({ block: 'center' }));
  },
  async code(page, url) {
    await page.goto(`${url}code/?example=merge-sort&code=java`);
    await press(page, 'Run');
    await press(page, 'Don’t care how');
  },
  async challenge(page, url) {
    await page.goto(`${url}practice/?challenge=tree-height&code=javascript`);
    await page.locator('.cm-content').fill(`function treeHeight(root) {
  if (root === null) return 0;
  return 1 + treeHeight(root.left) + treeHeight(root.right);
}`);
    await press(page, 'Check');
    await page.locator('[data-result]').waitFor();
  },
};

const { url, stop } = await serveSite();
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, show] of Object.entries(SCENES)) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    reducedMotion: 'reduce',
  });
  await show(page, url);
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: `docs/pictures/${name}.png`, animations: 'disabled' });
}
await browser.close();
stop();
