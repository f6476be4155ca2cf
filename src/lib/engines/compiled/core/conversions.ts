import { OBJECT } from './boxes';
import { programConversion, standardConversion } from './c-conversions';
import { continued, mapped, stepsOf, type Code, type FunctionValue } from './code';
import { unsupported, wrong } from './errors';
import { inJava, unerased, type Conversion } from './java-conversions';
import { copyOf, emptied, ending, isManaged, sliced } from './lifetimes';
import { placed } from './operation';
import { soleMethod } from './routines';
import { Scope, type TypedExpression } from './scope';
import { asSyntax, callTo, type Expression } from './syntax';
import {
  BOOL,
  cellTypeOf,
  derives,
  isLibrary,
  isNumber,
  isTuple,
  nameOf,
  parametersOf,
  same,
  targetOf,
  type FunctionType,
  type Type,
} from './types';
import { copied, likened, placeOf, type Cells, type Pointer, type Value } from './values';

export { nonNull } from './java-conversions';

/** A function, a lambda or an object with `operator()`, as a value of a function type. */
export function asFunction(
  given: TypedExpression,
  to: FunctionType,
  { symbols, space, routine }: Scope,
): TypedExpression {
  const scope = new Scope(symbols, space);
  const held = (type: Type): TypedExpression => {
    const index = scope.reserve();
    return placed(type, 0, (frame) => frame[index] as Pointer);
  };
  const callable = held(given.type);
  // A cast may have given the function another type, so its arguments are cast back.
  const own = given.type.kind === 'function' && !given.callee ? given.type.parameters : [];
  const values = to.parameters.map(({ type, isReference }, index) => {
    const value = {
      ...held(type),
      isMoved: !isReference && isManaged(type) && type.kind === 'pointer' && type.owns === 'unique',
    };
    return asSyntax(
      own[index] && !scope.isCpp ? convert(value, own[index].type, scope, true) : value,
    );
  });
  const { type: result, isReference } = to.result;
  const run = ending(scope, (): Code<Value> => {
    const call = scope.check(callTo({ ...(given.callee ?? asSyntax(callable)), line: 0 }, values));
    return result.kind === 'void'
      ? (call.discarded ?? call.get)
      : isReference
        ? referenceTo(call, result, scope)
        : ownValue(call, result, scope);
  });
  for (const used of scope.routine.uses) routine.uses.add(used);
  const name = given.callee?.kind === 'name' ? given.callee.name : '';
  const wrap = (value: Value): FunctionValue | null => {
    const place = placeOf(value);
    return value === null
      ? null
      : {
          name: name || (value as FunctionValue).name,
          call: (places) => stepsOf(run, [undefined, place, ...places]),
        };
  };
  return {
    type: to,
    line: given.line,
    get: given.callee ? () => wrap(0) : mapped(ownValue(given, given.type, scope), wrap),
  };
}

/** False for braces that by their shape alone are a list of these, and not one. */
function mayMake(value: Expression, to: Type): boolean {
  if (value.kind !== 'braces' || value.items.length < 2) return true;
  const [{ items }, parts] = [value, parametersOf(to)];
  if (isTuple(to))
    return (
      items.length === parts.length &&
      items.every((item, index) => mayMake(item, parts[index] ?? to))
    );
  const [, second] = items;
  return (
    !isNumber(to) &&
    !(isLibrary(to, 'string') && second?.kind === 'literal' && second.type.kind === 'array')
  );
}

/** Undefined where the language does not allow it. */
export function conversion(
  from: TypedExpression,
  to: Type,
  scope: Scope,
  isCast = false,
): Conversion | undefined {
  const { type, lambda } = from;
  if (from.braces)
    return mayMake(from.braces, to)
      ? { cost: isNumber(to) ? 7.9 : to.kind === 'class' ? 7.5 : 7 }
      : undefined;
  if (lambda) {
    const method = to.kind === 'class' ? soleMethod(to) : undefined;
    const fits = method && lambda.takes(method.parameters.length);
    return fits && to.kind === 'class' ? { cost: 1, bind: () => lambda.as(to) } : undefined;
  }
  if (type.kind === 'void') return undefined;
  if (same(type, to)) return { cost: 0 };
  if (scope.isJava) return inJava(from, to, scope, isCast);
  const isCallable =
    type.kind === 'function' ||
    from.callee ||
    (type.kind === 'class' && type.space.member('operator()', 'routines', 'generics'));
  if (to.kind === 'function' && isCallable)
    return { cost: 5, bind: () => asFunction(from, to, scope) };
  return (
    standardConversion(from, to, scope, isCast) ??
    (scope.isCpp ? programConversion(from, to, scope, isCast) : undefined)
  );
}

