import { lazyRun } from '$lib/hanoi/lazy-run';
import type { Solver } from '$lib/hanoi/solver';
import { call } from '$lib/hanoi/steps';
import { withSpare } from '$lib/hanoi/tower';
import { far, near } from './hanoi';
import { sources } from './sources';

export const solver: Solver = {
  name: 'cyclic',
  rank: 6,
  pegCount: 3,
  recursive: true,
  sources,
  routes: (from, to) => to === (from + 1) % 3,
  solve(task) {
    const routine = task.target === (task.source + 1) % 3 ? near : far;
    return lazyRun({ near, far }, task.n > 0 ? call('first', routine, withSpare(task)) : undefined);
  },
};
