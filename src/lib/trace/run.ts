/**
 * A run is a tree of calls. A position counts the steps taken so far, as if every call were open:
 * entering a call, having an effect, printing a line and returning are one step each. Position 0 is
 * just inside the first call. Links store positions, so this numbering is fixed.
 *
 * A run answers by position and never lists a body, so it may be expanded on demand, read from a
 * recording or computed by formula. `Task` is whatever a call was asked to do, and `Effect` is
 * whatever a board counts as a step, such as a move.
 */
export interface Run<Task = unknown, Effect = unknown> {
  /** Absent when there is nothing to call a function for. */
  readonly first: Call<Task, Effect> | undefined;
  readonly size: RunSize;
  /** The last position, if the run was cut off before its first call returned. */
  readonly stop?: bigint;
  /** Where it is shown from, if that is not its very start. */
  readonly opening?: bigint;
  /** How many lines of code begin between a position and the next, where that is known. */
  linesAfter?(position: bigint): number;
  /** For a run with steps that links do not count: what a link calls a stop, and the way back. */
  toLink?(stop: Stop): Stop;
  fromLink?(stop: Stop): Stop;
}

/** A position, and how many of the lines after it have been reached. */
export interface Stop {
  readonly position: bigint;
  readonly offset: number;
}

/** The size of a call with everything inside it. */
export interface RunSize {
  readonly effects: bigint;
  readonly calls: bigint;
  /** The most frames on the stack at once. */
  readonly depth: number;
}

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
  readonly effectsBefore: bigint;
  readonly effects: bigint;
}

export type EffectStep<Effect = unknown> = StepBase & { readonly kind: 'effect' } & Effect;

/**
 * A call that is no part of a recursion itself. A `helper` is folded into its caller, a `worker` is
 * one step of it, and one that is `passing` only hands a call on, as a decorator's wrapper does.
 */
export type CallRole = 'helper' | 'worker' | 'passing';

/** What only a recorded call knows about itself. */
export interface CallNotes {
  /** How many calls are made inside it, however deep. */
  readonly calls: number;
  /** Such as `fib(3)` and then `3`, longest first. Absent where a board draws its own label. */
  readonly labels?: readonly string[];
  /** In a search: whether it found something, or had to give up. */
  readonly outcome?: 'solution' | 'dead-end';
  readonly result?: string;
  /** An earlier call read all the same things. */
  readonly repeated?: boolean;
}

/** A call's own calls and effects, by their places. */
export interface Body<Task = unknown, Effect = unknown> {
  readonly length: number;
  at(index: number): Step<Task, Effect> | undefined;
  /** How many have begun at a position. */
  begunAt(position: bigint): number;
}

export interface Call<Task = unknown, Effect = unknown> extends StepBase {
  readonly kind: 'call';
  readonly name: string;
  readonly task: Task;
  /** How large its task is, where that is one number. */
  readonly size?: number;
  /** 1 for the first call. */
  readonly level: number;
  /** Known without its notes, which take longer to work out. */
  readonly role?: CallRole;
  readonly notes?: CallNotes;
  /** For a call whose steps may be too many to go through, as a loop's are. */
  readonly body?: Body<Task, Effect>;
  /** The step of its own body that reaches or passes a position, if one does. */
  stepAt(position: bigint): AnyStep<Task, Effect> | undefined;
  /** The step of its own body that is, or contains, the run's effect with this number. */
  stepWithEffect(effect: bigint): Step<Task, Effect> | undefined;
}

/** Text that was printed, and is no effect. */
export interface OutputStep extends StepBase {
  readonly kind: 'output';
  readonly text: string;
}

/** A step that the board and the tree show. */
export type Step<Task = unknown, Effect = unknown> = Call<Task, Effect> | EffectStep<Effect>;
export type AnyStep<Task = unknown, Effect = unknown> = Step<Task, Effect> | OutputStep;

export const lastPosition = (run: Run): bigint => run.stop ?? run.first?.end ?? 0n;

export const totalEffects = (run: Run): bigint => run.first?.effects ?? 0n;

/** The position just inside a call. */
export const entryOf = (call: Span): bigint => call.start + 1n;

/** Whether a call is on the stack at a position. */
export const isInside = (call: Span, position: bigint): boolean =>
  call.start < position && position < call.end;

/** A call's own calls and effects in order, one at a time. */
export function* bodyOf<Task, Effect>(call: Call<Task, Effect>): Generator<Step<Task, Effect>> {
  const { body } = call;
  if (body) {
    for (let index = 0, step; (step = body.at(index)); index++) yield step;
    return;
  }
  for (let step = call.stepAt(entryOf(call) + 1n); step; step = call.stepAt(step.end + 1n)) {
    if (step.kind !== 'output') yield step;
  }
}

export function makesCalls(call: Call): boolean {
  if (call.notes) return call.notes.calls > 0;
  // A body of effects alone has no other steps, however long it is.
  return call.end - call.start > call.effects + 2n;
}
