import { effectsAt } from '$lib/trace/path';
import { RunBuilder } from '$lib/trace/builder';
import type { DiskMove, HanoiRun, Pegs, Task } from './tower';
import { breachOf, carried, type Breach } from './rules';
import type { CallRequest } from './steps';

/** Why a run stopped before its first call had returned. */
export type StopReason =
  | { readonly kind: 'illegal'; readonly breach: Breach; readonly part: string }
  | { readonly kind: 'overflow' };

/** The run of a function that may be faulty. Nothing in it is taken on promise. */
export interface Trial extends HanoiRun {
  /** The last position that was really reached. */
  readonly stop: bigint;
  readonly stopReason: StopReason | undefined;
}

/** Enough frames to show that there would be no end to them. */
export const MAX_TRIAL_DEPTH = 7;

/** Runs a call on the pegs, up to its first illegal move. */
export function tryOut(first: CallRequest, start: Pegs): Trial {
  const builder = new RunBuilder<Task, DiskMove>();
  const afterMove = [start];
  let pegs = start;

  function run({ part, task, body }: CallRequest): StopReason | undefined {
    if (builder.depth === MAX_TRIAL_DEPTH) return { kind: 'overflow' };
    builder.enter('hanoi', part, task);
    for (const step of body()) {
      if (step.kind === 'call') {
        const stopReason = run(step);
        if (stopReason) return stopReason;
        continue;
      }
      const breach = breachOf(pegs, step);
      if (breach) return { kind: 'illegal', breach, part: step.part };
      afterMove.push((pegs = carried(pegs, step)));
      builder.effect(step.part, step);
    }
    builder.leave();
    return undefined;
  }

  const stopReason = run(first);
  const stop = builder.position;
  builder.close();
  const trial: Trial = {
    first: builder.first,
    size: builder.size,
    stop,
    stopReason,
    pegsAt: (position) => afterMove[Number(effectsAt(trial, position))] ?? start,
  };
  return trial;
}
