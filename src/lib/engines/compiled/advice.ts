import { runOnStatement } from '../syntax-errors';
import { ProgramError, wrong } from './core/errors';
import type { Input } from './library/input';
import { tokensIn } from './parse';

/** A read that fails does so quietly, and the harm shows later, as a variable with no value. */
export function withAdvice({ message }: ProgramError, text: string, input: Input): string {
  const [, name] = /^“(.+)” is read before/.exec(message) ?? [];
  if (name === undefined) return message;
  if (/\bscanf/.test(text) && !text.includes(`&${name}`)) return `${message} Is & missing?`;
  return input.hasRunOut ? `${message} The program wanted more input than there was.` : message;
}

/** Checks a program. If one more `;` would mend its fault, it is that which is reported. */
export function blamingSemicolons<T>(
  source: string,
  check: (source: string) => T,
  checkAfresh: (source: string) => unknown,
): T {
  function isRight(mended: string): boolean {
    try {
      checkAfresh(mended);
      return true;
    } catch {
      return false;
    }
  }
  try {
    return check(source);
  } catch (error) {
    const line = error instanceof ProgramError ? error.line : undefined;
    const problem = line && runOnStatement(source, tokensIn(source), line, isRight);
    if (problem) wrong(`Syntax error: ${problem.message}`, problem.line);
    throw error;
  }
}
