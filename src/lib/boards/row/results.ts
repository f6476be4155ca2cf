import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, type Value } from '$lib/recording/values';
import { itemsOf, liesAt, type Items } from './items';
import type { RowReading } from './reading';
import { givenTo, itemsGivenTo, sameObject } from './rows';

/** What a finished call made of its part, and where that part starts. */
export interface Result {
  readonly call: RecordedCall;
  readonly start: number;
  readonly items: Items;
}

const SAMPLES = 40;
/** Of a call with very many children, only the latest are looked at. */
const MAX_CHILDREN = 8;

/** The rows that calls hand back: by returning them, or by changing the slice that they were given. */
export class Results {
  private constructor(
    private readonly reading: RowReading,
    readonly areReturned: boolean,
  ) {}

  static of(reading: RowReading): Results | undefined {
    const { recursion, row } = reading;
    const calls = [...new Set(recursion.descents.slice(0, SAMPLES).flat())].filter(
      ({ ending, end }) => ending === 'returned' && end < recursion.recording.cuts.calls,
    );
    const returned = new Results(reading, true);
    const fits = (call: RecordedCall): boolean => {
      const items = returned.itemsFrom(call);
      const [start, end] = returned.spanOf(call) ?? [0, Infinity];
      const isWhole =
        sameObject(call.result, reading.valueAt(call, call.end)) &&
        row.passing !== 'other' &&
        row.passing !== 'slices';
      // A text that comes back from a row of numbers is a message.
      const isAlike = (typeof items === 'string') === (typeof row.first === 'string');
      if (items === undefined || isWhole || !isAlike || items.length > end - start) return false;
      return !isReference(items[0]) || isReference(row.first[0]);
    };
    if (calls.length > 0 && (reading.hasParts || row.passing === 'other') && calls.every(fits))
      return returned;
    const changed = new Results(reading, false);
    const changes = (call: RecordedCall): boolean =>
      !liesAt(changed.itemsFrom(call) ?? [], itemsGivenTo(call, row.variable) ?? [], 0);
    return row.passing === 'slices' && calls.some(changes) ? changed : undefined;
  }

  /** Those that the waiting calls have had back, where no later one covers them. */
  at(stack: readonly RecordedCall[], time: number): Result[] {
    const { reading } = this;
    const { recursion } = reading;
    const owner = recursion.ownerOf(stack.at(-1));
    const waiting = reading.hasParts
      ? stack.filter(({ definition }) => definition === recursion.definition)
      : [owner ?? []].flat();
    const finished = owner
      ? waiting.flatMap((call) =>
          recursion
            .childrenOf(call)
            .filter(({ end }) => end <= time)
            .slice(-MAX_CHILDREN),
        )
      : [reading.rootAt(time)].filter(({ end }) => end <= time);
    const results: Result[] = [];
    for (const call of finished.reverse()) {
      const [items, start] = [this.itemsFrom(call), this.spanOf(call)?.[0]];
      if (!items?.length || start === undefined) continue;
      const isCovered = results.some(
        (later) => later.start < start + items.length && start < later.start + later.items.length,
      );
      if (!isCovered) results.push({ call, start, items });
    }
    return results;
  }

  private spanOf(call: RecordedCall): readonly [number, number] | null {
    const { reading } = this;
    return reading.hasParts ? reading.partOf(call) : [0, reading.extentAt(call.start).length];
  }

  private itemsFrom(call: RecordedCall): Items | undefined {
    const value: Value | undefined = this.areReturned
      ? call.result
      : givenTo(call, this.reading.row.variable);
    // A returned list is sometimes described only after the return.
    const made = call.recording.objectOf(value)?.made ?? 0;
    return itemsOf(value, new Snapshot(call.recording, Math.max(call.end, made)));
  }
}
