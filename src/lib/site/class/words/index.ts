import { challengeWordsFor } from '$lib/challenges/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const classWordsFor = translations({ en, zh }, challengeWordsFor);

export type ClassWords = ReturnType<typeof classWordsFor>;
