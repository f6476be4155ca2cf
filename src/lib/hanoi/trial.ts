import { movesAt } from '$lib/trace/path';
import { Recording } from '$lib/trace/builder';
import type { Pegs } from '$lib/trace/run';
import { breachOf, carried, type Breach } from './rules';
import type { CallRequest } from './steps';
import type { HanoiRun, Task } from './tower';

/** Why a run stopped before its first call had returned. */
export type Mishap =
  | { readonly kind: 'illegal'; readonly breach: Breach; readonly part: string }
  | { readonly kind: 'overflow' };

/** The run of a function that may be faulty. Nothing in it is taken on promise. */
export interface Trial extends HanoiRun {
  /** The last position that was really reached. */
  readonly stop: bigint;
  readonly mishap: Mishap | undefined;
}

/** Enough frames to show that there would be no end to them. */
export const MAX_TRIAL_DEPTH = 7;

/** Runs a call on the pegs, up to its first illegal move. */
export function tryOut(first: CallRequest, start: Pegs): Trial {
  const recording = new Recording<Task>();
  const afterMove = [start];
  let pegs = start;

  function run({ part, task, body }: CallRequest): Mishap | undefined {
    if (recording.depth === MAX_TRIAL_DEPTH) return { kind: 'overflow' };
    recording.enter('hanoi', part, task);
    for (const step of body()) {
      if (step.kind === 'call') {
        const mishap = run(step);
        if (mishap) return mishap;
        continue;
      }
      const breach = breachOf(pegs, step);
      if (breach) return { kind: 'illegal', breach, part: step.part };
      afterMove.push((pegs = carried(pegs, step)));
      recording.move(step);
    }
    recording.leave();
    return undefined;
  }

  const mishap = run(first);
  const stop = recording.position;
  recording.close();
  const trial: Trial = {
    first: recording.first,
    stop,
    mishap,
    pegsAt: (position) => afterMove[Number(movesAt(trial, position))] ?? start,
  };
  return trial;
}
