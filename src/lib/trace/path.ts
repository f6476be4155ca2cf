import { min } from './bigint';
import { totalMoves, type AnyStep, type Run, type Step } from './run';

/** The steps from the first call down to the innermost one that reaches a position. */
export function pathTo<Task>(run: Run<Task>, position: bigint): AnyStep<Task>[] {
  const path: AnyStep<Task>[] = [];
  let step: AnyStep<Task> | undefined = run.first;
  while (step) {
    path.push(step);
    step = step.kind === 'call' ? step.stepAt(position) : undefined;
  }
  return path;
}

/** How many moves have been made at a position. */
export function movesAt(run: Run<unknown>, position: bigint, path = pathTo(run, position)): bigint {
  const step = path.at(-1);
  if (!step) return 0n;
  return step.movesBefore + (position === step.end ? step.moves : 0n);
}

/** The position just after a move. Move 0 or less is the start; too high is the last move. */
export function positionOfMove(run: Run<unknown>, move: bigint): bigint {
  const wanted = min(move, totalMoves(run));
  let step: Step<unknown> | undefined = run.first;
  while (step?.kind === 'call') step = step.stepWithMove(wanted);
  return step?.end ?? 0n;
}
