import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const linksWordsFor = translations({ en, zh });
export type LinksWords = ReturnType<typeof linksWordsFor>;
