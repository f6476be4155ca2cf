import { reveal, settle, type Cursor } from '$lib/trace/cursor';
import { startAfter } from '$lib/trace/path';
import type { Run, Stop } from '$lib/trace/run';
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
const PLACE_NAMES = ['move', 'until', 'stop', ...VIEW_NAMES] as const;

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

type View = Pick<Settings, 'at' | 'offset' | 'trusted' | 'opened' | 'reveal'>;

/** A call is named by the position before it, which may not be one that links count. */
const renumbered = (convert: (stop: Stop) => Stop, position: bigint, by = 0n): bigint =>
  convert({ position: position + by, offset: 0 }).position - by;

/** The view that settings start in. */
export function cursorFrom(
  settings: View & Pick<Settings, 'move' | 'depth' | 'trustsize'>,
  run: Run,
): Cursor {
  const inRun = (stop: Stop): Stop => run.fromLink?.(stop) ?? stop;
  const overrides = new Map([
    ...settings.trusted.map((start) => [renumbered(inRun, start, 1n), true] as const),
    ...settings.opened.map((start) => [renumbered(inRun, start, 1n), false] as const),
  ]);
  const trust = {
    depth: settings.depth,
    size: settings.trustsize,
    overrides,
    reveal: settings.reveal && renumbered(inRun, settings.reveal),
  };
  const stop =
    settings.at === undefined
      ? { position: startAfter(run, settings.move), offset: settings.offset }
      : inRun({ position: settings.at, offset: settings.offset });
  const cursor = reveal(run, trust, stop.position);
  const offset = Math.min(stop.offset, run.linesAfter?.(cursor.position) ?? 0);
  return offset > 0 ? { ...cursor, offset } : cursor;
}

/** A view, as a link gives it. */
export function viewAt(run: Run, { position, offset = 0, trust }: Cursor): View {
  const inLink = (stop: Stop): Stop => run.toLink?.(stop) ?? stop;
  const overridden = (trusted: boolean): bigint[] =>
    [...trust.overrides].flatMap(([start, value]) =>
      value === trusted ? renumbered(inLink, start, 1n) : [],
    );
  const stop = inLink({ position, offset });
  return {
    at: stop.position,
    offset: stop.offset,
    trusted: overridden(true),
    opened: overridden(false),
    reveal: trust.reveal && renumbered(inLink, trust.reveal),
  };
}

/** The same as text, without what is empty. */
export const writtenView = (run: Run, cursor: Cursor): Written =>
  Object.fromEntries(
    Object.entries(viewAt(run, cursor)).map(([name, value]) => [
      name,
      value === 0 ? undefined : `${value ?? ''}` || undefined,
    ]),
  );

/** The settings that start in a view. */
export function withCursor<S extends Settings>(settings: S, run: Run, cursor: Cursor): S {
  const isAtMove = cursor.position === startAfter(run, settings.move);
  return {
    ...settings,
    ...viewAt(run, cursor),
    ...(isAtMove && { at: undefined, offset: cursor.offset ?? 0 }),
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
  const retrusted =
    resetTrust || before.depth !== after.depth || before.trustsize !== after.trustsize;
  return retrusted
    ? settle(run, { ...trustBelow(after.depth), size: after.trustsize }, cursor.position)
    : cursor;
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
