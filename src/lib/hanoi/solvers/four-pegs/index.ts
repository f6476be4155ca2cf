import { lazyRun } from '$lib/hanoi/lazy-run';
import type { Solver } from '$lib/hanoi/solver';
import { call } from '$lib/hanoi/steps';
import { hanoi3, hanoi4 } from './hanoi';
import { sources } from './sources';

export const solver: Solver = {
  name: 'four-pegs',
  rank: 7,
  pegCount: 4,
  recursive: true,
  sources,
  solve: (task) =>
    lazyRun({ hanoi4, hanoi3 }, task.n > 0 ? call('first', hanoi4, task) : undefined, 4),
};
