import { readCount } from '$lib/settings/count';
import { reveal, type Cursor } from '$lib/trace/cursor';
import type { Run } from '$lib/trace/run';
import type { Place } from './work';

export function placeOf({ position, trust }: Cursor): Place {
  const starts = (wanted: boolean): string[] =>
    [...trust.overrides].flatMap(([start, trusted]) => (trusted === wanted ? [`${start}`] : []));
  return {
    at: `${position}`,
    depth: trust.depth < Infinity ? trust.depth : undefined,
    trusted: starts(true),
    opened: starts(false),
    reveal: trust.reveal?.toString(),
  };
}

/** A place comes from a link, so any part of it may be nonsense. */
export function cursorAt(
  run: Run<unknown>,
  { at, depth, trusted, opened, reveal: revealed }: Place,
): Cursor {
  const position = (text: unknown): bigint | undefined => readCount(String(text));
  const entries = (texts: unknown, value: boolean): [bigint, boolean][] =>
    Array.isArray(texts) ? texts.map((text) => [position(text) ?? -1n, value]) : [];
  const trust = {
    depth: Number(depth) >= 1 ? Number(depth) : Infinity,
    overrides: new Map([...entries(trusted, true), ...entries(opened, false)]),
    reveal: position(revealed),
  };
  return reveal(run, trust, position(at) ?? 0n);
}
