import { greatest } from 'd3';
import type { FunctionCode } from './code';
import { liesAt } from './items';
import { RowReading } from './reading';
import { Results } from './results';
import { isPadding, type Row } from './rows';

/** Whether a row is written to, or is made anew for each call. */
export const isBuilt = ({ passing, first, samples }: Row): boolean =>
  passing === 'other' ||
  (passing !== 'slices' &&
    samples.some((items) => items.length !== first.length || !liesAt(items, first, 0)));

/** It only ticks items off, as `used` does. */
const isFlags = ({ first, samples }: Row): boolean =>
  first.length > 0 &&
  samples.every((items) =>
    [...items].every((item) => item === 0 || item === 1 || typeof item === 'boolean'),
  );

/** It only grows, as a list of all the answers does. */
const isLog = ({ first, samples, passing }: Row): boolean => {
  const last = samples.at(-1) ?? first;
  return (
    passing === 'same' &&
    last.length > first.length &&
    samples.every((items) => liesAt(items, last, 0))
  );
};

/** How much a row adds to the picture. One that adds nothing has 0. */
function interestOf(reading: RowReading): number {
  const { row } = reading;
  if (isBuilt(row)) return isFlags(row) ? 1 : isLog(row) ? 2 : 4;
  return reading.hasParts ? 3 : 0;
}

/** What goes under a row: what is being built, a second input, or what the calls hand back. */
export function secondRowFor(
  main: RowReading,
  rows: readonly Row[],
  functions: readonly FunctionCode[],
): RowReading | Results | undefined {
  const others = rows
    .filter((row) => row !== main.row && !row.isNested && !isPadding(row))
    .filter(({ samples }) => samples.some(({ length }) => length > 0))
    .map((row) => new RowReading(main.recursion, row, functions));
  const best = greatest(others, interestOf);
  return best && interestOf(best) > 0 ? best : Results.of(main);
}
