import { argumentsOf, resultOf, type CallOptions, type Match } from './arguments';
import { BY_PROGRAM } from './c-conversions';
import { mapped, stepwise, type Code } from './code';
import { conversion, isReferable, nonNull, ownValue, referenceTo } from './conversions';
import { nameOfRoutine } from './definitions';
import { unsupported, wrong } from './errors';
import { applied, infer, substituted, substitutionFor, type Substitution } from './generics';
import { isManaged } from './lifetimes';
import { newObject, selfFor } from './objects';
import { isHidden, type Routine } from './routine';
import { versionsOf } from './routines';
import { Scope, type TypedExpression } from './scope';
import { asSyntax, CONSTRUCTOR, isInferred } from './syntax';
import { decayed, UNKNOWN, type ClassType, type Type } from './types';
import { uninitialised, type Cells, type Value } from './values';

type Getter = TypedExpression['get'];

/** What Java's variables stand for in one call: the class's by its object, and the method's by its arguments. */
function substitutionOf(
  routine: Routine,
  given: readonly TypedExpression[],
  { object, made, parameters: written }: CallOptions,
): Substitution {
  const { declaration, space, owner, parameters } = routine;
  const isDiamond = made?.kind === 'class' && made.parameters.length === 0;
  const own = (declaration.template ?? []).map(({ name }) => space.own(name)?.type as Type);
  const found = new Map<Type, Type | undefined>(
    [...own, ...(isDiamond ? made.erased.parameters : [])].map((variable) => [variable, undefined]),
  );
  given.forEach(({ type, braces }, index) => {
    const pattern = parameters[index]?.type ?? UNKNOWN;
    const items = braces?.items.map((item) =>
      item.kind === 'checked' ? item.typed.type : UNKNOWN,
    );
    for (const each of items ?? [type])
      infer(items && pattern.kind === 'array' ? pattern.of : pattern, each, found);
  });
  const inferred = [...found].map(([variable, type], index): [Type, Type] => [
    variable,
    written?.[index] ?? type ?? UNKNOWN,
  ]);
  return new Map([...substitutionFor(made ?? object?.type, owner), ...inferred]);
}

/** Gives the version of a method that an object's own class has. */
function dispatcher(
  routine: Routine,
  { isExact, made }: CallOptions,
  scope: Scope,
): (self: Value | undefined) => Routine {
  const { owner, declaration } = routine;
  const isVirtual =
    owner &&
    !isExact &&
    !made &&
    !declaration.isStatic &&
    declaration.name !== CONSTRUCTOR &&
    (scope.isJava
      ? declaration.isVirtual
      : versionsOf(routine, owner).some((each) => each.declaration.isVirtual));
  if (!isVirtual) return () => routine;
  const chosen = new Map<Type | undefined, Routine>();
  return (self) => {
    const { type } = self as Cells;
    if (!chosen.has(type))
      chosen.set(
        type,
        (type?.kind === 'class' &&
          versionsOf(routine, type).find((each) => each.declaration.body)) ||
          routine,
      );
    return chosen.get(type) as Routine;
  };
}

function receiverOf(
  routine: Routine,
  scope: Scope,
  line: number,
  { object, made, outer, constant }: CallOptions,
): Code<Value | undefined> {
  if (made)
    return mapped(newObject(made as ClassType, scope, line, outer), (cells) =>
      constant ? Object.assign(cells, { constant }) : cells,
    );
  if (!routine.owner || routine.declaration.isStatic) return () => undefined;
  const self =
    object ??
    selfFor(routine.owner, scope, line) ??
    wrong(
      `“${routine.declaration.name}” is not static, so it needs an object to be called on.`,
      line,
    );
  return mapped(self.get, (value) => nonNull(value, scope));
}

