import type { Solution } from '$lib/hanoi/solver';
import type { HanoiRun, HanoiStep } from '$lib/hanoi/tower';
import { landed } from '$lib/player/flight.svelte';
import { initialsOf } from '$lib/hanoi/board/initials';
import { textWidth } from '$lib/player/layout/text';
import { layOutTree, type TreeLayout } from '$lib/player/layout/tree';
import { wholeOf } from '$lib/player/layout/window';
import { nextStop } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { trustBelow, type Trust } from '$lib/trace/trust';
import type { Call } from '$lib/trace/run';
import { range } from 'd3';
import type { SharingWords } from './words';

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

/** A call's whole tree, with as many levels open as can be filled in by hand. */
export function sheetTree(
  first: Call | undefined,
  trust: Trust,
  fits: (layout: TreeLayout) => boolean = () => true,
): SheetTree | undefined {
  if (!first) return undefined;
  const depths = range(Math.min(trust.depth, first.level - 1 + DEEPEST), first.level - 1, -1);
  for (const cutTo of [undefined, ...depths]) {
    const whole = wholeOf(first, cutTo ? trustBelow(cutTo) : trust, AS_IF);
    const layout = whole && layOutTree(whole, SHEET);
    if (layout && fits(layout))
      return { layout: { ...layout, boxHeight: Math.min(44, layout.rowGap - 12) }, cutTo };
  }
  return undefined;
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

/** What the table asks for. Its rows may stop short of the end, and need not all be moves. */
export function tableInstruction(
  words: SharingWords,
  run: Solution,
  rows: readonly HanoiStep[],
): string {
  const { worksheet } = words;
  if (rows.length === 0) return words.moves.none;
  const whole = rows.reduce((moves, step) => moves + step.effects, 0n) === run.size.effects;
  if (rows.some(({ kind }) => kind === 'call')) {
    return whole ? worksheet.fillWithTrusted : worksheet.fillFirstWithTrusted;
  }
  return whole ? worksheet.fillTable : worksheet.fillFirst(rows.length);
}

/** The widest name that a table's cell holds, and that the sentences can repeat up to nine times. */
const CELL_PX = 62;
const SENTENCE_PX = 130;

/** The pegs' names where they fit, and otherwise their initials, which the legend explains. */
export function sheetNames(
  pegs: readonly string[],
): Record<'legend' | 'inSentences' | 'inCells', readonly string[]> {
  const initials = initialsOf(pegs);
  const within = (room: number): readonly string[] =>
    pegs.every((name) => textWidth(name) <= room) ? pegs : initials;
  return {
    legend: pegs.map((name, peg) => (name === initials[peg] ? name : `${name} (${initials[peg]})`)),
    inSentences: within(SENTENCE_PX),
    inCells: within(CELL_PX),
  };
}
