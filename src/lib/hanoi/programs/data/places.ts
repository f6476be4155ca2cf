import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { pairsIn, type Value } from '$lib/recording/values';
import { group } from 'd3';
import { keyOf } from '../arguments';

/** Somewhere that a program keeps a value: a variable, or a cell or field that one leads to. */
export interface Holder {
  /** The frame, the variable, and then each index, key or field. */
  readonly path: readonly string[];
  readonly parent: Holder | undefined;
  valueAt(time: number): Value | undefined;
}

/** Places that differ in one step of their paths, as `pegs[0].top` and `pegs[1].top` do. */
export interface Family {
  readonly members: readonly Holder[];
  readonly step: number;
}

const MOST_FRAMES = 4;
const MOST_STEPS = 5;
const MOST_PLACES = 400;
const MOST_PARTS = 12;
/** Three pegs, and room for a first cell that is not used. */
const MOST_ITEMS = 4;

/** A value's parts by name. Of a long list there is only the first, which may be its height. */
export function partsOf(value: Value | undefined, snapshot: Snapshot): [string, Value][] {
  const target = snapshot.follow(value ?? null, 2 * MOST_PARTS);
  if (!target || target.kind === 'string' || target.kind === 'set') return [];
  if (target.kind === 'value') return [['*', target.value]];
  const { cells } = target;
  if (target.kind !== 'list')
    return pairsIn(cells).map(([key, held]) => [keyOf(key, snapshot), held]);
  return cells
    .slice(0, cells.length > MOST_ITEMS ? 1 : undefined)
    .map((cell, index) => [`${index}`, cell]);
}

/** The outermost few of a call and its callers, which are where pegs and lists of moves are kept. */
export function outerFrames(call: RecordedCall | undefined): RecordedCall[] {
  const frames: RecordedCall[] = [];
  for (; call; call = call.caller) frames.unshift(call);
  return frames.slice(0, MOST_FRAMES);
}

/** The times during a call at which its callers' variables are given values, by variable. */
export const assignmentsDuring = (
  frames: readonly RecordedCall[],
  { start, end }: Pick<RecordedCall, 'start' | 'end'>,
): { frame: RecordedCall; name: string; times: number[] }[] =>
  frames.flatMap((frame) =>
    frame.variablesAt(start).flatMap(([name]) => {
      const times = frame.assignmentsTo(name).filter((time) => start < time && time < end);
      return times.length > 0 ? [{ frame, name, times }] : [];
    }),
  );

/** A call's arguments and its callers' variables, and what they lead to, nearest first. */
export function placesAround(
  call: RecordedCall,
  frames: readonly RecordedCall[],
  start: number,
): Holder[] {
  const { recording } = call;
  const places: Holder[] = call.arguments.map(([name, value]) => ({
    path: ['', name],
    parent: undefined,
    valueAt: () => value,
  }));
  for (const frame of frames) {
    for (const [name] of frame.variablesAt(start)) {
      const valueAt = (time: number): Value | undefined => frame.variableAt(name, time);
      places.push({ path: [`${frame.number}`, name], parent: undefined, valueAt });
    }
  }
  for (const parent of places) {
    if (parent.path.length === MOST_STEPS || places.length > MOST_PLACES) break;
    // Every place below this one asks for the same time in turn.
    let last: { time: number; parts: [string, Value][] } | undefined;
    function partsAt(time: number): [string, Value][] {
      if (last?.time !== time)
        last = { time, parts: partsOf(parent.valueAt(time), new Snapshot(recording, time)) };
      return last.parts;
    }
    for (const [name] of partsAt(start)) {
      const valueAt = (time: number): Value | undefined =>
        partsAt(time).find(([own]) => own === name)?.[1];
      places.push({ path: [...parent.path, name], parent, valueAt });
    }
  }
  return places;
}

export function familiesOf(places: readonly Holder[]): Family[] {
  const kinships = places.flatMap((place) =>
    place.path.slice(1).map((_, index) => ({ place, step: index + 1 })),
  );
  return [...group(kinships, ({ place, step }) => place.path.with(step, '\0').join('\n')).values()]
    .filter(({ length }) => length >= 3)
    .map((kin) => ({ members: kin.map(({ place }) => place), step: kin[0]?.step ?? 0 }));
}

/** The place that a path has reached at one of its steps. */
export const ancestorAt = (place: Holder, step: number): Holder =>
  place.parent && place.path.length > step + 1 ? ancestorAt(place.parent, step) : place;
