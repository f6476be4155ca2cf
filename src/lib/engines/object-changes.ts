import type { Detail } from '$lib/recording/events';
import { replaceCells, sameValue, type ObjectKind, type Value } from '$lib/recording/values';
import type { Observation } from './protocol';

export type ObjectObservation = Observation & { 0: 'write' | 'splice' | 'cells' | 'put' | 'drop' };

type ChangeEvent = Detail & { 0: 'write' | 'splice' };

/** A stretch of cells, and what takes its place. */
type Edit = readonly [index: number, count: number, added: readonly Value[]];

interface Known {
  readonly kind: ObjectKind;
  readonly cells: Value[];
}

/** A swap is two writes. More than a few are better told as one stretch. */
const MAX_SEPARATE_WRITES = 8;

function differences(old: readonly Value[], now: readonly Value[]): Edit[] {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && sameValue(old[head], now[head])) head++;
  while (head + tail < shorter && sameValue(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  const added = now.slice(head, now.length - tail);
  const whole: Edit = [head, old.length - tail - head, added];
  if (old.length !== now.length) return [whole];
  const writes = added.flatMap((value, index): Edit[] =>
    sameValue(old[head + index], value) ? [] : [[head + index, 1, [value]]],
  );
  return writes.length > MAX_SEPARATE_WRITES ? [whole] : writes;
}

/** Keeps each object as it has been recorded, to turn what is observed into what has changed. */
export class ObjectChanges {
  /** Cells that have been looked through, which takes time even where nothing has changed. */
  searched = 0;
  private readonly objects = new Map<number, Known>();

  add(number: number, kind: ObjectKind, cells: readonly Value[]): void {
    if (kind !== 'opaque') this.objects.set(number, { kind, cells: [...cells] });
  }

  eventsFor(observation: ObjectObservation): ChangeEvent[] {
    const number = observation[1];
    const known = this.objects.get(number);
    if (!known) return [];
    return this.editsFor(observation, known).flatMap(([index, count, added]): ChangeEvent[] => {
      const removed = replaceCells(known.cells, index, count, added);
      if (removed.length !== 1 || added.length !== 1) {
        return removed.length + added.length > 0
          ? [['splice', number, index, removed.length, added]]
          : [];
      }
      return sameValue(removed[0], added[0]) ? [] : [['write', number, index, added[0] as Value]];
    });
  }

  private editsFor(observation: ObjectObservation, { kind, cells }: Known): Edit[] {
    const within = (index: number): number =>
      index < 0 ? Math.max(cells.length + 1 + index, 0) : Math.min(index, cells.length);
    const width = kind === 'set' ? 1 : 2;
    switch (observation[0]) {
      case 'write':
        return [[within(observation[2]), 1, [observation[3]]]];
      case 'splice':
        return [[within(observation[2]), observation[3], observation[4]]];
      case 'cells':
        this.searched += observation[2].length;
        return differences(cells, observation[2]);
      case 'put': {
        const [, , key, value] = observation;
        const index = this.find(cells, key, width);
        return [index < 0 ? [cells.length, 0, [key, value]] : [index + 1, 1, [value]]];
      }
      case 'drop': {
        const index = this.find(cells, observation[2], width);
        return index < 0 ? [] : [[index, width, []]];
      }
    }
  }

  /** From the end, where a recursion's latest keys are. */
  private find(cells: readonly Value[], key: Value, width: number): number {
    let index = cells.length - width;
    while (index >= 0 && !sameValue(cells[index], key)) index -= width;
    // Comparing a scalar is far quicker than being told a cell.
    this.searched += (cells.length - index) / (typeof key === 'object' ? 1 : 50);
    return index;
  }
}
