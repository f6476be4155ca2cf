import { escapeHtml, inlineScript, plainPage } from '$lib/sharing/html';
import { randomUUID } from 'node:crypto';
import { watchFile } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { pageOf, readLesson } from './lesson';
import { InputError } from './usage';

/** Polling, unlike watching, survives editors that save by replacing the file. */
const POLL_MS = 200;

const reloader = (version: string): string =>
  inlineScript(
    `new EventSource('changes').onmessage = ({ data }) => data !== '${version}' && location.reload()`,
  );

/** Serves one lesson and nothing else, built afresh for each visit. A page reloads when it is saved. */
export function preview(file: string, lang: string | undefined): RequestListener {
  const listeners = new Set<ServerResponse>();
  let version = randomUUID();
  const announce = (response: ServerResponse): boolean => response.write(`data: ${version}\n\n`);
  watchFile(file, { interval: POLL_MS, persistent: false }, () => {
    version = randomUUID();
    listeners.forEach(announce);
  });

  async function page(): Promise<string> {
    const script = reloader(version);
    try {
      return pageOf(await readLesson(file, lang), { extraScript: script });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      return plainPage({
        title: 'This lesson has mistakes',
        lang: 'en',
        css: 'body{margin:2em;font-family:sans-serif}pre{font-size:1rem;white-space:pre-wrap}',
        main: `<h1>This lesson has mistakes</h1><pre>${escapeHtml(error.message)}</pre><p>Save the file, and this page reloads.</p>`,
        script,
      });
    }
  }

  return async (request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (path === '/changes') {
      announce(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (path === '/') {
      const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      response.writeHead(200, headers).end(await page());
    } else response.writeHead(404).end('Not found');
  };
}
