import { PROGRAM_LANGUAGES, type ProgramLanguage } from '$lib/recording/events';
import { oneOf } from '$lib/settings/parsers';
import { Mistake } from './report';

const LANGUAGE = oneOf(PROGRAM_LANGUAGES, {
  ...{ py: 'python', python3: 'python', js: 'javascript', node: 'javascript' },
  ...{ 'c++': 'cpp', cxx: 'cpp', cc: 'cpp' },
} as const);
export const LANGUAGES = 'python, javascript, c, cpp or java';

/** @throws Mistake */
export function languageNamed(name: string): ProgramLanguage {
  const language = LANGUAGE.read(name);
  if (language) return language;
  throw new Mistake(`“${name}” is not a language that can be played. Use ${LANGUAGES}.`);
}

/** @throws Mistake */
export const languagesIn = (list: string | undefined): ProgramLanguage[] | undefined =>
  list?.match(/[^\s,]+/g)?.map(languageNamed);
