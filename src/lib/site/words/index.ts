import type { HanoiWords } from '$lib/hanoi/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const siteWordsFor = translations({ en, zh });
export type SiteWords<Words = HanoiWords> = Words & { readonly site: typeof en };

/** The words of a page's feature, with those of the site around it. */
export const withSiteWords = <Words extends { tag: string }>(words: Words): SiteWords<Words> => ({
  ...words,
  site: siteWordsFor(words.tag),
});
