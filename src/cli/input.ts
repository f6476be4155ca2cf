import { exact } from '$lib/ui/numbers';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError } from './usage';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ELOOP: 'Its links go round in a circle.',
  ENOSPC: 'There is no space left on the disk.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file would be larger than this system allows.',
  EROFS: 'The disk is read-only.',
  EBADF: 'It is not open for this use.',
};

export function fileError(file: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`${file}: ${REASONS[code] ?? message}`);
}

export const nameOf = (file: string | undefined): string => file ?? 'standard input';

export class OverLimit extends InputError {
  constructor(name: string, maxBytes: number) {
    super(`${name}: It is over the limit of ${exact(maxBytes)} bytes.`);
  }
}

/** A file's bytes, or standard input's. It stops reading at the limit, so endless input ends too. */
export async function* inputChunks(
  file: string | undefined,
  maxBytes: number,
): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > maxBytes) throw new OverLimit(nameOf(file), maxBytes);
      yield chunk;
    }
  } catch (error) {
    throw fileError(nameOf(file), error);
  }
}

export const readInput = (file: string | undefined, maxBytes: number): Promise<Uint8Array> =>
  buffer(inputChunks(file, maxBytes));
