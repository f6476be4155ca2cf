import type { Cells, Value } from './values';

// A worker's stack is too small for the program's recursion to be the browser's own. So code that
// makes a call is a generator, and the calls that are waiting are kept in a list.

/** Code that is being run. It yields the body of each function that it calls. */
export type Steps<R> = Generator<Steps<unknown>, R, unknown>;

/** A part of the program, ready to be run on a call's variables. It has `steps` if it may call. */
export interface Code<R> {
  (frame: Cells): R;
  readonly steps?: (frame: Cells) => Steps<R>;
}

export function runSteps<R>(first: Steps<R>): R {
  const waiting: Steps<unknown>[] = [];
  let outcome: unknown;
  let hasThrown = false;
  for (let current: Steps<unknown> | undefined = first; current;) {
    try {
      const step: IteratorResult<Steps<unknown>> = hasThrown
        ? current.throw(outcome)
        : current.next(outcome);
      hasThrown = false;
      outcome = step.value;
      if (!step.done) waiting.push(current, step.value);
    } catch (error) {
      hasThrown = true;
      outcome = error;
    }
    current = waiting.pop();
  }
  if (hasThrown) throw outcome;
  return outcome as R;
}

export const stepwise = <R>(steps: (frame: Cells) => Steps<R>): Code<R> =>
  Object.assign((frame: Cells) => runSteps(steps(frame)), { steps });

/**
 * For what loops spend their time in. Browsers cannot inline through the closures below, which every
 * kind of expression shares, so code that makes no call is run as `direct`, which must do the same.
 */
export const orDirect = <R>(code: Code<R>, direct: Code<R>): Code<R> =>
  code.steps ? code : direct;

/** Does something that makes no call, and then runs the code. */
export function preceded<R>(first: (frame: Cells) => void, code: Code<R>): Code<R> {
  const { steps } = code;
  return steps
    ? stepwise((frame) => (first(frame), steps(frame)))
    : (frame) => (first(frame), code(frame));
}

export function mapped<A, R>(code: Code<A>, change: (value: A, frame: Cells) => R): Code<R> {
  const { steps } = code;
  if (!steps) return (frame) => change(code(frame), frame);
  return stepwise(function* (frame) {
    return change(yield* steps(frame), frame);
  });
}

export function combined<A, B, R>(
  first: Code<A>,
  second: Code<B>,
  combine: (a: A, b: B, frame: Cells) => R,
): Code<R> {
  if (!first.steps && !second.steps) return (frame) => combine(first(frame), second(frame), frame);
  return stepwise(function* (frame) {
    const a = first.steps ? yield* first.steps(frame) : first(frame);
    return combine(a, second.steps ? yield* second.steps(frame) : second(frame), frame);
  });
}

export function branch<R>(test: Code<Value>, yes: Code<R>, no: Code<R>): Code<R> {
  if (!test.steps && !yes.steps && !no.steps)
    return (frame) => (test(frame) ? yes(frame) : no(frame));
  return stepwise(function* (frame) {
    const chosen = (test.steps ? yield* test.steps(frame) : test(frame)) ? yes : no;
    return chosen.steps ? yield* chosen.steps(frame) : chosen(frame);
  });
}

/** A row of the results. `order` lists the indexes as they are to be worked out. */
export function allOf(
  codes: readonly Code<Value | undefined>[],
  order: readonly number[] = [...codes.keys()],
): Code<Cells> {
  if (!codes.some(({ steps }) => steps)) {
    return (frame) => {
      const results: Cells = [];
      for (const index of order) results[index] = codes[index]?.(frame);
      return results;
    };
  }
  return stepwise(function* (frame) {
    const results: Cells = [];
    for (const index of order) {
      const code = codes[index];
      results[index] = code?.steps ? yield* code.steps(frame) : code?.(frame);
    }
    return results;
  });
}

/** Runs each in turn, until one gives a result. */
export function sequence<R>(codes: readonly Code<R | undefined>[]): Code<R | undefined> {
  if (codes.length === 1) return codes[0] as Code<R>;
  if (!codes.some(({ steps }) => steps)) {
    return (frame) => {
      let result: R | undefined;
      for (let index = 0; !result && index < codes.length; index++) result = codes[index]?.(frame);
      return result;
    };
  }
  return stepwise(function* (frame) {
    let result: R | undefined;
    for (let index = 0; !result && index < codes.length; index++) {
      const code = codes[index] as Code<R>;
      result = code.steps ? yield* code.steps(frame) : code(frame);
    }
    return result;
  });
}

/** The steps of a piece of code, whether or not it makes a call. */
export function* stepsOf<R>(code: Code<R>, frame: Cells): Steps<R> {
  return code.steps ? yield* code.steps(frame) : code(frame);
}

/** Runs the code, and then the steps that are made from its result. */
export function continued<A, R>(
  code: Code<A>,
  next: (value: A, frame: Cells) => Steps<R>,
): Code<R> {
  return stepwise(function* (frame) {
    return yield* next(code.steps ? yield* code.steps(frame) : code(frame), frame);
  });
}

/** A function that is held in a variable. It is given a place for each of its arguments. */
export interface FunctionValue {
  readonly name: string;
  call(places: Cells): Steps<Value>;
}
