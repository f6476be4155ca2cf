/**
 * A run is a tree of calls. A position counts the steps taken so far, as if every call were open:
 * entering a call, making a move, printing a line and returning are one step each. Position 0 is just inside the
 * first call. Links store positions, so this numbering is fixed.
 *
 * A run answers by position and never lists a body, so it may be expanded on demand, read from a
 * recording or computed by formula. `Task` is whatever a call was asked to do.
 */
export interface Run<Task> {
  /** Absent when there is nothing to call a function for. */
  readonly first: Call<Task> | undefined;
  /** The last position, if the run was cut off before its first call returned. */
  readonly stop?: bigint;
  pegsAt(position: bigint): Pegs;
}

/** A peg's place, counted from the left and from 0. */
export type Peg = number;

/** Left to right, bottom disk first. Disk 1 is the smallest. */
export type Pegs = number[][];

/** The stretch of a run that a step covers. */
export interface Span {
  /** The position just before the step. No two steps share one, so it also names the step. */
  readonly start: bigint;
  /** The position just after it. */
  readonly end: bigint;
}

interface StepBase extends Span {
  /** Its part in the caller's story, which links it to a sentence and a line of code. */
  readonly part: string;
  readonly movesBefore: bigint;
  readonly moves: bigint;
}

export interface Move extends StepBase {
  readonly kind: 'move';
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

export interface CallNotes {
  /** How many calls are made inside it, however deep. */
  readonly calls: number;
  /** For a call that moves no tower: such as `fib(3)`. */
  readonly caption?: string;
  readonly result?: string;
  /** The same function has had the same arguments before. */
  readonly repeated?: boolean;
}

export interface Call<Task> extends StepBase {
  readonly kind: 'call';
  readonly name: string;
  readonly task: Task;
  /** 1 for the first call. */
  readonly level: number;
  /** What only a recorded call knows about itself. */
  readonly notes?: CallNotes;
  /** The step of its own body that reaches or passes a position, if one does. */
  stepAt(position: bigint): AnyStep<Task> | undefined;
  /** The step of its own body that is, or contains, the run's move with this number. */
  stepWithMove(move: bigint): Step<Task> | undefined;
}

/** Text that was printed, and is no move. */
export interface Output extends StepBase {
  readonly kind: 'output';
  readonly text: string;
}

/** A step that the pegs and the tree show. */
export type Step<Task> = Call<Task> | Move;

export type AnyStep<Task> = Step<Task> | Output;

export const lastPosition = (run: Run<unknown>): bigint => run.stop ?? run.first?.end ?? 0n;

export const totalMoves = (run: Run<unknown>): bigint => run.first?.moves ?? 0n;

/** The position just inside a call. */
export const entryOf = (call: Span): bigint => call.start + 1n;

/** Whether a call is on the stack at a position. */
export const isInside = (call: Span, position: bigint): boolean =>
  call.start < position && position < call.end;

/** A call's own calls and moves in order, one at a time. */
export function* bodyOf<Task>(call: Call<Task>): Generator<Step<Task>> {
  for (let step = call.stepAt(entryOf(call) + 1n); step; step = call.stepAt(step.end + 1n)) {
    if (step.kind !== 'output') yield step;
  }
}

export function makesCalls(call: Call<unknown>): boolean {
  if (call.notes) return call.notes.calls > 0;
  // A body of moves alone has no other steps, however long it is.
  return call.end - call.start > call.moves + 2n;
}
