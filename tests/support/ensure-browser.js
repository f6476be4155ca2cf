import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const isRoot = process.getuid?.() === 0;
const sudo = isRoot ? '' : 'sudo ';
const INSTALLERS = [
  `npx playwright install --no-shell chromium${isRoot ? ' && npx playwright install-deps chromium' : ''}`,
  `${sudo}apt-get update && ${sudo}apt-get install -y chromium`,
];

for (const command of INSTALLERS) {
  if (findChromium()) break;
  console.log(`No Chrome or Chromium found. Trying: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env, timeout: 300_000 });
}

if (!findChromium()) {
  console.error('Could not install a browser. Install Chrome, or set CHROME_PATH to one.');
  process.exit(1);
}
