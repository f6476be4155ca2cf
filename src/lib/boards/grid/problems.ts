import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedObject } from '$lib/recording/recorded-object';
import type { Recursion } from '$lib/recording/recursion';
import { sameValue } from '$lib/recording/values';
import { bisector } from 'd3';
import { knownTime, snapshotOf, type Grid } from './grid';
import { itemsOf } from './sheet';

/** A run of first calls that work on one grid, as those of a count of islands do. */
export interface Problem {
  readonly root: RecordedCall;
  readonly start: number;
  end: number;
}

/** A caller may mark the cell that it starts from. More changes than this set a new problem. */
const MOST_CHANGES_BETWEEN = 2;

export const changesUpTo = bisector(({ time }: { time: number }) => time).right;
export const begunBy = bisector(({ start }: { start: number }) => start).right;

/** The objects that hold a grid's rows, with their row numbers. */
export function rowObjects({ variable }: Grid, call: RecordedCall): Map<RecordedObject, number> {
  const items = itemsOf(variable.valueIn(call), snapshotOf(call, call.start)) ?? [];
  return new Map(
    items.flatMap((item, row) => {
      const object = call.recording.objectOf(item);
      return object ? [[object, row]] : [];
    }),
  );
}

export function problemsIn(recursion: Recursion, grid: Grid): Problem[] {
  const { changes, cuts } = recursion.recording;
  const problems: Problem[] = [];

  function continues({ root, end }: Problem, next: RecordedCall): boolean {
    if (!sameValue(grid.variable.valueIn(root), grid.variable.valueIn(next))) return false;
    const between = changes.slice(changesUpTo(changes, end), changesUpTo(changes, next.start));
    if (between.length <= MOST_CHANGES_BETWEEN) return true;
    const rows = rowObjects(grid, next);
    return between.filter(({ object }) => rows.has(object)).length <= MOST_CHANGES_BETWEEN;
  }

  for (const root of recursion.roots) {
    if (root.start > cuts.calls) break;
    const [last, end] = [problems.at(-1), knownTime(recursion, root.end)];
    if (last && continues(last, root)) last.end = end;
    else problems.push({ root, start: root.start, end });
  }
  return problems;
}
