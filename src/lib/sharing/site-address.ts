/** Whether an address can only be opened on this computer. */
export const isLocal = (address: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** The site's folder, from its address as someone types or pastes it. Undefined if it is none. */
export function readSiteAddress(text: string): string | undefined {
  const typed = text.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed);
  const url = /\s/.test(typed) ? null : URL.parse(hasScheme ? typed : `https://${typed}`);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return undefined;
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '') + '/';
}
