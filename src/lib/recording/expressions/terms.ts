import type { RecordedCall } from '../recorded-call';
import type { Datum } from './data';

/** A term inside another. */
export interface Operand {
  readonly term: Term;
  /** It is beside an operator, so what takes its place may need brackets. */
  readonly isTight?: boolean;
  /** It is multiplied by itself, and worked out only once. */
  readonly isSquared?: boolean;
}

/** An expression with its values filled in, so that only recursive calls are left to work out. */
export interface Term {
  readonly parts: readonly (string | Operand)[];
  /** Undefined if it cannot be known. */
  readonly value: Datum | undefined;
  /** Of its outermost operator, or Infinity. */
  readonly precedence: number;
  /** The program has it in brackets. */
  readonly isGrouped?: boolean;
  /** For a recursive call: its result as text, if it has one. */
  readonly answer?: { readonly text: string | undefined; readonly call: RecordedCall | undefined };
  /** The recursive calls among its parts, as often as they are used. */
  readonly inner: readonly Term[];
}

/** Its recursive calls, itself included. One with no recorded call was answered by a cache, or never made. */
export const callsIn = (term: Term): readonly Term[] =>
  term.answer ? [...term.inner, term] : term.inner;

export const termOf = (
  parts: Term['parts'],
  value: Datum | undefined,
  precedence = Infinity,
): Term => ({
  parts,
  value,
  precedence,
  inner: parts.flatMap((part) =>
    typeof part === 'string'
      ? []
      : [...callsIn(part.term), ...(part.isSquared ? callsIn(part.term) : [])],
  ),
});

/** A term beside an operator, in brackets unless it binds at least this tightly. */
export function operand(term: Term, least: number): Operand {
  const needsBrackets = term.precedence < least || (term.isGrouped && term.precedence < Infinity);
  return { term: needsBrackets ? termOf(['(', { term }, ')'], term.value) : term, isTight: true };
}

export const listed = (terms: readonly Term[]): (string | Operand)[] =>
  terms.flatMap((term, index) => (index > 0 ? [', ', { term }] : [{ term }]));

export const signed = (text: string, isTight = false): string =>
  isTight && text.startsWith('-') ? `(${text})` : text;

export interface Writing {
  /** Whether a call is written as its result. */
  isDone(call: Term): boolean;
  /** Text to stand for a call, in place of either. */
  replace?(call: Term, isTight: boolean): string | undefined;
  readonly times?: string;
}

export function written({ term, isTight = false, isSquared }: Operand, writing: Writing): string {
  const { isDone, replace, times = '*' } = writing;
  const text =
    (term.answer && (replace?.(term, isTight) ?? (isDone(term) ? term.answer.text : undefined))) ??
    term.parts
      .map((part) =>
        part === ' * ' ? ` ${times} ` : typeof part === 'string' ? part : written(part, writing),
      )
      .join('');
  const safe = signed(text, isTight && term.precedence === Infinity);
  if (!isSquared) return safe;
  return callsIn(term).every(isDone) ? `${safe} ${times} ${safe}` : `${safe}²`;
}
