import { uiWordsFor } from '$lib/ui/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const editorWordsFor = translations({ en, zh }, uiWordsFor);
