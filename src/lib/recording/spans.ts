import type { RecordedCall } from './recorded-call';

// Pieces of a program whose strings and comments have been masked.

export interface TextRange {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

export const spanOf = (code: string, from: number, to: number): TextRange => ({
  from,
  to,
  text: code.slice(from, to),
});

export const matchesIn = ({ from, text }: TextRange, pattern: RegExp): TextRange[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    from: from + index,
    to: from + index + found.length,
    text: found,
  }));

/** Whole numbers, without a suffix such as the L of `30L`. */
export const numbersIn = (span: TextRange): TextRange[] =>
  matchesIn(span, /(?<![\w$.])\d+(?=[uUlLn]{0,3}(?![\w$.]))/g);

/** The variables that it reads. Of `game.size` that is `size`, and of `tower.length`, `tower`. */
export const namesIn = (span: TextRange): string[] =>
  matchesIn(
    span,
    /(?<![\w$])[\p{L}_$][\p{L}\w$]*(?![\p{L}\w$]|\s*\(|(?:\.|->)(?!length\b|size\())/gu,
  ).map(({ text }) => text);

/** Up to the first of these characters that is outside brackets, or to a bracket that closes. */
export function spanUntil(code: string, from: number, ends: string): TextRange {
  let to = from;
  for (let depth = 0; to < code.length; to++) {
    const character = code.charAt(to);
    if (depth === 0 && ends.includes(character)) break;
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character) && --depth < 0) break;
  }
  return spanOf(code, from, to);
}

/** What lies between its commas. */
export function itemsIn({ from, text }: TextRange): TextRange[] {
  const items: TextRange[] = [];
  for (let start = 0; text.slice(start).trim() !== '';) {
    const item = spanUntil(text, start, ',');
    items.push({ ...item, from: from + item.from, to: from + item.to });
    start = item.to + 1;
  }
  return items;
}

/** The arguments of the call that ends this expression. */
export function argumentsIn(code: string, call: TextRange): TextRange[] {
  const inside = matchesIn(call, /[({]/g)
    .map(({ to }) => spanUntil(code, to, ''))
    .find(({ to }) => to === call.to - 1);
  return inside ? itemsIn(inside) : [];
}

/** Lines are counted from 1, and both ends are included. */
export function linesOf(code: string, first: number, last: number): TextRange {
  const lines = code.split('\n');
  const startOf = (line: number): number =>
    line > 1 ? lines.slice(0, line - 1).join('\n').length + 1 : 0;
  return spanOf(code, startOf(first), startOf(last + 1));
}

/** The expression that made a call. Of a declaration such as `Game game(3);` only the line is known. */
export function expressionOf({ caller, from, to, line }: RecordedCall, code: string): TextRange {
  if (from !== undefined && to !== undefined) return spanOf(code, from, to);
  const [declaration] = caller ? matchesIn(linesOf(code, line, line), /.*[)}]/g) : [];
  return declaration ?? spanOf(code, 0, 0);
}
