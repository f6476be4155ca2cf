import { call, move, type SolverBody } from '$lib/hanoi/steps';
import { otherPegs, type Peg, type Task, type Tower } from '$lib/hanoi/tower';
import { disksToPark } from './split';

/** Frame–Stewart: park k disks using four pegs, move the rest using three, fetch the k. */
export function* hanoi4({ n, source, target }: Task): SolverBody {
  if (n === 1) {
    yield move('single', 1, source, target);
  } else {
    const k = disksToPark(n);
    const [park, spare] = otherPegs(4, source, target) as [Peg, Peg];
    yield call('park', hanoi4, { n: k, source, target: park });
    yield call('rest', hanoi3, { n: n - k, source, spare, target, parked: k });
    yield call('fetch', hanoi4, { n: k, source: park, target });
  }
}

/** The classic solver, for the disks that are larger than the parked ones. */
export function* hanoi3({ n, source, spare, target, parked }: Required<Tower>): SolverBody {
  if (n === 1) {
    yield move('base', parked + 1, source, target);
  } else {
    yield call('clear', hanoi3, { n: n - 1, source, spare: target, target: spare, parked });
    yield move('largest', parked + n, source, target);
    yield call('rebuild', hanoi3, { n: n - 1, source: spare, spare: source, target, parked });
  }
}
