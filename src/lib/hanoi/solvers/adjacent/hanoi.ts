import { call, move, type SolverBody } from '$lib/hanoi/steps';
import type { Tower } from '$lib/hanoi/tower';

/** From one end to the other. The spare is always the middle peg. */
export function* hanoi({ n, source, spare, target }: Tower): SolverBody {
  if (n === 1) {
    yield move('baseHalfway', 1, source, spare);
    yield move('baseArrive', 1, spare, target);
  } else {
    yield call('clear', hanoi, { n: n - 1, source, spare, target });
    yield move('halfway', n, source, spare);
    yield call('back', hanoi, { n: n - 1, source: target, spare, target: source });
    yield move('arrive', n, spare, target);
    yield call('rebuild', hanoi, { n: n - 1, source, spare, target });
  }
}
