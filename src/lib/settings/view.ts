import { reveal, settle, type Cursor } from '$lib/trace/cursor';
import { positionOfEffect } from '$lib/trace/path';
import type { Run } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import * as parse from './parsers';
import {
  VIEW_NAMES,
  type Problem,
  type Reading,
  type Schema,
  type Settings,
  type Written,
} from './schema';
import { write } from './write';

/** The settings that count moves or positions, and so are about one run. */
const PLACE_NAMES = ['move', 'until', ...VIEW_NAMES] as const;

const without = (written: Written, names: readonly string[]): Written =>
  Object.fromEntries(Object.entries(written).filter(([name]) => !names.includes(name)));

/** Of these names, those that hold numbers which the run does not reach. */
const outOfRange = (problems: readonly Problem[], names: readonly string[]): string[] =>
  problems
    .filter(({ name, value }) => names.includes(name) && parse.isNumeric(value))
    .map(({ name }) => name);

/**
 * Reads settings for a player. A view with a position beyond the run was shared for another run,
 * as when `disks` is edited in a snippet. Nobody typed it, so it is dropped without a message.
 */
export function readForPlayer<S extends Settings>(schema: Schema<S>, written: Written): Reading<S> {
  const reading = schema.read(written);
  if (outOfRange(reading.problems, VIEW_NAMES).length === 0) return reading;
  return schema.read(
    without(written, [...VIEW_NAMES, ...outOfRange(reading.problems, PLACE_NAMES)]),
  );
}

/** The view that settings start in. */
export function cursorFrom(
  settings: Pick<Settings, 'move' | 'at' | 'offset' | 'depth' | 'trusted' | 'opened' | 'reveal'>,
  run: Run,
): Cursor {
  const overrides = new Map([
    ...settings.trusted.map((start) => [start, true] as const),
    ...settings.opened.map((start) => [start, false] as const),
  ]);
  const trust = { depth: settings.depth, overrides, reveal: settings.reveal };
  const cursor = reveal(run, trust, settings.at ?? positionOfEffect(run, settings.move));
  const offset = Math.min(settings.offset, run.linesAfter?.(cursor.position) ?? 0);
  return offset > 0 ? { ...cursor, offset } : cursor;
}

/** Where each call starts that was trusted, or opened, by choice. */
export const overridden = ({ overrides }: Cursor['trust'], trusted: boolean): bigint[] =>
  [...overrides].filter(([, value]) => value === trusted).map(([start]) => start);

/** The settings that start in a view. */
export function withCursor<S extends Settings>(settings: S, run: Run, cursor: Cursor): S {
  const { position, offset = 0, trust } = cursor;
  return {
    ...settings,
    at: position === positionOfEffect(run, settings.move) ? undefined : position,
    offset,
    trusted: overridden(trust, true),
    opened: overridden(trust, false),
    reveal: trust.reveal,
  };
}

/** The same run with the same calls trusted, from its beginning. */
export const fromStart = <S extends Settings>(view: S): S => ({
  ...view,
  move: 0n,
  at: undefined,
  offset: 0,
  reveal: undefined,
});

/** Where a viewer is once settings have changed within one run. */
export function cursorAfter(
  before: Settings,
  after: Settings,
  run: Run,
  cursor: Cursor,
  resetTrust: boolean,
): Cursor {
  const moved = (['move', ...VIEW_NAMES] as const).some(
    (name) => String(before[name]) !== String(after[name]),
  );
  if (moved) return cursorFrom(after, run);
  const retrusted = resetTrust || before.depth !== after.depth;
  return retrusted ? settle(run, trustBelow(after.depth), cursor.position) : cursor;
}

/**
 * Settings after an author's change. Another run outdates the view of the last one, and a `move`
 * or `until` that it is too short for. Values that were bad stay, as they may be meant for it.
 */
export function withEdit<S extends Settings>(
  schema: Schema<S>,
  before: Written,
  changes: Written,
): Written {
  const written = { ...before, ...changes };
  const [was, now] = [schema.read(before), schema.read(written)];
  if (schema.sameRun(was.settings, now.settings)) return written;
  const outdated = [...VIEW_NAMES, ...outOfRange(now.problems, PLACE_NAMES)].filter(
    (name) => !(name in changes) && !was.problems.some((problem) => problem.name === name),
  );
  return without(written, outdated);
}

/** Settings after a viewer's choice, without those that the choice has outdated. */
export function withChoice<S extends Settings>(
  schema: Schema<S>,
  settings: S,
  changes: Written,
  implied?: Written,
): Written {
  const written = { ...write(schema, settings), ...implied, ...changes };
  const chosen = schema.read(written);
  const outdated: string[] = schema.sameRun(settings, chosen.settings) ? [] : [...PLACE_NAMES];
  for (const { name, allowed } of chosen.problems) {
    if (!(name in changes) && !(allowed.kind === 'other' && allowed.stays)) outdated.push(name);
  }
  return without(written, outdated);
}
