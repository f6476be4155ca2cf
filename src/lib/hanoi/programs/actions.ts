import { MAX_DISKS } from '$lib/hanoi/tower';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Change, Occurrence, Recording } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { sameValue, type Value } from '$lib/recording/values';
import { forEachInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import { bisector } from 'd3';
import { containerOf } from './arguments';

/** Something that a call did itself, other than calling. Any of these may turn out to be a move. */
export interface Action extends Occurrence {
  /** `append` is to a text, and so may be part of a line. `include` is in a list that is returned. */
  readonly kind: 'print' | 'pop' | 'push' | 'append' | 'include';
  readonly text: string;
  readonly list?: number;
}

/** What generators yield counts as pushed on this list. */
const YIELDED = -1;

const callsBefore = bisector(({ end }: RecordedCall) => end).left;
const changesBefore = bisector(({ time }: Change) => time).left;

/** Whether an item is all of the list that the last inner call returned, and so is only passed on. */
function isPassedOn({ call, time, object }: Change, item: Value, recording: Recording): boolean {
  const returned = recording.objectOf(call.calls[callsBefore(call.calls, time) - 1]?.result);
  if (!returned || returned === object || returned.length !== 1) return false;
  return sameValue(returned.cellsAt(time)[0], item);
}

function actionOf(change: Change, recording: Recording): Action | undefined {
  const { time, call, line, object, removed, added, length } = change;
  const where = { time, call, line, list: object.number };
  if (object.kind === 'text' && removed.length === 0) {
    return { ...where, kind: 'append', text: added.join('') };
  }
  const [item] = [...removed, ...added];
  if (object.kind !== 'list' || removed.length + added.length !== 1 || item === undefined) return;
  // A long list of numbers is neither a peg nor a list of moves.
  if (length > MAX_DISKS && typeof item === 'number') return;
  if (added.length === 1 && isPassedOn(change, item, recording)) return;
  const text = textOf(item, new Snapshot(recording, time));
  return { ...where, kind: added.length === 1 ? 'push' : 'pop', text };
}

/** C has no stacks, so programs write their own. Those functions are known by their names. */
function homeMadeAction(call: RecordedCall, recording: Recording): Action | undefined {
  const kind = /^pop/i.test(call.name) ? 'pop' : /^push/i.test(call.name) ? 'push' : undefined;
  if (!kind || call.ending !== 'returned') return undefined;
  const { changes } = recording;
  const own = changes.slice(changesBefore(changes, call.start), changesBefore(changes, call.end));
  if (own.some(({ removed, added }) => removed.length !== added.length)) return undefined;
  const snapshot = Snapshot.atStartOf(call);
  const stack = call.values.map((value) => containerOf(value, snapshot)).find(Boolean);
  const item = (kind === 'pop' ? [call.result] : call.values).findLast(
    (value) => typeof value === 'number',
  );
  if (!stack || item === undefined) return undefined;
  const time = call.end - 0.5;
  return { kind, time, call, line: call.lastLine, list: stack.number, text: `${item}` };
}

/** Pops, pushes and appends, in the order of time. */
export async function listActionsIn(recording: Recording): Promise<Action[]> {
  const actions: Action[] = [];
  const add = (action: Action | undefined): unknown => action && actions.push(action);
  await forEachInSlices(recording.changes, (change) => add(actionOf(change, recording)));
  await forEachInSlices(recording.yields, ({ value, ...where }) => {
    const text = textOf(value, new Snapshot(recording, where.time));
    if (typeof value !== 'number') add({ ...where, kind: 'push', list: YIELDED, text });
  });
  await forEachInSlices(recording.calls, (call) => add(homeMadeAction(call, recording)));
  return actions.sort((a, b) => a.time - b.time);
}

export const printsIn = ({ prints }: Recording): Promise<Action[]> =>
  mapInSlices(prints, ({ time, call, line, text }) => ({ kind: 'print', time, call, line, text }));
