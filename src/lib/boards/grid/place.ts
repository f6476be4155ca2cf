import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Descent, Recursion } from '$lib/recording/recursion';
import { pairsIn, type Value } from '$lib/recording/values';
import { greatest } from 'd3';
import { snapshotOf, spread, type Axis, type Place } from './grid';
import { itemsOf, type Point } from './sheet';

/** One use of a grid with two subscripts. */
export interface Use {
  readonly row: string;
  readonly column: string;
  readonly isWrite: boolean;
  /** It is in the recursive function, and not in a helper. */
  readonly isOwn: boolean;
}

const SAMPLE = 60;
const SUBSCRIPT =
  /^([\p{L}_$][\p{L}\d_$]*)(?:(?:\.|->)([\p{L}_]\w*)|\[(\d)\])?(?:\s*([+-])\s*(\d+))?$/u;

export function axisOf(text: string): Axis | undefined {
  const [, variable, field, index, sign = '', offset = '0'] = SUBSCRIPT.exec(text) ?? [];
  if (!variable) return undefined;

  function valueAt(call: RecordedCall, time: number, name: string): Value | undefined {
    const value = call.variableAt(name, time);
    if (index) return itemsOf(value, snapshotOf(call, time))?.[Number(index)];
    if (!field) return value;
    const target = snapshotOf(call, time).follow(value ?? null);
    const fields = target?.kind === 'record' ? pairsIn(target.cells) : [];
    return fields.find(([own]) => own === field)?.[1];
  }
  return {
    text,
    variable,
    at(call, time) {
      const value = valueAt(call, time, variable);
      return Number.isInteger(value) ? Number(value) + Number(sign + offset) : undefined;
    },
  };
}

export function pointOf(
  place: Place | undefined,
  call: RecordedCall,
  time: number,
): Point | undefined {
  const [row, column] = [place?.row?.at(call, time), place?.column?.at(call, time)];
  return row === undefined || column === undefined ? undefined : [row, column];
}

/** The parameter that a local subscript is always passed to, as `next_x` is to `x`. */
function receiverOf(axis: Axis, descents: readonly Descent[], except?: Axis): Axis | undefined {
  const parameters = descents[0]?.[0].definition.parameters.map(({ name }) => name) ?? [];
  if (parameters.includes(axis.variable)) return undefined;
  const receives = (name: string): boolean =>
    name !== except?.text &&
    descents.every(([child, parent]) => child.argument(name) === axis.at(parent, child.start));
  return axisOf(parameters.find(receives) ?? '');
}

function placeIn(use: Use, descents: readonly Descent[]): Place | undefined {
  let [row, column] = [axisOf(use.row), axisOf(use.column)];
  if (!row || !column || row.text === column.text) return undefined;
  const rowReceiver = receiverOf(row, descents);
  const columnReceiver = receiverOf(column, descents, rowReceiver);
  if (rowReceiver && columnReceiver) [row, column] = [rowReceiver, columnReceiver];

  const place = { row, column, moves: false };
  const points = descents.map(([child, parent]) => pointOf(place, parent, child.start));
  const others = descents.map(([child]) => pointOf(place, child, child.start));
  if (new Set([...points, ...others].filter(Boolean).map(String)).size < 2) return undefined;
  const isSteady = ({ variable }: Axis): boolean =>
    descents.every(([, parent]) => parent.assignmentsTo(variable).length <= 1);
  const moves = isSteady(row) && isSteady(column);
  // A helper's loop may share its names with the function's own.
  return moves || use.isWrite || use.isOwn ? { ...place, moves } : undefined;
}

/** The pair of subscripts that best says where a call is. */
export function placeOf({ descents }: Recursion, uses: readonly Use[]): Place | undefined {
  const sample = spread(descents, SAMPLE);
  const places = uses.flatMap((use) => {
    const place = placeIn(use, sample);
    const isBare = !/[+-]\s*\d/.test(use.row + use.column);
    const merits = [place?.moves, isBare, use.isOwn, use.isWrite];
    return place ? [{ place, score: merits.reduce((sum, has) => 2 * sum + Number(!!has), 0) }] : [];
  });
  return greatest(places, ({ score }) => score)?.place;
}
