import type { Node, Parser } from 'web-tree-sitter';
import { whatIsMissing } from '../syntax-errors';
import { surplusOf, tokensAt, type SyntaxProblem, type Token } from '../syntax-errors/tokens';
import { LESS_THAN } from './c/modernise';
import { unsupported, wrong } from './core/errors';

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\.?\d(?:[eEpP][-+]|'\d|[\w.])*|[\p{L}\d_$]+|->|::|\+\+|--|&&|\|\||(?:<<|>>>?|[-+*/%&|^<>=!])=?|\S/gu;

export function tokensIn(text: string): Token[] {
  const ranges = [...text.matchAll(TOKEN)]
    .filter(([found]) => !/^\/[/*]/.test(found))
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
  return tokensAt(text, ranges);
}

function isRight(parser: Parser, text: string): boolean {
  const tree = parser.parse(text);
  const isWhole = tree?.rootNode.hasError === false;
  tree?.delete();
  return isWhole;
}

/** The log counts columns in bytes of UTF-16. */
const BYTES_A_COLUMN = 2;

/**
 * The offset of the first token that the parser cannot take. Its tree shows only how it recovered,
 * which may begin many lines away, so this is read from its log.
 */
function failureIn(parser: Parser, text: string): number {
  if (isRight(parser, text)) return Infinity;
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  let [reached, hasFailed] = [0, false];
  parser.setLogger((message) => {
    if ((hasFailed ||= message.startsWith('resume'))) return;
    const [, row, column] = /^process .* row:(\d+), col:(\d+)/.exec(message) ?? [];
    if (row)
      reached = Math.max(reached, (starts[Number(row)] ?? 0) + Number(column) / BYTES_A_COLUMN);
  });
  parser.parse(text, null, { progressCallback: () => hasFailed })?.delete();
  parser.setLogger(null).reset();
  return tokensIn(text).find(({ end }) => end > reached)?.start ?? text.length;
}

function problemIn(parser: Parser, text: string, source: string): SyntaxProblem {
  const tokens = tokensIn(text);
  const offset = failureIn(parser, text);
  const failed = tokens.filter(({ start }) => start < offset).length;
  const token = tokens[failed];
  const quote = tokens.find((each) => /^["']$/.test(each.text));
  if (quote && quote.line <= (token?.line ?? Infinity)) {
    const message = `Syntax error: a quotation mark (${quote.text}) is missing on this line.`;
    return { message, line: quote.line };
  }
  const missing = whatIsMissing({
    source,
    text,
    tokens,
    failed,
    failureIn: (mended) => failureIn(parser, mended),
  });
  if (missing) return { ...missing, message: `Syntax error: ${missing.message}` };
  const written = text.startsWith(LESS_THAN, offset) ? '<' : token?.text.slice(0, 30);
  const place = written ? `“${written}”` : 'the end of the program';
  const line = (token ?? tokens.at(-1))?.line;
  const first =
    tokens[tokens.slice(0, failed).findLastIndex((each) => /^[;{}]$/.test(each.text)) + 1];
  const within = first && first.line !== line ? `, in what begins on line ${first.line}` : '';
  const hint =
    surplusOf(tokens, '{', '}') < 0 ? ' There is a “}” too many, or a “{” is missing.' : '';
  return { message: `Syntax error at ${place}${within}.${hint}`, line };
}

/** `source` is the program as it was typed, if the text has been made from it line for line. */
export function parseWith<T>(
  parser: Parser,
  text: string,
  lower: (root: Node) => T,
  source = text,
): T {
  const tree = parser.parse(text) ?? wrong('The program cannot be read.', 1);
  try {
    if (!tree.rootNode.hasError) return lower(tree.rootNode);
  } finally {
    tree.delete();
  }
  const { message, line } = problemIn(parser, text, source);
  // The grammar is not the whole of the language, so near these a failure need not be the program's.
  const isAdvanced =
    /\b(operator|template|concept|requires|decltype|noexcept|sizeof \.\.\.|_Generic|asm|typeid|offsetof|try|__\w+)\b|(\.|->) ~|(,|unsigned|int|char) : \d|:: \*|\[ \[|\.\.\.|<= >/.test(
      text.split('\n')[(line ?? 0) - 1] ?? '',
    );
  return isAdvanced && message.startsWith('Syntax error at')
    ? unsupported('this form of declaration, if it is no syntax error', line)
    : wrong(message, line);
}
