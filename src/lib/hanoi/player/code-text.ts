import { argumentsOf } from '../listings/arguments';
import type { HanoiCall, HanoiStep } from '../tower';
import type { SolverSettings } from '../settings';

/** `hanoi(n=2, source=A, spare=C, target=B)` */
export function withNames(
  call: Pick<HanoiCall, 'name' | 'task'>,
  settings: SolverSettings,
): string {
  const args = Object.entries(argumentsOf(call.task, settings));
  return `${call.name}(${args.map(([name, value]) => `${name}=${value}`).join(', ')})`;
}

/** `hanoi(2, A, C, B)` or `move(2, A, B)` */
export function withValues(step: HanoiStep, settings: SolverSettings): string {
  const { pegs } = settings;
  return step.kind === 'effect'
    ? `move(${step.disk}, ${pegs[step.from]}, ${pegs[step.to]})`
    : `${step.name}(${Object.values(argumentsOf(step.task, settings)).join(', ')})`;
}
