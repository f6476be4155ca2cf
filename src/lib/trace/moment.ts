import type { Cursor } from './cursor';
import { movesAt, pathTo } from './path';
import type { AnyStep, Call, Move, Output, Pegs, Run } from './run';
import { isTrusted } from './trust';

export interface Frame<Task> {
  readonly call: Call<Task>;
  /** The step of its body that it is waiting on or has just taken. Absent on entry. */
  readonly step: AnyStep<Task> | undefined;
}

/** The step that led to a moment. */
export type Arrival<Task> =
  | { readonly kind: 'move'; readonly step: Move }
  | { readonly kind: 'output'; readonly step: Output }
  | { readonly kind: 'enter' | 'trusted' | 'return'; readonly step: Call<Task> };

/** Everything that is true at one position. */
export interface Moment<Task> {
  readonly position: bigint;
  /** Outermost first. A trusted call has no frame. */
  readonly stack: readonly Frame<Task>[];
  /** Absent in a run with no call. */
  readonly arrival: Arrival<Task> | undefined;
  /** The current call's next step. Absent when all that is left is to return. */
  readonly next: AnyStep<Task> | undefined;
  readonly moves: bigint;
  readonly pegs: Pegs;
  readonly done: boolean;
}

export function momentAt<Task>(run: Run<Task>, cursor: Cursor): Moment<Task> {
  const { position } = cursor;
  const path = pathTo(run, position);
  const stack = path.flatMap((call, level) =>
    call.kind === 'call' && position < call.end ? [{ call, step: path[level + 1] }] : [],
  );
  const last = path.at(-1);
  return {
    position,
    stack,
    arrival: last && arrivalBy(last, cursor),
    next: stack.at(-1)?.call.stepAt(position + 1n),
    moves: movesAt(run, position, path),
    pegs: run.pegsAt(position),
    done: stack.length === 0,
  };
}

function arrivalBy<Task>(step: AnyStep<Task>, { position, trust }: Cursor): Arrival<Task> {
  if (step.kind === 'move') return { kind: 'move', step };
  if (step.kind === 'output') return { kind: 'output', step };
  if (position < step.end) return { kind: 'enter', step };
  return { kind: isTrusted(trust, step) ? 'trusted' : 'return', step };
}
