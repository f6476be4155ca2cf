import { readFileSync } from 'node:fs';

/** Runs in the page, and drives the engine's worker as the sandbox does. */
async function runAll({ language, encoded, programs }) {
  const files = Object.fromEntries(
    encoded.map(([name, text]) => [name, Uint8Array.fromBase64(text).buffer]),
  );
  const { port1, port2 } = new MessageChannel();
  const endings = [];
  const next = (kind) =>
    new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => data.kind === kind && resolve(data);
      const hung = new Error(`No “${kind}” after ${endings.length} of ${programs.length} programs`);
      setTimeout(reject, 30_000, hung);
    });
  const worker = new Worker(URL.createObjectURL(new Blob([files[encoded[0][0]]])));
  worker.postMessage(files, [port2]);
  for (const [name, source] of programs) {
    await next('idle');
    port1.postMessage({ language, source, input: '' });
    endings.push([name, (await next('ending')).ending]);
  }
  worker.terminate();
  return endings;
}

/** How each of some named programs ends in one worker. The first of the files is its script. */
export function endingsInWorker(page, language, files, programs) {
  const encoded = files.map((name) => [name, readFileSync(`build/engines/${name}`, 'base64')]);
  return page.evaluate(runAll, { language, encoded, programs });
}
