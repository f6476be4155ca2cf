import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedObject } from '$lib/recording/recorded-object';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { sameValue, type Value } from '$lib/recording/values';
import { forEachInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Action } from './actions';

export function returnedList({ recording, result }: RecordedCall): RecordedObject | undefined {
  const list = recording.objectOf(result);
  return list?.kind === 'list' && list.type !== 'tuple' ? list : undefined;
}

const itemsOf = (call: RecordedCall): readonly Value[] =>
  returnedList(call)?.cellsAt(call.end) ?? [];

function indexOfAll(
  part: readonly Value[],
  whole: readonly Value[],
  from: number,
  same: (a: Value, b: Value) => boolean,
): number {
  for (let start = from; start + part.length <= whole.length; start++) {
    if (part.every((item, index) => same(item, whole[start + index] ?? null))) return start;
  }
  return -1;
}

/**
 * Whatever is in a call's list, and did not come from one of its own calls, it put there itself.
 * Each such item is given a time between the calls whose items it lies between.
 */
export async function shareOut(call: RecordedCall, actions: Action[] = []): Promise<Action[]> {
  const items = itemsOf(call);
  const snapshot = new Snapshot(call.recording, call.end);
  // C++ copies each item as the list is passed on.
  const same = (a: Value, b: Value): boolean =>
    sameValue(a, b) || (Array.isArray(a) && textOf(a, snapshot) === textOf(b, snapshot));
  let done = 0;
  async function own(upTo: number, before: number): Promise<void> {
    await forEachInSlices(items.slice(done, upTo), (item) => {
      const text = textOf(item, snapshot);
      actions.push({ kind: 'include', text, time: before - 0.5, line: call.lastLine, call });
    });
    done = upTo;
  }

  const inner = call.calls.filter(returnedList);
  for (const step of inner) {
    const part = itemsOf(step);
    // An empty list matches anywhere, and a call's own item most likely lies before the last.
    const isLate = part.length === 0 && inner.length > 1 && step === inner.at(-1);
    const start = isLate ? items.length : indexOfAll(part, items, done, same);
    if (start < 0) continue;
    await own(start, step.start);
    await shareOut(step, actions);
    done += part.length;
  }
  await own(items.length, call.end);
  await yieldToBrowser();
  return actions;
}
