import { escaped, plainText } from '$lib/hanoi/reading/text';
import { groupInSlices } from '$lib/recording/yield-to-browser';
import { group, min, range } from 'd3';
import type { OwnLine } from './pieces';

/** A statement cut into words and numbers, with what stands before each and after the last. */
export interface SplitLine {
  readonly statement: OwnLine;
  readonly words: readonly string[];
  readonly spaces: readonly string[];
}

export type Splitter = (statement: OwnLine) => SplitLine;

/** Enough to see every level and every order of the pegs. */
const ROWS_OF_A_SITE = 64;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const NUMBER = String.raw`(?<=^|\s)-\d+(?!-)|\d+`;
const WORD = `${NUMBER}|[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`;

/** `glued` is for text with no spaces, such as `AC` or `13`, in which a peg's name may stand anywhere. */
export function splitterFor(names: readonly string[], glued: boolean): Splitter {
  const isOneWord = new RegExp(`^(?:${WORD})$`, 'u');
  const whole = names
    .filter((name) => name && (glued || !isOneWord.test(name)))
    .sort((a, b) => b.length - a.length)
    .map(escaped);
  const pattern = new RegExp(`(${[...whole, glued ? `${NUMBER}|\\p{L}` : WORD].join('|')})`, 'u');
  return (statement) => {
    const parts = plainText(statement.text).trim().split(pattern);
    const every = (start: number): string[] => parts.filter((_, index) => index % 2 === start);
    return { statement, words: every(1), spaces: every(0) };
  };
}

export const isNumber = (word: string | undefined): boolean => /^-?\d+$/.test(word ?? '');

/** Statements that are worded alike. What differs between them stands in columns. */
export class LineForm {
  readonly sites: (readonly SplitLine[])[];
  /** In the order of time. */
  readonly rows: readonly SplitLine[];
  readonly columns: number[];

  constructor(rows: readonly SplitLine[]) {
    this.rows = rows.toSorted((a, b) => a.statement.made.time - b.statement.made.time);
    this.sites = [...group(this.rows, ({ statement }) => statement.site).values()];
    this.columns = range(min(rows, ({ words }) => words.length) ?? 0);
  }

  get example(): SplitLine {
    return this.rows[0] as SplitLine;
  }

  valuesIn(column: number): string[] {
    return [...new Set(this.rows.map(({ words }) => words[column] ?? ''))];
  }

  varies(column: number): boolean {
    return this.valuesIn(column).length > 1;
  }

  /** The example's text between two columns. Past either end, it is all that lies that way. */
  textBetween(left: number, right: number): string {
    const { words, spaces } = this.example;
    return spaces
      .slice(left + 1, right + 1)
      .map((space, index) => (index > 0 ? (words[left + index] ?? '') : '') + space)
      .join('');
  }

  isLike(other: LineForm, names: readonly string[]): boolean {
    const [mine, theirs] = [this.example, other.example];
    const isFilledIn = (column: number): boolean =>
      [this, other].some((form) => form.varies(column)) ||
      [mine, theirs].every(
        ({ words }) => isNumber(words[column]) || names.includes(words[column] ?? ''),
      );
    const agrees = (column: number): boolean =>
      (column === 0 || mine.spaces[column]?.trim() === theirs.spaces[column]?.trim()) &&
      (mine.words[column] === theirs.words[column] || isFilledIn(column));
    return this.columns.length === other.columns.length && this.columns.every(agrees);
  }
}

/** From the first statements of each site. */
export async function formsOf(
  statements: readonly OwnLine[],
  split: Splitter,
  names: readonly string[],
): Promise<LineForm[]> {
  const forms: LineForm[] = [];
  const sites = await groupInSlices(statements, ({ site }) => site, ROWS_OF_A_SITE);
  for (const alike of sites.values()) {
    const form = new LineForm(alike.map(split));
    const index = forms.findIndex((other) => other.isLike(form, names));
    if (index < 0) forms.push(form);
    else forms[index] = new LineForm([...(forms[index]?.rows ?? []), ...form.rows]);
  }
  return forms;
}

/** The line that gave a word of a statement. */
export function lineOfWord(
  { statement, words, spaces }: SplitLine,
  column: number,
): number | undefined {
  const offset = [...words.slice(0, column), ...spaces.slice(0, column + 1)].join('').length;
  return statement.lines.find(([end]) => offset < end)?.[1];
}
