import { call, move, type SolverBody } from '$lib/hanoi/steps';
import type { Tower } from '$lib/hanoi/tower';

/** To the next peg round. */
export function* near({ n, source, spare, target }: Tower): SolverBody {
  if (n === 1) {
    yield move('base', 1, source, target);
  } else {
    yield call('nearClear', far, { n: n - 1, source, spare: target, target: spare });
    yield move('largest', n, source, target);
    yield call('nearRebuild', far, { n: n - 1, source: spare, spare: source, target });
  }
}

/** To the peg after next, so every disk passes the spare. */
export function* far({ n, source, spare, target }: Tower): SolverBody {
  if (n === 1) {
    yield move('baseHalfway', 1, source, spare);
    yield move('baseArrive', 1, spare, target);
  } else {
    yield call('clear', far, { n: n - 1, source, spare, target });
    yield move('halfway', n, source, spare);
    yield call('back', near, { n: n - 1, source: target, spare, target: source });
    yield move('arrive', n, spare, target);
    yield call('rebuild', far, { n: n - 1, source, spare, target });
  }
}
