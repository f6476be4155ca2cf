import { uiWordsFor } from '$lib/ui/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const settingsWordsFor = translations({ en, zh }, uiWordsFor);
