import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { deepJavaScript } from '../support/deep-javascript.js';

const FILES = ['javascript.js', 'quickjs.wasm', 'javascript-inside.js', 'node-util.js'];

/** Runs in the page, and drives the engine's worker as the sandbox does. */
async function endingsOf({ encoded, programs }) {
  const files = Object.fromEntries(
    encoded.map(([name, text]) => [name, Uint8Array.fromBase64(text).buffer]),
  );
  const { port1, port2 } = new MessageChannel();
  const next = (kind) =>
    new Promise((resolve) => (port1.onmessage = ({ data }) => data.kind === kind && resolve(data)));
  new Worker(URL.createObjectURL(new Blob([files['javascript.js']]))).postMessage(files, [port2]);
  await next('idle');
  const endings = [];
  for (const [name, source] of programs) {
    port1.postMessage({ language: 'javascript', source, input: '' });
    endings.push([name, (await next('ending')).ending.kind]);
  }
  return endings;
}

test('JavaScript goes 500 calls deep on a worker’s small stack', async ({ page }) => {
  const encoded = FILES.map((name) => [name, readFileSync(`build/engines/${name}`, 'base64')]);
  const programs = deepJavaScript(500);
  expect(await page.evaluate(endingsOf, { encoded, programs })).toEqual(
    programs.map(([name]) => [name, 'finished']),
  );
});
