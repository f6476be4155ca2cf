import { checkWordsFor, type CheckWords } from './check';
import { courseWordsFor, type CourseWords } from './course';
import { workbench as en } from './en/workbench';
import { workbench as zh } from './zh/workbench';

/** The words of the pages that take a learner's own work. No embedded script carries them. */
export type Workbench = typeof en;
export type WorkbenchWords = CourseWords & Workbench & { readonly check: CheckWords };

const CATALOGUES: readonly Workbench[] = [en, zh];

export function workbenchWordsFor(lang: string | undefined): WorkbenchWords {
  const words = courseWordsFor(lang);
  const own = CATALOGUES.find(({ tag }) => tag === words.tag) ?? en;
  return { ...words, ...own, check: checkWordsFor(lang) };
}
