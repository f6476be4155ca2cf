import { hanoiWordsFor } from '$lib/hanoi/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const exerciseWordsFor = translations({ en, zh }, hanoiWordsFor);
export type ExerciseWords = ReturnType<typeof exerciseWordsFor>;
