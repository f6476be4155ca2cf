import { argumentsOf } from '$lib/hanoi/listings/arguments';
import type { HanoiCall, HanoiStep, Task } from '$lib/hanoi/tower';
import type { Settings } from '$lib/settings/schema';
import type { Moment } from '$lib/trace/moment';
import type { Words } from '$lib/words/catalogue';

/** `hanoi(n=2, source=A, spare=C, target=B)` */
export function withNames(call: Pick<HanoiCall, 'name' | 'task'>, settings: Settings): string {
  const args = Object.entries(argumentsOf(call.task, settings));
  return `${call.name}(${args.map(([name, value]) => `${name}=${value}`).join(', ')})`;
}

/** `hanoi(2, A, C, B)` or `move(2, A, B)` */
export function withValues(step: HanoiStep, settings: Settings): string {
  const { pegs } = settings;
  return step.kind === 'move'
    ? `move(${step.disk}, ${pegs[step.from]}, ${pegs[step.to]})`
    : `${step.name}(${Object.values(argumentsOf(step.task, settings)).join(', ')})`;
}

export interface Mark {
  /** The tag of the line in the listing. */
  readonly tag: string;
  readonly note: string;
}

/** The line that a moment is at, and what to write beside it. */
export function markOf(
  { arrival, done }: Moment<Task>,
  settings: Settings,
  words: Words,
): Mark | undefined {
  if (!arrival || done) return undefined;
  const { kind, step } = arrival;
  if (kind === 'return') return { tag: step.part, note: words.code.returned };
  const tag =
    kind !== 'enter' ? step.part : step.moves === 0n && step.level > 1 ? 'empty' : step.name;
  return { tag, note: withValues(step, settings) };
}
