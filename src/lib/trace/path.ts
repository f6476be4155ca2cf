import { min } from './bigint';
import { totalEffects, type AnyStep, type Run, type Step } from './run';

/** The steps from the first call down to the innermost one that reaches a position. */
export function pathTo<Task, Effect>(
  run: Run<Task, Effect>,
  position: bigint,
): AnyStep<Task, Effect>[] {
  const path: AnyStep<Task, Effect>[] = [];
  let step: AnyStep<Task, Effect> | undefined = run.first;
  while (step) {
    path.push(step);
    step = step.kind === 'call' ? step.stepAt(position) : undefined;
  }
  return path;
}

/** How many effects there have been at a position. */
export function effectsAt(run: Run, position: bigint, path = pathTo(run, position)): bigint {
  const step = path.at(-1);
  if (!step) return 0n;
  return step.effectsBefore + (position === step.end ? step.effects : 0n);
}

/** Where a run is shown from, given the effect to start after. */
export const startAfter = (run: Run, effect: bigint): bigint =>
  effect === 0n ? (run.opening ?? 0n) : positionOfEffect(run, effect);

/** The position just after an effect. Effect 0 or less is the start; too high is the last effect. */
export function positionOfEffect(run: Run, effect: bigint): bigint {
  const wanted = min(effect, totalEffects(run));
  let step: Step | undefined = run.first;
  while (step?.kind === 'call') step = step.stepWithEffect(wanted);
  return step?.end ?? 0n;
}
