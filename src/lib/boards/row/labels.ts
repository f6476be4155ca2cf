import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped, textOf } from '$lib/recording/text';
import { sameValue } from '$lib/recording/values';
import { itemText } from './extent';
import type { Items, Part } from './items';
import type { RowReading } from './reading';
import { argumentOf, itemsGivenTo } from './rows';
import { isBuilt } from './second-row';

const MAX_ITEMS = 8;
const MAX_TEXT = 16;
const EMPTY = '∅';

/** `4…7`, with both ends in the part. */
function rangeLabels([start, end]: Part): string[] {
  if (end <= start) return [EMPTY];
  return [`${start}…${end - 1}`, ...(end - start === 1 ? [`${start}`] : [])];
}

/** `[5 2 8]`, then `5 2 8`, and last `5…8`. */
function contentLabels(items: Items, snapshot: Snapshot): string[] {
  const textAt = (index: number): string => clipped(itemText(items.at(index), snapshot), 8);
  const ends = items.length > 2 ? [`${textAt(0)}…${textAt(-1)}`] : [];
  if (typeof items === 'string')
    return [
      `(${textOf(items, snapshot, MAX_TEXT)})`,
      clipped(items.replace(/\s/g, '␣'), MAX_TEXT) || EMPTY,
      ...ends,
    ];
  const texts =
    items.length > MAX_ITEMS
      ? [textAt(0), textAt(1), '…', textAt(-1)]
      : items.map((_, index) => textAt(index));
  return [`[${texts.join(' ')}]`, texts.join(' ') || EMPTY, ...ends];
}

const isFilledIn = (reading: RowReading | undefined): boolean =>
  !!reading?.row.isBlank && !!reading.range && !(reading.range.start && reading.range.end);

/** Where other arguments change as well, a part does not tell the calls apart, and there are no labels. */
export function rowLabeller(
  main: RowReading,
  built: RowReading | undefined,
): (call: RecordedCall) => string[] | undefined {
  const { recursion, range, row } = main;
  const { definition, descents } = recursion;
  const shown = [main.name, range?.start, range?.end];
  const othersChange = definition.parameters.some(
    ({ name }) =>
      !shown.includes(name) &&
      descents.some((descent) => {
        const [own = null, parents = null] = descent.map((call) => argumentOf(call, name));
        const [child, parent] = descent.map((call) => Snapshot.atStartOf(call)) as [
          Snapshot,
          Snapshot,
        ];
        return !sameValue(own, parents) && textOf(own, child) !== textOf(parents, parent);
      }),
  );
  // Siblings that have the same part differ in what has been chosen so far.
  const parts = range
    ? descents.map(([child, parent]) => `${parent.number} ${main.partOf(child)}`)
    : [];
  const nonEmpty = parts.filter((_, index) => {
    const [start, end] = main.partOf((descents[index] as [RecordedCall, RecordedCall])[0]) ?? [
      0, 0,
    ];
    return end > start;
  });
  const repeats = new Set(nonEmpty).size < nonEmpty.length;
  const chosen =
    repeats || !main.hasParts
      ? (built ?? (isBuilt(row) && row.passing === 'same' ? main : undefined))
      : undefined;

  return (call) => {
    if (call.definition !== definition || othersChange) return undefined;
    const [part, snapshot] = [main.partOf(call), Snapshot.atStartOf(call)];
    // Cells that are filled in one by one are known by their index: `place(row 2)`.
    if ([main, chosen].some(isFilledIn)) return undefined;
    if (chosen) {
      const items = part && snapshot.isDetailed ? chosen.itemsAt(call, call.start) : undefined;
      if (!part || items === undefined || items.length > MAX_ITEMS) return undefined;
      return contentLabels(items, snapshot).slice(0, 2);
    }
    if (row.passing === 'same') return part ? rangeLabels(part) : undefined;
    const items =
      row.passing === 'pointer'
        ? part && main.itemsAt(call, call.start)?.slice(...part)
        : itemsGivenTo(call, row.variable);
    return items === undefined || items === null ? undefined : contentLabels(items, snapshot);
  };
}
