import { MAX_DISKS, type Peg } from '$lib/hanoi/tower';
import { forEachInSlices } from '$lib/recording/yield-to-browser';
import type { Store } from './stores';

/** One disk that left one peg of a store and arrived on another. */
export interface Carry {
  readonly time: number;
  readonly item: string;
  readonly from: Peg;
  readonly to: Peg;
  /** At which end of its peg it was taken or put, where that peg had other disks too. */
  readonly taken: End | undefined;
  readonly put: End | undefined;
}

export type End = 'first' | 'last' | 'middle';

export interface Carries {
  readonly start: readonly (readonly string[])[];
  readonly carries: readonly Carry[];
  /** From when the pegs never again differ by just one disk. A disk was lost or copied. */
  readonly brokenAt: number | undefined;
}

/** Where the one item is that a shorter list lacks, or -1 if they differ otherwise. */
function extraIn(longer: readonly string[], shorter: readonly string[]): number {
  if (longer.length !== shorter.length + 1) return -1;
  const differs = shorter.findIndex((item, index) => item !== longer[index]);
  const place = differs < 0 ? shorter.length : differs;
  return shorter.every((item, index) => index < place || item === longer[index + 1]) ? place : -1;
}

function endOf(place: number, { length }: readonly string[]): End | undefined {
  if (length === 1) return undefined;
  return place === length - 1 ? 'last' : place === 0 ? 'first' : 'middle';
}

function carryBetween(
  before: readonly string[][],
  after: readonly string[][],
  time: number,
): Carry | undefined {
  const changed = [0, 1, 2].filter(
    (peg) => `${before[peg]};${before[peg]?.length}` !== `${after[peg]};${after[peg]?.length}`,
  );
  if (changed.length !== 2) return undefined;
  for (const [from = 0, to = 0] of [changed, changed.toReversed()]) {
    const [left = [], arrived = []] = [before[from], after[to]];
    const [taken, put] = [extraIn(left, after[from] ?? []), extraIn(arrived, before[to] ?? [])];
    const item = left[taken];
    if (item !== undefined && item === arrived[put])
      return { time, item, from, to, taken: endOf(taken, left), put: endOf(put, arrived) };
  }
  return undefined;
}

/** While a disk is on its way, the pegs are in no state of the puzzle, and so are passed over. */
export async function carriesIn(
  store: Store,
  begin: number,
  times: readonly number[],
): Promise<Carries | undefined> {
  const start = store.pegsAt(begin);
  const { length: disks } = start.flat();
  if (disks === 0 || disks > MAX_DISKS) return undefined;
  const carries: Carry[] = [];
  let pegs = start;
  let brokenAt: number | undefined;
  await forEachInSlices(times, (time) => {
    const now = store.pegsAt(time);
    const carry = carryBetween(pegs, now, time);
    if (carry) [pegs] = [now, carries.push(carry)];
    brokenAt = JSON.stringify(now) === JSON.stringify(pegs) ? undefined : (brokenAt ?? time);
  });
  return { start, carries, brokenAt };
}
