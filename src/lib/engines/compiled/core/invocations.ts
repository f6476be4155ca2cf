import { argumentsOf, resultOf, type CallOptions } from './arguments';
import {
  bestCall,
  callEither,
  calleesBeside,
  calleesIn,
  inAnyOrder,
  isEmpty,
  joined,
  matchesOf,
  refuseCall,
  type Callees,
} from './calls';
import { continued, type FunctionValue } from './code';
import { convert, nonNull, referenceTo } from './conversions';
import { asUnknown, deferred } from './deferred';
import { unsupported, wrong } from './errors';
import { isOpen, isPromised } from './java-conversions';
import { calleesOf, lookUp, qualifier, undeclared } from './names';
import { fieldOf } from './objects';
import { overloaded } from './overloaded';
import type { Routine } from './routine';
import type { Scope, TypedExpression } from './scope';
import {
  asSyntax,
  callTo,
  CONVERTER,
  nameAt,
  resolved,
  type Expression,
  type Path,
  type SourceRange,
} from './syntax';
import {
  decayed,
  isLibrary,
  isNumber,
  libraryType,
  lineageOf,
  nameOf,
  same,
  type Slot,
  type Type,
} from './types';
import type { Cells } from './values';

// What a call is a call of: a method, a function, a type's constructor, or a value that can be called.

/** Every Java object that has one of these gives the same type for it. */
const RESULTS: Readonly<Record<string, string>> = {
  equals: 'boolean',
  compareTo: 'int',
  hashCode: 'int',
  toString: 'String',
  doubleValue: 'double',
  intValue: 'int',
};

function lateMethod(
  object: TypedExpression,
  name: string,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions,
): TypedExpression {
  const { type } = object;
  const bound = type.kind === 'variable' ? type.bound : undefined;
  if (bound?.kind === 'class' && bound.space.member(name, 'routines'))
    return methodCall({ ...object, type: bound }, name, given, scope, line, options);
  scope.routine.uses.add(name);
  const call = deferred([asUnknown(object), ...given], scope, line, ([own = object, ...rest]) =>
    own.type.kind === 'null' || isLibrary(own.type, 'Object')
      ? generalMethod(own, name, rest, scope, line)
      : methodCall(own, name, rest, scope, line, options),
  );
  const result = Object.hasOwn(RESULTS, name) && scope.symbols.library.written(RESULTS[name] ?? '');
  return result ? convert(call, result, scope) : call;
}

function generalMethod(
  object: TypedExpression,
  name: string,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
): TypedExpression {
  if (object.type.kind === 'null') wrong('This is null.', line);
  return callEither(
    name,
    { entries: scope.symbols.library.functions.get(`.${name}`) },
    [object, ...given],
    scope,
    line,
  );
}

function methodCall(
  object: TypedExpression,
  name: string,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions,
): TypedExpression {
  const { library, standard } = scope.symbols;
  const { type } = object;
  if (isOpen(type, scope)) return lateMethod(object, name, given, scope, line, options);
  const all =
    type.kind === 'class'
      ? calleesIn(type.space, name, scope)
      : { entries: library.members(type, name) };
  if (isEmpty(all) && isPromised(type, name, scope))
    return lateMethod(object, name, given, scope, line, options);
  const wanted = name === CONVERTER && options.parameters?.[0];
  const own = wanted
    ? { routines: all.routines?.filter(({ result }) => same(result, wanted)) }
    : all;
  // The library also has methods that take their object as a first argument.
  const isExtended =
    scope.isJava || type.kind === 'library' || (type.kind === 'pointer' && type.owns);
  const general = isExtended
    ? joined([standard.own(`$${name}`), { entries: library.functions.get(`.${name}`) }])
    : {};
  const typed = bestCall([object, ...inAnyOrder(given, scope)], scope, line, (parts) => {
    const matches = matchesOf(own, parts.slice(1), scope, line, { ...options, object: parts[0] });
    return matches.length > 0
      ? matches
      : matchesOf(general, parts, scope, line, { range: options.range });
  });
  if (typed) return (scope.routine.uses.add(name), typed);
  if (!isEmpty(own)) return refuseCall(name, own, given, scope, line, true);
  const field = scope.isJava ? undefined : fieldOf(object, name, scope);
  if (field) return valueCall(field, given, scope, options.range);
  const meant = library.memberSpeltLike(type, name);
  if (meant) wrong(`${nameOf(type)} has no method “${name}”. Is “${meant}” meant?`, line);
  if (type.kind === 'array' && /^(length|size)$/.test(name))
    wrong(
      `An array has no ${name}().${scope.isJava ? ' Write .length, with no brackets.' : ''}`,
      line,
    );
  const isAllKnown =
    type.kind === 'class'
      ? isEmpty(general) && type.space.lineage.every(({ owner }) => owner?.declaration.line)
      : type.kind === 'pointer' && !type.owns;
  return isAllKnown
    ? wrong(`${nameOf(type)} has no method “${name}”.`, line)
    : unsupported(`${'name' in type ? type.name : nameOf(type)}.${name}()`, line);
}

