import { during } from './calls';
import { nodeText } from './captions';
import type { RecordedCall } from './recorded-call';
import type { RecordedRun } from './run';
import { Snapshot } from './snapshot';
import { clipped, textOf } from './text';
import type { Value } from './values';

const MAX_TEXT = 400;

const wholeText = (value: Value, snapshot: Snapshot): string =>
  nodeText(value, snapshot) ?? textOf(value, snapshot, MAX_TEXT);

/** What a finished call has done, as text. Each is undefined where it did nothing of the kind. */
export const CALL_RESULTS = {
  returns({ recording, result, end }: RecordedCall): string | undefined {
    const text = result === undefined ? undefined : wholeText(result, new Snapshot(recording, end));
    return text === 'undefined' ? undefined : text;
  },
  prints(call: RecordedCall, { recording }: RecordedRun): string | undefined {
    const text = during(recording.prints, call)
      .map((print) => print.text)
      .join('');
    return clipped(text.trim().replaceAll('\n', ' ↵ '), MAX_TEXT) || undefined;
  },
  leaves(call: RecordedCall): string | undefined {
    const [before, after] = [Snapshot.atStartOf(call), new Snapshot(call.recording, call.end)];
    const changed = call.arguments.filter(
      ([, value]) => textOf(value, before, MAX_TEXT) !== textOf(value, after, MAX_TEXT),
    );
    return (
      changed.map(([name, value]) => `${name} = ${wholeText(value, after)}`).join(', ') || undefined
    );
  },
};
