import { bisector } from 'd3';
import type { RecordedCall } from '../recorded-call';
import type { RecordedObject } from '../recorded-object';
import type { Change, Recording } from '../recording';
import { Snapshot } from '../snapshot';
import { textOf } from '../text';
import { sameValue, type Value } from '../values';

const MAX_CHANGES = 100;
const MAX_CELLS = 64;
const MAX_DEPTH = 2;
const MAX_VALUE = 24;
const changesUpTo = bisector(({ time }: Change) => time).right;

/** The first `most` changes to objects after one time, and up to another. */
export function changesBetween(
  { changes }: Recording,
  start: number,
  end: number,
  most = MAX_CHANGES,
): Change[] {
  const first = changesUpTo(changes, start);
  return changes.slice(first, Math.min(changesUpTo(changes, end), first + most));
}

/** A variable, or a part of one such as `a[3]`, and its new value. */
export interface Difference {
  readonly variable: string;
  readonly place: string;
  readonly value: string;
}

/** How the cell at an index is written after its object's name. A key or a set's item has no such form. */
function subscript(object: RecordedObject, index: number, snapshot: Snapshot): string | undefined {
  if (object.kind === 'list') return `[${index}]`;
  if (index % 2 === 0 || !/map|record/.test(object.kind)) return undefined;
  const key = object.cellsAt(snapshot.time, index)[index - 1] ?? null;
  return object.kind === 'record' ? `.${String(key)}` : `[${textOf(key, snapshot, MAX_VALUE)}]`;
}

/** What differs in a call's variables, and in the objects that they lead to, between two times. */
export function differencesIn(
  recording: Recording,
  call: RecordedCall,
  start: number,
  end: number,
): Difference[] {
  const now = new Snapshot(recording, end);
  const changes = changesBetween(recording, start, end);
  const seen = new Set<RecordedObject>();
  const shown = (value: Value): string => textOf(value, now, MAX_VALUE);

  function inside(place: string, value: Value, depth: number): [string, Value][] {
    const object = recording.objectOf(value);
    // A pointer into an array counts its cells from elsewhere.
    const offset = (Array.isArray(value) && (value[1] as number | undefined)) || 0;
    if (!object || changes.length === 0 || seen.has(object)) return [];
    seen.add(object);
    const own = changes.filter((change) => change.object === object);
    const cells = own.map(({ index, removed, added }): [string, Value] | undefined => {
      const isEntry = object.kind !== 'list' && removed.length === 0 && added.length === 2;
      const at = isEntry ? index + 1 : index;
      const sign =
        (isEntry || (removed.length === 1 && added.length === 1)) &&
        offset === 0 &&
        subscript(object, at, now);
      return sign ? [place + sign, object.cellsAt(end, at + 1)[at] ?? null] : undefined;
    });
    if (own.length > 0)
      return own.length <= 2 && cells.every((cell) => cell !== undefined)
        ? [...new Map(cells)]
        : [[place, value]];
    if (depth === MAX_DEPTH || offset !== 0) return [];
    return object.cellsAt(end, MAX_CELLS).flatMap((cell, index) => {
      const sign = recording.objectOf(cell) && subscript(object, index, now);
      return sign ? inside(place + sign, cell, depth + 1) : [];
    });
  }

  return now.variablesOf(call).flatMap(([variable, value]) => {
    const places: [string, Value][] = sameValue(value, call.variableAt(variable, start))
      ? inside(variable, value, 0)
      : [[variable, value]];
    return places.map(([place, held]) => ({ variable, place, value: shown(held) }));
  });
}

/** The change that put back what was done just before a call, once that call was over. */
export function undoingAfter(
  recording: Recording,
  call: RecordedCall,
  since: number,
  until: number,
): Change | undefined {
  const [first, ...later] = changesBetween(recording, call.end, until);
  if (!first || first.object.kind === 'record' || first.object.made > call.start) return undefined;
  const { object, index, removed, added } = first;
  const areSame = (a: readonly Value[], b: readonly Value[]): boolean =>
    a.length === b.length && a.every((value, at) => sameValue(value, b[at]));
  const done = changesBetween(recording, since, call.start).findLast(
    (change) => change.object === object && (change.index === index || object.kind !== 'list'),
  );
  if (!done || !areSame(done.added, removed) || !areSame(done.removed, added)) return undefined;
  // Writing the next choice over this one may bring back the old value by chance.
  const isOverwritten =
    removed.length === added.length && later.length === 0 && until < (call.caller?.end ?? 0);
  return isOverwritten ? undefined : first;
}
