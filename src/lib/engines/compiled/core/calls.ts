import { least } from 'd3';
import { conversion, convert, ownValue, present } from './conversions';
import type { Entry } from './library';
import type { Routine } from './machine';
import { unsupported, wrong } from './mistake';
import { leavingAlone } from './order';
import type { Scope, Typed } from './scope';
import { isNumber, nameOf, same, signatureOf, type Type } from './types';
import { placeOf, read, uninitialised, type Cells, type Pointer, type Value } from './values';
import { matchEntry } from './library-calls';

type Getter = Typed['get'];

/** The object of a method, or the type that a constructor makes. */
export interface Receiver {
  readonly object?: Typed;
  readonly made?: Type;
}

/** A reference to something that is nowhere yet is to a place of its own. */
export function referenceTo(given: Typed, type: Type, scope: Scope): (frame: Cells) => Pointer {
  if (given.place && same(given.type, type)) return given.place;
  const { get } = convert(given, type, scope);
  return (frame) => placeOf(get(frame));
}

/** Java works arguments out from the left, and gcc from the right. */
export function filling(
  getters: readonly Getter[],
  offset: number,
  fromLeft: boolean,
): (frame: Cells, into: Cells) => Cells {
  const order = fromLeft ? [...getters.keys()] : [...getters.keys()].reverse();
  return (frame, into) => {
    for (const index of order) into[index + offset] = (getters[index] as Getter)(frame);
    return into;
  };
}

/** gcc reads a local variable only once the arguments to the left of it have been worked out. */
const inAnyOrder = (given: readonly Typed[]): Typed[] =>
  given.map((value, index) => {
    const later = given.slice(index + 1).filter(({ variable }) => variable && !variable.cells);
    return value.changes ? { ...value, get: leavingAlone(later, value.get) } : value;
  });

export function returning(type: Type, isPlace: boolean, line: number, run: Getter): Typed {
  if (!isPlace) return { type, line, get: run };
  const place = run as (frame: Cells) => Pointer;
  return { type, line, place, get: (frame) => read(place(frame)) };
}

function bindRoutine(
  routine: Routine,
  given: readonly Typed[],
  scope: Scope,
  line: number,
  { object, made }: Receiver,
): Typed {
  const { machine, routines } = scope.world;
  const { declaration, parameters, owner } = routine;
  const getters = parameters.map(({ type, isReference }, index) => {
    const value = given[index] ?? scope.check(declaration.parameters[index]?.value as never);
    return isReference ? referenceTo(value, type, scope) : ownValue(value, type, scope);
  });
  const fill = filling(getters, 1, scope.isJava || declaration.name === 'operator<<');
  const site = scope.site(line);

  /** An interface's method is whichever the object's own class has. */
  function chosenFor(self: Value | undefined): Routine {
    const type = (self as Cells | undefined)?.type;
    const own =
      type && type !== owner ? routines.get(`${nameOf(type)}.${declaration.name}`) : undefined;
    const chosen =
      own?.find((other) => signatureOf(other.parameters) === signatureOf(parameters)) ?? routine;
    return chosen.body ? chosen : wrong(`“${declaration.name}” is declared, but never defined.`);
  }

  function frameFor(frame: Cells): Cells {
    const self = made
      ? Object.assign(
          machine.heap.row(owner?.fields.length ?? 0, () => undefined),
          scope.isJava && { type: made },
        )
      : object && present(object.get(frame), scope);
    const own = fill(frame, [self]);
    if (scope.routine) machine.current.site = site;
    return own;
  }
  const calling =
    (otherwise?: () => Value): Getter =>
    (frame) => {
      const own = frameFor(frame);
      const result = machine.invoke(chosenFor(own[0]), own);
      return (made ? own[0] : result === undefined ? otherwise?.() : result) as Value;
    };

  const typed = returning(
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

function matchRoutine(routine: Routine, given: readonly Typed[], scope: Scope): number {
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
  entries: readonly Entry[],
  values: readonly Typed[],
  scope: Scope,
  line: number,
  receiver: Receiver = {},
): Typed {
  const given = scope.isJava || /^(<<|>>)$/.test(name) ? values : inAnyOrder(values);
  const routine = least(routines, (candidate) => matchRoutine(candidate, given, scope));
  if (routine) {
    const isMethod = routine.owner && !routine.declaration.isStatic && !receiver.made;
    if (isMethod && !receiver.object)
      wrong(`“${name}” is not static, so it needs an object to be called on.`, line);
    return bindRoutine(routine, given, scope, line, isMethod || receiver.made ? receiver : {});
  }
  const match = least(
    entries.flatMap((entry) => matchEntry(entry, given, scope, line, receiver) ?? []),
    ({ cost }) => cost,
  );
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
    scope.world.library.language === 'c' ||
    (!receiver.made &&
      !receiver.object &&
      entries.every(({ result }) =>
        isNumber(scope.world.library.written(result) ?? { kind: 'void' }),
      ));
  return isWhole
    ? wrong(`“${name}” cannot be given ${types}.`, line)
    : unsupported(`${name}${types}`, line);
}
