import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const compareWordsFor = translations({ en, zh });