function valueCall(
  callee: TypedExpression,
  given: readonly TypedExpression[],
  scope: Scope,
  range?: SourceRange,
): TypedExpression {
  const { type, line } = callee;
  const { machine } = scope.symbols;
  const types = `(${given.map((each) => nameOf(each.type)).join(', ')})`;
  if (callee.callee)
    return scope.check({
      kind: 'call',
      callee: callee.callee,
      values: given.map(asSyntax),
      line,
      range,
    });
  if (type.kind === 'class')
    return (
      overloaded('()', [callee, ...given], scope, range) ??
      unsupported(`calling ${type.name || 'a lambda'} with ${types}`, line)
    );
  if (type.kind !== 'function')
    return wrong(`This is ${nameOf(type)}, which cannot be called.`, line);
  if (given.length !== type.parameters.length)
    wrong(`This is ${nameOf(type)}, and is given ${types}.`, line);
  const places = type.parameters.map((slot, index) =>
    referenceTo(given[index] as TypedExpression, slot.type, scope),
  );
  const run = continued(argumentsOf(callee.get, places, false), ([target, ...rest]) => {
    [machine.line, machine.range] = [line || machine.line, range ?? machine.range];
    return (nonNull(target, scope) as FunctionValue).call(rest as Cells);
  });
  return resultOf(type.result.type, !!type.result.isReference, line, run, scope);
}

/** Only C lets a function be called before it has been declared. */
function declaredAbove(
  name: string,
  callees: Callees,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
): Callees {
  if (!scope.isCpp || line === 0 || name.startsWith('operator')) return callees;
  const isAbove = ({ owner, firstLine, declaration }: Routine): boolean =>
    !!owner || firstLine <= line || !!declaration.isFriend;
  const { routines = [] } = callees;
  if (isEmpty({ ...callees, routines: routines.filter(isAbove) }))
    return scope.routine.declaration.template || scope.routine.owner?.template
      ? callees
      : wrong(`“${name}” is used before it is declared. Declare it above this line.`, line);
  // A template also finds those beside its arguments' classes, wherever they stand.
  const beside = calleesBeside(
    name,
    given.map(({ type }) => type),
  ).routines;
  return {
    ...callees,
    routines: routines.filter((each) => isAbove(each) || beside?.includes(each)),
  };
}

/** The library's `max` and its like take numbers as they are, and so beat one of the program's that would cut them short. */
function losesToLibrary(
  { name, within }: Path,
  { routines = [] }: Callees,
  given: readonly TypedExpression[],
  scope: Scope,
): boolean {
  const types = given.map(({ type }) => type);
  if (within || !scope.symbols.library.tables.rivals?.test(name) || !types.every(isNumber))
    return false;
  const isCut = ({ type }: Slot, index: number): boolean => {
    const own = types[index];
    return !own || (type.kind === 'integer' && (own.kind === 'real' || own.bits > type.bits));
  };
  return (
    types.length === 2 &&
    (!/^(max|min)$/.test(name) || types.every((type) => same(type, types[0] ?? type))) &&
    routines.every(({ owner, parameters }) => !owner && parameters.some(isCut))
  );
}

