import { recall, remember } from '$lib/ui/storage';
import { namedIn } from '$lib/settings/read';
import { hanoiWordsFor } from '$lib/hanoi/words';

const KEY = 'towerstep:lang:1';

/** What the visitor last switched to, or else the browser's. A link's `lang` comes before both. */
export const preferredLanguage = (): string => recall('localStorage', KEY) ?? navigator.language;

export const preferLanguage = (lang: string): void => void remember('localStorage', KEY, lang);

export const pageLanguage = (): string =>
  namedIn(new URLSearchParams(location.search), ['lang']).lang?.trim() || preferredLanguage();

/** What a link to another page needs, to open in the same language. */
export const keepingLanguage = ({ tag }: { tag: string }): { lang?: string } =>
  hanoiWordsFor(preferredLanguage()).tag === tag ? {} : { lang: tag };

export function reopenIn(lang: string): void {
  const url = new URL(location.href);
  url.searchParams.set('lang', lang);
  location.replace(url);
}
