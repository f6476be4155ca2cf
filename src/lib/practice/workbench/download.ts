import type { Download } from '$lib/programs/engines';
import { sum } from 'd3';

/** Where storage is denied there is no cache, and everything comes from the network. */
async function openCache(name: string): Promise<Cache | undefined> {
  try {
    return await caches.open(name);
  } catch {
    return undefined;
  }
}

/**
 * The page keeps these itself, and does not leave it to the service worker, which on a first visit
 * may not be running yet. `cacheName` names the release, so a page never gets another's engine.
 */
export function downloader(folder: string, cacheName: string): Download {
  async function get(name: string, onbytes: (count: number) => void): Promise<ArrayBuffer> {
    const cache = await openCache(cacheName);
    const stored = await cache?.match(folder + name);
    const response = stored ?? (await fetch(folder + name, { cache: 'no-cache' }));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        onbytes(chunk.length);
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    // A full disk only means fetching it again.
    if (!stored) await cache?.put(folder + name, new Response(bytes)).catch(() => undefined);
    return bytes;
  }

  return async (names, onprogress) => {
    onprogress(0);
    const sizes: Record<string, number> = await new Response(
      await get('sizes.json', () => undefined),
    ).json();
    const total = sum(names, (name) => sizes[name]);
    let arrived = 0;
    return Promise.all(
      names.map((name) => get(name, (count) => onprogress((arrived += count) / total))),
    );
  };
}
