import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { range, sum } from 'd3';

function magnitude({ values }: RecordedCall, index: number): number {
  const value = values[index];
  return typeof value === 'string'
    ? value.length
    : typeof value === 'number'
      ? Math.abs(value)
      : NaN;
}

/** The places of the arguments whose sum always shrinks: one if one does, and else all that never grow. */
export function shrinkingIn({ definition, descents }: Recursion): number[] | undefined {
  const shrinks = (indices: number[]): boolean =>
    descents.every(([child, parent]) => sizeOf(child, indices) < sizeOf(parent, indices));
  const steady = range(definition.parameters.length).filter(
    (index) =>
      descents.every(([child, parent]) => magnitude(child, index) <= magnitude(parent, index)) &&
      descents.some(([child, parent]) => magnitude(child, index) < magnitude(parent, index)),
  );
  return [...steady.map((index) => [index]), steady].find(
    (indices) => indices.length > 0 && shrinks(indices),
  );
}

export const sizeOf = (call: RecordedCall, indices: readonly number[]): number =>
  sum(indices, (index) => magnitude(call, index));
