import { en } from './en';
import { zh } from './zh';

/** English gives the shape, so a language that lacks a string fails the type check. */
export type Words = typeof en;

export const CATALOGUES: readonly Words[] = [en, zh];

const primaryOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

export function wordsFor(lang: string | undefined): Words {
  const primary = primaryOf(lang ?? '');
  return CATALOGUES.find(({ tag }) => primaryOf(tag) === primary) ?? en;
}
