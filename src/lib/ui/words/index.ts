import { translations } from '../translations';
import { en } from './en';
import { zh } from './zh';

export const uiWordsFor = translations({ en, zh });
export type UiWords = ReturnType<typeof uiWordsFor>;
