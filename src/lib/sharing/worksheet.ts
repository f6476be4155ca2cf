import type { HanoiRun, HanoiStep } from '$lib/hanoi/tower';
import { landed } from '$lib/player/flight.svelte';
import { layOutTree, type TreeLayout } from '$lib/player/layout/tree';
import { wholeOf } from '$lib/player/layout/window';
import { nextStop } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { trustBelow, type Trust } from '$lib/trace/trust';

export const SHEET = { width: 1000, height: 340 };

/** Handwriting needs more room than print, so the tree has to fit this before it is drawn larger. */
const AS_IF = { width: 640, height: 250 };
const DEEPEST = 6;

/** What one page holds. */
const MAX_ROWS = 32;

export interface SheetTree {
  readonly layout: TreeLayout;
  /** The depth that it was cut to, if it had to be. */
  readonly cutTo: number | undefined;
}

/** The whole tree, with as many levels open as can be filled in by hand. */
export function sheetTree({ first }: HanoiRun, trust: Trust): SheetTree | undefined {
  if (!first) return undefined;
  let cutTo: number | undefined;
  let whole = wholeOf(first, trust, AS_IF);
  for (let depth = Math.min(trust.depth, DEEPEST); !whole && depth >= 1; depth--) {
    cutTo = depth;
    whole = wholeOf(first, trustBelow(depth), AS_IF);
  }
  const layout = whole && layOutTree(whole, SHEET);
  return layout && { layout: { ...layout, boxHeight: Math.min(44, layout.rowGap - 12) }, cutTo };
}

/** The first moves and trusted calls, in order. */
export function sheetRows(run: HanoiRun, trust: Trust): HanoiStep[] {
  const rows: HanoiStep[] = [];
  for (let position = 0n; rows.length < MAX_ROWS;) {
    position = nextStop(run, { position, trust }, 'moves');
    const step = landed(momentAt(run, { position, trust }));
    if (!step) break;
    rows.push(step);
  }
  return rows;
}
