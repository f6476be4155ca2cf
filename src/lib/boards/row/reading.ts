import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import { bisector } from 'd3';
import type { FunctionCode } from './code';
import { extentOf, type Extent } from './extent';
import { indexUsesOf, spreadIndexes, type IndexUses } from './index-uses';
import { itemsOf, type Items, type Part } from './items';
import { findRange, partBy, type Range } from './range';
import { endOf, givenTo, sameObject, wholeOf, type Row } from './rows';
import { Slices } from './slices';

/** A variable that points at an item. */
export interface Pointer {
  readonly name: string;
  readonly index: number;
}

const rootsBegun = bisector(({ start }: RecordedCall) => start).right;
/** How many calls are asked how long a row gets. */
const SAMPLES = 100;

/** One row through a run: its value at any time, and each call's part of it. */
export class RowReading {
  readonly name: string;
  readonly range: Range | undefined;
  private readonly slices: Slices | undefined;
  private readonly uses: ReadonlyMap<Definition, IndexUses>;
  private readonly extents = new Map<RecordedCall, Extent>();

  constructor(
    readonly recursion: Recursion,
    readonly row: Row,
    functions: readonly FunctionCode[],
  ) {
    const { variable, passing } = row;
    this.name = variable.name;
    this.uses = indexUsesOf(functions, variable);
    const own = this.uses.get(recursion.definition);
    // C counts the bytes of a text, so its numbers are no places among letters that take several.
    const countsBytes =
      /^c(pp)?$/.test(recursion.recording.program.language) &&
      row.samples.some((items) => typeof items === 'string' && /[^\0-\x7f]/.test(items));
    if (countsBytes) this.uses = new Map();
    if (passing === 'slices') this.slices = new Slices(recursion, variable);
    else if (own && passing !== 'other' && !countsBytes)
      this.range = findRange(recursion, row, own, (call) => this.extentAt(call.start).length);

    const { start, end, isCount, isClosed } = this.range ?? {};
    if (start) own?.indexes.add(start);
    if (end && (!isCount || isClosed)) own?.indexes.add(end);
    spreadIndexes(this.uses);
  }

  get hasParts(): boolean {
    return !!(this.range ?? this.slices);
  }

  /** The parameter that stands for the whole of a part: the slice itself, or its number of items. */
  get partName(): string | undefined {
    const { end, isCount, isClosed } = this.range ?? {};
    return this.slices ? this.name : isCount && !isClosed ? end : undefined;
  }

  /** The outermost call that is running or was last to run, and before any the first. */
  rootAt(time: number): RecordedCall {
    const { roots } = this.recursion;
    return roots[Math.max(rootsBegun(roots, time) - 1, 0)] as RecordedCall;
  }

  /** The whole row, as a call of the recursion has it. Undefined before it exists. */
  valueAt(call: RecordedCall | undefined, time: number): Value | undefined {
    const { variable, passing } = this.row;
    const root = this.rootAt(call?.start ?? time);
    const holder = call ?? root;
    const value =
      passing === 'slices'
        ? givenTo(root, variable)
        : passing === 'pointer'
          ? wholeOf(givenTo(root, variable))
          : (variable.valueIn(holder, time) ??
            (time < root.start ? undefined : givenTo(holder, variable)));
    if (time >= root.start) return value;
    const object = this.recursion.recording.objectOf(value);
    if (object) return object.made <= time ? value : undefined;
    const isHeld = root.caller?.variablesAt(time).some(([, held]) => sameValue(held, value));
    return isHeld || variable.kind === 'outer' ? value : undefined;
  }

  itemsAt(call: RecordedCall | undefined, time: number): Items | undefined {
    return itemsOf(this.valueAt(call, time), new Snapshot(this.recursion.recording, time));
  }

  /** How much room the row needs while one outermost call runs, so that its picture keeps still. */
  extentAt(time: number): Extent {
    const { recursion, row, extents } = this;
    const root = this.rootAt(time);
    const known = extents.get(root);
    if (known) return known;
    const end = endOf(recursion, root);
    const ends = [root.start, end].map((at) => this.itemsAt(root, at) ?? []);
    const isSteady =
      row.passing !== 'other' && row.samples.every(({ length }) => length === row.first.length);
    const inside =
      (isSteady && !row.isBlank) || this.slices || row.passing === 'pointer'
        ? []
        : recursion.descents.filter(([{ start }]) => start > root.start && start < end);
    const samples = inside.slice(0, SAMPLES).map(([call]) => this.itemsAt(call, call.start) ?? []);
    const extent = extentOf([...ends, ...samples], new Snapshot(recursion.recording, end));
    extents.set(root, extent);
    return extent;
  }

  partOf(call: RecordedCall): Part | null {
    if (call.definition !== this.recursion.definition) return null;
    if (this.slices) return this.slices.partOf(call);
    if (!this.range || this.rootAt(call.start).start >= call.recording.cuts.calls) return null;
    const { length } = this.extentAt(call.start);
    const [from, to] = partBy(this.range, call, length);
    if (Number.isNaN(from + to)) return null;
    const start = Math.max(0, Math.min(from, length));
    return [start, Math.max(start, Math.min(to, length))];
  }

  /** Those of the innermost call that has any, from the current one out to the recursive one. */
  pointersAt(stack: readonly RecordedCall[], time: number): Pointer[] {
    const owner = this.recursion.ownerOf(stack.at(-1));
    if (!owner) return [];
    const whole = this.valueAt(owner, time);
    const origin = this.originIn(owner, time);
    const base = isReference(whole) ? (whole[1] ?? 0) : 0;
    const pointersMove = this.row.passing === 'pointer';
    for (let call = stack.at(-1); call && call !== owner.caller; call = call.caller) {
      const indexes = this.uses.get(call.definition)?.indexes;
      const pointers = call.variablesAt(time).flatMap(([name, value]): Pointer[] => {
        if (call === owner && name === this.partName) return [];
        if (isReference(value) && sameObject(value, whole)) {
          const index = (value[1] ?? NaN) - base;
          const isTheRow = index === 0 && !pointersMove && !indexes?.has(name);
          return isTheRow || Number.isNaN(index) || this.uses.size === 0 ? [] : [{ name, index }];
        }
        const isIndex = typeof value === 'number' && Number.isInteger(value) && indexes?.has(name);
        return isIndex && origin !== undefined ? [{ name, index: origin + value }] : [];
      });
      if (pointers.length > 0) return pointers;
    }
    return [];
  }

  /** Where a call's own index 0 lies in the whole row. */
  private originIn(call: RecordedCall, time: number): number | undefined {
    const { variable, passing } = this.row;
    const value = variable.valueIn(call, time);
    if (passing === 'pointer') return isReference(value) ? (value[1] ?? 0) : undefined;
    if (passing !== 'slices') return 0;
    return sameValue(value, givenTo(call, variable)) ? this.partOf(call)?.[0] : undefined;
  }
}
