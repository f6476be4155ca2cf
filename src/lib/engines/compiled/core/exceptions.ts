import { stepwise, type Steps } from './code';
import { own } from './library';
import { Thrown } from './machine';
import type { CompiledStatement, Jump } from './routine';
import type { Scope } from './scope';
import type { Catch, Statement } from './syntax';
import { same, type Type } from './types';
import { store, type Cells } from './values';

type CheckStatement = (statement: Statement, scope: Scope) => CompiledStatement;

/** Gives the action that deals with an exception, if this `catch` is for its type. */
type Handler = (thrown: Thrown, frame: Cells) => CompiledStatement | undefined;

function handler({ types, name, body }: Catch, outer: Scope, check: CheckStatement): Handler {
  const scope = outer.inner();
  const { library, machine } = scope.symbols;
  const caught = types.map((type) => scope.resolve(type));
  const slot = caught[0] && scope.declare({ name, type: caught[0] }, body.line).index;
  const [{ variables }, run] = [scope, check(body, scope)];
  function isA(type: Type): boolean {
    const parent =
      type.kind === 'library' ? own(library.tables.types, type.name)?.parent : undefined;
    return (
      caught.some((wanted) => same(type, wanted)) ||
      (!!parent && isA(library.written(parent) as Type))
    );
  }
  return ({ thrown }, frame) => {
    if (caught.length > 0 && !isA(thrown.type)) return undefined;
    if (slot) store({ cells: frame, index: slot }, thrown.value);
    machine.tracer.setScope(variables, frame);
    return run;
  };
}

function* outcomeOf(action: CompiledStatement, frame: Cells): Steps<Jump | Thrown> {
  try {
    return action.steps ? yield* action.steps(frame) : action(frame);
  } catch (error) {
    if (error instanceof Thrown) return error;
    throw error;
  }
}

export function checkTry(
  { body, catches, always }: Statement & { kind: 'try' },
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
    const jump = last?.steps ? yield* last.steps(frame) : last?.(frame);
    if (jump) return jump;
    if (outcome instanceof Thrown) throw outcome;
    machine.result = result;
    return outcome;
  });
}
