/** Whether an address can only be opened on this computer. */
export const isLocal = (address: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** URLs allow more, such as commas and empty labels, which lead nowhere. */
const HOST = /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/;
/** With a dot, and an ending that is no file's: `example.edu`, but not `foo` or `index.html`. */
const DOMAIN = /^([\w-]+\.)+(?!html?$)[a-z][a-z\d-]+\.?$/;
/** `localhost`, an IP address in full, or any one word with a port. */
const MACHINE = /^(localhost|\d+(\.\d+){3}|\[[\da-f:.]+\]|[a-z][\w-]*(?=:\d))(:\d+)?([/?#]|$)/i;

/** An address with its scheme. Without one, a bare word is more likely a slip than an intranet host. */
function withScheme(typed: string): string | undefined {
  if (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed)) return typed;
  // Such a machine seldom has a certificate.
  if (MACHINE.test(typed)) return `http://${typed}`;
  const url = URL.parse(`https://${typed}`);
  // With a name before the host it is an email address.
  return url && DOMAIN.test(url.hostname) && !url.username ? url.href : undefined;
}

/** The site's folder, from its address as someone types or pastes it. Undefined if it is none. */
export function readSiteAddress(text: string): string | undefined {
  const typed = text.trim();
  const url = /\s/.test(typed) ? null : URL.parse(withScheme(typed) ?? '');
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return undefined;
  if (!HOST.test(url.hostname)) return undefined;
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '') + '/';
}
