import type { Recursion } from '$lib/recording/recursion';
import type { Variable } from '../variables';
import { knownTime, snapshotOf, spread, type Grid, type SheetIn } from './grid';
import { placeOf, type Use } from './place';
import { cellOf, differences, OBJECT, sheetReader, type Sheet, type SheetReader } from './sheet';
import { someCalls, usesOf } from './uses';
import { visitedPairs } from './visited';

/** A two-dimensional array, and what the recursion does with it. */
interface Table extends Grid {
  readonly isWritten: boolean;
  /** Its cells only say yes or no. */
  readonly isFlags: boolean;
}

export interface RankedGrid {
  readonly grid: Grid;
  readonly rule: number | undefined;
}

const SAMPLE = 4;
const FLAGS: readonly unknown[] = [0, 1, true, false, null];

const sheetsOf =
  (variable: Variable, read: SheetReader): SheetIn =>
  (call, time) =>
    read(variable.valueIn(call, time), snapshotOf(call, time));

const sameShape = (a: Sheet, b: Sheet): boolean =>
  a.length === b.length && a.every((row, index) => row.length === b[index]?.length);

/** Whether a call's own integers pick the row. In an array of results, a running count does. */
function picksRow(recursion: Recursion, uses: readonly Use[]): boolean {
  const writes = uses.filter(({ isWrite }) => isWrite);
  const names = writes.flatMap(({ row }) => row.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []);
  return someCalls(recursion).some((call) =>
    names.some((name) =>
      Number.isInteger(call.variableAt(name, call.calls[0]?.start ?? call.end - 1)),
    ),
  );
}

function tableOf(
  recursion: Recursion,
  variable: Variable,
  texts: readonly string[],
): Table | undefined {
  const uses = usesOf(recursion, variable, texts);
  if (uses.length === 0) return undefined;
  const sheetIn = sheetsOf(variable, sheetReader());
  // Each pair is what a call was handed, and what its parent was handed or left behind.
  const pairs: [Sheet, Sheet][] = [];
  for (const [child, parent] of spread(recursion.descents, SAMPLE)) {
    const handed = sheetIn(child, child.start);
    if (!handed) return undefined;
    for (const time of [parent.start, knownTime(recursion, parent.end)])
      pairs.push([handed, sheetIn(parent, time) ?? handed]);
  }
  const last = pairs[1]?.[1] ?? [];
  const rows = [...new Set(pairs.flat(2))];
  if (last.length < 2 || !rows.some(({ length }) => length > 1)) return undefined;
  if (rows.some((row) => row.includes(OBJECT))) return undefined;

  const place = placeOf(recursion, uses);
  const isWritten = pairs.some(([a, b]) => differences(a, b).length > 0);
  const isFixed = pairs.every(([a, b]) => sameShape(a, b));
  const isRectangle = last.every(({ length }) => length === last[0]?.length);
  const isFlags = rows.every((row) => row.every((cell) => FLAGS.includes(cell)));
  const suits = place?.moves
    ? isFixed || uses.some(({ isWrite }) => isWrite)
    : isFixed && isRectangle && isWritten && (!!place || picksRow(recursion, uses));
  return suits ? { variable, sheetIn, place, isWritten, isFlags } : undefined;
}

/** Where the calls mark the cells of a grid that they do not change: in a second grid, or in a set. */
function visitedOf(
  recursion: Recursion,
  { place }: Table,
  tables: readonly Table[],
  variables: readonly Variable[],
): Grid['visited'] {
  if (!place) return undefined;
  const flags = tables.find(
    (other) =>
      other.isWritten &&
      other.isFlags &&
      other.place?.row?.text === place.row?.text &&
      other.place?.column?.text === place.column?.text,
  )?.variable;
  if (flags) {
    const read = sheetReader((value) => (cellOf(value) ? true : null));
    return { name: flags.name, sheetIn: sheetsOf(flags, read) };
  }
  for (const variable of variables) {
    const isTable = tables.some((table) => table.variable === variable);
    const sheetIn = isTable ? undefined : visitedPairs(recursion, variable, place);
    if (sheetIn) return { name: variable.name, sheetIn };
  }
  return undefined;
}

/** The two-dimensional arrays. The one in which the work can be seen comes first. */
export function arrayGrids(
  recursion: Recursion,
  variables: readonly Variable[],
  texts: readonly string[],
): RankedGrid[] {
  const tables = variables.flatMap((variable) => tableOf(recursion, variable, texts) ?? []);
  return tables.map((table) => {
    if (!table.place) return { grid: table, rule: 3.5 };
    if (table.isWritten) return { grid: table, rule: table.isFlags ? 3.3 : 3.1 };
    const visited = visitedOf(recursion, table, tables, variables);
    return { grid: { ...table, visited }, rule: visited ? 3.2 : 3.4 };
  });
}
