import { stepsOf, stepwise, type Steps } from './code';
import { refusingWhenReached } from './errors';
import { sliced } from './lifetimes';
import { Thrown } from './machine';
import type { CompiledStatement, Jump } from './routine';
import type { Scope } from './scope';
import type { Catch, Statement } from './syntax';
import { derives, lineageOf, same, targetOf, type Type } from './types';
import { copied, store, type Cells } from './values';

type CheckStatement = (statement: Statement, scope: Scope) => CompiledStatement;

/** Gives the action that deals with an exception, if this `catch` is for its type. */
type Handler = (thrown: Thrown, frame: Cells) => CompiledStatement | undefined;

function handler({ types, name, body }: Catch, outer: Scope, check: CheckStatement): Handler {
  const scope = outer.inner();
  const { machine } = scope.symbols;
  const caught = types.map((type) => scope.resolve(type));
  // Of several, it has only what they all have.
  const shared =
    caught[0]?.kind === 'class'
      ? lineageOf(caught[0]).find((base) => caught.every((each) => derives(each, base)))
      : caught[0];
  const slot = shared && scope.declare({ name, type: shared }, body.line).index;
  const [{ variables }, run] = [scope, refusingWhenReached(() => check(body, scope))];
  const isA = (type: Type): boolean =>
    caught.some(
      (wanted) => same(type, wanted) || derives(targetOf(type) ?? type, targetOf(wanted) ?? wanted),
    );
  const isCopy = scope.isCpp && types[0]?.kind !== 'reference';
  return (exception, frame) => {
    const { thrown } = exception;
    if (caught.length > 0 && !isA(thrown.type)) return undefined;
    if (slot)
      store(
        { cells: frame, index: slot },
        isCopy ? sliced(copied(thrown.value), caught[0] as Type) : thrown.value,
      );
    machine.caught = exception;
    machine.tracer.setScope(variables, frame);
    return run;
  };
}

function* outcomeOf(action: CompiledStatement, frame: Cells): Steps<Jump | Thrown> {
  try {
    return yield* stepsOf(action, frame);
  } catch (error) {
    if (error instanceof Thrown) return error;
    throw error;
  }
}

export function checkTry(
  { body, catches, always, isClosing }: Statement & { kind: 'try' },
  scope: Scope,
  check: CheckStatement,
): CompiledStatement {
  const { machine } = scope.symbols;
  const [run, last] = [check(body, scope), always && check(always, scope)];
  const handlers = catches.map((each) => handler(each, scope, check));
  return stepwise(function* (frame) {
    let outcome = yield* outcomeOf(run, frame);
    for (const handle of handlers) {
      const action = outcome instanceof Thrown && handle(outcome, frame);
      if (!action) continue;
      outcome = yield* outcomeOf(action, frame);
      break;
    }
    const { result } = machine;
    const jump = last && (yield* outcomeOf(last, frame));
    if (jump instanceof Thrown) throw isClosing && outcome instanceof Thrown ? outcome : jump;
    if (jump) return jump;
    if (outcome instanceof Thrown) throw outcome;
    machine.result = result;
    return outcome;
  });
}
