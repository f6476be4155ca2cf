import { checkWordsFor, type CheckWords } from '$lib/hanoi/reading/words';
import { courseWordsFor, type CourseWords } from '$lib/lessons/words';
import { workbench as en } from './en';
import { workbench as zh } from './zh';

/** The words of the pages that take a learner's own work. No embedded script carries them. */
export type Workbench = typeof en;
export type WorkbenchWords = CourseWords & Workbench & { readonly check: CheckWords };

const CATALOGUES: readonly Workbench[] = [en, zh];

export function workbenchWordsFor(lang: string | undefined): WorkbenchWords {
  const words = courseWordsFor(lang);
  const own = CATALOGUES.find(({ tag }) => tag === words.tag) ?? en;
  return { ...words, ...own, check: checkWordsFor(lang) };
}
