import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import type { Descent } from '$lib/recording/recursion';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, sameValue, type Value } from '$lib/recording/values';
import { entriesOf, isNull, pointee } from './entries';

const SAMPLE = 40;
const MAX_SEARCHED = 4000;

/** One function, or the methods of one name in several classes, such as `Sum.eval` and `Number.eval`. */
export interface Walker {
  readonly definitions: ReadonlySet<Definition>;
  /** The first of them, and a spread of the rest. */
  readonly descents: readonly Descent[];
}

/** A call's argument, found inside its parent's. */
export interface Hop {
  readonly parameter: number;
  /** The parent's parameter that it came from. */
  readonly source: number;
  readonly from: Value;
  readonly to: Value;
  /** The first field, key or index on the way, and how many there are. */
  readonly key: Value;
  readonly length: number;
  readonly snapshot: Snapshot;
}

export function walkerOf(recording: Recording, definition: Definition): Walker {
  const definitions = new Set(
    recording.definitions.filter(
      ({ name, parameters }) =>
        name === definition.name && parameters.length === definition.parameters.length,
    ),
  );
  const calls = recording.calls.filter(
    (call) => definitions.has(call.definition) && call.start < recording.cuts.calls,
  );
  const stride = Math.ceil(calls.length / SAMPLE);
  const descents = calls
    .filter((_, index) => index < SAMPLE || index % stride === 0)
    .flatMap((call): Descent[] => {
      let parent = call.caller;
      while (parent && !definitions.has(parent.definition)) parent = parent.caller;
      return parent ? [[call, parent]] : [];
    });
  // `Tree.size` only hands the work to `Node.size`.
  for (const other of definitions) {
    const parents = descents.flatMap(([, parent]) => (parent.definition === other ? [parent] : []));
    const isCalled = descents.some(([child]) => child.definition === other);
    if (!isCalled && new Set(parents).size === parents.length) definitions.delete(other);
  }
  return {
    definitions,
    descents: descents.filter(([, parent]) => definitions.has(parent.definition)),
  };
}

export const argumentOf = (call: RecordedCall, index: number): Value =>
  pointee(call.values[index] ?? null, Snapshot.atStartOf(call));

const isSame = (a: Value, b: Value): boolean =>
  isReference(a) ? isReference(b) && a[0] === b[0] : sameValue(a, b) || (isNull(a) && isNull(b));

/** The shortest way from one value to another inside it. */
function search(
  from: Value,
  to: Value,
  snapshot: Snapshot,
): Pick<Hop, 'key' | 'length'> | undefined {
  const queue: { value: Value; key?: Value; length: number }[] = [{ value: from, length: 0 }];
  const seen = new Set<number>();
  let searched = 0;
  for (const { value, key: first, length } of queue) {
    for (const [key, cell] of entriesOf(value, snapshot, MAX_SEARCHED) ?? []) {
      const held = pointee(cell, snapshot);
      const way = { key: first ?? key, length: length + 1 };
      if (isSame(held, to)) return way;
      if (++searched > MAX_SEARCHED) return undefined;
      if (typeof held !== 'object' || (isReference(held) && seen.has(held[0]))) continue;
      if (isReference(held)) seen.add(held[0]);
      queue.push({ value: held, ...way });
    }
  }
  return undefined;
}

/** None, unless the parameter is always null, or what the parent had, or reachable from that. */
function hopsOf(descents: readonly Descent[], parameter: number): Hop[] {
  const hops: Hop[] = [];
  for (const [child, parent] of descents) {
    const { recording } = child;
    const to = argumentOf(child, parameter);
    const given = parent.values.map((_, index) => argumentOf(parent, index));
    // Nodes may change places, as in `merge(b, a.next)`. A number may be in a list by chance.
    const object = recording.objectOf(to);
    const isAlike = (other: Value): boolean =>
      object?.kind === 'record' && recording.objectOf(other)?.type === object.type;
    const sources = [parameter, ...given.keys()].filter(
      (source, index) => index === 0 || (source !== parameter && isAlike(given[source] ?? null)),
    );
    if (sources.some((source) => isSame(given[source] ?? null, to))) continue;

    const find = (snapshot: Snapshot): Hop | undefined => {
      for (const source of sources) {
        const from = given[source] ?? null;
        const way = search(from, to, snapshot);
        if (way) return { parameter, source, from, to, snapshot, ...way };
      }
      return undefined;
    };
    // The parent may have cut the link before the call, or made it.
    const hop = find(Snapshot.atStartOf(parent)) ?? find(Snapshot.atStartOf(child));
    if (hop) hops.push(hop);
    else if (!isNull(to)) return [];
  }
  return hops;
}

export const hopsIn = ({ descents }: Walker): Hop[] =>
  descents[0]?.[0].values.flatMap((_, parameter) => hopsOf(descents, parameter)) ?? [];

/** The parameters that go down a structure, in order. */
export const parametersIn = (hops: readonly Hop[]): number[] =>
  [...new Set(hops.flatMap(({ parameter, source }) => [parameter, source]))].sort((a, b) => a - b);
