import { exerciseWordsFor } from '$lib/exercises/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const lessonWordsFor = translations({ en, zh }, exerciseWordsFor);
export type LessonWords = ReturnType<typeof lessonWordsFor>;
