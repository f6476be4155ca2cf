import { maskedSource } from '$lib/recording/tokens';
import type { Program } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { range } from 'd3';
import type { LargeCall } from './large-call';
import { originsOf } from './origins';
import { setUpFor } from './set-up';
import { matchesIn, numbersIn, spanOf, type TextRange } from '$lib/recording/spans';

export const SMALL = 3;

/** A program with a small size in place of this one. */
export interface Smaller extends Pick<Program, 'source' | 'input'> {
  readonly size: number;
}

const READS = /input|stdin|read|next|prompt|scanf|\bcin\b|\bopen\(0/i;

/** `edits` are spans with their new texts. Of two that overlap, the first wins. */
function withEdits(text: string, edits: readonly TextRange[]): string {
  const overlap = (a: TextRange, b: TextRange): boolean => a.from < b.to && b.from < a.to;
  return edits
    .filter((edit, index) => !edits.slice(0, index).some((other) => overlap(edit, other)))
    .sort((a, b) => b.from - a.from)
    .reduce((whole, edit) => whole.slice(0, edit.from) + edit.text + whole.slice(edit.to), text);
}

/** A number that repeats a string, or is the length of an array that is being declared. */
function isWidth({ from, to }: TextRange, code: string): boolean {
  const [before, after] = [code.slice(Math.max(from - 40, 0), from), code.slice(to, to + 10)];
  return (
    /(" *\* *|\b(repeat|setw|string|center|[lr]just|pad(Start|End))\(|\bchar +\w+\[)$/.test(
      before,
    ) || /^ *\* *"/.test(after)
  );
}

/** A tower that is written out, as `30, 29, …, 1` or the other way round. */
function towersIn(whole: TextRange, size: number): TextRange[] {
  if (size > whole.text.length) return [];
  return [(top: number) => range(top, 0, -1), (top: number) => range(1, top + 1)].flatMap((disks) =>
    matchesIn(whole, /\b\d+(\s*,\s*\d+)+/g)
      .filter(({ text }) => text.replace(/\s/g, '') === disks(size).join())
      .map((span) => ({ ...span, text: disks(SMALL).join(', ') })),
  );
}

/** Changes the number that gives a call its size, and no other that happens to be the same. */
export function withSmallerSize(large: LargeCall, recording: Recording): Smaller | undefined {
  const { source, input, language } = recording.program;
  const code = maskedSource(source, language);
  const whole = spanOf(code, 0, code.length);
  const equalTo = (size: number, spans: readonly TextRange[]): TextRange[] =>
    spans.flatMap(numbersIn).filter((span) => Number(span.text) === size && !isWidth(span, code));
  // A range ends one past the size, and the index of a top is one less.
  const near = (size: number, spans: readonly TextRange[]): TextRange[] =>
    [size, size + 1, size - 1].flatMap((number) => equalTo(number, spans));
  const origins = originsOf(large, recording, code);
  const setUp = setUpFor(large.call, code);

  function inInput(size: number): Smaller | undefined {
    const [typed] = equalTo(size, [spanOf(input, 0, input.length)]);
    return typed && { size, source, input: withEdits(input, [{ ...typed, text: `${SMALL}` }]) };
  }

  function inSource(size: number, numbers: readonly TextRange[]): Smaller | undefined {
    if (numbers.length === 0) return undefined;
    const edits = [...numbers, ...near(size, setUp)].map((span) => ({
      ...span,
      text: `${SMALL + Number(span.text) - size}`,
    }));
    return { size, input, source: withEdits(source, [...towersIn(whole, size), ...edits]) };
  }

  // A number that the call itself spells out cannot have been read.
  const mayBeRead = READS.test(code) && equalTo(large.size, origins.slice(0, 1)).length === 0;
  const isRead = origins.some(({ text }) => READS.test(text)) || /\b(scanf|cin)\b/.test(code);
  // The size may be the length of a list, which is known only where that is filled.
  const isLength = origins.some(({ text }) => /\blen\(|\.(length|size)\b/.test(text));
  // The argument may be an index, and the depth may count a base case of 0.
  for (const size of [large.size, large.size + 1, large.size - 1]) {
    const own = equalTo(size, origins);
    const numbers = own.length === 0 && (isLength || !large.variable) ? near(size, setUp) : own;
    const [typed, written] = [mayBeRead && inInput(size), inSource(size, numbers)];
    const smaller = isRead ? typed || written : written || typed;
    if (smaller) return smaller;
  }
  return undefined;
}
