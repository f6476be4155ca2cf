import { dev } from '$app/environment';
import { recordCached } from '$lib/engines/node/cache';
import { EngineThreads } from '$lib/engines/node/host';
import type { Lesson } from '$lib/lessons/markdown/compile';
import { readCourse, type Entry } from '$lib/lessons/markdown/course';
import { resolve } from 'node:path';

function read(): Promise<Entry<Lesson>[]> {
  const threads = new EngineThreads({
    folder: resolve('static/engines'),
    script: resolve('dist/engine-thread.js'),
  });
  return readCourse('lessons', (name, program) => recordCached(threads, name, program)).finally(
    () => threads.close(),
  );
}

let built: Promise<Entry<Lesson>[]> | undefined;

/** Read once for a build, and for every page in development, where the files change. */
export const course = (): Promise<Entry<Lesson>[]> => (built = (!dev && built) || read());
