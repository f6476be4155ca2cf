import type { Snapshot } from '$lib/recording/snapshot';
import { isReference, pairsIn, UNINITIALISED, type Value } from '$lib/recording/values';

/** A field's name, a key or an index, and what it holds. */
export type Entry = readonly [key: Value, held: Value];

const MAX_POINTERS = 3;

/** What a pointer to a variable or a cell leads to, so that a `Node **` reads as a `Node *`. */
export function pointee(value: Value, snapshot: Snapshot): Value {
  for (let hops = 0; hops < MAX_POINTERS; hops++) {
    const isPointer = isReference(value)
      ? value[1] !== undefined
      : typeof value === 'object' && value !== null && 'variable' in value;
    const target = isPointer ? snapshot.follow(value, 1) : undefined;
    if (!target || target.kind === 'string') break;
    value = target.kind === 'value' ? target.value : (target.cells[0] ?? UNINITIALISED);
  }
  return value;
}

export const isWord = (value: Value | undefined, word: string): boolean =>
  typeof value === 'object' && value !== null && 'word' in value && value.word === word;

export const isNull = (value: Value): boolean => value === null || isWord(value, 'undefined');

/** Undefined for a value that holds no others. */
export function entriesOf(value: Value, snapshot: Snapshot, most = Infinity): Entry[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('tuple' in value) return [...value.tuple.entries()];
  const target = snapshot.follow(value, 2 * most);
  if (!target || !('cells' in target)) return undefined;
  const hasKeys = target.kind === 'map' || target.kind === 'record';
  return hasKeys ? pairsIn(target.cells) : [...target.cells.entries()];
}
