import { wordsFor } from '$lib/hanoi/words';
import { check as en } from './en';
import { check as zh } from './zh';

/** The words for reading and judging move lists, which the page and the command share. */
export type CheckWords = typeof en;

const CATALOGUES: readonly CheckWords[] = [en, zh];

export function checkWordsFor(lang: string | undefined): CheckWords {
  const words = wordsFor(lang);
  return CATALOGUES.find(({ tag }) => tag === words.tag) ?? en;
}
