import { ENGINES } from '../languages';
import { cachePrefix, engineCacheName } from './caches';
import { ENGINE_FILES, fetchEngineFile, isAsBuilt, storedUrl } from './files';

// What the service worker does so that a language that worked offline still does after a release.

const nameOf = ({ url }: Request): string => new URL(url).pathname.replace(/.*\//, '');

/** Everything that any release has stored, by name. Some kept a cache for each release. */
async function storedFiles(folder: string): Promise<Map<string, Response | undefined>> {
  const files = new Map<string, Response | undefined>();
  for (const cacheName of await caches.keys()) {
    if (!cacheName.startsWith(cachePrefix(folder)) || !cacheName.endsWith(' engines')) continue;
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys())
      files.set(nameOf(request), await cache.match(request));
  }
  return files;
}

/** Stores this release's files for whatever has been used, and fetches only those that differ. */
export async function renewEngines(site: string): Promise<void> {
  const { pathname } = new URL(site);
  const stored = await storedFiles(pathname);
  const needed = Object.values(ENGINES).flatMap(({ script, others }) =>
    stored.has(script) ? others : [],
  );
  for (const name of new Set([...stored.keys(), ...needed])) {
    const cache = await caches.open(engineCacheName(pathname));
    if (!ENGINE_FILES[name] || (await cache.match(storedUrl(site, name)))) continue;
    const old = await stored.get(name)?.arrayBuffer();
    const bytes = old && (await isAsBuilt(name, old)) ? old : await fetchEngineFile(site, name);
    await cache.put(storedUrl(site, name), new Response(bytes));
  }
}

export async function dropOutdatedEngines(site: string): Promise<void> {
  const cacheName = engineCacheName(new URL(site).pathname);
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (request.url !== storedUrl(site, nameOf(request))) await cache.delete(request);
  }
}
