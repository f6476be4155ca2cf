import { closest } from 'fastest-levenshtein';
import type { Node } from 'mdast';

export interface Note {
  readonly line: number;
  readonly message: string;
}

/** What is wrong with a lesson. All of it is gathered, so that an author can mend it in one go. */
export class LessonReport {
  readonly errors: Note[] = [];
  readonly warnings: Note[] = [];

  error(where: Node | number, message: string): void {
    this.errors.push({ line: lineOf(where), message });
  }

  warn(where: Node | number, message: string): void {
    this.warnings.push({ line: lineOf(where), message });
  }
}

const lineOf = (where: Node | number): number =>
  typeof where === 'number' ? where : (where.position?.start.line ?? 1);

/** In the form that editors turn into links. */
export const notesText = (file: string, notes: readonly Note[]): string =>
  notes
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, message }) => `${file}:${line}: ${message}`)
    .join('\n');

/** What keeps one directive from being placed. It goes into the report, with that one's line. */
export class Mistake extends Error {}

export class LessonError extends Error {
  /** `paths` are where it looked for images and programs, whether or not it found them. */
  constructor(
    message: string,
    readonly paths: readonly string[] = [],
  ) {
    super(message);
  }
}

export const didYouMean = (name: string, valid: readonly string[]): string =>
  `Did you mean “${closest(name.toLowerCase(), [...valid])}”?`;
