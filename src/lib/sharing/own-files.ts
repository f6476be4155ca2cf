import { PLAYER_SCRIPT } from './scripts';

/** Each of our pages loads one of these. */
const SIGNS_OF_OUR_PAGES = ['app/immutable/', PLAYER_SCRIPT];

/**
 * False for an error, and for the sign-in page with which some networks answer everything. It does
 * not compare hashes, because hosts may add to a page or minify a script.
 */
export async function isOurs(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!url.endsWith('/')) return !response.headers.get('content-type')?.includes('html');
  const html = await response.clone().text();
  return SIGNS_OF_OUR_PAGES.some((sign) => html.includes(sign));
}

export async function fetchOwn(url: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (await isOurs(url, response)) return response;
  throw new Error(`${url}: ${response.ok ? 'another page answered' : response.status}`);
}
