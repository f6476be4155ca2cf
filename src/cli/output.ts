import { fstatSync, writeFileSync } from 'node:fs';
import { fileError } from './input';

const STDOUT = 1;
const BATCH_CHARACTERS = 32_768;

export const isClosedPipe = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'EPIPE';

async function write(text: string): Promise<void> {
  // Node's stream overlooks a write to a file that the disk only had room for part of.
  if (fstatSync(STDOUT).isFile()) return writeFileSync(STDOUT, text);
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes to standard output no faster than it is read. `console.log` would hide a failure. */
export async function print(chunks: Iterable<string>): Promise<void> {
  // A failure also reaches the write's callback, and is dealt with there.
  process.stdout.once('error', () => {});
  let batch = '';
  try {
    for (const chunk of chunks) {
      batch += chunk;
      if (batch.length < BATCH_CHARACTERS) continue;
      await write(batch);
      batch = '';
    }
    if (batch) await write(batch);
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if (!isClosedPipe(error)) throw fileError('standard output', error);
  }
}

export const printLine = (text: string): Promise<void> => print([`${text}\n`]);
