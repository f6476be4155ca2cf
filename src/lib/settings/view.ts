import { reveal, settle, type Cursor } from '$lib/trace/cursor';
import { positionOfMove } from '$lib/trace/path';
import type { Run } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import { readSettings } from './read';
import { VIEW_NAMES, type Settings, type Written } from './schema';
import { writeSettings } from './write';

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

/** Settings after a viewer's choice, without those that the choice has outdated. */
export function withChoice(settings: Settings, changes: Written): Written {
  const written = { ...writeSettings(settings), ...changes };
  const chosen = readSettings(written);
  const outdated = new Set<string>(
    samePuzzle(settings, chosen.settings) ? [] : ['move', 'until', ...VIEW_NAMES],
  );
  // A refused pair of pegs stays, so that the viewer is told why.
  for (const { name, allowed } of chosen.problems) {
    if (!(name in changes) && allowed.kind !== 'pair') outdated.add(name);
  }
  return Object.fromEntries(Object.entries(written).filter(([name]) => !outdated.has(name)));
}
