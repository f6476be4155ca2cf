import type { RecordedCall } from '$lib/recording/recorded-call';
import { max } from 'd3';
import { bodyLines, pegLinesOf, wordPattern } from '../diagnosis/lines';
import { amountIn, parametersOf } from './arguments';
import { firstCallsIn } from './calls';
import { innerCalls, linesRunBy } from '$lib/recording/calls';
import { outerFrames } from './data/places';
import type { Doubts } from './doubts';
import { commonest, type Job } from './job';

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
function constantsIn({ first, signature }: Job): number[] {
  const calls = firstCallsIn(first, SAMPLE);
  return parametersOf(first)
    .filter((name) => name !== signature.count && !signature.pegParameters.includes(name))
    .filter((name) => calls.every((call) => call.argument(name) === first.argument(name)))
    .map((name) => Number(first.argument(name)));
}

/**
 * A depth that rises says nothing of the size, which is then as many levels as make moves. But where
 * it is held against a number that is one more than that, the base case may have come too soon.
 */
function lastLevel(job: Job, count: string, busiest: number | undefined, doubts: Doubts): number {
  const { first } = job;
  const start = amountIn(first, count);
  const deepest = max(firstCallsIn(first, SAMPLE), (call) => amountIn(call, count)) ?? start;
  const last = busiest ?? Math.max(deepest - 1, start);
  const test =
    bodyLines(first).find((text) => wordPattern(count).test(text) && /\bif\b/.test(text)) ?? '';
  const isOneShort = [first, ...outerFrames(first.caller)]
    .flatMap((frame) => frame.variablesAt(first.start))
    .some(
      ([name, total]) =>
        name !== count && total === last - start + 2 && wordPattern(name).test(test),
    );
  return last + Number(isOneShort && start <= 1 && doubts.ask('total'));
}

/** One that falls is a count, unless disks move at 0, or at a bound that is passed along. */
function lowestCount(job: Job, count: string, busiest: number | undefined, doubts: Doubts): number {
  if (busiest === undefined) return 1;
  if (busiest === 0) {
    const wasTyped = wordPattern(`${amountIn(job.first, count)}`).test(job.recording.program.input);
    const seemsCount = wasTyped || /dis[ck]s|count|num|amount|height|size/i.test(count);
    return !seemsCount || doubts.ask('index') ? 0 : 1;
  }
  return constantsIn(job).includes(busiest) && busiest > 1 ? busiest : 1;
}

/** In a run that was cut off, the level for one disk is told by where its calls stop. */
function lowestBusy({ recording, first, signature }: Job, count: string): number | undefined {
  const pegLines = pegLinesOf(first, signature.pegParameters);
  const leaves = firstCallsIn(first, SAMPLE).filter((call) => innerCalls(call).length === 0);
  return commonest(
    leaves.slice(0, 2).flatMap((leaf) => {
      const moves = linesRunBy(recording, leaf, leaf.start, leaf.end).some((line) =>
        pegLines.includes(line),
      );
      return moves
        ? amountIn(leaf, count)
        : leaf.ending === 'returned'
          ? amountIn(leaf, count) - signature.step
          : [];
    }),
  );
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
  const isWhole = job.first.ending === 'returned';
  const busiest = isWhole
    ? commonest(movers.map((call) => amountIn(call, count)))
    : lowestBusy(job, count);
  let one: number;
  if (step > 0) one = tower ? start + tower - 1 : lastLevel(job, count, busiest, doubts);
  else if (tower === start) one = 1;
  else if (tower === start + 1 && busiest !== 1) one = 0;
  else one = lowestCount(job, count, busiest, doubts);
  return sizesWith(job, one);
}

function sizesWith({ signature: { count = '', step } }: Job, one: number): Sizes {
  const of = (value: number): number => step * (one - value) + 1;
  return { one, of, ofCall: (call) => of(amountIn(call, count)) };
}

/** A fault in a solver can hide what its parameter means, so its diagnosis also tries these. */
export function otherSizes(job: Job, { one }: Sizes): Sizes[] {
  const others = job.signature.step < 0 ? [1, 0] : [one + 1, one - 1];
  return others.filter((other) => other !== one).map((other) => sizesWith(job, other));
}
