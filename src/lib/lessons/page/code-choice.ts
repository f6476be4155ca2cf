import { preferredCode } from '$lib/challenges/drafts';
import type { ProgramLanguage } from '$lib/recording/events';

/** The programming languages that a lesson was built in. */
export const codesOf = (article: HTMLElement): ProgramLanguage[] =>
  (article.dataset.codes?.split(',') ?? []) as ProgramLanguage[];

/** The first of those that the lesson has, of the one just chosen and the reader's usual one. */
export function codeFor(
  article: HTMLElement,
  chosen?: ProgramLanguage,
): ProgramLanguage | undefined {
  const codes = codesOf(article);
  return [chosen, preferredCode(), ...codes].find((code) => code && codes.includes(code));
}

/** Puts one language's blocks in the place of the first's, and drops the others. */
export function showCode(article: HTMLElement, code: ProgramLanguage | undefined): void {
  for (const version of article.querySelectorAll<HTMLTemplateElement>(':scope > template')) {
    if (version.dataset.code === code) version.previousElementSibling?.replaceWith(version.content);
    version.remove();
  }
}
