import { fromBase64Url } from '$lib/recording/base64url';
import { DownloadError, type Download } from '../download';
import { ENGINE_FILES } from './files';

/** In the site's folder. Each is a script that puts its file, gzipped, into a table under its hash. */
export const packedName = (name: string): string => `engines/packed/${name}.js`;

const packedFile = (name: string): string | undefined =>
  Reflect.get(self, 'towerstep_files')?.[ENGINE_FILES[name]?.hash ?? ''];

/** For a page on another origin, or one that is a file: a script loads there, and a fetch does not. Nothing is stored. */
export function packedDownloader(site: string, nonce: string): Download {
  const loading = new Map<string, Promise<unknown>>();

  function load(name: string): Promise<unknown> {
    return new Promise((resolve) => {
      const script = Object.assign(document.createElement('script'), {
        src: site + packedName(name),
        nonce,
      });
      script.onload = script.onerror = resolve;
      document.head.append(script);
    }).finally(() => loading.delete(name));
  }

  async function get(name: string): Promise<ArrayBuffer> {
    if (!packedFile(name) && !loading.has(name)) loading.set(name, load(name));
    await loading.get(name);
    const packed = packedFile(name);
    if (!packed) throw new DownloadError('failed', packedName(name));
    const bytes = new Blob([fromBase64Url(packed)]).stream();
    return new Response(bytes.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  }

  return (names) => Promise.all(names.map(get));
}