function bindRoutine(
  routine: Routine,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions,
): TypedExpression {
  const { symbols } = scope;
  const { machine } = symbols;
  const { declaration, parameters } = routine;
  const { made, range } = options;
  const object = options.object ?? (routine.owner && selfFor(routine.owner, scope, line));
  const substitution = scope.isJava
    ? substitutionOf(routine, given, { ...options, object })
    : new Map();
  const getters = parameters.map(({ type, isReference }, index) => {
    const value =
      given[index] ??
      new Scope(symbols, routine.space, scope.routine).check(
        declaration.parameters[index]?.value as never,
      );
    return isReference
      ? referenceTo(value, type, scope)
      : ownValue(value, value.lambda ? substituted(type, substitution) : type, scope);
  });
  const isInOrder = /^operator(<<|>>|\[\])$/.test(declaration.name);
  const frameFor = argumentsOf(
    receiverOf(routine, scope, line, options),
    getters,
    scope.isJava || isInOrder || !!options.isBraced,
    /^operator[^\w(]/.test(declaration.name),
  );
  // It is the caller that destroys what it has passed by value.
  const owned = parameters.filter(
    ({ type, isReference }) => scope.isCpp && !isReference && isManaged(type),
  );
  scope.routine.lifetimes += owned.length;
  scope.routine.uses.add(nameOfRoutine(routine));
  if (scope.isCpp && isInferred(declaration.result)) {
    symbols.checkRoutine(routine);
    if (routine.result.kind === 'unknown')
      unsupported('a function that calls itself before its auto result is known', line);
  } else if (!isHidden(routine)) symbols.waiting.push(() => symbols.checkRoutine(routine));

  const chosenFor = dispatcher(routine, options, scope);
  const calling = (otherwise?: () => Value): Getter =>
    stepwise(function* (frame) {
      const own = frameFor.steps ? yield* frameFor.steps(frame) : frameFor(frame);
      if (line) machine.line = line;
      for (const { type, index } of owned)
        machine.lifetimes.push({ place: { cells: own, index }, type });
      const result = yield* machine.invoke(chosenFor(own[0]), own, range);
      return (made ? own[0] : result === undefined ? otherwise?.() : result) as Value;
    });
  const type =
    made?.kind === 'class' && scope.isJava
      ? substituted(applied(made, made.erased.parameters), substitution)
      : (made ?? substituted(routine.result, substitution));
  const { result } = declaration;
  if (type.kind === 'void' || made || result.kind === 'reference') {
    const typed = resultOf(type, result.kind === 'reference', line, calling(), scope);
    return result.kind === 'reference' && result.isRvalue && !isInferred(result)
      ? { ...typed, isMoved: true }
      : typed;
  }
  // An old C function may be `int` and return nothing, as long as nobody asks.
  const typed = resultOf(
    type,
    false,
    line,
    calling(() => uninitialised(`The result of “${declaration.name}”`)),
    scope,
  );
  return typed.place ? typed : { ...typed, discarded: calling() };
}

function costOf(routine: Routine, given: readonly TypedExpression[], scope: Scope): number {
  const { parameters, declaration } = routine;
  if (given.length > parameters.length) return NaN;
  return parameters.reduce(
    (total, { type, isReference }, index) => {
      const [value, declared] = [given[index], declaration.parameters[index]];
      if (!value || !declared) return declared?.value ? total : NaN;
      const cost = conversion(value, type, scope)?.cost ?? NaN;
      // Such costs count apart, so that several small ones never add up to one of them.
      const weighed = scope.isCpp && cost >= BY_PROGRAM ? cost + OWN_CONVERSION : cost;
      if (!isReference || declared.type.kind !== 'reference') return total + weighed;
      const isVariable = isReferable(value, type, scope) && !value.isMoved;
      // In a template, `T&&` takes anything.
      if (declared.type.isRvalue)
        return isVariable && !declaration.template ? NaN : total + weighed - 0.002;
      return isVariable || declared.isConstant
        ? total + weighed + (declared.isConstant ? 0.001 : 0)
        : NaN;
    },
    declaration.isConstant ? 0.0001 : 0,
  );
}

export const OWN_CONVERSION = 1000;

/** The arguments that are left over, as the one value that the last parameter takes. */
function packed(
  { parameters }: Routine,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
): TypedExpression[] {
  const { length } = parameters;
  const rest = given.slice(length - 1);
  const last: TypedExpression = scope.isJava
    ? scope.check({ kind: 'braces', items: rest.map(asSyntax), line })
    : {
        type: parameters.at(-1)?.type ?? UNKNOWN,
        line,
        get: argumentsOf(
          undefined,
          rest.map((each) =>
            mapped(ownValue(each, decayed(each.type), scope), (value) => ({
              type: decayed(each.type),
              value,
            })),
          ),
          false,
        ),
      };
  return given.length < length - 1 ? [] : [...given.slice(0, length - 1), last];
}

export function matchRoutine(
  routine: Routine,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions,
): Match | undefined {
  const { isVariadic, template, parameters } = routine.declaration;
  const isPacked =
    isVariadic &&
    (!scope.isJava ||
      !/^(array|null)$/.test(given.at(-1)?.type.kind ?? '') ||
      Number.isNaN(costOf(routine, given, scope)));
  const values = isPacked ? packed(routine, given, scope, line) : given;
  // Of two templates, the one that asks more of its arguments is meant.
  const generality =
    template && scope.isCpp
      ? 0.09 - JSON.stringify(parameters.map(({ type }) => type)).split('kind').length / 500
      : 0;
  const last = routine.parameters.at(-1)?.type;
  const items =
    isPacked && last?.kind === 'array'
      ? given
          .slice(parameters.length - 1)
          .map((each) => conversion(each, last.of, scope)?.cost ?? NaN)
      : [];
  const cost = items.reduce(
    (total, each) => total + each,
    costOf(routine, values, scope) +
      generality +
      (routine.declaration.wasPacked ? 0.05 : 0) +
      (isPacked ? 100 : 0),
  );
  return Number.isNaN(cost)
    ? undefined
    : { cost, bind: () => bindRoutine(routine, values, scope, line, options) };
}
