import { recordedWordsFor } from '$lib/player/recorded/words';
import { translations } from '$lib/ui/translations';
import { en } from './en';
import { zh } from './zh';

export const challengeWordsFor = translations({ en, zh }, recordedWordsFor);

export type ChallengeWords = ReturnType<typeof challengeWordsFor>;
