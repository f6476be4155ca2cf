import type { Ending, Event, Program } from './events';
import { isReference, type Value } from './values';

// What can be checked only of a whole file. These bounds are part of the format: lowering one would
// turn away recordings that people have saved.

const MAX_CALLS = 250_000;
const MAX_EVENTS = 4_000_000;
/** Cells that splices move aside. No engine gets this far within the time limit. */
const MAX_SHIFTED = 10_000_000_000;

function lineOf(event: Event): number {
  switch (event[0]) {
    case 'define':
      return event[1].line;
    case 'call':
      return event[2];
    case 'return':
    case 'throw':
    case 'print':
    case 'line':
    case 'yield':
      return event[1];
    default:
      return 0;
  }
}

function valuesIn(event: Event): readonly (Value | undefined)[] {
  switch (event[0]) {
    case 'call':
      return event[3];
    case 'new':
    case 'splice':
      return event[4];
    case 'write':
      return [event[3]];
    case 'return':
    case 'set':
    case 'yield':
      return [event[2]];
    default:
      return [];
  }
}

/**
 * The index of the first event that names a line or an object that is not there, or that makes the
 * recording more work than any real one is.
 */
export function firstMisfit(
  events: readonly Event[],
  { source }: Program,
  ending: Ending,
): number | undefined {
  const lines = source.split(/\r\n?|[\n\u2028\u2029]/).length;
  const lengths = new Map<number, number>();
  // An object may be told after a reference to it, and so not at all if the recording stops short.
  let isWhole = ending.kind === 'finished';
  for (const event of events) {
    if (event[0] === 'new') lengths.set(event[1], event[4].length);
    else if (event[0] === 'cut') isWhole = false;
  }
  const isUnknown = (value: Value | undefined): boolean =>
    isReference(value) && !lengths.has(value[0]);

  let [definitions, calls, shifted] = [0, 0, 0];
  for (const [index, event] of events.entries()) {
    if (event[0] === 'define') definitions++;
    else if (event[0] === 'call') calls++;
    else if (event[0] === 'splice') {
      const [, object, start, count, added] = event;
      const length = lengths.get(object) ?? 0;
      lengths.set(object, length - count + added.length);
      shifted += length - start;
    }
    const isTooMuch =
      index >= MAX_EVENTS ||
      definitions > source.length + 1 ||
      calls > MAX_CALLS ||
      shifted > MAX_SHIFTED;
    if (isTooMuch || lineOf(event) > lines) return index;
    if (isWhole && valuesIn(event).some(isUnknown)) return index;
  }
  return undefined;
}
