/** The language of the page around an element, or else the browser's. */
export const languageAround = (element: Element): string =>
  (element.parentElement?.closest('[lang]') ?? document.documentElement).getAttribute('lang') ||
  navigator.language;

export const attributesOf = (element: Element): [string, string][] =>
  [...element.attributes].map(({ name, value }) => [name, value]);

/** A page that embeds several snippets loads our scripts several times. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** Until then, an element's text may be only partly there, and its listeners not yet added. */
export const pageParsed = (): Promise<unknown> =>
  document.readyState === 'loading'
    ? new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve))
    : Promise.resolve();

/** Undefined for anything that a click would run instead of opening. */
export function webAddress(text: string | null): string | undefined {
  const url = text?.trim() ? URL.parse(text, document.baseURI) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}
