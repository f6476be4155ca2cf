import type { Recursion } from '$lib/recording/recursion';
import type { Snapshot } from '$lib/recording/snapshot';
import { pairsIn, type Value } from '$lib/recording/values';
import type { Variable } from '../variables';
import { snapshotOf, spread, type Place, type SheetIn } from './grid';
import { pointOf } from './place';
import { byVersion, cellAt, cellOf, itemsOf, type Cell, type Point } from './sheet';

const SAMPLE = 8;
/** A pair beyond this is no cell of a grid that could be recorded. */
const MAX_INDEX = 2000;

/** `(2, 3)`, `[2, 3]`, `"2,3"`, or an object with two fields. */
function pairIn(value: Value, at: Snapshot): Point | undefined {
  const target = at.follow(value, 6);
  const text = target?.kind === 'string' ? target.text : value;
  const items =
    typeof text === 'string'
      ? text.match(/-?\d+/g)?.map(Number)
      : target?.kind === 'record'
        ? pairsIn(target.cells).map(([, held]) => held)
        : itemsOf(value, at);
  const isIndex = (item: Value): boolean =>
    Number.isInteger(item) && Number(item) >= 0 && Number(item) < MAX_INDEX;
  return items?.length === 2 && items.every(isIndex)
    ? [Number(items[0]), Number(items[1])]
    : undefined;
}

/** Reads a set or list of pairs as cells that are `true`, and a map from pairs as its values. */
export function pairSheets(variable: Variable, isTransposed: boolean): SheetIn {
  const sheetOf = byVersion((object, at) => {
    const cells = object.cellsAt(at.time);
    const entries = object.kind === 'map' ? pairsIn(cells) : cells.map((key) => [key, true]);
    const rows: Cell[][] = [];
    for (const [key = null, held = null] of entries) {
      const pair = pairIn(key, at);
      if (!pair) continue;
      const [row, column] = isTransposed ? [pair[1], pair[0]] : pair;
      while (rows.length <= row) rows.push([]);
      const line = rows[row] ?? [];
      while (line.length < column) line.push(null);
      line[column] = cellOf(held);
    }
    return rows;
  });
  return (call, time) => {
    const object = call.recording.objectOf(variable.valueIn(call, time));
    return object && sheetOf(object, snapshotOf(call, time));
  };
}

/** Reads a collection of pairs, if it gains the cells that the calls have been to. */
export function visitedPairs(
  { descents }: Recursion,
  variable: Variable,
  place: Place,
): SheetIn | undefined {
  const early = descents.slice(0, 10 * SAMPLE);
  const sample = spread(early, SAMPLE);
  return [false, true]
    .map((isTransposed) => pairSheets(variable, isTransposed))
    .find((sheetIn) =>
      sample.every(([child, parent]) => {
        const [point, sheet] = [pointOf(place, parent, child.start), sheetIn(child, child.start)];
        return point && sheet && cellAt(sheet, point) === true;
      }),
    );
}