function functionCall(
  path: Path,
  call: Expression & { kind: 'call' },
  scope: Scope,
): TypedExpression {
  const { values, line, range } = call;
  const { name, within } = path;
  const value = scope.isJava ? undefined : lookUp(path, scope);
  const isShadowed =
    !scope.isJava && scope.entryOf(path, 'routines', 'generics', 'type', 'template')?.routines;
  // `Table::value_type(n)` makes a container's item.
  const isMemberType = !!within && /^(value|size)_type$/.test(name);
  if (!scope.isJava && !value && !isShadowed && (isMemberType || scope.isType(path)))
    return scope.check({
      kind: 'construct',
      type: { ...path, kind: 'named' },
      values,
      line,
      range,
    });
  const given = values.map((each) => scope.check(each));
  if (value) return valueCall(value, given, scope, range);
  const callees = calleesOf(
    path,
    given.map(({ type }) => type),
    scope,
  );
  if (scope.isCpp && name === 'forward' && isEmpty(callees) && values.length === 1) {
    const [passed] = values;
    const parameter = passed?.kind === 'name' ? scope.local(passed.name) : undefined;
    if (parameter?.isGivenUp === undefined && !parameter?.isReference)
      unsupported('std::forward of anything but a parameter', line);
    return { ...(given[0] as TypedExpression), isMoved: parameter.isGivenUp };
  }
  if (scope.isCpp && /^(make_tuple|tie)$/.test(name) && isEmpty(callees)) {
    const parts = given.map(({ type }) => decayed(type));
    return scope.check({
      kind: 'construct',
      type: resolved(libraryType('tuple', ...parts)),
      values: given.map(asSyntax),
      line,
    });
  }
  // What every Java object can do needs no `this.` in front.
  if (
    isEmpty(callees) &&
    scope.isJava &&
    !within &&
    scope.symbols.library.functions.has(`.${name}`)
  )
    return methodCall(scope.check({ kind: 'name', name: 'this', line }), name, given, scope, line, {
      range,
    });
  if (isEmpty(callees)) return undeclared(path, scope);
  return callEither(
    name,
    losesToLibrary(path, callees, given, scope)
      ? { ...callees, routines: [] }
      : declaredAbove(name, callees, given, scope, line),
    given,
    scope,
    line,
    {
      range,
      isExact: !!within,
      parameters: path.parameters?.map((each) => scope.argument(each)),
    },
  );
}

const isCloneable = (type: Type): boolean =>
  type.kind === 'class' &&
  lineageOf(type).some(({ declaration }) =>
    declaration.bases.some((base) => base.kind === 'named' && base.name === 'Cloneable'),
  );

export function callOf(call: Expression & { kind: 'call' }, scope: Scope): TypedExpression {
  const { callee, values, line, range } = call;
  if (callee.kind === 'name') return functionCall(callee, call, scope);
  const within = callee.kind === 'member' && qualifier(callee.object, scope);
  if (within) return functionCall({ ...callee, within }, call, scope);
  const object = scope.check(callee.kind === 'member' ? callee.object : callee);
  // Emplacing is adding whatever the arguments make.
  const isEmplacing =
    callee.kind === 'member' &&
    /^emplace/.test(callee.name) &&
    (object.type.kind !== 'class' || !object.type.declaration.line);
  const written = isEmplacing
    ? [{ kind: 'braces', items: values, areArguments: true, line } as const]
    : values;
  const given = written.map((value) => scope.check(value));
  if (callee.kind !== 'member') return valueCall(object, given, scope, range);
  const options = {
    range,
    isExact: !!callee.within,
    parameters: callee.parameters?.map((each) => scope.argument(each)),
  };
  if (callee.within?.kind !== 'named')
    return methodCall(object, callee.name, given, scope, line, options);
  const base =
    callee.within.name !== 'super'
      ? scope.resolve(callee.within)
      : object.type.kind === 'class'
        ? object.type.bases[0]
        : undefined;
  if (base?.kind === 'class' && base.space.member(callee.name, 'routines', 'generics'))
    return methodCall({ ...object, type: base }, callee.name, given, scope, line, options);
  const [self, other] = [object, ...given].map(asSyntax) as [Expression, Expression?];
  if (callee.name === 'equals' && other)
    return scope.check({ kind: 'binary', operator: '==', left: other, right: self, line });
  return callee.name === 'clone' && isCloneable(object.type)
    ? scope.check(callTo(nameAt('$copy'), [self]))
    : unsupported(`Object’s own ${callee.name}()`, line);
}
