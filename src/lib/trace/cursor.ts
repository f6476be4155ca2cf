import { clamp } from './bigint';
import { movesAt, pathTo, positionOfMove } from './path';
import { lastPosition, totalMoves, type Run, type Span } from './run';
import { isTrusted, type Trust } from './trust';

/** Where a viewer is in a run, and what they trust. The position is never inside a trusted call. */
export interface Cursor {
  readonly position: bigint;
  readonly trust: Trust;
}

/** Pause on every step, or only where the pegs change. */
export type Stops = 'all' | 'moves';

/** The step that reaches or passes a position, as the viewer sees it. */
function visibleStep(run: Run<unknown>, trust: Trust, position: bigint): Span {
  const trusted = pathTo(run, position).find(
    (step) => step.kind === 'call' && isTrusted(trust, step),
  );
  return trusted ?? { start: position - 1n, end: position };
}

/** Goes as near as it can without opening anything: a hidden position gives the one before. */
export function settle(run: Run<unknown>, trust: Trust, wanted: bigint): Cursor {
  const position = clamp(wanted, 0n, lastPosition(run));
  const { start, end } = visibleStep(run, trust, position);
  return { trust, position: position === end ? end : start };
}

/** Goes exactly there, opening the path to a hidden position. */
export function reveal(run: Run<unknown>, trust: Trust, wanted: bigint): Cursor {
  const position = clamp(wanted, 0n, lastPosition(run));
  const hidden = settle(run, trust, position).position !== position;
  return { position, trust: hidden ? { ...trust, reveal: position } : trust };
}

/** The first visible position at which a move has been made. Past the last move, the end. */
export function stopAfterMove(run: Run<unknown>, trust: Trust, move: bigint): bigint {
  if (move > totalMoves(run)) return lastPosition(run);
  return visibleStep(run, trust, positionOfMove(run, move)).end;
}

export function nextStop(run: Run<unknown>, { position, trust }: Cursor, stops: Stops): bigint {
  if (position >= lastPosition(run)) return position;
  if (stops === 'moves') return stopAfterMove(run, trust, movesAt(run, position) + 1n);
  return visibleStep(run, trust, position + 1n).end;
}

export function previousStop(run: Run<unknown>, { position, trust }: Cursor, stops: Stops): bigint {
  if (position <= 0n) return position;
  const before = visibleStep(run, trust, position).start;
  return stops === 'moves' ? stopAfterMove(run, trust, movesAt(run, before)) : before;
}
