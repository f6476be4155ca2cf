import type { Scene } from '$lib/player/board/data-board';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { sameValue, type Value } from '$lib/recording/values';
import type { Extent } from './extent';
import type { Items, Part } from './items';
import type { Pointer, RowReading } from './reading';
import type { Results } from './results';

/** One row of the picture at one moment, before it is given any sizes. */
export interface Lane {
  readonly name: string;
  /** What calls have handed back has gaps. */
  readonly items: ArrayLike<Value | undefined>;
  readonly extent: Extent;
  /** The current call's. */
  readonly part: Part | null;
  /** Those of the calls on the stack, innermost first, as far as they are asked for. */
  parts(): Iterable<Part>;
  readonly partName?: string;
  readonly pointers: readonly Pointer[];
  isChanged(index: number): boolean;
  /** What the last step took off its end. */
  readonly removed: Items;
}

/** A row that grows in a call's hands shows its new items. One that is replaced shows no change. */
function itemsBefore(
  reading: RowReading,
  owner: RecordedCall | undefined,
  { before }: Scene,
): Items | undefined {
  const { recursion } = reading;
  const isNew = owner && owner.start > before.time;
  const earlier = isNew ? recursion.parentOf(owner) : owner;
  // An outermost call may have been given a different row from the last one.
  if (isNew && !earlier) return undefined;
  return reading.itemsAt(earlier, before.time);
}

export function laneOf(reading: RowReading, scene: Scene): Lane | undefined {
  const { recursion, row } = reading;
  const { stack, now } = scene;
  const owner = recursion.ownerOf(stack.at(-1));
  const items = reading.itemsAt(owner, now.time);
  if (items === undefined) return undefined;
  const root = reading.rootAt(now.time);
  const before =
    owner || scene.before.time >= root.start
      ? (itemsBefore(reading, owner, scene) ?? items)
      : (reading.itemsAt(
          now.time < root.start ? undefined : root,
          Math.min(now.time, root.start),
        ) ?? items);
  const isOwn = row.passing !== 'other';
  const keepsStart = (): boolean =>
    items.length === 0 || sameValue(items.at(-1), before[items.length - 1]);
  const partIn = (call: RecordedCall): Part | null => {
    const part = reading.partOf(call);
    // A slice has no place in a row that has since lost or gained items.
    return row.passing === 'slices' && items.length !== reading.partOf(root)?.[1] ? null : part;
  };
  return {
    name: reading.name,
    items,
    extent: reading.extentAt(now.time),
    part: owner ? partIn(owner) : null,
    *parts() {
      for (let call = owner; call; call = recursion.parentOf(call)) {
        const part = partIn(call);
        if (part) yield part;
      }
    },
    partName: reading.partName,
    pointers: reading.pointersAt(stack, now.time),
    isChanged: (index) =>
      index >= before.length ||
      (isOwn && before.length <= items.length && !sameValue(items[index], before[index])),
    removed:
      isOwn && before.length > items.length && keepsStart() ? before.slice(items.length) : [],
  };
}

/** What calls have handed back, each under its own part of the main row. */
export function resultsLane(results: Results, main: Lane, name: string, scene: Scene): Lane {
  const shown = results.at(scene.stack, scene.now.time);
  const items: (Value | undefined)[] = [];
  for (const { start, items: own } of shown)
    for (let index = 0; index < own.length; index++) items[start + index] = own[index];
  const latest = shown.find(({ call }) => call.end > scene.before.time);
  return {
    ...main,
    name,
    items,
    partName: undefined,
    pointers: [],
    isChanged: (index) =>
      !!latest && index >= latest.start && index < latest.start + latest.items.length,
    removed: [],
  };
}

/** From the first item that the last step changed to the last. */
export function changedSpan(lane: Lane): Part | null {
  let [start, end] = [0, lane.items.length];
  while (start < end && !lane.isChanged(start)) start++;
  while (end > start && !lane.isChanged(end - 1)) end--;
  return start < end ? [start, end] : null;
}
