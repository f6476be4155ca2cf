import { textWidth } from '$lib/player/layout/text';
import type { Snapshot } from '$lib/recording/snapshot';
import { clipped, textOf } from '$lib/recording/text';
import { pairsIn, sameValue, UNINITIALISED, type Value } from '$lib/recording/values';
import { isFiller, lengthWithout, type Items } from './items';

/** The most room that a row takes. */
export interface Extent {
  readonly length: number;
  /** Without the cells at its end that only ever hold a zero or the like. */
  readonly used: number;
  /** Of its widest item's text. */
  readonly textWidth: number;
  /** Its least and greatest, if all its items are numbers. */
  readonly numbers: readonly [least: number, greatest: number] | undefined;
}

const MAX_TEXT = 16;
/** Of a long row, only so many items are measured. */
const MEASURED = 100;

export function numberIn(item: Value | undefined): number | undefined {
  const number = typeof item === 'object' && item && 'number' in item ? Number(item.number) : item;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** An item as its tile shows it: text without quotes, and an object by its fields' values. */
export function itemText(item: Value | undefined, snapshot: Snapshot): string {
  if (typeof item === 'number') return String(item);
  if (item === undefined || sameValue(item, UNINITIALISED)) return '';
  const target = snapshot.follow(item, MAX_TEXT);
  const text =
    target?.kind === 'record'
      ? pairsIn(target.cells)
          .map(([, field]) => textOf(field, snapshot, MAX_TEXT))
          .join(' ')
      : textOf(item, snapshot, 2 * MAX_TEXT);
  const bare =
    typeof item === 'string' && !/\p{Cc}/u.test(item)
      ? item
      : text.replace(/(^| )(['"])(.*?)\2/g, '$1$3');
  return bare === ' ' ? '␣' : clipped(bare, MAX_TEXT);
}

export function extentOf(samples: readonly Items[], snapshot: Snapshot): Extent {
  let [length, used, least, greatest, areNumbers] = [0, 0, Infinity, -Infinity, true];
  const measured = new Set<Value | undefined>();
  for (const items of samples) {
    length = Math.max(length, items.length);
    used = Math.max(used, lengthWithout(items, isFiller));
    for (let index = 0; index < items.length; index++) {
      const number = numberIn(items[index]);
      if (number !== undefined)
        [least, greatest] = [Math.min(least, number), Math.max(greatest, number)];
      else areNumbers &&= sameValue(items[index], UNINITIALISED);
      if (index < MEASURED) measured.add(items[index]);
    }
  }
  const numbers = areNumbers && least <= greatest ? ([least, greatest] as const) : undefined;
  const widths = [...measured, ...(numbers ?? [])].map((item) =>
    textWidth(itemText(item, snapshot)),
  );
  return { length, used, numbers, textWidth: Math.max(0, ...widths) };
}
