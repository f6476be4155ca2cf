import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Change, Recording } from '$lib/recording/recording';
import { sameValue, type Value } from '$lib/recording/values';
import { forEachInSlices, groupInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import { sort } from 'd3';
import { during } from '../calls';
import { itemPiece, type Piece } from './pieces';
import { returnedBy, shareOut } from './returned';

/** Of the longest collections, only this many are read. */
const MOST_READ = 3;

const addedText = (before: Value | undefined, after: Value | undefined): string | undefined =>
  typeof before === 'string' && typeof after === 'string' && after.startsWith(before)
    ? after.slice(before.length)
    : undefined;

/** What a change adds to the end of a list, or of a text that is an object or a field. */
function pieceOf(change: Change): Piece | undefined {
  const { time, call, line, object, removed, added } = change;
  const text =
    object.kind === 'text' && removed.length === 0
      ? added.join('')
      : addedText(removed[0], added[0]);
  if (text !== undefined) return { time, call, line, text };
  const [item, more] = added;
  if (object.kind !== 'list' || removed.length > 0 || more !== undefined) return undefined;
  return item === undefined || typeof item === 'number' ? undefined : itemPiece(item, change);
}

async function addedDuring(
  recording: Recording,
  first: RecordedCall,
): Promise<Map<unknown, Piece[]>> {
  const collections = new Map<unknown, Piece[]>();
  for (const [object, changes] of await groupInSlices(
    during(recording.changes, first),
    ({ object }) => object,
  )) {
    const pieces = await mapInSlices(changes, pieceOf);
    // What is also taken from is a peg, or a list of jobs.
    const shrinks = changes.some(({ removed, added }) => removed.length > added.length);
    if (!shrinks)
      collections.set(
        object,
        pieces.filter((piece) => piece !== undefined),
      );
  }
  for (let frame = first.caller; frame; frame = frame.caller) {
    const holder = frame;
    for (const [name, value] of holder.variablesAt(first.start)) {
      if (typeof value !== 'string') continue;
      const pieces: Piece[] = [];
      await forEachInSlices(holder.assignmentsTo(name), (time) => {
        const text = addedText(holder.variableAt(name, time - 1), holder.variableAt(name, time));
        if (text && time > first.start && time < first.end)
          pieces.push({ ...recording.occurrenceAt(time), text });
      });
      collections.set(pieces, pieces);
    }
  }
  return collections;
}

/** A value that an outer generator only hands on is not its own. */
async function yieldedDuring(recording: Recording, first: RecordedCall): Promise<Piece[]> {
  const own = during(recording.yields, first).filter((one, index, all) => {
    const earlier = all[index - 1];
    const isRelay = earlier?.call === one.call && sameValue(earlier.value, one.value);
    return !isRelay || recording.runningAt(one.time) === one.call;
  });
  return mapInSlices(own, (one) => itemPiece(one.value, one));
}

export interface Collection {
  readonly via: 'returned' | 'collected';
  readonly pieces: readonly Piece[];
}

/** What a call returns, or else what it yields or adds to, longest first. */
export async function collectionsOf(
  recording: Recording,
  first: RecordedCall,
): Promise<Collection[]> {
  const added = await addedDuring(recording, first);
  const collected = sort(
    [await yieldedDuring(recording, first), ...added.values()],
    ({ length }) => -length,
  )
    .slice(0, MOST_READ)
    .map((pieces) => ({ via: 'collected', pieces }) as const);
  const result = returnedBy(first);
  if (result === undefined) return collected;

  // Where each item was added to the very list that is returned, that says exactly who added it.
  const own = added.get(recording.objectOf(first.result)) ?? [];
  const size =
    typeof result === 'string' ? own.map(({ text }) => text).join('').length : own.length;
  const isShared =
    size === result.length &&
    own.every(({ call }) => sameValue(call.result ?? first.result, first.result));
  return [{ via: 'returned', pieces: isShared ? own : await shareOut(first) }];
}
