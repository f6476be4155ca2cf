import type { Column } from './columns';
import type { Labels, ReadMove } from './types';

/** How the disks are labelled, by the labels alone: the smallest disk's is the one that keeps coming back. */
export function labelsOf(labels: Column, moveCount: number): Labels {
  const { peaks, dips, first, min, count, firstMove, zerosAhead } = labels;
  // A base case may be alone in naming its disk.
  const onlySmallest = firstMove === 0 && peaks === 0 && 1 < count && count < moveCount;
  if (dips > peaks || (onlySmallest && min > 1)) return 'largest-first';
  // A base case may leave the smallest disk unnamed, and then the least label is the next disk's.
  if (firstMove > 0 && 2 * count < moveCount) {
    return (['largest-first', 'from-0'] as const)[min] ?? 'from-1';
  }
  return zerosAhead > 0 || (zerosAhead === 0 && first === 0) ? 'from-0' : 'from-1';
}

/** Whether the labels could as well begin at the largest disk. */
export const isUndecided = ({ peaks, dips, first, min }: Column): boolean =>
  peaks === dips && (dips > 0 || first > min);

/** The lowest and highest label of each run. An unnamed first disk has the one after the highest. */
function* extents(moves: Iterable<ReadMove>): Generator<[number, number], undefined> {
  let [lowest, highest] = [1, 0];
  let unnamed: number | undefined;
  for (const { disk, beginsRun } of moves) {
    if (beginsRun && unnamed !== undefined) yield [lowest, highest + unnamed];
    if (beginsRun) [lowest, highest, unnamed] = [1, 0, Number(disk === undefined)];
    lowest = Math.min(lowest, disk ?? lowest);
    highest = Math.max(highest, disk ?? highest);
  }
  yield [lowest, highest + (unnamed ?? 0)];
}

/** Numbers the disks from the smallest, which is 1. Labels are shifted or turned round, so a gap stays. */
export function* renumbered(moves: () => Iterable<ReadMove>, labels: Labels): Generator<ReadMove> {
  const ahead = labels === 'largest-first' ? extents(moves()) : undefined;
  let [lowest, highest] = [1, 0];
  for (const move of moves()) {
    if (ahead && move.beginsRun) {
      [lowest, highest] = ahead.next().value ?? [lowest, highest];
      move.tower = highest - lowest + 1;
    }
    if (labels === 'none' || move.disk === undefined) move.disk = undefined;
    else move.disk = ahead ? highest + 1 - move.disk : move.disk + 1;
    yield move;
  }
}
