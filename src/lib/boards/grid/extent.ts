import type { Recursion } from '$lib/recording/recursion';
import { max } from 'd3';
import { textsOf, variablesOf } from '../variables';
import type { Axis, Grid } from './grid';
import { pointOf } from './place';
import { changesUpTo, rowObjects, type Problem } from './problems';
import type { Cell, Point, Sheet } from './sheet';
import type { Survey } from './survey';

/** From the first index to just after the last. */
export type Span = readonly [start: number, end: number];

export interface Extent {
  readonly rows: Span;
  readonly columns: Span;
}

/** The least extent that holds some cells. */
export function extentAround(points: readonly Point[]): Extent | undefined {
  const spanOf = (axis: 0 | 1): Span =>
    points.reduce<Span>(
      ([start, end], point) => [Math.min(start, point[axis]), Math.max(end, point[axis] + 1)],
      [Infinity, -Infinity],
    );
  return points.length > 0 ? { rows: spanOf(0), columns: spanOf(1) } : undefined;
}

const pointsWhere = (sheet: Sheet, test: (cell: Cell) => boolean): Point[] =>
  sheet.flatMap((cells, row) =>
    cells.flatMap((cell, column): Point[] => (test(cell) ? [[row, column]] : [])),
  );

/** Where the code stops a subscript, as in `row < n` or `x > 8`. `isLast` if the bound is an index. */
function boundOf(
  recursion: Recursion,
  { root }: Problem,
  axis: Axis | undefined,
): { end: number; isLast: boolean } | undefined {
  const { source } = recursion.recording.program;
  const variables = variablesOf(recursion);
  const valueOf = (name: string): unknown =>
    variables.find((variable) => variable.name === name)?.valueIn(root) ??
    Number(new RegExp(`#define\\s+${name}\\s+(\\d+)`).exec(source)?.[1] ?? name);
  const comparisons = textsOf(recursion)
    .join('\n')
    .matchAll(/(\w+)\s*(<=?|>=?|==)\s*(\w+)(\s*-\s*1\b)?/g);
  const bounds = [...comparisons].flatMap(([, left = '', sign, right = '', less]) => {
    // The next cell's subscripts are tested under names such as `nx` and `next_row`.
    const isAxis =
      left.toLowerCase().replace(/^(n|new|next)_?(?=.)/, '') === axis?.variable.toLowerCase();
    const value = isAxis || left === axis?.variable ? valueOf(right) : undefined;
    if (typeof value !== 'number' || !(value > 1)) return [];
    const isLast = !less && (sign === '<=' || sign === '>');
    return [{ end: value + Number(isLast), isLast, isExact: sign !== '==' }];
  });
  const exact = bounds.filter(({ isExact }) => isExact);
  return (exact.length > 0 ? exact : bounds).sort((a, b) => b.end - a.end)[0];
}

/** The rows and columns to draw. C's arrays are often declared far larger than they are used. */
export function extentOf(
  recursion: Recursion,
  grid: Grid,
  problem: Problem,
  { given, later, calls }: Survey,
): Extent {
  if (grid.chessboard) {
    const { first, size } = grid.chessboard;
    return { rows: [first, first + size], columns: [first, first + size] };
  }
  const { changes, program } = recursion.recording;
  const sheets = [given, ...later];
  const height = max(sheets, ({ length }) => length) ?? 0;
  const width = max(sheets.flat(), ({ length }) => length) ?? 0;
  const whole: Extent = { rows: [0, height], columns: [0, width] };
  const isArray = /^(c|cpp|java)$/.test(program.language) && given.length === height;
  if (!isArray || given.some(({ length }) => length !== width)) return whole;

  const padding = given.at(-1)?.at(-1) ?? null;
  const used = pointsWhere(given, (cell) => cell !== padding && cell !== null);
  // Nothing stands after the end of a string, or in memory that was never given a value.
  if (padding === null && used.length > width) {
    const filled = extentAround([
      ...used,
      ...pointsWhere(later.at(-1) ?? [], (cell) => cell !== null),
    ]);
    if (filled && used.length === filled.rows[1] * filled.columns[1]) return filled;
  }
  const rows = rowObjects(grid, problem.root);
  const last = changesUpTo(changes, problem.end);
  for (const { object, index, added } of changes.slice(changesUpTo(changes, problem.start), last)) {
    const row = rows.get(object);
    if (row !== undefined && object.kind === 'list') used.push([row, index + added.length - 1]);
  }
  const inUse = extentAround(used);
  const visits = calls.flatMap((call) => [
    pointOf(grid.place, call, call.start) ?? ([0, 0] as const),
  ]);
  const reached = extentAround(visits);
  const bounds = [grid.place?.row, grid.place?.column].map((axis) =>
    boundOf(recursion, problem, axis),
  );
  const isFromOne = bounds.some((bound) => bound?.isLast) && !!inUse?.rows[0] && !!inUse.columns[0];

  function spanOf(axis: keyof Extent, bound: (typeof bounds)[number]): Span {
    const [declared, content] = [whole[axis][1], inUse?.[axis][1] ?? 0];
    if (bound) return [Number(isFromOne), Math.min(declared, Math.max(content, bound.end))];
    const needed = Math.max(content, reached?.[axis][1] ?? 0);
    // Without a bound, a few spare rows may well be part of the picture.
    const isSpare =
      declared >= 10 && declared >= needed + 3 && (!!grid.place || declared >= 2 * needed);
    return [Number(isFromOne), isSpare ? needed : declared];
  }
  return { rows: spanOf('rows', bounds[0]), columns: spanOf('columns', bounds[1]) };
}
