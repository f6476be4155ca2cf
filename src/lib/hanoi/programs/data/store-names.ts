import type { Peg } from '$lib/hanoi/tower';
import type { Snapshot } from '$lib/recording/snapshot';
import { argumentKey, isObjectKey, keyOf } from '../arguments';
import type { Job } from '../job';
import { ancestorAt, partsOf } from './places';
import type { Store } from './stores';

const NAME_FIELD = /name|label|^id$/;

/** For each peg of a store: its name, and all that a parameter might hold to mean it. */
function aliasesOf({ places = [], step = 0, keys }: Store, snapshot: Snapshot): string[][] {
  if (keys) return keys.map((key) => [key]);
  return places.map((place) => {
    const value = ancestorAt(place, step).valueAt(snapshot.time) ?? null;
    const own = partsOf(value, snapshot).find(([field]) => NAME_FIELD.test(field))?.[1];
    const names = own === undefined ? [] : [keyOf(own, snapshot)];
    return [...names, place.path[step] ?? '', keyOf(value, snapshot)];
  });
}

/** Which of a job's pegs each of a store's is, if the parameters hold them or their names. */
export function orderByName(store: Store, { keys }: Job, snapshot: Snapshot): Peg[] | undefined {
  const order = aliasesOf(store, snapshot).map((known) =>
    keys.findIndex((key) => known.includes(key)),
  );
  return new Set([-1, ...order]).size === 4 ? order : undefined;
}

/** What the program calls the first store's pegs. A parameter's name is a role, so another store's is better. */
export function namesOf(
  [store, ...others]: readonly [Store, ...Store[]],
  order: readonly Peg[],
  job: Job | undefined,
  snapshot: Snapshot,
): string[] {
  const outer = others.flatMap((other) =>
    other.places?.[0]?.path[0] ? aliasesOf(other, snapshot) : [],
  );
  const names = [0, 1, 2].map((peg) => {
    const key = job?.keys[peg];
    if (key && !isObjectKey(key)) return key;
    const [name = ''] = aliasesOf(store, snapshot)[order.indexOf(peg)] ?? [];
    const isParameter = key && argumentKey(job.first, name) === key;
    return isParameter ? (outer.find((known) => known.includes(key))?.[0] ?? '') : name;
  });
  const areUsable =
    new Set(names).size === 3 && names.every((name) => /^[\p{L}\d_ ]{1,20}$/u.test(name));
  return areUsable ? names : [...'ABC'];
}
