import type { RunSize } from '$lib/trace/run';
import type { CallRequest, SolverFunction } from './steps';

export const NO_CALL: RunSize = { effects: 0n, calls: 0n, depth: 0 };

export type SizeOfCall = (request: CallRequest) => RunSize;

/** A call's size depends on its function and n alone, so each such body runs only once. */
export function memoisedMeasure(): SizeOfCall {
  const known = new Map<SolverFunction, RunSize[]>();

  function measure(request: CallRequest): RunSize {
    const sizes = known.get(request.routine) ?? [];
    known.set(request.routine, sizes);
    return (sizes[request.task.n] ??= addUp(request));
  }

  function addUp(request: CallRequest): RunSize {
    const total = { effects: 0n, calls: 1n, depth: 1 };
    for (const step of request.body()) {
      const size = step.kind === 'call' ? measure(step) : { ...NO_CALL, effects: 1n };
      total.effects += size.effects;
      total.calls += size.calls;
      total.depth = Math.max(total.depth, size.depth + 1);
    }
    return total;
  }

  return measure;
}
