/** A word, number, string or sign of a program. Comments are none. */
export interface Token {
  readonly text: string;
  /** Where it lies in the text that was parsed. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly lastLine: number;
}

export interface SyntaxProblem {
  readonly message: string;
  readonly line?: number;
}

/** The ranges must be in order. */
export function tokensAt(
  text: string,
  ranges: readonly { readonly start: number; readonly end: number }[],
): Token[] {
  let [line, counted] = [1, 0];
  function lineAt(offset: number): number {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  }
  return ranges.map(({ start, end }) => ({
    text: text.slice(start, end),
    start,
    end,
    line: lineAt(start),
    lastLine: lineAt(end),
  }));
}

/** How many more tokens open than close. */
export const surplusOf = (tokens: readonly Token[], open: string, close: string): number =>
  tokens.reduce((sum, { text }) => sum + Number(text === open) - Number(text === close), 0);

const TAB_WIDTH = 4;

export const indentOf = (line = ''): number =>
  [...line.slice(0, line.length - line.trimStart().length)].reduce(
    (width, space) => (space === '\t' ? width + TAB_WIDTH - (width % TAB_WIDTH) : width + 1),
    0,
  );
