import type { Program } from '$lib/recording/events';
import { fileText, readFile } from '$lib/recording/file';
import envPaths from 'env-paths';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../stored/manifest.json';
import type { EngineThreads } from './host';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

async function store(folder: string, key: string, text: string): Promise<void> {
  await fs.mkdir(folder, { recursive: true, mode: 0o700 });
  await fs.writeFile(join(folder, key), text);
  for (const name of await fs.readdir(folder)) {
    const { mtimeMs } = await fs.stat(join(folder, name));
    if (Date.now() - mtimeMs > KEPT_MS) await fs.rm(join(folder, name));
  }
}

/**
 * A program's recording, as a file's text. One that this release has made before is not made again,
 * so that an edit to a lesson's prose runs nothing. Without a cache to write to, it is only slower.
 */
export async function recordCached(
  threads: EngineThreads,
  name: string,
  program: Program,
): Promise<string> {
  const folder = join(envPaths('towerstep', { suffix: '' }).cache, 'recordings');
  const key = createHash('sha256')
    .update(JSON.stringify([manifest, name, program]))
    .digest('hex');
  try {
    const text = await fs.readFile(join(folder, key), 'utf8');
    readFile(text);
    return text;
  } catch {
    const recording = await threads.record(program);
    const text = fileText(name, recording);
    // A busy machine may be the cause of any other ending.
    if (/^(finished|error)$/.test(recording.ending.kind))
      await store(folder, key, text).catch(() => undefined);
    return text;
  }
}
