import { DownloadError } from '../download';
import manifest from './manifest.json';

// The editor and the engines are large, so each file is stored only once it has been used.

/** Written by the build. */
export const ENGINE_FILES: Readonly<Record<string, { size: number; hash: string }>> = manifest;

/** A download from which nothing has come for this long is given up. */
const STALL_MS = 20_000;

/** A file is stored under its hash, so it lasts through every release that leaves it unchanged. */
export const storedUrl = (site: string, name: string): string =>
  `${site}engines/${name}?${encodeURIComponent(ENGINE_FILES[name]?.hash ?? '')}`;

/** A sign-in page may answer for any address, and a host may have moved on to another release. */
export async function isAsBuilt(name: string, bytes: ArrayBuffer): Promise<boolean> {
  const { size, hash } = ENGINE_FILES[name] ?? {};
  if (bytes.byteLength !== size) return false;
  // Plain HTTP has no digests, but no cache to spoil either.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return btoa(String.fromCharCode(...digest)) === hash;
}

/** Gives this release's file, or throws a `DownloadError`. */
export async function fetchEngineFile(
  site: string,
  name: string,
  stop?: AbortSignal,
  onbytes?: (count: number) => void,
): Promise<ArrayBuffer> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const awaitMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      awaitMore();
      onbytes?.(chunk.length);
      onward.enqueue(chunk);
    },
  });

  let bytes: ArrayBuffer | undefined;
  try {
    awaitMore();
    const response = await fetch(`${site}engines/${name}`, {
      // Where we store files ourselves, the browser's own copy can only be a wrong one.
      cache: isSecureContext ? 'no-store' : 'no-cache',
      signal: AbortSignal.any([stall.signal, ...(stop ? [stop] : [])]),
    });
    if (response.ok) bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch {
    // It is told below, like an error status.
  } finally {
    clearTimeout(timer);
  }
  if (!bytes) throw new DownloadError(stall.signal.aborted ? 'stalled' : 'failed', name);
  if (!(await isAsBuilt(name, bytes))) throw new DownloadError('wrong', name);
  return bytes;
}
