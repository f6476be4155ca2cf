import type { Download } from '../download';
import { sum } from 'd3';
import { engineCacheName } from './caches';
import { ENGINE_FILES, fetchEngineFile, storedUrl } from './files';

/** Where storage is denied there is no cache, and everything comes from the network. */
async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

/** The page stores these itself, since on a first visit the service worker may not be running yet. */
export function downloader(site: string): Download {
  return async (names, onprogress, stop) => {
    const failure = new AbortController();
    const ended = AbortSignal.any([stop, failure.signal]);
    const total = sum(names, (name) => ENGINE_FILES[name]?.size);
    let arrived = 0;
    const count = (bytes: number): void => {
      if (!ended.aborted) onprogress((arrived += bytes) / total);
    };

    async function get(name: string): Promise<ArrayBuffer> {
      const cache = await openCache(engineCacheName(new URL(site).pathname));
      const stored = await (await cache?.match(storedUrl(site, name)))?.arrayBuffer();
      if (stored) {
        count(stored.byteLength);
        return stored;
      }
      const bytes = await fetchEngineFile(site, name, ended, count);
      // Full storage only means fetching it again.
      await cache?.put(storedUrl(site, name), new Response(bytes)).catch(() => undefined);
      return bytes;
    }

    count(0);
    // One failure ends the other files too.
    return Promise.all(names.map(get)).finally(() => failure.abort());
  };
}
