import type { RecordedRun } from '$lib/recording/run';
import { clipped } from '$lib/recording/text';
import { backFrom, type Cursor, type Stops } from '$lib/trace/cursor';
import type { Moment } from '$lib/trace/moment';
import { isTrusted } from '$lib/trace/trust';
import type { Scene } from '../board/data-board';
import type { RecordedWords } from './words';

const MAX_BUNDLE_LABEL = 18;

export function sceneAt(
  run: RecordedRun,
  cursor: Cursor,
  moment: Moment,
  stops: Stops,
  words: RecordedWords,
): Scene {
  const { position, offset, arrival, stack } = moment;
  const earlier = backFrom(run, cursor, stops === 'lines' ? 'lines' : 'all');
  const hasEnded = offset === 0 && (arrival?.kind === 'return' || arrival?.kind === 'trusted');
  const ended = hasEnded ? arrival.step : undefined;
  const { result, calls = 0 } = ended?.notes ?? {};
  const short = result !== undefined && result.length <= MAX_BUNDLE_LABEL ? result : undefined;
  const label = ended?.role
    ? ended.name
    : short
      ? words.recorded.bundle(short)
      : words.tree.calls(calls + 1);
  return {
    now: run.snapshotAt(position, offset),
    before: run.snapshotAt(earlier.position, earlier.offset),
    stack: stack.map(({ call }) => run.callOf(call)),
    returned: ended && run.callOf(ended),
    bundle:
      ended && arrival?.kind === 'trusted' ? clipped(label ?? '', 2 * MAX_BUNDLE_LABEL) : undefined,
    isTrusted: (call) => isTrusted(cursor.trust, run.stepOf(call)),
    lang: words.tag,
  };
}
