import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import type { Variable } from '../variables';

import type { Sheet } from './sheet';

/** A subscript that can be worked out from a call's variables. */
export interface Axis {
  /** As it is written, such as `row`, `i - 1` or `p.x`. */
  readonly text: string;
  readonly variable: string;
  at(call: RecordedCall, time: number): number | undefined;
}

/** Where a call is on a grid. */
export interface Place {
  readonly row: Axis | undefined;
  readonly column: Axis | undefined;
  /** Each call has one cell, and does not try several in a loop. */
  readonly moves: boolean;
}

/** A variable's cells, as one of the recursion's calls sees them at a time. */
export type SheetIn = (call: RecordedCall, time: number) => Sheet | undefined;

/** A variable, read as a grid. */
export interface Grid {
  readonly variable: Variable;
  readonly sheetIn: SheetIn;
  readonly place: Place | undefined;
  /** Another variable, in which the calls mark this one's cells. A marked cell is `true`. */
  readonly visited?: { readonly name: string; readonly sheetIn: SheetIn };
  /** For a list of column numbers: the first row and column of its board, and how many it has. */
  readonly chessboard?: { readonly first: number; readonly size: number };
}

/** A time, or the last one before it at which values are known. */
export const knownTime = ({ recording }: Recursion, time: number): number =>
  Math.min(time, recording.time, recording.cuts.calls);

export const snapshotOf = (call: RecordedCall, time: number): Snapshot =>
  new Snapshot(call.recording, time);

/** At most so many items, evenly spread, with the first and the last. */
export function spread<T>(items: readonly T[], most: number): readonly T[] {
  if (items.length <= most) return items;
  const stride = (items.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, index) => items[Math.round(index * stride)] as T);
}
