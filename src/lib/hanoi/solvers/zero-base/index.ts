import { lazyRun } from '$lib/hanoi/lazy-run';
import type { Solver } from '$lib/hanoi/solver';
import { call } from '$lib/hanoi/steps';
import { withSpare } from '$lib/hanoi/tower';
import { hanoi } from './hanoi';
import { sources } from './sources';

export const solver: Solver = {
  name: 'zero-base',
  rank: 2,
  pegCount: 3,
  recursive: true,
  sources,
  solve: (task) => lazyRun({ hanoi }, call('first', hanoi, withSpare(task))),
};
