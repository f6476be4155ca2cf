import { readCount } from '$lib/settings/count';
import { cursorFrom, viewAt } from '$lib/settings/view';
import type { Cursor } from '$lib/trace/cursor';
import type { Run } from '$lib/trace/run';
import type { Place } from './work';

export function placeOf(run: Run, cursor: Cursor): Place {
  const { at, offset, trusted, opened, reveal } = viewAt(run, cursor);
  const { depth } = cursor.trust;
  return {
    at: `${at}`,
    offset: offset || undefined,
    depth: depth < Infinity ? depth : undefined,
    trusted: trusted.map(String),
    opened: opened.map(String),
    reveal: reveal?.toString(),
  };
}

/** A place comes from a link, so any part of it may be nonsense. */
export function cursorAt(run: Run, { at, offset, depth, trusted, opened, reveal }: Place): Cursor {
  const position = (text: unknown): bigint | undefined => readCount(String(text));
  const positions = (texts: unknown): bigint[] =>
    Array.isArray(texts) ? texts.map((text) => position(text) ?? -1n) : [];
  const view = {
    move: 0n,
    at: position(at) ?? 0n,
    offset: Number(position(offset) ?? 0),
    trustsize: undefined,
    depth: Number(depth) >= 1 ? Number(depth) : Infinity,
    trusted: positions(trusted),
    opened: positions(opened),
    reveal: position(reveal),
  };
  return cursorFrom(view, run);
}
