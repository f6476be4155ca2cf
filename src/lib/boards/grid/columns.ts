import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import type { Value } from '$lib/recording/values';
import { max } from 'd3';
import { subscriptsOf } from '../subscripts';
import type { Variable } from '../variables';
import { knownTime, snapshotOf, spread, type Grid } from './grid';
import { axisOf } from './place';
import { itemsOf, type Cell, type Point } from './sheet';

const MAX_SIZE = 32;
const SAMPLE = 100;
export const QUEENS = /queen|皇后/i;

export const atPeace = (queens: readonly Point[]): boolean =>
  queens.every(([row, column], index) =>
    queens
      .slice(0, index)
      .every(([r, c]) => r !== row && c !== column && Math.abs(r - row) !== Math.abs(c - column)),
  );

const hasSucceeded = (call: RecordedCall | undefined, time: number): boolean =>
  !!call && call.end <= time && call.result === true;

/** A list that holds the column of the queen in each row, read as a chessboard. */
export function queensGrid(
  recursion: Recursion,
  variable: Variable,
  [text = '']: readonly string[],
): Grid | undefined {
  const descents = spread(recursion.descents, SAMPLE);
  const listIn = (call: RecordedCall, time: number): readonly Value[] | undefined =>
    itemsOf(variable.valueIn(call, time), snapshotOf(call, time));
  const [second, root] = descents[0] ?? [];
  const opening = root && listIn(root, root.start);
  if (!second || !root || !opening || opening.length > 4 * MAX_SIZE) return undefined;

  const grows = descents.every(
    ([child, parent]) =>
      listIn(child, child.start)?.length === (listIn(parent, parent.start)?.length ?? 0) + 1,
  );
  const subscripts = subscriptsOf(text, variable.name).map(([first]) => first);
  const line = root.definition.parameters
    .filter(({ name }) => grows || subscripts.includes(name))
    .map(({ name }) => axisOf(name))
    .find((axis) =>
      descents.every(
        ([child, parent]) =>
          axis?.at(child, child.start) === (axis?.at(parent, parent.start) ?? NaN) + 1,
      ),
    );
  if (!grows && !line) return undefined;
  const first = !grows && line?.at(root, root.start) === 1 ? 1 : 0;

  /** A list of fixed length keeps old columns in the rows that the search has left, or not reached. */
  function rowsFilled(call: RecordedCall, time: number): number {
    if (grows) return Infinity;
    const children = recursion.childrenOf(call).filter(({ start }) => start <= time);
    if (hasSucceeded(call, time) || hasSucceeded(children.at(-1), time)) return Infinity;
    const row = line?.at(call, call.start) ?? 0;
    if (time < call.start || time >= call.end) return row;
    const isSet = listIn(call, time)?.[row] !== listIn(call, call.start)?.[row];
    return row + Number(isSet || children.length > 0);
  }

  const handed = descents.map(([child]) =>
    (listIn(child, child.start) ?? []).slice(first, rowsFilled(child, child.start)),
  );
  const isColumn = (value: Value): boolean =>
    Number.isInteger(value) && Number(value) >= first && Number(value) < MAX_SIZE;
  if (!handed.every((columns) => columns.length <= MAX_SIZE && columns.every(isColumn)))
    return undefined;
  const isPeaceful =
    handed.some(({ length }) => length > 2) &&
    handed.every((columns) => atPeace(columns.map((column, row) => [row, Number(column)])));
  const isNamed = QUEENS.test(recursion.recording.program.source);
  if (!isPeaceful && !(isNamed && handed.flat().some((column) => Number(column) > 1)))
    return undefined;

  const written = new RegExp(
    String.raw`${variable.name.replaceAll('$', '\\$')}\s*(?:\[\w+\]\s*=(?!=)|\.(?:append|push|push_back|add|concat)\(\[?|\+\s*[[(]|,(?=\s*\w+\]))\s*(\w+)`,
    'g',
  );
  const tried = [...text.matchAll(written)]
    .map(([, name = '']) => axisOf(name))
    .find((axis) => axis?.at(root, second.start) !== undefined);
  const reached = [
    ...handed.map(({ length }) => length),
    ...handed.flat().map((column) => Number(column) + 1 - first),
    ...(listIn(root, knownTime(recursion, root.end)) ?? [])
      .filter(isColumn)
      .map((column) => Number(column) + 1 - first),
  ];
  const given = root.variableAt('n', root.start);
  const size = Math.min(
    MAX_SIZE,
    max([...reached, Number.isInteger(given) ? Number(given) : 0]) ?? 0,
  );
  // Some programs go column by column, and list the rows.
  const isTransposed = /^col/i.test(line?.text ?? '') || /^row/i.test(tried?.text ?? '');

  return {
    variable,
    chessboard: { first, size },
    place: { row: isTransposed ? tried : line, column: isTransposed ? line : tried, moves: false },
    sheetIn(call, time) {
      const columns = listIn(call, time)?.slice(0, rowsFilled(call, time));
      const indices = Array.from({ length: first + size }, (_, index) => index);
      const cell = (row: number, column: number): Cell =>
        Math.min(row, column) >= first && columns?.[row] === column ? 'Q' : null;
      return (
        columns && indices.map((a) => indices.map((b) => (isTransposed ? cell(b, a) : cell(a, b))))
      );
    },
  };
}
