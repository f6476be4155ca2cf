import { randomUUID } from 'node:crypto';
import { constants, rmSync, statSync, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';

type Content = Iterable<string | Uint8Array>;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Where a write to `path` would land, following links, even one to a file that is not there yet. */
export async function destinationOf(path: string): Promise<string> {
  try {
    return await fs.realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const link = await fs.readlink(path).catch(() => undefined);
  if (link === undefined) return path;
  return destinationOf(resolve(await fs.realpath(dirname(path)), link));
}

async function writeDraft(draft: string, content: Content, old: Stats | undefined): Promise<void> {
  const file = await fs.open(draft, 'wx', old?.mode);
  try {
    await fs.writeFile(file, content);
    if (old) {
      // Only root may give a file away, and others only to a group of their own.
      await file.chown(-1, old.gid).catch(() => {});
      await file.chown(old.uid, -1).catch(() => {});
      await file.chmod(old.mode);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/**
 * By way of a second file, so that a failure never leaves half an output. A link stays a link, and
 * the file keeps its mode and owner.
 */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // What /dev/stdout leads to may be a device or have no name, and cannot be replaced.
  if (old && (!old.isFile() || old.nlink === 0)) return fs.writeFile(path, content);
  if (old) await fs.access(path, constants.W_OK);

  const destination = await destinationOf(path);
  await fs.mkdir(dirname(destination), { recursive: true });
  const draft = join(dirname(destination), `.towerstep-${randomUUID()}.tmp`);
  function interrupt(signal: NodeJS.Signals): void {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of ENDING_SIGNALS) process.once(signal, interrupt);
  try {
    await writeDraft(draft, content, old);
    await fs.rename(draft, destination);
  } finally {
    await fs.rm(draft, { force: true });
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
  }
}
