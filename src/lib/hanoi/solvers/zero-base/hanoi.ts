import { call, move, type SolverBody } from '$lib/hanoi/steps';
import type { Tower } from '$lib/hanoi/tower';

export function* hanoi({ n, source, spare, target }: Tower): SolverBody {
  if (n === 0) return;
  yield call('clear', hanoi, { n: n - 1, source, spare: target, target: spare });
  yield move('largest', n, source, target);
  yield call('rebuild', hanoi, { n: n - 1, source: spare, spare: source, target });
}
