import { isReceiver } from './events';
import type { RecordedCall } from './recorded-call';
import { Snapshot } from './snapshot';
import { clipped, textOf } from './text';

const MAX_ARGUMENT = 24;
const MAX_RESULT = 40;

/** `fib(3)`, with the arguments as they were passed. It is empty for a main program with no name. */
export function captionOf(call: RecordedCall): string {
  const snapshot = Snapshot.atStartOf(call);
  const texts = call.arguments.flatMap(([name, value]) => {
    if (isReceiver(name)) return [];
    const text = textOf(value, snapshot, 2 * MAX_ARGUMENT);
    const shown = clipped(text, MAX_ARGUMENT);
    return call.definition.byName ? `${name}=${shown}` : shown;
  });
  return call.name && `${call.name}(${texts.join(', ')})`;
}

/** As it was when it was returned. */
export const resultOf = ({ recording, result, end }: RecordedCall): string | undefined =>
  result === undefined ? undefined : textOf(result, new Snapshot(recording, end), MAX_RESULT);
