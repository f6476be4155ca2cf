import { playerWordsFor } from '$lib/player/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const recordedWordsFor = translations({ en, zh }, playerWordsFor);
export type RecordedWords = ReturnType<typeof recordedWordsFor>;
