import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Occurrence, Recording } from '$lib/recording/recording';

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

/** The line of a call from which something was done, by it or by a helper. */
export function lineIn(owner: RecordedCall, { call, line }: Occurrence): number {
  for (let step: RecordedCall | undefined = call; step && step !== owner; step = step.caller)
    line = step.line;
  return line;
}
