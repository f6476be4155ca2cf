import { settingsWordsFor } from '$lib/settings/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const playerWordsFor = translations({ en, zh }, settingsWordsFor);
export type PlayerWords = ReturnType<typeof playerWordsFor>;
