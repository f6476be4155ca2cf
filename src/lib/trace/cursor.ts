import { clamp } from './bigint';
import { effectsAt, pathTo, positionOfEffect } from './path';
import { lastPosition, totalEffects, type Run, type Span } from './run';
import { isHidden, isTrusted, type Trust } from './trust';

/** Where a viewer is in a run, and what they trust. The position is never inside a trusted call. */
export interface Cursor {
  readonly position: bigint;
  /** How many of the lines after the position have been reached. */
  readonly offset?: number;
  readonly trust: Trust;
}

/** Pause on every step, only where the board changes, or also before each line of code. */
export const STOPS = ['all', 'moves', 'lines'] as const;
export type Stops = (typeof STOPS)[number];

/** The step that reaches or passes a position, as the viewer sees it. */
function visibleStep(run: Run, trust: Trust, position: bigint): Span {
  const trusted = pathTo(run, position).find(
    (step) => step.kind === 'call' && isTrusted(trust, step),
  );
  return trusted ?? { start: position - 1n, end: position };
}

/** Goes as near as it can without opening anything: a hidden position gives the one before. */
export function settle(run: Run, trust: Trust, wanted: bigint): Cursor {
  const position = clamp(wanted, 0n, lastPosition(run));
  const { start, end } = visibleStep(run, trust, position);
  return { trust, position: position === end ? end : start };
}

/** Goes exactly there, opening the path to a hidden position. */
export function reveal(run: Run, trust: Trust, wanted: bigint): Cursor {
  const position = clamp(wanted, 0n, lastPosition(run));
  const hidden = settle(run, trust, position).position !== position;
  return { position, trust: hidden ? { ...trust, reveal: position } : trust };
}

/** The first visible position at which an effect has happened. Past the last effect, the end. */
export function stopAfterEffect(run: Run, trust: Trust, effect: bigint): bigint {
  if (effect > totalEffects(run)) return lastPosition(run);
  return visibleStep(run, trust, positionOfEffect(run, effect)).end;
}

/** Whether the step to a position is a helper, or into or out of a call that is only passing. */
function isPassedOver(run: Run, trust: Trust, position: bigint, stops: Stops): boolean {
  const step = run.linesAfter && pathTo(run, position).at(-1);
  if (!step || step.kind !== 'call' || stops === 'lines') return false;
  return step.role === 'passing' || isHidden(trust, step);
}

export function nextStop(run: Run, { position, trust }: Cursor, stops: Stops): bigint {
  if (position >= lastPosition(run)) return position;
  if (stops === 'moves') return stopAfterEffect(run, trust, effectsAt(run, position) + 1n);
  do position = visibleStep(run, trust, position + 1n).end;
  while (position < lastPosition(run) && isPassedOver(run, trust, position, stops));
  return position;
}

export function previousStop(run: Run, { position, trust }: Cursor, stops: Stops): bigint {
  if (position <= 0n) return position;
  do position = visibleStep(run, trust, position).start;
  while (position > 0n && isPassedOver(run, trust, position, stops));
  return stops === 'moves' ? stopAfterEffect(run, trust, effectsAt(run, position)) : position;
}

/** The next line before the next step, if there is one. */
export function nextLine(run: Run, cursor: Cursor): Cursor | undefined {
  const { position, offset = 0 } = cursor;
  return offset < (run.linesAfter?.(position) ?? 0) ? { ...cursor, offset: offset + 1 } : undefined;
}

/** One stop on. At the end it stays where it is. */
function onFrom(run: Run, cursor: Cursor, stops: Stops): Cursor {
  const line = stops === 'lines' && nextLine(run, cursor);
  return line || { position: nextStop(run, cursor, stops), trust: cursor.trust };
}

/** A cursor, and each stop after it up to a position. */
export function* stopsFrom(
  run: Run,
  cursor: Cursor,
  stops: Stops,
  last = lastPosition(run),
): Generator<Cursor> {
  for (; cursor.position < last; cursor = onFrom(run, cursor, stops)) yield cursor;
  yield cursor;
}

/** One stop back. From a line, that is the line or the step before it. */
export function backFrom(run: Run, cursor: Cursor, stops: Stops): Cursor {
  const { trust, offset = 0 } = cursor;
  if (offset > 0) return { ...cursor, offset: stops === 'lines' ? offset - 1 : 0 };
  const position = previousStop(run, cursor, stops);
  const hasLines = stops === 'lines' && position < cursor.position;
  return { position, trust, offset: hasLines ? run.linesAfter?.(position) : undefined };
}
