import type { Layout } from './layout';
import { surplusOf, type SyntaxProblem, type Token } from './tokens';

/** The offset at which a parser first finds a text wrong. It is Infinity if it is right. */
export type FailureFinder = (text: string) => number;

/** A parser may take a few tokens of the next statement for part of this one before it fails. */
const LOOK_BACK = 6;
/** A sign that lets the parser take this many more tokens is no accident. */
const LOOK_AHEAD = 4;

const STATEMENT_WORDS =
  /^(\}|return|break|continue|if|else|for|while|do|switch|case|default|try|throw|int|void|char|double|public|private|static)$/;
const JUMPS = /^(return|break|continue)$/;
/** After a misspelt word, a parser takes one of these for a variable's name. */
const NEVER_LAST = /^(public|private|static|final|const|class|void|int)$/;
/** Other languages' words and wrong capitals, which a parser takes for calls. */
const FALSE_KEYWORDS = /^(If|IF|For|FOR|While|WHILE|Switch|el(se?)?if|elseIf|foreach|else)$/;

export const inserted = (text: string, { end }: Token, sign: string): string =>
  text.slice(0, end) + sign + text.slice(end);

/** `retrun 0` and `If (a) {` would also parse with a `;` in them, and that is not their fault. */
export function mayEndStatement(layout: Layout, index: number): boolean {
  const [before, text] = [layout.textAt(index - 1), layout.textAt(index)];
  if (layout.textAt(index + 1) === '{' && text !== '}') return false;
  if (text === ')') return !FALSE_KEYWORDS.test(layout.textAt(layout.groupStart(index) - 1));
  if (NEVER_LAST.test(text)) return false;
  if (
    layout.startsLine(index + 1) ||
    (STATEMENT_WORDS.test(layout.textAt(index + 1)) && JUMPS.test(text))
  )
    return true;
  const isLoneWord = /^([;{})]|else|)$/.test(before) && /^[a-z_]/i.test(text);
  return !isLoneWord && text !== 'return';
}

function isInForHeader(layout: Layout, index: number): boolean {
  let at = index;
  while (at > 0 && !/^[({}]$/.test(layout.textAt(at))) at = layout.groupStart(at) - 1;
  return layout.textAt(at - 1) === 'for';
}

/** In the middle of a line, or above one that may continue it, an operator would do as well. */
export function missingSemicolon(layout: Layout, index: number): SyntaxProblem {
  const { text, lastLine: line } = layout.tokens[index] as Token;
  const endsLine = layout.startsLine(index + 1);
  const place = endsLine ? 'at the end of this line' : `after “${text.slice(0, 30)}”`;
  const isCertain =
    (endsLine && layout.indentAt(index + 1) <= layout.indentAt(index)) ||
    STATEMENT_WORDS.test(layout.textAt(index + 1)) ||
    isInForHeader(layout, index);
  const doubt = isCertain ? '' : ', or else a comma or an operator,';
  return { message: `a semicolon “;”${doubt} is missing ${place}.`, line };
}

/** Tries each sign after each of the last few tokens, the likeliest first, until the parser gets through. */
export function missingSign(
  layout: Layout,
  text: string,
  failed: number,
  failureIn: FailureFinder,
): SyntaxProblem | undefined {
  const { tokens } = layout;
  const closers = [
    ...(surplusOf(tokens, '(', ')') > 0 ? [')', ');'] : []),
    ...(surplusOf(tokens, '[', ']') > 0 ? [']'] : []),
  ];
  const recent = [...tokens.keys()].slice(Math.max(0, failed - LOOK_BACK), failed).reverse();
  // The grammar of C++ lets `int f() { g() };` pass, so the end of a block is tried first.
  const blockEnds = recent.filter((index) => layout.textAt(index + 1) === '}');
  const lineEnds = recent.filter((index) => layout.startsLine(index + 1));
  // After `f(int n {` a parser may take the whole body for a value.
  const open = layout.firstOpenBracket();
  const body = tokens.findIndex(({ text }, index) => index > open && /^(\{|=>)$/.test(text));
  const headerEnds = open >= 0 && body > 0 && body < failed ? [body - 1] : [];
  // The next line may lack its `;` too, so it is enough to get through that.
  const enough = tokens.find(
    (_, index) => index > failed && (index >= failed + LOOK_AHEAD || layout.startsLine(index)),
  );

  for (const index of new Set([...headerEnds, ...blockEnds, ...lineEnds, ...recent.slice(0, 3)])) {
    const token = tokens[index] as Token;
    for (const sign of [...closers, ...(mayEndStatement(layout, index) ? ';' : '')]) {
      if (failureIn(inserted(text, token, sign)) <= (enough?.start ?? text.length + 1)) continue;
      return sign === ';'
        ? missingSemicolon(layout, index)
        : { message: `“${sign}” is missing on this line.`, line: token.lastLine };
    }
  }
  return undefined;
}
