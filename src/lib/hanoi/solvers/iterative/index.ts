import type { Solver } from '$lib/hanoi/solver';
import { withSpare } from '$lib/hanoi/tower';
import { solver as classic } from '../classic';
import { computeRun } from './run';
import { sources } from './sources';

export const solver: Solver = {
  name: 'iterative',
  rank: 4,
  pegCount: 3,
  recursive: false,
  sources,
  solve: (task) => ({ ...computeRun(withSpare(task)), twin: classic.solve(task) }),
};
