import { headerWithoutBrace, missingClosingBrace } from './braces';
import {
  inserted,
  mayEndStatement,
  missingSemicolon,
  missingSign,
  type FailureFinder,
} from './insertions';
import { Layout } from './layout';
import { surplusOf, type SyntaxProblem, type Token } from './tokens';

/** A program that does not parse, in a language with braces. */
export interface Unparsed {
  /** As it was typed. */
  readonly source: string;
  /** As it was parsed. Every token is on the line that it has in the source. */
  readonly text: string;
  readonly tokens: readonly Token[];
  /** The index of the token at which the parser failed. */
  readonly failed: number;
  readonly failureIn: FailureFinder;
}

/** The sign that a program lacks, at the line where it has to be typed, if that is its fault. */
export function whatIsMissing({
  source,
  text,
  tokens,
  failed,
  failureIn,
}: Unparsed): SyntaxProblem | undefined {
  const layout = new Layout(tokens, source.split('\n'));
  const unclosed = surplusOf(tokens, '{', '}');
  if (unclosed > 0) return missingClosingBrace(layout, unclosed);
  const header = unclosed < 0 ? tokens[headerWithoutBrace(layout) ?? -1] : undefined;
  if (header) return { message: '“{” is missing at the end of this line.', line: header.lastLine };
  return unclosed < 0 ? undefined : missingSign(layout, text, failed, failureIn);
}

/**
 * Without its `;` a line may run on into the next and still parse, as `p = f()` does above
 * `(*p).n = 1;`. The fault then shows as some other, at or beside `line`.
 */
export function runOnStatement(
  source: string,
  tokens: readonly Token[],
  line: number,
  isRight: (text: string) => boolean,
): SyntaxProblem | undefined {
  const layout = new Layout(tokens, source.split('\n'));
  const isWord = (index: number): boolean => /^[a-z_]/i.test(layout.textAt(index));
  const index = tokens.findIndex(
    (token, at) =>
      (token.line === line || layout.lineAt(at + 1) === line) &&
      layout.startsLine(at + 1) &&
      layout.indentAt(at + 1) <= layout.indentAt(at) &&
      !/^[;{]$/.test(token.text) &&
      // A declaration may be broken between any two of its words.
      (token.text === 'return' || !isWord(at) || !isWord(at + 1)) &&
      mayEndStatement(layout, at) &&
      isRight(inserted(source, token, ';')),
  );
  return index < 0 ? undefined : missingSemicolon(layout, index);
}
