import { call, move, type SolverBody, type CallRequest } from './steps';
import type { Role, Tower } from './tower';

/** One line of a function's recursive case. Its count is n, less `less`. */
export type PlanLine = { readonly part: string; readonly less: number } & (
  | { readonly kind: 'move'; readonly from: Role; readonly to: Role }
  | { readonly kind: 'call'; readonly source: Role; readonly spare: Role; readonly target: Role }
);

/** A solver as data, so that one that is faulty or half written can be both listed and run. */
export interface Plan {
  /** Where the base case, at one disk, moves it. Absent when there is no base case. */
  readonly base?: { readonly from: Role; readonly to: Role };
  readonly body: readonly PlanLine[];
}

export const moveOf = (part: string, from: Role, to: Role, less = 0): PlanLine => ({
  kind: 'move',
  part,
  less,
  from,
  to,
});

export const callOf = (
  part: string,
  [source, spare, target]: readonly [Role, Role, Role],
  less = 1,
): PlanLine => ({ kind: 'call', part, less, source, spare, target });

export const BASE = { from: 'source', to: 'target' } as const;
export const CLEAR = callOf('clear', ['source', 'target', 'spare']);
export const LARGEST = moveOf('largest', 'source', 'target');
export const REBUILD = callOf('rebuild', ['spare', 'source', 'target']);
export const CLASSIC: Plan = { base: BASE, body: [CLEAR, LARGEST, REBUILD] };

/** The function that a plan describes. */
export function routineOf({ base, body }: Plan): (tower: Tower) => SolverBody {
  return function* hanoi(tower): SolverBody {
    if (base && tower.n === 1) return yield move('base', 1, tower[base.from], tower[base.to]);
    for (const line of body) {
      const n = tower.n - line.less;
      if (line.kind === 'move') {
        yield move(line.part, n, tower[line.from], tower[line.to]);
      } else {
        const [source, spare, target] = [tower[line.source], tower[line.spare], tower[line.target]];
        yield call(line.part, hanoi, { n, source, spare, target });
      }
    }
  };
}

export const firstCallOf = (plan: Plan, tower: Tower): CallRequest =>
  call('first', routineOf(plan), tower);
