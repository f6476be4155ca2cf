import type { ProgramError } from './core/errors';
import type { Input } from './library/input';

/** A read that fails does so quietly, and the harm shows later, as a variable with no value. */
export function withAdvice({ message }: ProgramError, text: string, input: Input): string {
  const [, name] = /^“(.+)” is read before/.exec(message) ?? [];
  if (name === undefined) return message;
  if (/\bscanf/.test(text) && !text.includes(`&${name}`)) return `${message} Is & missing?`;
  return input.hasRunOut ? `${message} The program wanted more input than there was.` : message;
}
