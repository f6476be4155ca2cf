import type { ProgramLanguage } from '$lib/recording/events';
import { max, min, pairs, range } from 'd3';
import { mostRegular } from './indentation';
import { indentWidth, isBlank, SPACE, startsEnclosed, type Line, type Mender } from './lines';

const NUMBERED = new RegExp(
  String.raw`^${SPACE}*(?<digits>\d+)(?<mark>${SPACE}*[|│]|[.:)、．：])?(?<rest>.*)$`,
  's',
);

interface Numbered {
  readonly index: number;
  readonly digits: string;
  readonly mark: string;
  /** What follows the number and its mark, with the space between. */
  readonly rest: string;
}

const numberedIn = (lines: readonly Line[]): Numbered[] =>
  lines.flatMap(({ text }, index) => {
    const { digits, mark = '', rest = '' } = NUMBERED.exec(text)?.groups ?? {};
    return digits ? [{ index, digits, mark, rest }] : [];
  });

/** Blank lines may be counted without being numbered, and a second listing starts again at 1. */
function countsLines(
  numbered: readonly Numbered[],
  lines: readonly Line[],
  language: ProgramLanguage,
): boolean {
  const counts = pairs(numbered).every(([above, below]) => {
    const step = Number(below.digits) - Number(above.digits);
    return (step >= 1 && step <= below.index - above.index) || (step < 0 && +below.digits === 1);
  });
  return counts && numbered[0] !== undefined && !startsEnclosed(lines, language)[numbered[0].index];
}

/** The texts without the space that all of them start with. */
function flushLeft(texts: readonly string[]): string[] {
  const margin = min(texts.filter((text) => !isBlank(text)).map(indentWidth));
  return texts.map((text) => text.slice(margin));
}

/** For numbers in front of the lines, as in `1 `, `1.`, `1:` and `1 |`. */
export const withoutLineNumbers: Mender = (lines, language) => {
  const numbered = numberedIn(lines);
  const withCode = numbered.filter(({ rest }) => !isBlank(rest));
  const others = lines.filter(({ text }) => !isBlank(text)).length - numbered.length;
  const isLone = numbered.length === 1 && !/^\s*1\W*\s\p{L}/u.test(lines[0]?.text ?? '');
  if (withCode.length <= others || isLone || !countsLines(numbered, lines, language)) return lines;

  // Where numbers are padded on the right, “9” has one more space after it than “10”.
  const widest = max(numbered, ({ digits }) => digits.length) ?? 0;
  const unpadded = numbered.map(({ digits, rest }) =>
    rest.replace(new RegExp(String.raw`^[^\S\t]{${widest - digits.length}}`), ''),
  );
  const texts = mostRegular(flushLeft(numbered.map(({ rest }) => rest)), flushLeft(unpadded));
  const mended = new Map(numbered.map(({ index }, place) => [index, texts[place]]));
  return lines.map(({ number, text }, index) => ({ number, text: mended.get(index) ?? text }));
};

function loneNumbers(lines: readonly Line[], language: ProgramLanguage): number[] {
  const lone = numberedIn(lines).filter(({ rest }) => isBlank(rest));
  return lone.length > 1 && countsLines(lone, lines, language)
    ? lone.map(({ index }) => index)
    : [];
}

const without = (lines: readonly Line[], indexes: readonly number[]): Line[] => {
  const dropped = new Set(indexes);
  return lines.filter((_, index) => !dropped.has(index));
};

/** For a column of numbers above or below the program, which may have run together as `1234`. */
export const withoutNumberColumn: Mender = (lines, language) => {
  const last = lines.findLastIndex(({ text }) => !isBlank(text));
  const digits = lines[last]?.text.trim() ?? '';
  const counting = range(1, digits.length + 1).join('');
  if (digits.length > 2 && counting.startsWith(digits)) return without(lines, [last]);

  const lone = loneNumbers(lines, language);
  const column = lines.slice(lone[0], (lone.at(-1) ?? 0) + 1).filter(({ text }) => !isBlank(text));
  return column.length === lone.length ? without(lines, lone) : lines;
};

/** For each number on a line of its own, above the line that it counts. */
export const withoutNumbersBetween: Mender = (lines, language) =>
  without(lines, loneNumbers(lines, language));
