/// <reference lib="webworker" />
import { cachePrefix, engineCacheName, siteCacheName } from '$lib/engines/stored/caches';
import { dropOutdatedEngines, renewEngines } from '$lib/engines/stored/renew';
import { fetchOwn, isOurs } from '$lib/sharing/own-files';
import { base, build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const FOLDER = `${base}/`;
const SITE = location.origin + FOLDER;
const CACHE = siteCacheName(FOLDER, version);
/** On a network this slow, the stored copy is the better answer. */
const PATIENCE_MS = 3000;

const asFolder = (path: string): string => path.replace(/index\.html$/, '');
const STORED = new Set(
  [...build, ...files, ...prerendered]
    .map(asFolder)
    .filter((path) => !path.startsWith(`${FOLDER}engines/`)),
);

// The cache is written here alone, and the release takes over only once all of it has been stored.
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...STORED].map(async (path) => cache.put(path, await fetchOwn(path, { cache: 'no-cache' }))),
  );
  await renewEngines(SITE);
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  const ours = [CACHE, engineCacheName(FOLDER)];
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix(FOLDER)) && !ours.includes(name),
  );
  await Promise.all([...others.map((name) => caches.delete(name)), dropOutdatedEngines(SITE)]);
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  const stored = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  // These are named by their content. The rest ask the network first, so a new release shows at once.
  if (build.includes(path)) return stored;
  const fresh = fetch(request).then(
    async (response) => {
      // A sign-in page is shown where a page was asked for, since the visitor may need it.
      const usable =
        request.mode === 'navigate' ? response.status < 500 : await isOurs(path, response);
      return usable ? response : stored;
    },
    () => stored,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([fresh, late]);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (event.request.method !== 'GET' || origin !== location.origin) return;
  const path = asFolder(pathname);
  if (STORED.has(path)) event.respondWith(answer(event.request, path));
  else if (STORED.has(`${path}/`)) event.respondWith(Response.redirect(`${path}/${search}`));
});
