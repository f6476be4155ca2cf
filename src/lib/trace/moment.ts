import type { Cursor } from './cursor';
import { effectsAt, pathTo } from './path';
import {
  entryOf,
  type AnyStep,
  type Call,
  type EffectStep,
  type OutputStep,
  type Run,
} from './run';
import { isHidden, isTrusted, type Trust } from './trust';

export interface Frame<Task = unknown, Effect = unknown> {
  readonly call: Call<Task, Effect>;
  /** The step of its body that it is waiting on or has just taken. Absent on entry. */
  readonly step: AnyStep<Task, Effect> | undefined;
}

/** The step that led to a moment. */
export type Arrival<Task = unknown, Effect = unknown> =
  | { readonly kind: 'effect'; readonly step: EffectStep<Effect> }
  | { readonly kind: 'output'; readonly step: OutputStep }
  | { readonly kind: 'enter' | 'trusted' | 'return'; readonly step: Call<Task, Effect> };

/** Everything that is true at one position. */
export interface Moment<Task = unknown, Effect = unknown> {
  readonly position: bigint;
  /** Above 0, it is just before one of the lines that follow the position. */
  readonly offset: number;
  /** Outermost first. A trusted call has no frame. */
  readonly stack: readonly Frame<Task, Effect>[];
  /** Absent in a run with no call. */
  readonly arrival: Arrival<Task, Effect> | undefined;
  /** The current call's next step. Absent when all that is left is to return. */
  readonly next: AnyStep<Task, Effect> | undefined;
  /** How many there have been. */
  readonly effects: bigint;
  readonly done: boolean;
}

export function momentAt<Task, Effect>(
  run: Run<Task, Effect>,
  cursor: Cursor,
): Moment<Task, Effect> {
  const { position, offset = 0 } = cursor;
  const path = pathTo(run, position);
  const stack = path.flatMap((call, level) =>
    call.kind === 'call' &&
    position < call.end &&
    (call.role !== 'passing' || level === path.length - 1)
      ? [{ call, step: path[level + 1] }]
      : [],
  );
  const last = path.at(-1);
  return {
    position,
    offset,
    stack,
    arrival: last && arrivalBy(last, cursor),
    next: nextIn(stack.at(-1)?.call, position, cursor.trust),
    effects: effectsAt(run, position, path),
    done: stack.length === 0,
  };
}

/** More helpers than this in a row are not looked past. */
const MOST_HIDDEN = 200;

/** The next step that is seen. */
function nextIn<Task, Effect>(
  call: Call<Task, Effect> | undefined,
  position: bigint,
  trust: Trust,
): AnyStep<Task, Effect> | undefined {
  let step = call?.stepAt(position + 1n);
  for (let passed = 0; step && isHidden(trust, step) && passed < MOST_HIDDEN; passed++)
    step = call?.stepAt(step.end + 1n);
  return step?.kind === 'call' && step.role === 'passing'
    ? nextIn(step, entryOf(step), trust)
    : step;
}

function arrivalBy<Task, Effect>(
  step: AnyStep<Task, Effect>,
  { position, trust }: Cursor,
): Arrival<Task, Effect> {
  if (step.kind === 'effect') return { kind: 'effect', step };
  if (step.kind === 'output') return { kind: 'output', step };
  if (position < step.end) return { kind: 'enter', step };
  return { kind: isTrusted(trust, step) ? 'trusted' : 'return', step };
}
