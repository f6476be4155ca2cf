import { moveWordsFor } from '$lib/hanoi/programs/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const workbenchWordsFor = translations({ en, zh }, moveWordsFor);
export type WorkbenchWords = ReturnType<typeof workbenchWordsFor>;
