import type { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, UNINITIALISED, type Value } from '$lib/recording/values';

/** What a row holds. A text's items are its characters. */
export type Items = string | readonly Value[];

/** From an item to just before another. */
export type Part = readonly [start: number, end: number];

const FILLERS: readonly Value[] = [0, -1, null, false, '', { number: '0.0' }, { char: '\0' }];

/** What a cell holds until a program has something to put there. */
export const isFiller = (item: Value | undefined): boolean =>
  FILLERS.some((filler) => sameValue(item, filler)) ||
  (typeof item === 'object' && item !== null && 'word' in item);

export function lengthWithout(items: Items, isSpare: (item?: Value) => boolean): number {
  let { length } = items;
  while (length > 0 && isSpare(items[length - 1])) length--;
  return length;
}

const isUnset = (item?: Value): boolean =>
  typeof item === 'object' && sameValue(item, UNINITIALISED);

/** Undefined for what is no list, tuple or text. A C array ends at its last cell that has a value. */
export function itemsOf(value: Value | undefined, snapshot: Snapshot): Items | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string') {
    // Python counts an emoji as one character, where the others count two.
    const isPython = snapshot.recording.program.language === 'python';
    return isPython && /[\ud800-\udbff]/.test(value) ? [...value] : value;
  }
  if (typeof value === 'object' && 'tuple' in value) return value.tuple;
  if (!isReference(value)) return undefined;
  const target = snapshot.follow(value[1] ? value : [value[0]]);
  if (target?.kind === 'string') return target.text;
  if (target?.kind !== 'list') return undefined;
  const { cells } = target;
  return isUnset(cells.at(-1)) ? cells.slice(0, lengthWithout(cells, isUnset)) : cells;
}

export function liesAt(slice: Items, whole: Items, start: number): boolean {
  if (start < 0 || start + slice.length > whole.length) return false;
  for (let index = 0; index < slice.length; index++)
    if (!sameValue(slice[index], whole[start + index])) return false;
  return true;
}

/** The first `most` places at which one row lies in another. */
export function placesOf(slice: Items, whole: Items, most: number): number[] {
  const places: number[] = [];
  for (let start = 0; start + slice.length <= whole.length && places.length < most; start++)
    if (liesAt(slice, whole, start)) places.push(start);
  return places;
}
