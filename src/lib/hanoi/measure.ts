import type { CallRequest, Routine } from './steps';

/** The size of a call with everything inside it. */
export interface Size {
  readonly moves: bigint;
  readonly calls: bigint;
  /** The most frames on the stack at once. */
  readonly depth: number;
}

export const NO_CALL: Size = { moves: 0n, calls: 0n, depth: 0 };

export type Measure = (request: CallRequest) => Size;

/** A call's size depends on its function and n alone, so each such body runs only once. */
export function memoisedMeasure(): Measure {
  const known = new Map<Routine, Size[]>();

  function measure(request: CallRequest): Size {
    const sizes = known.get(request.routine) ?? [];
    known.set(request.routine, sizes);
    return (sizes[request.task.n] ??= addUp(request));
  }

  function addUp(request: CallRequest): Size {
    const total = { moves: 0n, calls: 1n, depth: 1 };
    for (const step of request.body()) {
      const size = step.kind === 'call' ? measure(step) : { ...NO_CALL, moves: 1n };
      total.moves += size.moves;
      total.calls += size.calls;
      total.depth = Math.max(total.depth, size.depth + 1);
    }
    return total;
  }

  return measure;
}