/** Whether a mismatch may be our own fault, since the library's version of this type is not the whole of the real one. */
export const isApproximate = (type: Type): boolean =>
  type.kind === 'function' ||
  type.kind === 'variable' ||
  type.kind === 'unknown' ||
  type.kind === 'lambda' ||
  (type.kind === 'class' && type.declaration.line === 0) ||
  (type.kind === 'array' && isApproximate(type.of));

export function convert(
  from: TypedExpression,
  to: Type,
  scope: Scope,
  isCast = false,
): TypedExpression {
  const { line, get, type } = from;
  if (from.braces)
    return scope.check({
      kind: 'construct',
      type: { kind: 'resolved', type: to },
      braces: from.braces,
      line,
    });
  const found = conversion(from, to, scope, isCast);
  if (!found) {
    if (isCast && (targetOf(to) || targetOf(type)) && !scope.isJava)
      return unsupported(`a cast from ${nameOf(type)} to ${nameOf(to)}`, line);
    if (isApproximate(type) || isApproximate(to))
      return unsupported(`${nameOf(type)} in place of ${nameOf(to)}`, line);
    return wrong(`This is ${nameOf(type)}, where ${nameOf(to)} is needed.`, line);
  }
  if (found.bind) return found.bind();
  const change = found.change as ((value: Value) => Value) | undefined;
  if (!change) return { ...from, type: to, deferred: undefined };
  const isFolded =
    from.constant !== undefined &&
    isNumber(to) &&
    !to.boxed &&
    // A real that does not fit is an error only if the run gets to it.
    (type.kind === 'integer' || (Number(from.constant) >= 0 && Number(from.constant) < 2 ** 31));
  return {
    type: to,
    line,
    get: mapped(get, change),
    constant: isFolded ? change(from.constant as Value) : undefined,
  };
}

/** What moving gives: the containers in it leave theirs empty. */
function taken(value: Value | undefined, type: Type): Value | undefined {
  if (!Array.isArray(value)) return value;
  if (type.kind === 'library' && !isTuple(type) && !/^(array|optional)$/.test(type.name))
    return emptied(value);
  return likened(
    value.map((part, index) => taken(part, cellTypeOf(type, index))),
    value,
  );
}

/** For storing or passing: in C and C++, what lives somewhere already is copied. */
export function ownValue(from: TypedExpression, to: Type, scope: Scope): TypedExpression['get'] {
  const {
    get,
    place,
    fresh,
    isMoved = false,
  } = convert(from, scope.isJava && to.kind === 'unknown' ? OBJECT : to, scope);
  const { machine } = scope.symbols;
  if (scope.isJava) return unerased({ ...from, get }, to, scope);
  const isSliced = to.kind === 'class' && !same(from.type, to) && derives(from.type, to);
  // A weak pointer does not take a shared one over.
  if (fresh && !isSliced && !(to.kind === 'pointer' && to.owns === 'weak')) return fresh;
  if (place && isManaged(to)) {
    if (to.kind === 'pointer' && to.owns === 'unique' && !isMoved && from.line)
      wrong(
        'A unique_ptr cannot be copied. Move it with std::move, or pass it by reference.',
        from.line,
      );
    return continued(place, (pointer) => copyOf(pointer, to, isMoved, machine)) as Code<Value>;
  }
  if (!(place || isSliced) || (to.kind !== 'class' && to.kind !== 'library')) return get;
  return mapped(get, (original) => {
    const value = sliced(isMoved ? taken(original, to) : copied(original), to) as Value;
    if (Array.isArray(value)) machine.heap.charge((value as Cells).length);
    return value;
  });
}

/** Whether a reference of this type can be to the very thing that is given. */
export const isReferable = (
  { type, place }: TypedExpression,
  to: Type,
  { symbols }: Scope,
): boolean =>
  !!place &&
  (same(type, to) ||
    derives(type, to) ||
    (to.kind === 'library' &&
      to.parameters.length === 0 &&
      symbols.library.isKindOf(type, to.name)));

/** A reference to something that is nowhere yet is to a place of its own. */
export function referenceTo(given: TypedExpression, type: Type, scope: Scope): Code<Pointer> {
  if (given.place && isReferable(given, type, scope)) return given.place;
  const { get, place, fresh } = convert(given, type, scope);
  return (fresh && place) || mapped(get, placeOf);
}

export const truthType = ({ isJava, symbols }: Scope): Type =>
  (isJava && symbols.library.written('boolean')) || BOOL;

export function truthOf(typed: TypedExpression, scope: Scope): TypedExpression['get'] {
  return convert(typed, truthType(scope), scope, !scope.isJava && !targetOf(typed.type)).get;
}
