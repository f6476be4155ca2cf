import { bisectLeft, bisector } from 'd3';
import type { Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Occurrence, Recording } from './recording';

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
