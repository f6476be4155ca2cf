import { least } from 'd3';
import type { CallOptions, Match } from './arguments';
import { isApproximate } from './conversions';
import { deferred, isUnknown } from './deferred';
import { unsupported, wrong } from './errors';
import type { Overload } from './library';
import { matchEntry } from './library-calls';
import { refusingChangesTo } from './order';
import { isHidden, type Routine } from './routine';
import { matchRoutine, OWN_CONVERSION } from './routine-calls';
import { overrides } from './routines';
import type { Scope, TypedExpression } from './scope';
import type { Entry, FunctionTemplate, Space } from './space';
import { CONSTRUCTOR } from './syntax';
import { specialised } from './templates';
import { nameOf, parametersOf, targetOf, type Type } from './types';

/** All that a name in a call may mean. */
export interface Callees {
  readonly routines?: readonly Routine[];
  readonly generics?: readonly FunctionTemplate[];
  readonly entries?: readonly Overload[];
}

export const isEmpty = ({ routines, generics, entries }: Callees): boolean =>
  !routines?.length && !generics?.length && !entries?.length;

export const joined = (all: readonly (Callees | Entry | undefined)[]): Callees => ({
  routines: [...new Set(all.flatMap((each) => each?.routines ?? []))],
  generics: [...new Set(all.flatMap((each) => each?.generics ?? []))],
  entries: all.flatMap((each) => (each && 'entries' in each && each.entries) || []),
});

/** In C++ a class's own functions hide those of the same name that it inherits. In Java they join them. */
export function calleesIn(space: Space | undefined, name: string, scope: Scope): Callees {
  if (!scope.isJava)
    return joined(
      space?.owner
        ? [space.member(name, 'routines', 'generics')]
        : (space?.lineage.map((each) => each.own(name)) ?? []),
    );
  const all = space?.lineage.flatMap((each) => each.own(name)?.routines ?? []) ?? [];
  return {
    routines: all.filter(
      (routine, index) =>
        !all
          .slice(0, index)
          .some((nearer) => nearer.owner !== routine.owner && overrides(nearer, routine)),
    ),
  };
}

/** C++ also looks for a function beside the classes of its arguments. */
export function calleesBeside(name: string, types: readonly Type[]): Callees {
  return joined(
    types.flatMap((type): Callees[] => [
      ...(type.kind === 'class'
        ? type.space.outward.filter(({ owner }) => !owner).map((space) => joined([space.own(name)]))
        : []),
      calleesBeside(name, [
        ...parametersOf(type),
        ...(targetOf(type) ? [targetOf(type) as Type] : []),
      ]),
    ]),
  );
}

/** The program's own functions come first, then the library's tables, and then its templates. */
export const RANKS = { own: 0, tables: 1e4, standard: 2e4, converting: 3e4 };

export function matchesOf(
  { routines = [], generics = [], entries = [] }: Callees,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions = {},
): Match[] {
  const made = generics.flatMap(
    (generic) => specialised(generic, options.parameters ?? [], given, scope) ?? [],
  );
  const ranked = (match: Match | undefined, rank: number): Match[] =>
    match ? [{ ...match, cost: match.cost + (scope.isJava ? rank / 1e6 : rank) }] : [];
  return [
    ...[...(options.parameters && made.length > 0 ? [] : routines), ...made].flatMap((routine) => {
      const match = matchRoutine(routine, given, scope, line, options);
      const isStandard = isHidden(routine) && !routine.owner;
      return ranked(
        match,
        (match?.cost ?? 0) >= OWN_CONVERSION
          ? RANKS.converting
          : isStandard
            ? RANKS.standard
            : RANKS.own,
      );
    }),
    ...entries.flatMap((entry) =>
      ranked(matchEntry(entry, given, scope, line, options), RANKS.tables),
    ),
  ];
}

/** Calls whichever function suits the parts best. Undefined if none does. */
export function bestCall(
  parts: readonly TypedExpression[],
  scope: Scope,
  line: number,
  matchesFor: (parts: readonly TypedExpression[]) => Match[],
): TypedExpression | undefined {
  const best = (matches: Match[]): TypedExpression | undefined =>
    least(matches, ({ cost }) => cost)?.bind();
  const matches = matchesFor(parts);
  return matches.length > 1 && parts.some(isUnknown)
    ? deferred(
        parts,
        scope,
        line,
        (held) =>
          best(matchesFor(held)) ?? unsupported('a call whose types we cannot work out', line),
      )
    : best(matches);
}

/** gcc reads a local variable only once the arguments to the left of it have been worked out. */
export const inAnyOrder = (
  given: readonly TypedExpression[],
  scope: Scope,
): readonly TypedExpression[] =>
  given.map((value, index) => {
    const later = given.slice(index + 1).filter(({ variable }) => variable && !variable.cells);
    return value.changes && !scope.isJava
      ? { ...value, get: refusingChangesTo(later, value.get) }
      : value;
  });

export function refuseCall(
  name: string,
  { routines = [], generics = [], entries = [] }: Callees,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  isMember: boolean,
): never {
  const { library } = scope.symbols;
  const types = `(${given.map(({ type }) => nameOf(type)).join(', ')})`;
  const first = routines.find((routine) => !isHidden(routine) || routine.owner?.declaration.line);
  const isInDoubt =
    generics.length > 0 ||
    [...given, ...(first?.parameters ?? [])].some(({ type }) => isApproximate(type));
  if (first && (!isInDoubt || routines.every(({ parameters }) => parameters.length < given.length)))
    wrong(
      `“${name}” takes (${first.parameters.map(({ type, isReference }) => nameOf(type) + (isReference ? '&' : '')).join(', ')}), and is given ${types}.`,
      line,
    );
  // C has no overloads, and neither do the others for functions of plain numbers.
  const isWhole =
    !isInDoubt &&
    routines.length === 0 &&
    (library.language === 'c' ||
      (!isMember &&
        entries.every(({ parameters }) => parameters.every((each) => each === 'double'))));
  // `merge` is as likely to be a function that is still to be written.
  const doubt =
    isMember || first || scope.isJava || generics.some(({ declaration }) => declaration.line)
      ? ''
      : ', or else a function of your own that is not declared';
  return isWhole
    ? wrong(`“${name}” cannot be given ${types}.`, line)
    : unsupported(`${name}${types}${doubt}`, line);
}

export function callEither(
  name: string,
  callees: Callees,
  values: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions = {},
): TypedExpression {
  const { object } = options;
  const given = inAnyOrder(values, scope);
  const typed = bestCall(object ? [object, ...given] : given, scope, line, (parts) =>
    matchesOf(
      callees,
      object ? parts.slice(1) : parts,
      scope,
      line,
      object ? { ...options, object: parts[0] } : options,
    ),
  );
  if (callees.entries?.length && /^\w+$/.test(name)) scope.routine.uses.add(name);
  return typed ?? refuseCall(name, callees, given, scope, line, !!(object ?? options.made));
}

/** Runs a constructor: on a new object, or, if one is given, on that. */
export function construction(
  type: Type,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  options: CallOptions,
): TypedExpression {
  const callees =
    type.kind === 'class'
      ? joined([type.space.own(CONSTRUCTOR)])
      : { entries: scope.symbols.library.members(type, CONSTRUCTOR) };
  if (type.kind === 'library' && isEmpty(callees)) unsupported(`making a ${nameOf(type)}`, line);
  return callEither(
    nameOf(type),
    callees,
    given,
    scope,
    line,
    options.object ? options : { ...options, made: type },
  );
}
