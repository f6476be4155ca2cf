import type { Recursion } from '$lib/recording/recursion';
import type { Variable } from '../variables';
import { knownTime, spread, type Grid } from './grid';
import { axisOf, pointOf } from './place';
import { cellAt, cellOf, OBJECT } from './sheet';
import { pairSheets } from './visited';

const SAMPLE = 40;
const MAX_CELLS = 20_000;

/** A map in which calls keep their results under two of their arguments, read as a table. */
export function memoGrid(recursion: Recursion, variable: Variable): Grid | undefined {
  const [second, root] = recursion.descents[0] ?? [];
  const map = second && recursion.recording.objectOf(variable.valueIn(second));
  if (!root || map?.kind !== 'map' || map.length > MAX_CELLS) return undefined;
  const sheetIn = pairSheets(variable, false);
  const end = knownTime(recursion, root.end);
  const sheet = sheetIn(root, end) ?? [];
  const parents = spread(recursion.descents, SAMPLE)
    .map(([, parent]) => parent)
    .filter((parent) => parent.end <= end);
  const axes = root.definition.parameters.map(({ name }) => axisOf(name));
  const place = axes
    .flatMap((row) => axes.map((column) => ({ row, column, moves: true })))
    .find(
      (one) =>
        one.row !== one.column &&
        parents.every((call) => {
          const [point, result] = [pointOf(one, call, call.start), cellOf(call.result ?? null)];
          return point && result !== null && result !== OBJECT && cellAt(sheet, point) === result;
        }),
    );
  return place && parents.length > 0 ? { variable, sheetIn, place } : undefined;
}
