import { maskedSource } from '$lib/recording/tokens';
import { indentWidth, isBlank, joined, startsInCode, type Mender } from './lines';

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const indentsOf = (texts: readonly string[]): number[] =>
  texts
    // The stars of a block comment are one space further in.
    .filter((text) => !isBlank(text) && !text.trimStart().startsWith('*'))
    .map((text) => text.search(/\S|\t/));

/** Of two readings of the same lines, the first, unless the second is indented more evenly. */
export function mostRegular(first: string[], second: string[]): string[] {
  const [a, b] = [indentsOf(first), indentsOf(second)];
  const unit = (indents: number[]): number => indents.reduce(gcd, 0) || Infinity;
  // One line that is aligned with a bracket above it is enough to make the unit 1.
  const oddness = (indents: number[]): number =>
    indents.filter((indent) => indent % 2).length + new Set(indents).size;
  return (unit(a) === unit(b) ? oddness(b) < oddness(a) : unit(b) > unit(a)) ? second : first;
}

/** For a Python program that is indented as a whole. */
export const withoutMargin: Mender = (lines, language) => {
  if (language !== 'python') return lines;
  const inCode = startsInCode(lines, language);
  const statements = maskedSource(joined(lines), language)
    .split('\n')
    .filter((text, index) => inCode[index] && !isBlank(text));
  const [first = ''] = statements;
  const margin = first.slice(0, indentWidth(first));
  if (!statements.every((text) => text.startsWith(margin))) return lines;
  return lines.map(({ number, text }) => ({
    number,
    text: text.startsWith(margin) ? text.slice(margin.length) : text,
  }));
};
