import type { Tower } from '../tower';
import { least } from 'd3';
import { ORDERS } from '../programs/job';
import type { PlanStep, TakenStep } from './steps';

export type PlanPart = 'clear' | 'largest' | 'rebuild';
export type Planned = PlanStep & { readonly part: PlanPart };

/** A step of the plan beside the one that was taken. Either may be absent. */
export interface Row {
  readonly planned?: Planned;
  readonly taken?: TakenStep;
  readonly fault?: 'wrong' | 'extra' | 'missing' | 'order' | 'dropped';
}

export function planFor({ n, source, spare, target }: Tower): Planned[] {
  if (n < 1) return [];
  return [
    { part: 'clear', kind: 'call', tower: { n: n - 1, source, spare: target, target: spare } },
    { part: 'largest', kind: 'move', move: { disk: n, from: source, to: target } },
    { part: 'rebuild', kind: 'call', tower: { n: n - 1, source: spare, spare: source, target } },
  ];
}

/** Calls for no disks may be left out, and their pegs do not matter. */
const isOptional = (planned: Planned): boolean => planned.kind === 'call' && planned.tower.n === 0;

export function matches(planned: Planned, taken: TakenStep): boolean {
  if (planned.kind === 'move' && taken.kind === 'move') {
    const [wanted, { disk = wanted.disk, from, to }] = [planned.move, taken.move];
    return disk === wanted.disk && (from === wanted.from || !!taken.findsDisk) && to === wanted.to;
  }
  if (planned.kind !== 'call' || taken.kind !== 'call' || planned.tower.n !== taken.tower.n)
    return false;
  const roles = ['source', 'spare', 'target'] as const;
  return isOptional(planned) || roles.every((role) => planned.tower[role] === taken.tower[role]);
}

const faultsIn = (rows: readonly Row[]): number => rows.filter(({ fault }) => fault).length;

/** By fewest edits. Steps that a call was cut off from are not missing. Both lists are very short. */
export function align(
  plan: readonly Planned[],
  steps: readonly TakenStep[],
  cutOff: boolean,
): Row[] {
  const [[planned, ...restOfPlan], [taken, ...laterSteps]] = [plan, steps];
  if (!taken && (!planned || cutOff)) return [];
  const ways: Row[][] = [];
  if (planned && taken?.kind === planned.kind) {
    const fault = matches(planned, taken) ? undefined : 'wrong';
    const rows = [{ planned, taken, fault } as const, ...align(restOfPlan, laterSteps, cutOff)];
    if (faultsIn(rows) === 0) return rows;
    ways.push(rows);
  }
  if (planned) {
    const skipped = isOptional(planned) ? [] : [{ planned, fault: 'missing' } as const];
    ways.push([...skipped, ...align(restOfPlan, steps, cutOff)]);
  }
  if (taken) ways.push([{ taken, fault: 'extra' }, ...align(plan, laterSteps, cutOff)]);
  return least(ways, faultsIn) ?? [];
}

/** The rows of a call that takes the plan's three steps, but in another order. */
export function reordered(
  plan: readonly Planned[],
  steps: readonly TakenStep[],
): Row[] | undefined {
  const fits = (order: readonly number[]): boolean =>
    steps.every((taken, index) => matches(plan[order[index] ?? 0] as Planned, taken));
  const order = plan.length === 3 && steps.length === 3 ? ORDERS.find(fits) : undefined;
  return order?.map((place, index) => ({
    planned: plan[index],
    taken: steps[index],
    fault: place === index ? undefined : 'order',
  }));
}
