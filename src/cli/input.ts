import { exact } from '$lib/words/numbers';
import { createReadStream } from 'node:fs';
import { InputError } from './usage';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'Permission is denied.',
};

export function fileError(file: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`${file}: ${REASONS[code] ?? message}`);
}

/** A file's bytes, or standard input's. It stops reading at the limit, so endless input ends too. */
export async function readInput(file: string | undefined, maxBytes: number): Promise<Uint8Array> {
  const name = file ?? 'standard input';
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(name, error);
  }
  if (size > maxBytes)
    throw new InputError(`${name}: It is over the limit of ${exact(maxBytes)} bytes.`);
  return Buffer.concat(chunks);
}
