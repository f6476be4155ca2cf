import type { Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import type { Value } from '$lib/recording/values';
import { greatest, pairs } from 'd3';
import { speaksOfHanoi, namesACount } from '../programs/names';

/** A tree of more disks than this is too large to take in. */
const MOST_WATCHABLE = 10;
const FIRST_CALLS = 20;

/** A call that is too large to follow. */
export interface LargeCall {
  readonly call: RecordedCall;
  readonly size: number;
  /** Undefined if none of its variables is the size, which is then how deep the calls go. */
  readonly variable: string | undefined;
}

function numberIn(value: Value | undefined): number {
  if (typeof value === 'number' || typeof value === 'string') return Number(value);
  return value && typeof value === 'object' && 'number' in value ? parseFloat(value.number) : NaN;
}

/** Those that call themselves, also by way of a second function. */
function recursiveIn({ calls, definitions }: Recording): Set<Definition> {
  const found = new Set(definitions.filter(({ recursive }) => recursive));
  for (const { definition, caller } of calls) {
    if (definition === caller?.definition || definition === caller?.caller?.definition) {
      found.add(definition);
    }
  }
  return found;
}

function measured(call: RecordedCall, recursive: ReadonlySet<Definition>): LargeCall {
  const descent = [call];
  for (const { calls } of descent) {
    const next = calls.find(({ definition }) => recursive.has(definition));
    if (next) descent.push(next);
  }
  const steps = pairs(descent.filter(({ definition }) => definition === call.definition));
  const falls = (name: string): boolean =>
    steps.length > 0 &&
    steps.every(
      ([outer, inner]) => numberIn(outer.argument(name)) - numberIn(inner.argument(name)) === 1,
    );
  const sizes = call.arguments
    .map(([variable, value]) => ({ call, variable, size: numberIn(value) }))
    .filter(({ size }) => Number.isInteger(size));
  const counted =
    sizes.find(({ variable }) => falls(variable)) ??
    sizes.find(({ variable, size }) => size > MOST_WATCHABLE && namesACount(variable)) ??
    sizes.find(({ size }) => Math.abs(size - descent.length) <= 1);
  return counted ?? { call, variable: undefined, size: descent.length };
}

/** A solver without recursion has only a variable's name to go by. */
function withLargeCount({ program, calls, time }: Recording): LargeCall | undefined {
  if (!speaksOfHanoi(program.source)) return undefined;
  return calls
    .slice(0, FIRST_CALLS)
    .flatMap((call) =>
      call
        .variablesAt(time)
        .map(([variable, value]) => ({ call, variable, size: numberIn(value) })),
    )
    .find(({ variable, size }) => size > MOST_WATCHABLE && namesACount(variable));
}

/** It needs only the first few calls, so it can be asked while the program runs. */
export function largeCallIn(recording: Recording): LargeCall | undefined {
  const recursive = recursiveIn(recording);
  const outermost = (call: RecordedCall): RecordedCall[] =>
    recursive.has(call.definition) ? [call] : call.calls.flatMap(outermost);
  const starts = recording.calls.slice(0, 1).flatMap(outermost);
  const longest = greatest(starts, ({ inside, ending }) => (ending ? inside : Infinity));
  if (!longest) return withLargeCount(recording);
  const large = measured(longest, recursive);
  return large.size > MOST_WATCHABLE ? large : undefined;
}
