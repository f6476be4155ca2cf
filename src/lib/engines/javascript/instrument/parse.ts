import { whatIsMissing } from '$lib/engines/syntax-errors';
import { tokensAt, type SyntaxProblem, type Token } from '$lib/engines/syntax-errors/tokens';
import { parse, tokenizer, tokTypes, type Options, type Program } from 'acorn';
import { isModule } from './modules';

/** As acorn throws it. */
type ParseError = SyntaxError & { readonly pos?: number; readonly loc?: { readonly line: number } };

const optionsFor = (source: string): Options => ({
  ecmaVersion: 'latest',
  sourceType: isModule(source) ? 'module' : 'script',
  allowReturnOutsideFunction: true,
  locations: true,
  ranges: true,
  preserveParens: true,
});

/** @throws SyntaxError */
export const parseProgram = (source: string): Program => parse(source, optionsFor(source));

function failureIn(source: string): number {
  try {
    parseProgram(source);
    return Infinity;
  } catch (error) {
    return (error as ParseError).pos ?? 0;
  }
}

/** Undefined if the fault is in a token, such as a string with no end. */
function tokensIn(source: string): Token[] | undefined {
  try {
    const found = [...tokenizer(source, optionsFor(source))];
    return tokensAt(source, found).map((token, index) => {
      const type = found[index]?.type;
      // A template's text may look like any sign.
      if (type === tokTypes.template) return { ...token, text: '`' };
      return type === tokTypes.dollarBraceL ? { ...token, text: '{' } : token;
    });
  } catch {
    return undefined;
  }
}

/** A `${` that meets the template's end, or another `${`, before any `}`. */
const OPEN_PLACEHOLDER = /\$\{[^{}`\n]*?(?=`|\$\{)/g;
const MAX_TRIES = 5;

/** After one of these, text is taken for code and code for text, so the tokens say nothing. */
function openPlaceholder(source: string, failure: number): SyntaxProblem | undefined {
  const found = [...source.matchAll(OPEN_PLACEHOLDER)]
    .filter(({ index }) => index < failure)
    .slice(-MAX_TRIES)
    .find(
      ({ 0: text, index }) =>
        failureIn(`${source.slice(0, index)}\${0}${source.slice(index + text.length)}`) ===
        Infinity,
    );
  const line = source.slice(0, found?.index).split('\n').length;
  return found && { message: '“}” is missing on this line, to close a “${”.', line };
}

function missingIn(source: string, failure: number): SyntaxProblem | undefined {
  const tokens = tokensIn(source);
  const failed = tokens?.filter(({ start }) => start < failure).length ?? 0;
  return tokens && whatIsMissing({ source, text: source, tokens, failed, failureIn });
}

/** Acorn calls most faults an unexpected token, wherever it has come to by then. */
export function problemOf(source: string, { message, pos = 0, loc }: ParseError): SyntaxProblem {
  const problem = openPlaceholder(source, pos) ??
    missingIn(source, pos) ?? { message: message.replace(/ \(\d+:\d+\)$/, ''), line: loc?.line };
  return { ...problem, message: `SyntaxError: ${problem.message}` };
}
