import type { Snapshot } from '$lib/recording/snapshot';
import { range } from 'd3';
import { itemText } from './extent';
import type { Lane } from './lanes';
import type { RowWords } from './words';

const MAX_READ_OUT = 20;

/** A lane in sentences. Of a long one, only the items from the start of the part are read out. */
export function describeLane(lane: Lane, now: Snapshot, words: RowWords): string[] {
  const { name, items, part, pointers } = lane;
  const first = Math.max(0, Math.min(part?.[0] ?? 0, items.length - MAX_READ_OUT));
  const indexes = range(first, Math.min(items.length, first + MAX_READ_OUT)).filter(
    (index) => items[index] !== undefined,
  );
  const texts = indexes.map((index) => itemText(items[index], now));
  const changed = indexes.filter((index) => lane.isChanged(index));
  return [
    items.length > MAX_READ_OUT
      ? words.long(name, items.length, first, texts)
      : words.items(name, texts),
    ...(part ? [words.part(part[0], part[1] - 1)] : []),
    ...pointers
      .filter(({ index }) => items[index] !== undefined)
      .map((pointer) => words.pointer(pointer.name, pointer.index)),
    ...(changed.length > 0 ? [words.changedAt(changed)] : []),
  ];
}
