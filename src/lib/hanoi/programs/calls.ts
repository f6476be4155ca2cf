import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Occurrence, Recording } from '$lib/recording/recording';
import { bisectLeft, bisector } from 'd3';

/** The innermost call of a function, among a call and its callers. */
export function ownerOf(
  call: RecordedCall | undefined,
  definition: Definition,
): RecordedCall | undefined {
  while (call && call.definition !== definition) call = call.caller;
  return call;
}

/** The calls of a function that a call makes itself, or through helpers. */
export const innerCalls = (call: RecordedCall, definition = call.definition): RecordedCall[] =>
  call.calls.flatMap((inner) =>
    inner.definition === definition ? [inner] : innerCalls(inner, definition),
  );

/** The calls of a function that lie inside no other of its calls. */
export function outermostCalls({ calls }: Recording, definition: Definition): RecordedCall[] {
  const found: RecordedCall[] = [];
  for (let number = 0, call; (call = calls[number]); number++) {
    if (call.definition !== definition) continue;
    found.push(call);
    number += call.inside;
  }
  return found;
}

/** A call and the first calls of its function inside it. */
export const firstCallsIn = (call: RecordedCall, most: number): RecordedCall[] =>
  call.recording.calls
    .slice(call.number, call.number + Math.min(call.inside + 1, 20 * most))
    .filter(({ definition }) => definition === call.definition)
    .slice(0, most);

const countBefore = bisector(({ time }: Pick<Occurrence, 'time'>) => time).left;

/** Of some things in the order of time, those that happened during a call. */
export const during = <T extends Pick<Occurrence, 'time'>>(
  all: readonly T[],
  { start, end }: Pick<RecordedCall, 'start' | 'end'>,
): T[] => all.slice(countBefore(all, start), countBefore(all, end));

/** The lines that a call ran itself between two times. */
export function linesRunBy(
  { lines: run }: Recording,
  call: RecordedCall,
  from: number,
  to: number,
): number[] {
  const [start = 0, end = 0] = [from, to].map((time) => bisectLeft(run.times, time));
  return run.lines.slice(start, end).filter((_, index) => run.calls[start + index] === call);
}

/** The line of a call from which something was done, by it or by a helper. */
export function lineIn(owner: RecordedCall, { call, line }: Occurrence): number {
  for (let step: RecordedCall | undefined = call; step && step !== owner; step = step.caller)
    line = step.line;
  return line;
}
