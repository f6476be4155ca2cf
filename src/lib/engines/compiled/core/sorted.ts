import { compare, splice, type Cells, type Value } from './values';

// Every map and set is a sorted row: of pairs, or of keys. A hash table is one that may not be gone through.

export const unordered = (cells: Cells = []): Cells => Object.assign(cells, { unordered: true });

/** Where a key is, or would go. */
export function locate(row: Cells, key: Value, isMap: boolean): { index: number; found: boolean } {
  const keyAt = (index: number): Value | undefined =>
    isMap ? (row[index] as Cells)[0] : row[index];
  let [low, high] = [0, row.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(keyAt(middle), key) < 0) low = middle + 1;
    else high = middle;
  }
  return { index: low, found: low < row.length && compare(keyAt(low), key) === 0 };
}

export function added(row: Cells, item: Value, isMap: boolean): boolean {
  const { index, found } = locate(row, isMap ? ((item as Cells)[0] as Value) : item, isMap);
  if (!found) splice(row, index, 0, [item]);
  return !found;
}

export function removed(row: Cells, key: Value, isMap: boolean): Value | undefined {
  const { index, found } = locate(row, key, isMap);
  return found ? splice(row, index, 1)[0] : undefined;
}
