import type { Task } from '../tower';
import type { ListingOptions } from './listing';

export type Arguments = Record<string, number | string>;

/** A call's arguments as the listing names and orders them. */
export function argumentsOf(task: Task, { order, pegs }: Omit<ListingOptions, 'code'>): Arguments {
  const roles =
    order === 'spare-target'
      ? (['source', 'spare', 'target'] as const)
      : (['source', 'target', 'spare'] as const);
  const args: Arguments = { n: task.n };
  for (const role of roles) {
    const name = pegs[task[role] ?? -1];
    if (name !== undefined) args[role] = name;
  }
  if (task.parked !== undefined) args.parked = task.parked;
  return args;
}
