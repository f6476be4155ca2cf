import { ProgramError } from './errors';
import { unpacked } from './packs';
import type { Binding, Routine } from './routine';
import { newRoutine } from './routines';
import { Scope, type Symbols, type TypedExpression } from './scope';
import { Space, type FunctionTemplate } from './space';
import type { TypeName, TypeParameter } from './syntax';
import {
  decayed,
  INT,
  keyOf,
  libraryType,
  lineageOf,
  parametersOf,
  same,
  targetOf,
  type Type,
} from './types';

// C++ makes a function or a class afresh for each set of a template's arguments.

/** What each of a template's parameters stands for. It is undefined until that is known. */
export type Deduced = Map<string, Type | undefined>;

export const undeduced = (template: readonly TypeParameter[]): Deduced =>
  new Map(template.map(({ name }) => [name, undefined]));

/** False if the type cannot have this form. What says nothing of the parameters is left to conversions. */
export function deduce(pattern: TypeName, type: Type, found: Deduced, scope: Scope): boolean {
  const all = (patterns: readonly TypeName[], types: readonly Type[]): boolean =>
    patterns.every((each, index) => !types[index] || deduce(each, types[index], found, scope));
  switch (pattern.kind) {
    case 'reference':
      return deduce(pattern.to, type, found, scope);
    case 'pointer':
      return (
        all([pattern.to], [targetOf(type) ?? type]) &&
        (!!targetOf(type) ||
          type.kind === 'function' ||
          !mentions(pattern, found) ||
          type.kind === 'null')
      );
    case 'array': {
      const { length } = pattern;
      if (length?.kind === 'name' && found.has(length.name) && type.kind === 'array')
        found.set(length.name, { kind: 'constant', name: `${type.length}` });
      return !!targetOf(type) && all([pattern.of], [targetOf(type) as Type]);
    }
    case 'function':
      return (
        type.kind !== 'function' ||
        all(
          [pattern.result, ...pattern.parameters],
          [type.result, ...type.parameters].map((slot) => slot.type),
        )
      );
    case 'named':
      break;
    default:
      return true;
  }
  const { name, within, parameters } = pattern;
  if (!within && found.has(name)) {
    if (type.kind === 'null' && found.get(name)) return true;
    if (!found.get(name)) found.set(name, type);
    return same(found.get(name) as Type, type);
  }
  if (!parameters || !mentions(pattern, found)) return true;
  if (name === 'function') return all(parameters, [type]);
  if (type.kind === 'null') return true;
  if (type.kind === 'pointer') return name === `${type.owns}_ptr` && all(parameters, [type.to]);
  const { template } = scope.entryOf(pattern, 'template') ?? {};
  if (template?.declaration.kind === 'alias')
    return deduceThrough(template.declaration, parameters, type, found, scope);
  const instance =
    type.kind === 'class'
      ? lineageOf(type).find((each) => template && each.template === template)
      : type.kind === 'library' && type.name === name && type;
  return !!instance && all(parameters, parametersOf(instance));
}

/** For `template <class T> using Grid = vector<vector<T>>`. */
function deduceThrough(
  alias: { template?: readonly TypeParameter[]; type: TypeName },
  parameters: readonly TypeName[],
  type: Type,
  found: Deduced,
  scope: Scope,
): boolean {
  const own = undeduced(alias.template ?? []);
  return (
    deduce(alias.type, type, own, scope) &&
    [...own.values()].every(
      (each, index) => !each || !parameters[index] || deduce(parameters[index], each, found, scope),
    )
  );
}

export const mentions = (pattern: TypeName, found: Deduced): boolean =>
  'to' in pattern
    ? mentions(pattern.to, found)
    : pattern.kind !== 'named' ||
      (!pattern.within && found.has(pattern.name)) ||
      !!pattern.parameters?.some((each) => mentions(each, found));

/** A space in which the parameters stand for their arguments. Undefined if one has neither that nor a default. */
export function boundSpace(
  template: readonly TypeParameter[],
  given: readonly (Type | undefined)[],
  outer: Space,
  symbols: Symbols,
): [Space, Type[]] | undefined {
  const scope = new Scope(symbols, new Space(outer));
  const types: Type[] = [];
  for (const [index, { name, type: fallback }] of template.entries()) {
    const type = given[index] ?? (fallback && scope.argument(fallback));
    if (!type) return undefined;
    standFor(name, type, scope.space);
    types.push(type);
  }
  return [scope.space, types];
}

export function standFor(name: string, type: Type, space: Space): void {
  const entry = space.define(name);
  entry.type = type;
  if (type.kind === 'constant')
    entry.global = { name, type: INT, index: 0, isConstant: true, constant: Number(type.name) };
}

/** The function that a template makes for these arguments, if they fit it. */
export function specialised(
  generic: FunctionTemplate,
  written: readonly Type[],
  given: readonly TypedExpression[],
  from: Scope,
): Routine | undefined {
  const { symbols } = from;
  const { space, instances, specialisations } = generic;
  const declaration = unpacked(generic.declaration, given.length);
  const { template = [], parameters } = declaration;
  const scope = new Scope(symbols, space);
  const found = undeduced(template.slice(written.length));
  const fits =
    given.length <= parameters.length &&
    given.every((value, index) => {
      const { type: pattern } = parameters[index] as { type: TypeName };
      const type = value.type;
      const [item] = value.braces?.items ?? [];
      const list = pattern.kind === 'reference' ? pattern.to : pattern;
      if (item && list.kind === 'named' && list.name === 'initializer_list')
        return deduce(list, libraryType(list.name, decayed(from.check(item).type)), found, scope);
      if (value.braces) return true;
      // Text in quotes is of one type, whatever its length.
      const keepsArray =
        pattern.kind === 'reference' && (pattern.to.kind === 'array' || !!value.place);
      return deduce(pattern, keepsArray ? type : decayed(type), found, scope);
    });
  try {
    const [bound, types] =
      (fits && boundSpace(template, [...written, ...found.values()], space, symbols)) || [];
    if (!bound || !types) return undefined;
    // `T&&` is a plain reference for a variable, so that makes another function.
    const kept = given.flatMap(({ place, isMoved }, index) => {
      const pattern = parameters[index]?.type;
      return pattern?.kind === 'reference' && pattern.isRvalue && place && !isMoved ? [index] : [];
    });
    const lengths = types.map((type) => (type.kind === 'array' ? type.length : ''));
    const key = [types.map(keyOf), lengths, kept].join(' ');
    const chosen = specialisations.find((each) =>
      each.specialised?.every((name, index) => same(scope.argument(name), types[index] as Type)),
    );
    if (!instances.has(key)) {
      const owner = declaration.isFriend ? undefined : space.owner;
      const routine = newRoutine(chosen ?? declaration, bound, owner, symbols);
      for (const index of kept) (routine.parameters[index] as Binding).isGivenUp = false;
      instances.set(key, routine);
    }
    return instances.get(key);
  } catch (error) {
    // As in C++, a signature that makes no sense for these types only rules the template out.
    if (error instanceof ProgramError) return undefined;
    throw error;
  }
}
