import { BACKTRACKING } from './backtracking';
import { HALVING } from './halving';
import { HANOI } from './hanoi';
import { LINKED } from './linked';
import { LISTS } from './lists';
import { MEMOISING } from './memoising';
import { NUMBERS } from './numbers';
import { STRINGS } from './strings';
import { TREES } from './trees';
import { oneOf } from '$lib/settings/parsers';

/** In rising order. Links and progress use the challenges' names. */
export const TOPICS = {
  numbers: NUMBERS,
  strings: STRINGS,
  lists: LISTS,
  halving: HALVING,
  linked: LINKED,
  trees: TREES,
  backtracking: BACKTRACKING,
  memoising: MEMOISING,
  hanoi: HANOI,
};
export type Topic = keyof typeof TOPICS;

export const BUILT_IN = Object.values(TOPICS).flat();
export type BuiltIn = (typeof BUILT_IN)[number];

export const BUILT_IN_NAMES = BUILT_IN.map(({ name }) => name);

export const builtInNamed = (text: string): BuiltIn | undefined =>
  BUILT_IN.find(({ name }) => name === oneOf(BUILT_IN_NAMES).read(text.trim()));
