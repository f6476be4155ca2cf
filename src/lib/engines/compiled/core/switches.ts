import { continued, mapped, sequence, stepsOf, stepwise, type Code } from './code';
import { convert, nonNull } from './conversions';
import { deferred, isUnknown } from './deferred';
import { wrong } from './errors';
import type { CompiledStatement } from './routine';
import type { Scope, TypedExpression } from './scope';
import { valueAt } from './sites';
import type { Case, Expression, Statement } from './syntax';
import { commonType, INT, isLibrary, isNumber, nameOf, type Type } from './types';
import type { Cells, Value } from './values';

type CheckStatement = (statement: Statement, scope: Scope) => CompiledStatement;

interface Switch {
  readonly value: Expression;
  readonly cases: readonly Case[];
  readonly line: number;
}

/** Gives the number of the case that the value has, or -1. */
function chooser(given: TypedExpression, statement: Switch, scope: Scope): Code<Value> {
  const { cases, line } = statement;
  if (isUnknown(given))
    return deferred([given], scope, line, ([own = given]) => ({
      type: INT,
      line,
      get: chooser(own, statement, scope),
    })).get;
  const isEnum =
    given.type.kind === 'class' &&
    given.type.space.lineage.some(({ owner }) => owner?.declaration.sort === 'enum');
  if (given.type.kind !== 'integer' && !isEnum && !isLibrary(given.type, 'String'))
    wrong(`A switch cannot be on ${nameOf(given.type)}.`, line);
  const type = isNumber(given.type) ? commonType(given.type) : given.type;
  const labels = cases.map((each) =>
    each.labels.flatMap((label): Code<Value>[] =>
      !label
        ? []
        : isEnum && 'name' in label
          ? [() => label.name ?? '']
          : [convert(scope.check(label), type, scope).get],
    ),
  );
  return mapped(convert(given, type, scope).get, (value, frame) => {
    const chosen = isEnum ? (nonNull(value, scope) as Cells).constant?.name : nonNull(value, scope);
    return labels.findIndex((own) => own.some((label) => label(frame) === chosen));
  });
}

export function checkSwitch(
  statement: Switch,
  outer: Scope,
  check: CheckStatement,
): CompiledStatement {
  const { value, cases } = statement;
  const scope = outer.inner(outer.within?.endsWith('loop') ? 'switch in loop' : 'switch');
  const chosen = valueAt(
    { line: value.line, get: chooser(scope.check(value), statement, scope) },
    scope,
  );
  const fallback = cases.findIndex((each) => each.labels.includes(undefined));
  const bodies = cases.map(({ body }) => sequence(body.map((each) => check(each, scope))));
  const onward = bodies.map((_, index) => sequence(bodies.slice(index)));
  return continued(chosen, function* (index, frame) {
    const run = onward[Number(index) < 0 ? fallback : Number(index)];
    const jump = run && (yield* stepsOf(run, frame));
    return jump === 'break' ? undefined : jump;
  });
}

/** A Java switch that gives a value, or gcc's `({ … })`. Its type is known only once all that it yields has been seen. */
export function checkChoice(
  choice: Switch,
  outer: Scope,
  check: CheckStatement,
  typeOf: (sides: TypedExpression[]) => Type,
): TypedExpression {
  const scope = outer.inner();
  const { machine } = scope.symbols;
  const sides: TypedExpression[] = [];
  scope.onyield = (side) => {
    const index = sides.push(side) - 1;
    return stepwise((frame) => stepsOf(getters[index] as Code<Value>, frame));
  };
  const run = checkSwitch(choice, scope, check);
  const type = typeOf(sides);
  const getters = sides.map(
    (side) => (type.kind === 'void' ? side : convert(side, type, scope)).get,
  );
  return {
    type,
    line: choice.line,
    get: mapped(run, (jump) =>
      jump === 'yield'
        ? (machine.result as Value)
        : wrong('This switch has no case for its value.', choice.line),
    ),
  };
}
