import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { group, sum } from 'd3';
import type { Variable } from '../variables';
import { wordFor } from './code';
import { liesAt, placesOf, type Items, type Part } from './items';
import { itemsGivenTo } from './rows';

/** Where a slice starts in its parent's row, and how many items it leaves after it. */
type Margins = readonly [before: number, after: number];

const siteOf = ({ from, line }: RecordedCall): string => `${line} ${from}`;

/** A C pointer runs on to the end of its text, so a parameter says how much of it is the call's. */
function countOf(recursion: Recursion, variable: Variable): string | undefined {
  const { recording, definition, roots, descents } = recursion;
  if (!/^c(pp)?$/.test(recording.program.language)) return undefined;
  const spare = (call: RecordedCall, name: string): number =>
    (itemsGivenTo(call, variable)?.length ?? NaN) - Number(call.argument(name) ?? NaN);
  return definition.parameters.find(
    ({ name }) =>
      roots.slice(0, 1).every((root) => spare(root, name) === 0) &&
      descents.every(([child, parent]) => spare(child, name) >= spare(parent, name)),
  )?.name;
}

/** Finds where each call's slice lies in the row that the outermost call was given. */
export class Slices {
  private readonly parts = new Map<RecordedCall, Part | null>();
  /** For each place in the code that makes a call, the slices that could lie in one place only. */
  private certain: Map<string, Margins[]> | undefined;

  private readonly count: string | undefined;

  constructor(
    private readonly recursion: Recursion,
    private readonly variable: Variable,
  ) {
    this.count = countOf(recursion, variable);
  }

  partOf(call: RecordedCall): Part | null {
    const unplaced: RecordedCall[] = [];
    for (
      let at = call as RecordedCall | undefined;
      at && !this.parts.has(at);
      at = this.recursion.parentOf(at)
    )
      unplaced.push(at);
    for (const each of unplaced.reverse()) this.parts.set(each, this.place(each));
    const part = this.parts.get(call) ?? null;
    if (!part || !this.count) return part;
    const length = Math.max(Number(call.argument(this.count)), 0);
    return [part[0], Math.min(part[1], part[0] + length)];
  }

  private place(call: RecordedCall): Part | null {
    const [slice, parent] = [itemsGivenTo(call, this.variable), this.recursion.parentOf(call)];
    if (slice === undefined) return null;
    if (!parent) return [0, slice.length];
    const [outer, whole] = [this.parts.get(parent), itemsGivenTo(parent, this.variable)];
    if (!outer || whole === undefined) return null;
    const start = this.startIn(whole, slice, call, parent);
    return start === undefined ? null : [outer[0] + start, outer[0] + start + slice.length];
  }

  private startIn(
    whole: Items,
    slice: Items,
    call: RecordedCall,
    parent: RecordedCall,
  ): number | undefined {
    const [first, second] = placesOf(slice, whole, 2);
    if (second === undefined) return first;
    const fitting = (start?: number): number | undefined =>
      start !== undefined && liesAt(slice, whole, start) ? start : undefined;
    const spare = whole.length - slice.length;
    return (
      fitting(this.writtenStart(call, spare)) ??
      fitting(this.startAmongSiblings(call, parent, whole)) ??
      fitting(this.usualStart(call, spare)) ??
      // An empty slice greys the whole row, wherever it is.
      (slice.length === 0 ? whole.length : undefined)
    );
  }

  /** As `s[1:-1]`, `s[:mid]`, `s[mid:]` or `s.substring(1)` says. */
  private writtenStart({ from = 0, to = 0 }: RecordedCall, spare: number): number | undefined {
    const written = this.recursion.recording.program.source.slice(from, to).replace(/\s/g, '');
    const word = wordFor(this.variable.name);
    const slicing = `${word}(?:\\[([^:\\]]*):([^:\\]]*)\\]|\\.(?:slice|sub\\w+)\\(([^,()]*)([,)]))`;
    const [only, other] = written.matchAll(new RegExp(slicing, 'gu'));
    if (!only || other) return undefined;
    const start = only[1] ?? only[3] ?? '';
    if (/^\d*$/.test(start)) return Number(start);
    return only[2] === '' || only[4] === ')' ? spare : undefined;
  }

  /** Where a call's children share out its row, they are taken to do so from the left. */
  private startAmongSiblings(
    call: RecordedCall,
    parent: RecordedCall,
    whole: Items,
  ): number | undefined {
    const siblings = this.recursion.childrenOf(parent);
    const slices = siblings.map((sibling) => itemsGivenTo(sibling, this.variable) ?? []);
    const starts = slices.map((_, index) => sum(slices.slice(0, index), ({ length }) => length));
    const sharesOut =
      sum(slices, ({ length }) => length) === whole.length &&
      slices.every((slice, index) => liesAt(slice, whole, starts[index] ?? 0));
    return sharesOut ? starts[siblings.indexOf(call)] : undefined;
  }

  /** Where the other slices that are made by the same piece of code all start, or all end. */
  private usualStart(call: RecordedCall, spare: number): number | undefined {
    this.certain ??= new Map(
      [...group(this.recursion.descents, ([child]) => siteOf(child))].map(([site, descents]) => [
        site,
        descents.flatMap((descent): Margins[] => {
          const [slice = [], whole = []] = descent.map((one) => itemsGivenTo(one, this.variable));
          const [start, other] = placesOf(slice, whole, 2);
          const isCertain = start !== undefined && other === undefined;
          return isCertain ? [[start, whole.length - slice.length - start]] : [];
        }),
      ]),
    );
    const margins = this.certain.get(siteOf(call)) ?? [];
    const [before, after] = [0, 1].map((side) => {
      const [only, other] = new Set(margins.map((margin) => margin[side]));
      return other === undefined ? only : undefined;
    });
    if (before === 0 || after === undefined) return before;
    return after === 0 || before === undefined || before === spare - after
      ? spare - after
      : undefined;
  }
}
