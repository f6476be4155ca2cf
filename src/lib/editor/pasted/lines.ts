import { languageOfText } from '$lib/engines/languages';
import { maskedSource, tokensOf } from '$lib/recording/tokens';
import type { ProgramLanguage } from '$lib/recording/events';

/** A line keeps the number that it was pasted with, whatever is taken out before it. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Takes one thing out of a pasted program. Lines that do not have it come back as they were. */
export type Mender = (lines: readonly Line[], language: ProgramLanguage) => readonly Line[];

/** Characters that take no room, for use in a character class. */
export const INVISIBLE = String.raw`\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff`;
/** A pattern for a space of any kind. */
export const SPACE = String.raw`[\s${INVISIBLE}]`;

const BLANK = new RegExp(`^${SPACE}*$`);
export const isBlank = (text: string): boolean => BLANK.test(text);

export const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');

export const indentWidth = (text: string): number => text.length - text.trimStart().length;

/** `change` has to keep the number of lines. */
export function rewritten(lines: readonly Line[], change: (source: string) => string): Line[] {
  const texts = change(joined(lines)).split('\n');
  return lines.map(({ number }, index) => ({ number, text: texts[index] ?? '' }));
}

/** For each line, whether it starts outside every string and comment. */
export function startsInCode(lines: readonly Line[], language: ProgramLanguage): boolean[] {
  const breaks = tokensOf(joined(lines), language).flatMap(({ kind, text }) =>
    Array.from(text.matchAll(/\n/g), () => kind === 'code'),
  );
  return [true, ...breaks];
}

/** For each line, whether it starts inside a string, a comment or brackets, where anything may be. */
export function startsEnclosed(lines: readonly Line[], language: ProgramLanguage): boolean[] {
  const inCode = startsInCode(lines, language);
  let depth = 0;
  return maskedSource(joined(lines), language)
    .split('\n')
    .map((code, index) => {
      const isEnclosed = depth > 0 || !inCode[index];
      depth += code.split(/[([{]/).length - code.split(/[)\]}]/).length;
      return isEnclosed;
    });
}

/** The language that the lines look like, whatever spaces they have. */
export const languageOfLines = (lines: readonly Line[]): ProgramLanguage | undefined =>
  languageOfText(
    joined(lines.filter(({ text }) => !isBlank(text)))
      .normalize('NFKC')
      .replace(new RegExp(`[${INVISIBLE}]`, 'g'), ''),
  );
