import { runSteps, type Steps } from './code';
import { allOrNothing } from './lifetimes';
import type { Machine } from './machine';
import { wrong } from './errors';

import type { Scope } from './scope';
import { CONSTRUCTOR } from './syntax';
import { isNumber, type ClassType, type Type } from './types';
import type { Cells, Value } from './values';

/** Whether making one has to run any of the program's code. */
export const needsConstructing = (type: ClassType): boolean => {
  type.erased.complete();
  const { routines, generics } = type.space.own(CONSTRUCTOR) ?? {};
  return !!(routines ?? generics);
};

/** Whether making one from nothing may come to a constructor. Containers begin empty. */
export function mayConstruct(type: Type, scope: Scope): boolean {
  if (scope.isJava) return false;
  if (type.kind === 'array') return mayConstruct(type.of, scope);
  if (type.kind === 'library')
    return (
      /^(pair|tuple|array)$/.test(type.name) &&
      type.parameters.some((half) => mayConstruct(half, scope))
    );
  return (
    type.kind === 'class' &&
    (needsConstructing(type) || type.fields.some((field) => mayConstruct(field.type, scope)))
  );
}

/** Makes a value from nothing. It has `steps` if that calls a constructor. */
export interface Blank {
  (): Value | undefined;
  readonly steps?: () => Steps<Value | undefined>;
}

const constructing = (steps: () => Steps<Value | undefined>): Blank =>
  Object.assign(() => runSteps(steps()), { steps });

export function* madeBy(blank: Blank): Steps<Value | undefined> {
  return blank.steps ? yield* blank.steps() : blank();
}

/** The cells take their values from `blanks` by turns. */
export function blankRow(
  machine: Machine,
  length: number,
  blanks: readonly Blank[],
  types: readonly Type[],
): Blank {
  const { heap, lifetimes } = machine;
  if (!blanks.some(({ steps }) => steps))
    return () => heap.row(length, (index) => blanks[index % blanks.length]?.());
  function* filled(): Steps<Cells> {
    const cells = heap.row(length, () => undefined);
    for (const index of cells.keys()) {
      cells[index] = yield* madeBy(blanks[index % blanks.length] as Blank);
      lifetimes.push({ place: { cells, index }, type: types[index % types.length] as Type });
    }
    return cells;
  }
  return constructing(() => allOrNothing(filled(), machine));
}

/** What a variable holds when it is given nothing. Only globals, Java's fields and the like are zeroed. */
export function blankOf(type: Type, scope: Scope, zeroed: boolean, line = 0): Blank {
  const { machine } = scope.symbols;
  if (isNumber(type) && !type.boxed) {
    const zero = !zeroed ? undefined : type.kind === 'integer' && type.bits >= 64 ? 0n : 0;
    return () => zero;
  }
  // An empty std::function and a smart pointer are null from the start.
  if (type.kind === 'function' || (type.kind === 'pointer' && type.owns)) return () => null;
  if (scope.isJava || type.kind === 'pointer') return () => (zeroed ? null : undefined);
  if (type.kind === 'array') {
    const [item, length] = [blankOf(type.of, scope, zeroed, line), type.length];
    if (length === undefined || length < 0) return wrong('This array needs a size.', line);
    return blankRow(machine, length, [item], [type.of]);
  }
  if (type.kind === 'class' && !needsConstructing(type)) {
    // An array at the end may have no size, until malloc gives it one.
    const fields = type.fields.map(({ type: own }) =>
      blankOf(own.kind === 'array' ? { length: 0, ...own } : own, scope, zeroed, line),
    );
    return blankRow(
      machine,
      fields.length,
      fields,
      type.fields.map((field) => field.type),
    );
  }
  if (type.kind !== 'class' && type.kind !== 'library')
    return wrong(`Nothing can be of type ${type.kind}.`, line);
  const construct = scope.symbols.initialValue(type, { values: [] }, scope, line);

  const { steps } = construct;
  return steps ? constructing(() => steps([])) : () => construct([]);
}
