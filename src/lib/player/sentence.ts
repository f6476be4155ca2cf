/** A sentence's text, its stressed end, and an optional invitation to press something. */
export interface Sentence {
  readonly text: string;
  readonly stress: string;
  readonly invitation?: string;
}

/** What follows a piece of a sentence: full-width punctuation brings its own space. */
export const gapAfter = (piece: string): string => (/[。，：]$/.test(piece) ? '' : ' ');

export const plainText = ({ text, stress, invitation = '' }: Sentence): string =>
  [stress, invitation].filter(Boolean).reduce((told, next) => told + gapAfter(told) + next, text);
