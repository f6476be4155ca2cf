import { expect, test } from '@playwright/test';
import { deepJavaScript } from '../support/deep-javascript.js';
import { endingsInWorker } from '../support/engine-worker.js';

const FILES = ['javascript.js', 'quickjs.wasm', 'javascript-inside.js', 'node-util.js'];

test('JavaScript goes 500 calls deep on a worker’s small stack', async ({ page }) => {
  const programs = deepJavaScript(500);
  expect(await endingsInWorker(page, 'javascript', FILES, programs)).toEqual(
    programs.map(([name]) => [name, { kind: 'finished' }]),
  );
});
