import { MAX_DISKS } from '$lib/hanoi/tower';
import type { Recording } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import { isReference, pairsIn, type Value } from '$lib/recording/values';
import { extent, mode, range } from 'd3';
import { keyOf } from '../arguments';
import { choose } from '../signature';
import { familiesOf, partsOf, type Holder } from './places';

/** One way in which a program may be keeping three pegs. */
export interface Store {
  readonly kind: 'list' | 'chain' | 'array' | 'heights' | 'columns' | 'whereabouts';
  /** Each peg's own place, and the step of its path that tells it from the others. */
  readonly places?: readonly Holder[];
  readonly step?: number;
  /** What the program calls the pegs, where they have no places. */
  readonly keys?: readonly string[];
  /** Each peg's disks, from one end to the other. A disk that has no label is ''. */
  pegsAt(time: number): string[][];
}

const MOST_MEMBERS = 7;
const MOST_CELLS = 2 * MAX_DISKS;

export function cellsIn(
  value: Value | undefined,
  snapshot: Snapshot,
): readonly Value[] | undefined {
  if (typeof value === 'string') return [...value.slice(0, MOST_CELLS)];
  if (typeof value === 'object' && value && 'tuple' in value) return value.tuple;
  const target = snapshot.follow(value ?? null, MOST_CELLS);
  if (target?.kind === 'string') return [...target.text];
  return target?.kind === 'list' ? target.cells : undefined;
}

/** The values along a linked list. A node has a number, and leads to one more node or to nothing. */
function chainFrom(value: Value | undefined, snapshot: Snapshot): Value[] | undefined {
  const items: Value[] = [];
  for (let node = value; node !== null;) {
    const target = snapshot.follow(node ?? null, 1);
    const parts = partsOf(node, snapshot).map(([, part]) => part);
    if (target?.kind === 'value' && items.length < MOST_CELLS) {
      node = target.value;
      continue;
    }
    const item = parts.find((part) => typeof part === 'number');
    if (target?.kind !== 'record' || item === undefined || items.push(item) > MOST_CELLS)
      return undefined;
    node = parts.find(isReference) ?? null;
  }
  return items;
}

/** Whatever stands on more than one peg at the start only marks an empty cell, or the bottom. */
function withoutFillers(store: Store, start: number): Store {
  const all = store.pegsAt(start).flat();
  const fillers = new Set(all.filter((key, index) => all.indexOf(key) !== index));
  return {
    ...store,
    pegsAt: (time) => store.pegsAt(time).map((keys) => keys.filter((key) => !fillers.has(key))),
  };
}

/** Every way of keeping pegs that the places allow at a time. The likeliest come first. */
export function storesIn(all: readonly Holder[], recording: Recording, start: number): Store[] {
  type Read<T> = (value: Value | undefined, snapshot: Snapshot) => T | undefined;
  const at = <T>(place: Holder, time: number, read: Read<T>): T | undefined =>
    read(place.valueAt(time), new Snapshot(recording, time));
  const keysAt = (place: Holder, time: number, read: Read<readonly Value[]>): string[] =>
    (at(place, time, read) ?? []).map((value) => keyOf(value, new Snapshot(recording, time)));
  const numberIn: Read<number> = (value) => (Number.isInteger(value) ? Number(value) : undefined);
  const families = familiesOf(all);
  const triples = (read: Read<unknown>): { places: Holder[]; step: number }[] =>
    families.flatMap(({ members, step }) => {
      const alike = members.filter((place) => at(place, start, read) !== undefined);
      return choose(alike.slice(0, MOST_MEMBERS), 3).map((places) => ({ places, step }));
    });

  const whole = (kind: Store['kind'], read: Read<readonly Value[]>): Store[] =>
    triples(read).map((triple) => {
      const pegsAt = (time: number): string[][] =>
        triple.places.map((place) => keysAt(place, time, read));
      return withoutFillers({ kind, ...triple, pegsAt }, start);
    });

  // Two of three heights start alike, at whatever stands for an empty peg.
  const heights = triples(numberIn).flatMap((triple) => {
    const topsAt = (time: number): number[] =>
      triple.places.map((place) => at(place, time, numberIn) ?? NaN);
    return new Set(topsAt(start)).size === 2
      ? [{ ...triple, topsAt, empty: mode(topsAt(start)) }]
      : [];
  });
  const arrays = triples(cellsIn).flatMap((triple) =>
    heights.flatMap(({ topsAt, empty }) =>
      [0, 1].map((shift): Store => ({
        kind: 'array',
        ...triple,
        pegsAt: (time) =>
          topsAt(time).map((top, peg) =>
            keysAt(triple.places[peg] as Holder, time, cellsIn).slice(
              Math.min(top, empty) + shift,
              Math.max(top, empty) + shift,
            ),
          ),
      })),
    ),
  );
  const bare = heights.map(({ topsAt, empty, ...triple }): Store => ({
    kind: 'heights',
    ...triple,
    pegsAt: (time) =>
      topsAt(time).map((top) =>
        Array<string>(Math.min(Math.abs(top - empty) || 0, MOST_CELLS)).fill(''),
      ),
  }));

  const columns = all.flatMap((place): Store[] => {
    const rowsAt = (time: number): string[][] => {
      const snapshot = new Snapshot(recording, time);
      return (at(place, time, cellsIn) ?? []).map((row) =>
        (cellsIn(row, snapshot) ?? []).map((cell) => keyOf(cell, snapshot)),
      );
    };
    const rows = rowsAt(start);
    if (rows.length === 0 || rows.some(({ length }) => length !== 3)) return [];
    const pegsAt = (time: number): string[][] =>
      [0, 1, 2].map((peg) => rowsAt(time).map((row) => row[peg] ?? ''));
    return [withoutFillers({ kind: 'columns', keys: ['0', '1', '2'], pegsAt }, start)];
  });
  return [...whole('list', cellsIn), ...whole('chain', chainFrom), ...arrays, ...columns, ...bare];
}

/** Lists and maps that hold each disk's peg. Only the cells that are seen to change are disks. */
export function whereaboutsIn(
  places: readonly Holder[],
  keys: readonly string[],
  recording: Recording,
  [start = 0, ...later]: readonly number[],
): Store[] {
  return places.flatMap((place): Store[] => {
    function cellsAt(time: number): string[] {
      const snapshot = new Snapshot(recording, time);
      const target = snapshot.follow(place.valueAt(time) ?? null, MOST_CELLS);
      const cells =
        target?.kind === 'map'
          ? pairsIn(target.cells).map(([, peg]) => peg)
          : target?.kind === 'list'
            ? target.cells
            : [];
      return cells.map((cell) => keyOf(cell, snapshot));
    }
    const first = cellsAt(start);
    if (!first.some((key) => keys.includes(key))) return [];
    const changed = later.flatMap((time) =>
      cellsAt(time).flatMap((key, index) => (key === first[index] ? [] : index)),
    );
    const [low = 0, high = -1] = extent(changed);
    const disks = range(low, high + 1);
    if (new Set(disks.map((disk) => first[disk])).size !== 1) return [];
    const pegsAt = (time: number): string[][] => {
      const cells = cellsAt(time);
      return keys.map((key) => disks.filter((disk) => cells[disk] === key).map(String));
    };
    return [{ kind: 'whereabouts', keys, pegsAt }];
  });
}
