import type { Plan } from '$lib/hanoi/plan';
import { call, type SolverBody } from '$lib/hanoi/steps';
import type { HanoiRun, Pegs, HanoiMoment, Transfer } from '$lib/hanoi/tower';
import { tryOut, type StopReason, type Trial } from '$lib/hanoi/trial';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';

/** A stretch of a run, to be played out. */
export interface Excerpt {
  readonly run: HanoiRun;
  readonly start: bigint;
  readonly stop: bigint;
  /** What goes wrong when it reaches `stop`. */
  readonly stopReason?: StopReason;
  /** The function that is running, if it is not the classic one. */
  readonly plan?: Plan;
  /** The tag of the line to mark at `stop`, in place of the one that ran last. */
  readonly line?: string;
  readonly marked?: Transfer;
  /** Counts the moves that are made from `start` on. */
  readonly counted?: boolean;
  /** What would give an answer away: where frames resume, or their arguments too. */
  readonly conceal?: 'notes' | 'arguments';
}

export type MomentWithPegs = HanoiMoment & { readonly pegs: Pegs };

/** With every call open. */
export const momentOf = (run: HanoiRun, position: bigint): MomentWithPegs => ({
  ...momentAt(run, { position, trust: trustBelow(Infinity) }),
  pegs: run.pegsAt(position),
});

export function excerptOf(trial: Trial, plan?: Plan): Excerpt {
  return { run: trial, start: 0n, stop: trial.stop, stopReason: trial.stopReason, plan };
}

/** What would happen if a frame, by default the current one, went on with these steps. */
export function whatIf(
  moment: MomentWithPegs,
  steps: SolverBody,
  frame = moment.stack.at(-1),
): Excerpt {
  if (!frame) throw new Error('No call is running');
  const { part, task, level } = frame.call;
  // Its callers are entered again, so that they are waiting on the stack.
  const first = moment.stack.slice(0, level - 1).reduceRight(
    (inner, caller) => call(caller.call.part, () => [inner], caller.call.task),
    call(part, () => steps, task),
  );
  const trial = tryOut(first, moment.pegs);
  // Neither the frame nor its callers return.
  const stop = trial.stopReason ? trial.stop : trial.stop - BigInt(level);
  return { ...excerptOf(trial), start: BigInt(level - 1), stop };
}
