import { en } from './en';

/** English gives the shape, so a language that lacks a string fails the type check. */
export type Words = typeof en;

const CATALOGUES: readonly Words[] = [en];

export function wordsFor(lang: string | undefined): Words {
  const primary = lang?.toLowerCase().split(/[-_]/)[0];
  return CATALOGUES.find(({ tag }) => tag === primary) ?? en;
}
