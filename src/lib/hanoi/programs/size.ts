import type { RecordedCall } from '$lib/recording/recorded-call';
import { max } from 'd3';
import { wordPattern } from '../diagnosis/lines';
import { amountIn, isObjectKey, argumentKey, parametersOf } from './arguments';
import { firstCallsIn } from './calls';
import type { Doubts } from './doubts';
import { commonest, type Job } from './job';
import { namesACount } from './names';
import { SAMPLE } from './signature';

/** How a solver's parameter stands for a number of disks. */
export interface Sizes {
  /** The size that a value of the parameter stands for. */
  of(value: number): number;
  ofCall(call: RecordedCall): number;
  /** The parameter's value in a call for one disk. */
  readonly one: number;
}

/** The numbers that every call passes on as they are, such as the last level. */
function constantsIn({ first, signature }: Job): Map<string, number> {
  const calls = firstCallsIn(first, SAMPLE);
  const isConstant = (name: string): boolean =>
    !signature.pegParameters.includes(name) &&
    !isObjectKey(argumentKey(first, name)) &&
    calls.every((call) => amountIn(call, name) === amountIn(first, name));
  return new Map(
    parametersOf(first)
      .filter((name) => name !== signature.count && isConstant(name))
      .map((name) => [name, amountIn(first, name)]),
  );
}

/** A depth that rises says nothing of the size, which is then as many levels as make moves. */
function lastLevel(job: Job, count: string, busiest: number | undefined): number {
  const start = amountIn(job.first, count);
  const deepest = max(firstCallsIn(job.first, SAMPLE), (call) => amountIn(call, count)) ?? start;
  const last = busiest ?? Math.max(deepest - 1, start);
  const isOneShort = [...constantsIn(job)].some(
    ([name, total]) => namesACount(name) && start <= 1 && total === last - start + 2,
  );
  return last + Number(isOneShort);
}

/** One that falls is a count, unless disks move at 0, or at a bound that is passed along. */
function lowestCount(job: Job, count: string, busiest: number | undefined, doubts: Doubts): number {
  if (busiest === undefined || job.first.ending !== 'returned') return 1;
  if (busiest === 0) {
    const wasTyped = wordPattern(`${amountIn(job.first, count)}`).test(job.recording.program.input);
    const seemsCount = wasTyped || /dis[ck]s|count|num|amount|height|size/i.test(count);
    return !seemsCount || doubts.ask('index') ? 0 : 1;
  }
  const bounds = [...constantsIn(job).values()].filter((bound) => bound > 1);
  return bounds.includes(busiest) ? busiest : 1;
}

/**
 * `movers` are the calls that made the first moves. Half of all moves are the smallest disk's, so
 * the busiest level is the one for one disk. `tower` is how many disks the program's own peg holds.
 */
export function sizesOf(
  job: Job,
  movers: readonly RecordedCall[],
  tower: number | undefined,
  doubts: Doubts,
): Sizes | undefined {
  const { count, step } = job.signature;
  if (count === undefined) return undefined;
  const start = amountIn(job.first, count);
  const busiest = commonest(movers.map((call) => amountIn(call, count)));
  let one: number;
  if (step > 0) one = tower ? start + tower - 1 : lastLevel(job, count, busiest);
  else if (tower === start) one = 1;
  else if (tower === start + 1 && busiest !== 1) one = 0;
  else one = lowestCount(job, count, busiest, doubts);
  const of = (value: number): number => step * (one - value) + 1;
  return { one, of, ofCall: (call) => of(amountIn(call, count)) };
}
