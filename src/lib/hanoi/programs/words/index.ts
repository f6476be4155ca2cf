import { hanoiWordsFor } from '$lib/hanoi/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const moveWordsFor = translations({ en, zh }, hanoiWordsFor);
export type MoveWords = ReturnType<typeof moveWordsFor>;
