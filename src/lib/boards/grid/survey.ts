import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { spread, type Grid } from './grid';
import { pointOf } from './place';
import { begunBy, type Problem } from './problems';
import type { Point, Sheet } from './sheet';

/** What happens to a grid in the course of one problem. */
export interface Survey {
  readonly calls: readonly RecordedCall[];
  /** The grid as it was set. */
  readonly given: Sheet;
  /** The grid at some later times. The last is at the end. */
  readonly later: readonly Sheet[];
  /** Where some calls were as they made another, and where that one was if it is known. */
  readonly moves: readonly { readonly from: Point; readonly to: Point | undefined }[];
}

const SHEETS = 40;
const MOVES = 2000;

export function surveyOf(recursion: Recursion, grid: Grid, { root, end }: Problem): Survey {
  const all = recursion.calls;
  const calls = all.slice(begunBy(all, root.start) - 1, begunBy(all, end));
  // The first call may make the grid itself.
  const given = grid.sheetIn(root, root.start) ?? grid.sheetIn(calls[1] ?? root, root.start) ?? [];
  const later = [
    ...spread(calls, SHEETS).map((call) => grid.sheetIn(call, call.start)),
    grid.sheetIn(root, end),
  ].filter((sheet) => sheet !== undefined);
  const moves = spread(calls, MOVES).flatMap((call) => {
    const parent = recursion.parentOf(call);
    const from = parent && pointOf(grid.place, parent, call.start);
    const to = pointOf(grid.place, call, Math.min(call.calls[0]?.start ?? call.end - 1, end));
    return from ? [{ from, to }] : [];
  });
  return { calls, given, later, moves };
}
