import { sum } from 'd3';

/** A value that is cut keeps enough to be known by, as in `[5, 2…`. */
const LEAST_COLUMNS = 6;

/**
 * The most columns that any one value may take, for all of them to fit in `room`. Only the longest
 * are cut, so that `lo=4, hi=7` stay whole beside a long list. Infinity if none has to be.
 */
export function widestValue(lengths: readonly number[], room: number): number {
  if (sum(lengths) <= room) return Infinity;
  const rising = lengths.toSorted((a, b) => a - b);
  for (const [index, length] of rising.entries()) {
    const share = Math.floor(room / (rising.length - index));
    if (length > share) return Math.max(share, LEAST_COLUMNS);
    room -= length;
  }
  return Infinity;
}
