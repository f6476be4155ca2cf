import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import { textsOf, variablesOf, type Variable } from '../variables';
import type { Walker } from './descents';
import { entriesOf, isNull, type Entry } from './entries';

/** How a row names a node's neighbours: by a flag for each node, or by this cell of each edge. */
export type RowFormat = 'matrix' | number;

/** A table of each node's neighbours, and the parameter that is a node's key. */
export interface Adjacency {
  readonly table: Variable;
  readonly parameter: number;
  readonly format: RowFormat;
}

const FORMATS: readonly RowFormat[] = [0, 1, 2, 'matrix'];
const MAX_CHECKED = 30;
const MAX_DEGREE = 5000;

export const keyOf = (value: Value): string => JSON.stringify(value);

/** The variables, and the fields of those that are objects, such as `graph.adjacent`. */
export function variablesWithFields(recursion: Recursion, call: RecordedCall): Variable[] {
  const fieldsOf = (variable: Variable, by: RecordedCall, time: number): Entry[] => {
    const value = variable.valueIn(by, time) ?? null;
    const isRecord = recursion.recording.objectOf(value)?.kind === 'record';
    return (isRecord && entriesOf(value, new Snapshot(by.recording, time), MAX_CHECKED)) || [];
  };
  const variables = variablesOf(recursion);
  const fields = variables.flatMap((variable) =>
    fieldsOf(variable, call, call.start).map(([field]): Variable => ({
      name: `${variable.name}.${String(field)}`,
      kind: 'field',
      valueIn: (by, time = by.start) =>
        fieldsOf(variable, by, time).find(([own]) => own === field)?.[1],
    })),
  );
  return [...variables, ...fields];
}

/** A table's rows by their keys. JavaScript turns a number that is a key into text. */
export function rowsOf(table: Value, snapshot: Snapshot): Entry[] {
  const isObject = snapshot.recording.objectOf(table)?.kind === 'record';
  return (entriesOf(table, snapshot) ?? []).map(([key, row]) => [
    isObject && String(Number(key)) === key ? Number(key) : key,
    row,
  ]);
}

/** The edges of a row that C keeps as a linked list, or undefined if it is not one. */
function linkedEdges(row: Value, snapshot: Snapshot): Value[] | undefined {
  const { type, kind } = snapshot.recording.objectOf(row) ?? {};
  if (kind !== 'record' || type === 'Object') return undefined;
  const edges: Value[] = [];
  for (let edge: Value | undefined = row; edge && edges.length < MAX_DEGREE;) {
    edges.push(edge);
    edge = entriesOf(edge, snapshot)?.find(
      ([, held]) => snapshot.recording.objectOf(held)?.type === type,
    )?.[1];
  }
  return edges;
}

/** Undefined if it is no row. */
export function neighboursIn(
  row: Value,
  format: RowFormat,
  snapshot: Snapshot,
): Value[] | undefined {
  if (isNull(row)) return [];
  const entries = entriesOf(row, snapshot, MAX_DEGREE);
  if (!entries) return undefined;
  if (format === 'matrix')
    return entries.flatMap(([index, flag]) => (flag === 0 || flag === false ? [] : [index]));
  const { kind } = snapshot.recording.objectOf(row) ?? {};
  const linked = linkedEdges(row, snapshot);
  if (!linked && (kind === 'map' || kind === 'record'))
    return rowsOf(row, snapshot).map(([key]) => key);
  return (linked ?? entries.map(([, edge]) => edge))
    .map((edge) => entriesOf(edge, snapshot, FORMATS.length)?.[format]?.[1] ?? edge)
    .filter((key) => !isNull(key));
}

/** A grid of numbers is no graph: its rows have repeats, or numbers that are no row's. */
function isGraph(rows: Entry[], isIndexed: boolean, format: RowFormat, at: Snapshot): boolean {
  return rows.slice(0, MAX_CHECKED).every(([key, row]) => {
    const neighbours = neighboursIn(row, format, at);
    if (!neighbours || neighbours.some(isReference)) return false;
    if (format === 'matrix') {
      const flags = entriesOf(row, at) ?? [];
      const isFlag = ([, flag]: Entry): boolean => ['number', 'boolean'].includes(typeof flag);
      return flags.length === rows.length && flags.every(isFlag) && !neighbours.includes(key);
    }
    const isRow = (index: Value): boolean => typeof index === 'number' && index in rows;
    return (
      !isIndexed || (neighbours.every(isRow) && new Set(neighbours).size === neighbours.length)
    );
  });
}

/** A table in which each call's key is a neighbour of its parent's. */
export function adjacencyIn(recursion: Recursion, { descents }: Walker): Adjacency | undefined {
  const [[, first] = [], [last] = []] = [descents[0], descents.at(-1)];
  if (!first || !last) return undefined;
  const at = Snapshot.atStartOf(first);
  const code = textsOf(recursion).join('\n').replace(/\s/g, '');
  const keys = first.arguments.flatMap(([name, value], parameter) => {
    const lookUps = ['[', '.get(', '.at(', '.getOrDefault('].map((opening) => opening + name);
    const changes = descents.some(
      ([child, parent]) => !sameValue(child.values[parameter], parent.values[parameter]),
    );
    return changes && !isReference(value) ? [{ parameter, lookUps }] : [];
  });
  if (keys.length === 0) return undefined;

  for (const table of variablesWithFields(recursion, first)) {
    const name = table.name.replace(/.*[.:]/, '');
    for (const { parameter, lookUps } of keys) {
      if (!lookUps.some((lookUp) => code.includes(name + lookUp))) continue;
      const rows = rowsOf(table.valueIn(first) ?? null, at);
      const byKey = new Map(rows.map(([key, row]) => [keyOf(key), row]));
      const isIndexed = first.recording.objectOf(table.valueIn(first))?.kind === 'list';
      const explains = (format: RowFormat): boolean =>
        descents.every(([child, parent]) => {
          const to = child.values[parameter] ?? null;
          const row = byKey.get(keyOf(parent.values[parameter] ?? null)) ?? null;
          return isNull(to) || neighboursIn(row, format, at)?.some((key) => sameValue(key, to));
        });
      // A board that is being filled in may have ones in the right places by chance.
      const isFixed = (): boolean =>
        rows.every(([, row]) => {
          const object = first.recording.objectOf(row);
          return object?.versionAt(first.start) === object?.versionAt(last.start);
        });
      const format = FORMATS.find(
        (one) =>
          explains(one) &&
          isGraph(rows, isIndexed, one, at) &&
          (one !== 'matrix' || (isIndexed && isFixed())),
      );
      if (format !== undefined && rows.length > 0) return { table, parameter, format };
    }
  }
  return undefined;
}
