import type { TextSource } from '$lib/hanoi/reading/types';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { randomUUID } from 'node:crypto';
import { fstatSync, openSync, readSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError, inputChunks, nameOf, OverLimit } from './input';
import { InputError } from './usage';

const CHUNK_BYTES = 32_768;
/** Input up to this size stays in memory, and so needs no folder to write in. */
const HELD_BYTES = 4_000_000;

/** The first chunk has to hold the whole of any byte order mark. */
function* decoded(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const bytes of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

function fileSource(descriptor: number, name: string): TextSource {
  const { size, mtimeMs } = fstatSync(descriptor);
  function* bytes(): Generator<Uint8Array> {
    const chunk = new Uint8Array(CHUNK_BYTES);
    try {
      for (let position = 0; position < size;) {
        const count = readSync(descriptor, chunk, { position });
        // Every pass has to see the same text.
        const now = fstatSync(descriptor);
        if (count === 0 || now.size !== size || now.mtimeMs !== mtimeMs) {
          throw new InputError(`${name}: It changed while it was being read. Try again.`);
        }
        position += count;
        yield chunk.subarray(0, count);
      }
    } catch (error) {
      throw fileError(name, error);
    }
  }
  return { maxLength: size, chunks: () => decoded(bytes()) };
}

/** It loses its name at once, so the system removes it however the command ends. */
function openTemporary(): number {
  const path = join(tmpdir(), `towerstep-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}

/** For input that can be read only once. */
async function spooled(file: string | undefined, maxBytes: number): Promise<TextSource> {
  const spoolName = `The temporary copy of ${nameOf(file)} in ${tmpdir()}`;
  const held: Buffer[] = [];
  let size = 0;
  let spool: number | undefined;
  try {
    for await (const chunk of inputChunks(file, maxBytes)) {
      held.push(chunk);
      size += chunk.length;
      if (size <= HELD_BYTES) continue;
      spool ??= openTemporary();
      for (const bytes of held.splice(0)) writeFileSync(spool, bytes);
    }
  } catch (error) {
    throw fileError(spoolName, error);
  }
  if (spool !== undefined) return fileSource(spool, spoolName);
  const whole = Buffer.concat(held);
  return { maxLength: size, chunks: () => decoded([whole]) };
}

/** A file's text, or standard input's. What it opens stays open until the command ends. */
export async function openText(file: string | undefined, maxBytes: number): Promise<TextSource> {
  if (file === undefined) return spooled(file, maxBytes);
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size <= HELD_BYTES) return await spooled(file, maxBytes);
    if (stats.size > maxBytes) throw new OverLimit(file, maxBytes);
    return fileSource(openSync(file, 'r'), file);
  } catch (error) {
    throw fileError(file, error);
  }
}
