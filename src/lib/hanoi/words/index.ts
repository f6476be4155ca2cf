import { playerWordsFor } from '$lib/player/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const hanoiWordsFor = translations({ en, zh }, playerWordsFor);
export type HanoiWords = ReturnType<typeof hanoiWordsFor>;
