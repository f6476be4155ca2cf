import { least } from 'd3';
import { argumentsOf, resultOf, type CallOptions } from './arguments';
import { blankOf } from './blanks';
import { mapped, stepwise, type Code } from './code';
import { nameOfRoutine } from './definitions';
import { conversion, convert, ownValue, nonNull } from './conversions';
import type { Overload } from './library';
import type { Routine } from './routine';
import { unsupported, wrong } from './errors';
import { refusingChangesTo } from './order';
import type { Scope, TypedExpression } from './scope';
import { isNumber, nameOf, same, signatureOf, type Type } from './types';
import { placeOf, uninitialised, type Cells, type Pointer, type Value } from './values';
import { matchEntry } from './library-calls';

type Getter = TypedExpression['get'];

/** A reference to something that is nowhere yet is to a place of its own. */
export function referenceTo(given: TypedExpression, type: Type, scope: Scope): Code<Pointer> {
  if (given.place && same(given.type, type)) return given.place;
  const { get } = convert(given, type, scope);
  return mapped(get, placeOf);
}

/** gcc reads a local variable only once the arguments to the left of it have been worked out. */
const inAnyOrder = (given: readonly TypedExpression[]): TypedExpression[] =>
  given.map((value, index) => {
    const later = given.slice(index + 1).filter(({ variable }) => variable && !variable.cells);
    return value.changes ? { ...value, get: refusingChangesTo(later, value.get) } : value;
  });

function bindRoutine(
  routine: Routine,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  { object, made, range }: CallOptions,
): TypedExpression {
  const { machine, routines } = scope.symbols;
  const { declaration, parameters, owner } = routine;
  const getters = parameters.map(({ type, isReference }, index) => {
    const value = given[index] ?? scope.check(declaration.parameters[index]?.value as never);
    return isReference ? referenceTo(value, type, scope) : ownValue(value, type, scope);
  });
  // Java's fields are zero before its constructor begins.
  const fields = made && scope.isJava ? (owner?.fields ?? []) : [];
  const zeros = fields.map(({ type }) => blankOf(type, scope, true));
  const fresh = (): Cells =>
    Object.assign(
      machine.heap.row(owner?.fields.length ?? 0, (index) => zeros[index]?.()),
      scope.isJava && { type: made },
    );
  const frameFor = argumentsOf(
    made ? fresh : object ? mapped(object.get, (self) => nonNull(self, scope)) : () => undefined,
    getters,
    scope.isJava || declaration.name === 'operator<<',
  );
  scope.routine?.uses.add(nameOfRoutine(routine));

  /** An interface's method is whichever the object's own class has. */
  function chosenFor(self: Value | undefined): Routine {
    const type = (self as Cells | undefined)?.type;
    const own =
      type && type !== owner ? routines.get(`${nameOf(type)}.${declaration.name}`) : undefined;
    const chosen =
      own?.find((other) => signatureOf(other.parameters) === signatureOf(parameters)) ?? routine;
    return chosen.body ? chosen : wrong(`“${declaration.name}” is declared, but never defined.`);
  }

  const calling = (otherwise?: () => Value): Getter =>
    stepwise(function* (frame) {
      const own = frameFor.steps ? yield* frameFor.steps(frame) : frameFor(frame);
      machine.line = line;
      const result = yield* machine.invoke(chosenFor(own[0]), own, range);
      return (made ? own[0] : result === undefined ? otherwise?.() : result) as Value;
    });

  const typed = resultOf(
    made ?? routine.result,
    declaration.result.kind === 'reference',
    line,
    calling(),
  );
  if (typed.type.kind === 'void' || typed.place) return typed;
  // An old C function may be `int` and return nothing, as long as nobody asks.
  const nothing = (): never => uninitialised(`The result of “${declaration.name}”`);
  return { ...typed, discarded: typed.get, get: calling(nothing) };
}

function matchRoutine(routine: Routine, given: readonly TypedExpression[], scope: Scope): number {
  const { parameters, declaration } = routine;
  if (given.length > parameters.length) return NaN;
  return parameters.reduce((total, { type, isReference }, index) => {
    const value = given[index];
    const declared = declaration.parameters[index];
    if (!value) return declared?.value ? total : NaN;
    if (isReference && !declared?.isConstant && !(value.place && same(value.type, type)))
      return NaN;
    return total + (conversion(value, type, scope)?.cost ?? NaN);
  }, 0);
}

/** Calls whichever function suits the arguments best. The program's own come before the library's. */
export function callEither(
  name: string,
  routines: readonly Routine[],
  entries: readonly Overload[],
  values: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions = {},
): TypedExpression {
  const given = scope.isJava || /^(<<|>>)$/.test(name) ? values : inAnyOrder(values);
  const routine = least(routines, (candidate) => matchRoutine(candidate, given, scope));
  if (routine) {
    const isMethod = routine.owner && !routine.declaration.isStatic && !options.made;
    if (isMethod && !options.object)
      wrong(`“${name}” is not static, so it needs an object to be called on.`, line);
    return bindRoutine(
      routine,
      given,
      scope,
      line,
      isMethod ? options : { ...options, object: undefined },
    );
  }
  const match = least(
    entries.flatMap((entry) => matchEntry(entry, given, scope, line, options) ?? []),
    ({ cost }) => cost,
  );
  if (match && /^\w+$/.test(name)) scope.routine?.uses.add(name);
  if (match) return match.bind();

  const types = `(${given.map(({ type }) => nameOf(type)).join(', ')})`;
  const [first] = routines;
  if (first)
    return wrong(
      `“${name}” takes (${first.parameters.map(({ type, isReference }) => nameOf(type) + (isReference ? '&' : '')).join(', ')}), and is given ${types}.`,
      line,
    );
  // C has no overloads, and neither do the others for functions of plain numbers.
  const isWhole =
    scope.symbols.library.language === 'c' ||
    (!options.made &&
      !options.object &&
      entries.every(({ result }) =>
        isNumber(scope.symbols.library.written(result) ?? { kind: 'void' }),
      ));
  return isWhole
    ? wrong(`“${name}” cannot be given ${types}.`, line)
    : unsupported(`${name}${types}`, line);
}
