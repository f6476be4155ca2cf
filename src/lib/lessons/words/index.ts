import { wordsFor, type Words } from '$lib/hanoi/words';
import { course as en } from '$lib/exercises/words/en';
import { course as zh } from '$lib/exercises/words/zh';

/** The words of exercises and lessons. They are kept apart so that the player's script stays small. */
export type Course = typeof en;
export type CourseWords = Words & Course;

const COURSES: readonly Course[] = [en, zh];

export function courseWordsFor(lang: string | undefined): CourseWords {
  const words = wordsFor(lang);
  return { ...words, ...(COURSES.find(({ tag }) => tag === words.tag) ?? en) };
}
