import { forwardingConstructor, newClass } from './classes';
import { namesIn } from './flow';
import { substituted, substitutionFor } from './generics';
import { temporary } from './lifetimes';
import { calleesOf, qualifier } from './names';
import { newObject } from './objects';
import type { Routine } from './routine';
import { soleMethod } from './routines';
import { Scope, type TypedExpression } from './scope';
import { Space } from './space';
import {
  blockOf,
  callTo,
  isInferred,
  madeFunction,
  nameAt,
  resolved,
  type Captures,
  type ClassDeclaration,
  type Expression,
  type FunctionDeclaration,
} from './syntax';
import { decayed, type ClassType, type Field, type Type } from './types';

// A lambda is an object of a class of its own, whose fields are the variables that it captures.

const BY_VALUE: Captures = { byReference: false, named: [] };

/** A class that is written inside a function, and so can name what that can. */
export function localClass(
  declaration: ClassDeclaration,
  scope: Scope,
  captures: Captures | null = BY_VALUE,
): ClassType {
  const { symbols, routine } = scope;
  const space = new Space(scope.space);
  const fields = (captures?.named ?? []).map(({ name, type, value = nameAt(name) }): Field => {
    const { type: found } = scope.check(value);
    return {
      name,
      type: value.kind === 'name' || scope.isJava ? found : decayed(found),
      isReference: type.kind === 'reference',
      captured: value,
    };
  });
  const parameters =
    declaration.sort === 'lambda'
      ? declaration.members?.flatMap((each) => (each.kind === 'function' ? each.parameters : []))
      : [];
  const names = namesIn(declaration.members);
  // To make an object of another local class, it needs what that one captures.
  for (const name of scope.isJava ? names : []) {
    const { type } = scope.space.find(name, 'type') ?? {};
    if (type?.kind !== 'class' || type.declaration.line === 0) continue;
    type.complete();
    for (const field of type.fields) if (field.captured) names.add(field.name);
  }
  for (const name of names) {
    const local = scope.local(name);
    if (!local || [...fields, ...(parameters ?? [])].some((each) => each.name === name)) continue;
    if (local.cells || local.constant !== undefined) space.define(name).global = local;
    else if (captures)
      fields.push({
        name,
        type: local.type,
        isReference: captures.byReference,
        captured: nameAt(name),
      });
  }
  const outer = captures && !routine.declaration.isStatic ? routine.owner : undefined;
  return newClass(declaration, new Scope(symbols, space), { captures: fields, outer });
}

function closureClass(
  method: FunctionDeclaration,
  bases: ClassDeclaration['bases'],
  scope: Scope,
  captures?: Captures,
): ClassType {
  const type = localClass(
    { kind: 'class', name: '', sort: 'lambda', bases, members: [method], line: method.line },
    scope,
    captures,
  );
  type.complete();
  return type;
}

/** `auto f = […]` is checked once for its type and once for its value, and both have to agree. */
const closures = new WeakMap<Routine, Map<object, ClassType>>();

function once(syntax: object, { routine }: Scope, make: () => ClassType): ClassType {
  const known = closures.get(routine) ?? new Map<object, ClassType>();
  closures.set(routine, known);
  return known.get(syntax) ?? (known.set(syntax, make()).get(syntax) as ClassType);
}

function cppLambda(lambda: Expression & { kind: 'lambda' }, scope: Scope): TypedExpression {
  const type = once(lambda, scope, () =>
    closureClass(lambda.declaration, [], scope, lambda.captures),
  );
  return temporary({ type, line: lambda.line, get: newObject(type, scope, lambda.line) }, scope);
}

/** `written` gives the lambda for the types of the interface's parameters. */
function javaLambda(
  line: number,
  takes: (count: number) => boolean,
  scope: Scope,
  written: (types: readonly Type[]) => FunctionDeclaration,
  captures?: Captures,
): TypedExpression {
  function as(target: ClassType): TypedExpression {
    const method = soleMethod(target) as Routine;
    const substitution = substitutionFor(target, method.owner);
    const types = method.parameters.map(({ type }) => substituted(type, substitution));
    const own = written(types);
    const parameters = own.parameters.map((parameter, index) =>
      isInferred(parameter.type)
        ? { ...parameter, type: resolved(types[index] as Type) }
        : parameter,
    );
    const result = resolved(substituted(method.result, substitution));
    const type = closureClass(
      { ...own, name: method.declaration.name, parameters, result },
      [resolved(target)],
      scope,
      captures,
    );
    return { type: target, line, get: newObject(type, scope, line) };
  }
  return { type: { kind: 'lambda' }, line, lambda: { takes, as }, get: () => null };
}

export const lambdaOf = (lambda: Expression & { kind: 'lambda' }, scope: Scope): TypedExpression =>
  scope.isJava
    ? javaLambda(
        lambda.line,
        (count) => count === lambda.declaration.parameters.length,
        scope,
        () => lambda.declaration,
      )
    : cppLambda(lambda, scope);

/** `Type::method` or `object::method`, as the lambda that calls it. */
export function methodReference(
  reference: Expression & { kind: 'method' | 'member' },
  scope: Scope,
): TypedExpression {
  const { object, name, line } = reference;
  const type =
    object.kind === 'construct' && name === 'new' && !object.values
      ? object.type
      : qualifier(object, scope);
  // The object is worked out once, when the reference is made.
  const named =
    type || reference.within
      ? []
      : [{ name: '#object', type: { kind: 'inferred', line } as const, value: object, line }];
  const callee = {
    ...reference,
    kind: 'member',
    object: named.length > 0 ? nameAt('#object') : object,
  } as const;
  const { routines = [], entries = [] } =
    type && name !== 'new' ? calleesOf({ name, within: type, line }, [], scope) : {};
  // A method that is not static takes its object first.
  const takes = (count: number): boolean =>
    routines.length === 0 ||
    entries.length > 0 ||
    routines.some(
      ({ parameters, declaration: { isStatic, isVariadic } }) =>
        isVariadic || parameters.length + Number(!isStatic) === count,
    );
  return javaLambda(
    line,
    takes,
    scope,
    (types) => {
      const values = types.map((_, index) => nameAt(`#${index}`));
      const [first = object, ...rest] = values;
      const isStatic = [
        ...routines.filter(({ declaration }) => declaration.isStatic),
        ...entries,
      ].some(({ parameters }) => parameters.length === values.length);
      const value: Expression =
        !type || isStatic
          ? callTo(callee, values)
          : name !== 'new'
            ? callTo(
                {
                  kind: 'member',
                  object: { kind: 'cast', type, operand: first, line },
                  name,
                  line,
                },
                rest,
              )
            : type.kind === 'array'
              ? { kind: 'construct', type: { ...type, length: first }, line }
              : { kind: 'construct', type, values, line };
      return madeFunction('', {
        lambdaName: name,
        parameters: types.map((own, index) => ({
          name: `#${index}`,
          type: resolved(own),
          line: 0,
        })),
        body: blockOf([{ kind: 'return', value, isImplicit: true, line: 0 }]),
      });
    },
    { byReference: false, named },
  );
}

/** `new Base(…) { … }`, whose constructor hands the arguments on. */
export function anonymousClass(
  base: Type,
  members: ClassDeclaration['members'] & object,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
): ClassType {
  const constructor = forwardingConstructor(given.map(({ type }) => ({ type })));
  const name = base.kind === 'class' && base.declaration.sort === 'enum' ? base.name : '';
  const type = once(members, scope, () =>
    localClass(
      { kind: 'class', name, bases: [resolved(base)], members: [...members, constructor], line },
      scope,
    ),
  );
  type.complete();
  return type;
}
