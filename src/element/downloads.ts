import { downloader } from '$lib/engines/stored/downloader';
import { packedDownloader } from '$lib/engines/stored/packed';

const script = document.currentScript;
const folder =
  URL.parse('.', (script instanceof HTMLScriptElement && script.src) || location.href)?.href ?? '';

/** The editor and the engines, from beside our script or from inside the page. */
export const packedDownload = packedDownloader(folder, script?.nonce ?? '');

/** On the site itself they are stored, for use offline. */
export const storedDownload = downloader(folder);
