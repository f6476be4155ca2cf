import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf, unquoted } from '$lib/recording/text';
import { isReference, type Value } from '$lib/recording/values';

/** What tells one peg from another: a scalar's text, or `#` and which object it is. */
export function keyOf(value: Value, snapshot: Snapshot): string {
  if (typeof value !== 'object' || value === null) return `${value}`;
  if ('variable' in value) return `#${value.call} ${value.variable}`;
  const isObject = isReference(value) && snapshot.follow(value, 1)?.kind !== 'string';
  return isObject ? `#${value}` : unquoted(textOf(value, snapshot));
}

export const isObjectKey = (key: string): boolean => /^#\d/.test(key);

export function argumentKey(call: RecordedCall, parameter: string): string {
  const value = call.argument(parameter);
  return value === undefined ? '' : keyOf(value, Snapshot.atStartOf(call));
}

/** A whole number, the text of one, or the length of a list. Otherwise NaN. */
export function amountIn(call: RecordedCall, parameter: string): number {
  const value = call.argument(parameter);
  if (typeof value === 'number') return Number.isInteger(value) ? value : NaN;
  const target = Snapshot.atStartOf(call).follow(value ?? null);
  if (target?.kind === 'list') return target.cells.length;
  if (typeof value === 'object' && value && 'tuple' in value) return value.tuple.length;
  const key = argumentKey(call, parameter);
  return /^\s*-?\d+(\.0|n)?\s*$/.test(key) ? parseInt(key) : NaN;
}

/** An object's own `this` is left out, since no call passes it by name. */
export const parametersOf = ({ definition }: RecordedCall): string[] =>
  definition.parameters.flatMap(({ name }) => (name === 'this' ? [] : [name]));
