import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Descent, Recursion } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import { variablesOf, type Variable } from '../variables';
import { isFiller, itemsOf, lengthWithout, liesAt, placesOf, type Items } from './items';

/** A list or a text that a recursive function uses. */
export interface Row {
  readonly variable: Variable;
  /**
   * What a call has of its parent's: the `same` row or a copy of it, a C `pointer` to another of its
   * cells, one of its `slices`, or some `other` row.
   */
  readonly passing: 'same' | 'pointer' | 'slices' | 'other';
  /** As the first call that recurses was given it. */
  readonly first: Items;
  /** As that call and a few of those inside it saw it, and last as that call left it. */
  readonly samples: readonly Items[];
  /** It starts with nothing in it but zeros or the like. */
  readonly isBlank: boolean;
  /** Its items are lists. */
  readonly isNested: boolean;
}

const DESCENTS = 48;
const SAMPLES = 8;

/** The first few, and a spread of them all. */
function sampleOf<T>(all: readonly T[], count: number): T[] {
  const stride = Math.ceil(all.length / count);
  return all.filter((_, index) => index < count || index % stride === 0);
}

/** An argument, or what the call puts in place of a missing one, as in `if hi is None: hi = …`. */
export function argumentOf(call: RecordedCall, name: string): Value | undefined {
  const value = call.argument(name);
  const isMissing = value === null || sameValue(value, { word: 'undefined' });
  return isMissing ? call.variableAt(name, call.assignmentsTo(name)[0] ?? call.start) : value;
}

export const givenTo = (call: RecordedCall, variable: Variable): Value | undefined =>
  variable.kind === 'parameter' ? argumentOf(call, variable.name) : variable.valueIn(call);

export const itemsGivenTo = (call: RecordedCall, variable: Variable): Items | undefined =>
  itemsOf(givenTo(call, variable), Snapshot.atStartOf(call));

export const sameObject = (a: Value | undefined, b: Value | undefined): boolean =>
  isReference(a) && isReference(b) && a[0] === b[0];

export const wholeOf = (value: Value | undefined): Value | undefined =>
  isReference(value) ? [value[0]] : value;

/** When a call ended, or the last time at which values are known. */
export const endOf = ({ recording }: Recursion, call: RecordedCall): number =>
  Math.min(call.end, recording.time, recording.cuts.calls);

function passingOf(variable: Variable, descents: readonly Descent[]): Row['passing'] {
  if (variable.kind !== 'parameter') return 'same';
  const always = (test: (own?: Value, parents?: Value) => boolean): boolean =>
    descents.every(([child, parent]) => test(givenTo(child, variable), givenTo(parent, variable)));
  if (always(sameValue)) return 'same';
  if (always(sameObject)) return 'pointer';
  const itemsAlways = (test: (own: Items, parents: Items) => boolean): boolean =>
    descents.every((descent) => {
      const [own, parents] = descent.map((call) => itemsGivenTo(call, variable));
      return own !== undefined && parents !== undefined && test(own, parents);
    });
  if (itemsAlways((own, parents) => own.length === parents.length)) return 'same';
  const isSlice = (own: Items, parents: Items): boolean =>
    liesAt(own, parents, parents.length - own.length) || placesOf(own, parents, 1).length > 0;
  return itemsAlways(isSlice) ? 'slices' : 'other';
}

export function rowsOf(recursion: Recursion): Row[] {
  const { recording } = recursion;
  const descents = sampleOf(recursion.descents, DESCENTS);
  const root = descents[0]?.[1] ?? recursion.roots[0];
  if (!root || root.start >= recording.cuts.calls) return [];
  const inside = descents.map(([child]) => child).filter(({ start }) => start < root.end);
  const end = new Snapshot(recording, endOf(recursion, root));
  const rows: Row[] = [];

  for (const variable of variablesOf(recursion)) {
    const given = givenTo(root, variable);
    if (itemsGivenTo(root, variable) === undefined && recording.objectOf(given)?.kind !== 'list')
      continue;
    // A second pointer into an array is a place in that row, and no row of its own.
    const isPointer = isReference(given) && given[1] !== undefined;
    if (isPointer && rows.some((row) => sameObject(givenTo(root, row.variable), given))) continue;
    const passing = passingOf(variable, descents);
    const itemsIn = (call: RecordedCall, snapshot = Snapshot.atStartOf(call)): Items => {
      const value = givenTo(call, variable);
      return itemsOf(passing === 'pointer' ? wholeOf(value) : value, snapshot) ?? [];
    };
    const first = itemsIn(root);
    const later = sampleOf(inside, SAMPLES).map((call) => itemsIn(call));
    const samples = [first, ...later, itemsIn(root, end)];
    const isList = (item?: Value): boolean =>
      /^(list|set)$/.test(recording.objectOf(item)?.kind ?? '') &&
      end.follow(item ?? null, 1)?.kind !== 'string';
    rows.push({
      variable,
      passing,
      first,
      samples,
      isBlank: lengthWithout(first, isFiller) === 0,
      isNested: samples.some((items) => isList(items[0]) || isList(items.at(-1))),
    });
  }
  return rows;
}

/** A text of nothing but spaces, as for indenting what is printed. */
export const isPadding = ({ samples }: Row): boolean =>
  samples.every((items) => typeof items === 'string' && /^[\s|]*$/.test(items));
