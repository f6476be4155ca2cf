import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export type RowWords = typeof en;

export const rowWordsFor = translations({ en, zh });
