import { withImages } from '$lib/lessons/markdown/images';
import { LessonError } from '$lib/lessons/markdown/report';
import { escapeHtml, inlineScript, plainPage } from '$lib/sharing/html';
import { randomUUID } from 'node:crypto';
import { unwatchFile, watchFile, type Stats } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { pageOf, readLesson, type LessonOptions } from './lesson';
import { InputError } from './usage';

/** Polling, unlike watching, survives editors that save by replacing the file. */
const POLL_MS = 200;

const reloader = (version: string): string =>
  inlineScript(
    `new EventSource('changes').onmessage = ({ data }) => data !== '${version}' && location.reload()`,
  );

const mistakesPage = (mistakes: string, script: string): string =>
  plainPage({
    title: 'This lesson has mistakes',
    lang: 'en',
    css: 'body{margin:2em;font-family:sans-serif}pre{font-size:1rem;white-space:pre-wrap}',
    main: `<h1>This lesson has mistakes</h1><pre>${escapeHtml(mistakes)}</pre><p>Save the file, and this page reloads.</p>`,
    script,
  });

/** Returns a function that says which files to watch from then on. They need not exist yet. */
function watcher(onChange: () => void): (paths: readonly string[]) => void {
  let watched = new Set<string>();
  function listener(now: Stats, before: Stats): void {
    // A file that is missing is reported once at the start, with no times at all.
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) onChange();
  }
  return (paths) => {
    const wanted = new Set(paths);
    for (const path of watched) if (!wanted.has(path)) unwatchFile(path, listener);
    for (const path of wanted) {
      if (!watched.has(path)) watchFile(path, { interval: POLL_MS, persistent: false }, listener);
    }
    watched = wanted;
  };
}

/**
 * Serves one lesson and nothing else, built afresh for each visit. A page reloads when the lesson or
 * one of its images or programs is saved.
 */
export function preview(file: string, options: LessonOptions): RequestListener {
  const listeners = new Set<ServerResponse>();
  let version = randomUUID();
  const announce = (response: ServerResponse): boolean => response.write(`data: ${version}\n\n`);
  const watch = watcher(() => {
    version = randomUUID();
    listeners.forEach(announce);
  });
  watch([file]);

  async function page(): Promise<Iterable<string>> {
    const script = reloader(version);
    try {
      const lesson = await readLesson(file, options);
      watch([file, ...lesson.images.map(({ path }) => path), ...lesson.programFiles]);
      return withImages(pageOf(lesson, { extraScript: script }), lesson.images);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error.cause instanceof LessonError) watch([file, ...error.cause.paths]);
      console.error(error.message);
      return [mistakesPage(error.message, script)];
    }
  }

  return async (request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (path === '/changes') {
      announce(response.writeHead(200, { 'content-type': 'text/event-stream' }));
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (path === '/') {
      const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      // A browser that reloads again drops the page that it was being sent.
      await pipeline(await page(), response.writeHead(200, headers)).catch(() => {});
    } else response.writeHead(404).end('Not found');
  };
}
