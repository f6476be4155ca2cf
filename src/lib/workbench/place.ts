import { readCount } from '$lib/settings/count';
import type { Settings, Written } from '$lib/settings/schema';
import { cursorFrom, viewAt } from '$lib/settings/view';
import type { Cursor } from '$lib/trace/cursor';
import type { Run } from '$lib/trace/run';
import type { Place } from './work';

/** The settings that a place keeps, and that the page's address may give too. */
export const CHOICE_NAMES = ['board', 'show', 'steps', 'trustsize'] as const;

type Choices = Partial<Pick<Settings, 'board' | 'show' | 'steps'>>;

export function placeOf(run: Run, cursor: Cursor, { board, show, steps }: Choices = {}): Place {
  const { at, offset, trusted, opened, reveal } = viewAt(run, cursor);
  const { depth, size } = cursor.trust;
  return {
    at: `${at}`,
    offset: offset || undefined,
    depth: depth < Infinity ? depth : undefined,
    trusted: trusted.map(String),
    opened: opened.map(String),
    reveal: reveal?.toString(),
    trustsize: size,
    board,
    show,
    steps: steps === 'all' ? undefined : steps,
  };
}

/** The settings for a run. What the address asks for comes before what the place has kept. */
export function choicesFor(place: Place | undefined, asked: Written): Written {
  const kept: Written = {};
  for (const name of CHOICE_NAMES) {
    const value = place?.[name];
    if (typeof value === 'string' || typeof value === 'number') kept[name] = `${value}`;
  }
  // A board and its variable are one choice.
  const isBoardAsked = asked.board || asked.show;
  return { ...kept, ...(isBoardAsked && { board: undefined, show: undefined }), ...asked };
}

/** A place comes from a link, so any part of it may be nonsense. */
export function cursorAt(
  run: Run,
  { at, offset, depth, trusted, opened, reveal }: Place,
  trustsize?: number,
): Cursor {
  const position = (text: unknown): bigint | undefined => readCount(String(text));
  const positions = (texts: unknown): bigint[] =>
    Array.isArray(texts) ? texts.map((text) => position(text) ?? -1n) : [];
  const view = {
    move: 0n,
    at: position(at),
    offset: Number(position(offset) ?? 0),
    trustsize,
    depth: Number(depth) >= 1 ? Number(depth) : Infinity,
    trusted: positions(trusted),
    opened: positions(opened),
    reveal: position(reveal),
  };
  return cursorFrom(view, run);
}
