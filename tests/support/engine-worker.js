import { readFileSync } from 'node:fs';

/** Runs in the page, and drives the engine's worker as the sandbox does. */
async function runAll({ language, encoded, programs }) {
  const files = Object.fromEntries(
    encoded.map(([name, text]) => [name, Uint8Array.fromBase64(text).buffer]),
  );
  const { port1, port2 } = new MessageChannel();
  const next = (kind) =>
    new Promise((resolve) => (port1.onmessage = ({ data }) => data.kind === kind && resolve(data)));
  new Worker(URL.createObjectURL(new Blob([files[encoded[0][0]]]))).postMessage(files, [port2]);
  const endings = [];
  for (const [name, source] of programs) {
    await next('idle');
    port1.postMessage({ language, source, input: '' });
    endings.push([name, (await next('ending')).ending]);
  }
  return endings;
}

/** How each of some named programs ends in one worker. The first of the files is its script. */
export function endingsInWorker(page, language, files, programs) {
  const encoded = files.map((name) => [name, readFileSync(`build/engines/${name}`, 'base64')]);
  return page.evaluate(runAll, { language, encoded, programs });
}
