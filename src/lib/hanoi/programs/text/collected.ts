import type { RecordedCall } from '$lib/recording/recorded-call';
import { RecordedObject } from '$lib/recording/recorded-object';
import type { Change, Recording } from '$lib/recording/recording';
import { sameValue, type Value } from '$lib/recording/values';
import { forEachInSlices, groupInSlices, mapInSlices } from '$lib/recording/yield-to-browser';
import { sort } from 'd3';
import { during, innerCalls } from '$lib/recording/calls';
import { firstCallsIn } from '../calls';
import type { FoundMoves } from '../program-move';
import { SAMPLE } from '../signature';
import { assignmentsDuring, outerFrames } from '../data/places';
import type { Job } from '../job';
import { charactersAdded, filledDuring } from './filled';
import { itemPiece, type TextPiece } from './pieces';
import { returnedBy, shareOut } from './returned';

/** Of the longest collections, only this many are read. */
const MOST_READ = 3;

const addedText = (before: Value | undefined, after: Value | undefined): string | undefined =>
  typeof before === 'string' && typeof after === 'string' && after.startsWith(before)
    ? after.slice(before.length)
    : undefined;

/** What a change adds to the end of a list, or of a text that is an object or a field. */
function pieceOf(change: Change): TextPiece | undefined {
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
): Promise<Map<unknown, TextPiece[]>> {
  const collections = new Map<unknown, TextPiece[]>();
  for (const [object, changes] of await groupInSlices(
    during(recording.changes, first),
    ({ object }) => object,
  )) {
    const pieces = charactersAdded(changes, first) ?? (await mapInSlices(changes, pieceOf));
    // What is also taken from is a peg, or a list of jobs.
    const shrinks = changes.some(({ removed, added }) => removed.length > added.length);
    if (!shrinks)
      collections.set(
        object,
        pieces.filter((piece) => piece !== undefined),
      );
  }
  for (const { frame, name, times } of assignmentsDuring(outerFrames(first.caller), first)) {
    const pieces: TextPiece[] = [];
    await forEachInSlices(times, (time) => {
      const text = addedText(frame.variableAt(name, time - 1), frame.variableAt(name, time));
      if (text) pieces.push({ ...recording.occurrenceAt(time), text });
    });
    collections.set(pieces, pieces);
  }
  return collections;
}

/** A value that an outer generator only hands on is not its own. */
async function yieldedDuring(recording: Recording, first: RecordedCall): Promise<TextPiece[]> {
  const own = during(recording.yields, first).filter((one, index, all) => {
    const earlier = all[index - 1];
    const isRelay = earlier?.call === one.call && sameValue(earlier.value, one.value);
    return !isRelay || recording.runningAt(one.time) === one.call;
  });
  return mapInSlices(own, (one) => itemPiece(one.value, one));
}

export interface Collection extends Pick<FoundMoves, 'isBetween'> {
  readonly via: 'returned' | 'collected';
  readonly pieces: readonly TextPiece[];
}

/** Links count the items of a list or a string builder, and no other kind of move that is collected. */
const isBuilder = (holder: unknown, first: RecordedCall): boolean =>
  holder instanceof RecordedObject &&
  (holder.kind === 'text' || (holder.kind === 'list' && first.recording.program.language !== 'c'));

/** What a call yields or adds to, longest first. */
export async function collectedDuring(
  recording: Recording,
  first: RecordedCall,
): Promise<Collection[]> {
  const added = [...(await addedDuring(recording, first))];
  const collections = [
    { pieces: await yieldedDuring(recording, first) },
    { pieces: await filledDuring(recording, first), isBetween: true },
    ...added.map(([holder, pieces]) => ({ pieces, isBetween: !isBuilder(holder, first) })),
  ];
  return sort(collections, ({ pieces }) => -pieces.length)
    .slice(0, MOST_READ)
    .map((collection) => ({ ...collection, via: 'collected' }));
}

/** What a solver returns, or else what it collects. */
export async function collectionsOf(job: Job): Promise<Collection[]> {
  const { recording, first } = job;
  if (returnedBy(first) === undefined) {
    // One that was cut off has its moves in results that were never put together.
    const returnsMoves =
      first.ending !== 'returned' && firstCallsIn(first, SAMPLE).some(returnedBy);
    return returnsMoves ? [] : collectedDuring(recording, first);
  }
  // Where all the calls share one list, its changes say exactly who added what.
  const isShared = innerCalls(first).every(({ result: own = first.result }) =>
    sameValue(own, first.result),
  );
  const own =
    isShared && (await addedDuring(recording, first)).get(recording.objectOf(first.result));
  const result = recording.objectOf(first.result);
  const isBetween = !isBuilder(result, first) || (result?.kind === 'text' && !own);
  return [{ via: 'returned', pieces: own || (await shareOut(job)), isBetween }];
}
