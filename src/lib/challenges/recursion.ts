import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';

/** A call, and all the calls inside it, in the order in which they began. */
export const callsWithin = (call: RecordedCall): readonly RecordedCall[] =>
  call.recording.calls.slice(call.number, call.number + call.inside + 1);

/** Whether any function is called again while it waits, in this call or inside it. */
export function recurses(call: RecordedCall): boolean {
  const busyUntil = new Map<Definition, number>();
  return callsWithin(call).some(({ definition, start, end }) => {
    const isNested = start < (busyUntil.get(definition) ?? 0);
    busyUntil.set(definition, end);
    return isNested;
  });
}
