import { reveal, settle, type Cursor } from '$lib/trace/cursor';
import { positionOfMove } from '$lib/trace/path';
import type { Run } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import * as parse from './parsers';
import { pegsFor } from '$lib/hanoi/settings/peg-count';
import { readSettings, type Reading } from './read';
import { VIEW_NAMES, type Name, type Problem, type Settings, type Written } from './schema';
import { writeSettings } from './write';

/** The settings that count moves or positions, and so are about one puzzle. */
const PLACE_NAMES = ['move', 'until', ...VIEW_NAMES] as const;

const without = (written: Written, names: readonly string[]): Written =>
  Object.fromEntries(Object.entries(written).filter(([name]) => !names.includes(name)));

const isAmong = (names: readonly Name[], name: string): boolean =>
  names.some((own) => own === name);

/** Of these names, those that hold numbers which the run does not reach. */
const outOfRange = (problems: readonly Problem[], names: readonly Name[]): string[] =>
  problems
    .filter(({ name, value }) => isAmong(names, name) && parse.isNumeric(value))
    .map(({ name }) => name);

/**
 * Reads settings for a player. A view with a position beyond the run was shared for another puzzle,
 * as when `disks` is edited in a snippet. Nobody typed it, so it is dropped without a message.
 */
export function readForPlayer(written: Written): Reading {
  const reading = readSettings(written);
  if (outOfRange(reading.problems, VIEW_NAMES).length === 0) return reading;
  return readSettings(
    without(written, [...VIEW_NAMES, ...outOfRange(reading.problems, PLACE_NAMES)]),
  );
}

/** The view that settings start in. */
export function cursorFrom(
  settings: Pick<Settings, 'move' | 'at' | 'depth' | 'trusted' | 'opened' | 'reveal'>,
  run: Run<unknown>,
): Cursor {
  const overrides = new Map([
    ...settings.trusted.map((start) => [start, true] as const),
    ...settings.opened.map((start) => [start, false] as const),
  ]);
  const trust = { depth: settings.depth, overrides, reveal: settings.reveal };
  return reveal(run, trust, settings.at ?? positionOfMove(run, settings.move));
}

/** Where each call starts that was trusted, or opened, by choice. */
export const overridden = ({ overrides }: Cursor['trust'], trusted: boolean): bigint[] =>
  [...overrides].filter(([, value]) => value === trusted).map(([start]) => start);

/** The settings that start in a view. */
export function withCursor(settings: Settings, run: Run<unknown>, cursor: Cursor): Settings {
  const { position, trust } = cursor;
  return {
    ...settings,
    at: position === positionOfMove(run, settings.move) ? undefined : position,
    trusted: overridden(trust, true),
    opened: overridden(trust, false),
    reveal: trust.reveal,
  };
}

/** The same run with the same calls trusted, from its beginning. */
export const fromStart = (view: Settings): Settings => ({
  ...view,
  move: 0n,
  at: undefined,
  reveal: undefined,
});

export const samePuzzle = (a: Settings, b: Settings): boolean =>
  a.disks === b.disks && a.solver === b.solver && a.from === b.from && a.to === b.to;

/** Where a viewer is once settings have changed within one puzzle. */
export function cursorAfter(
  before: Settings,
  after: Settings,
  run: Run<unknown>,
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
 * Settings after an author's change. Another puzzle outdates the view of the last one, and a `move`
 * or `until` that it is too short for. Values that were bad stay, as they may be meant for it.
 */
export function withEdit(before: Written, changes: Written): Written {
  const written = { ...before, ...changes };
  const [was, now] = [readSettings(before), readSettings(written)];
  if (samePuzzle(was.settings, now.settings)) return written;
  const outdated = [...VIEW_NAMES, ...outOfRange(now.problems, PLACE_NAMES)].filter(
    (name) => !(name in changes) && !was.problems.some((problem) => problem.name === name),
  );
  return without(written, outdated);
}

/** Settings after a viewer's choice, without those that the choice has outdated. */
export function withChoice(
  settings: Settings,
  changes: Written,
  earlierPegs: readonly string[] = [],
): Written {
  const solver = 'pegs' in changes ? undefined : parse.solver.read(changes.solver ?? '');
  const pegs = solver && pegsFor(solver, settings, earlierPegs);
  const written = { ...writeSettings(settings), ...pegs, ...changes };
  const chosen = readSettings(written);
  const outdated: string[] = samePuzzle(settings, chosen.settings) ? [] : [...PLACE_NAMES];
  // A refused pair of pegs stays, so that the viewer is told why.
  for (const { name, allowed } of chosen.problems) {
    if (!(name in changes) && allowed.kind !== 'pair') outdated.push(name);
  }
  return without(written, outdated);
}
