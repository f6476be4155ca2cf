import { boxOf } from './boxes';
import { isNumber, parametersOf, same, UNKNOWN, type ClassType, type Type } from './types';

// Java's type arguments. Whatever cannot be worked out is unknown, and is checked as it runs.

export type Substitution = Map<Type, Type>;

export const applied = (type: ClassType, parameters: readonly Type[]): ClassType =>
  Object.assign(Object.create(type.erased), { parameters });

export function substituted(type: Type, substitution: Substitution): Type {
  const inner = (each: Type): Type => substituted(each, substitution);
  if (substitution.size === 0) return type;
  if (type.kind === 'array')
    return { ...type, of: inner(type.of), isErased: substitution.has(type.of) };
  if (type.kind === 'library') return { ...type, parameters: type.parameters.map(inner) };
  if (type.kind === 'class') return applied(type, type.parameters.map(inner));
  return substitution.get(type) ?? type;
}

/** What the variables of `base` stand for in a type that comes from it. */
export function substitutionFor(type: Type | undefined, base: ClassType | undefined): Substitution {
  if (type?.kind !== 'class' || type.template) return new Map();
  const own: Substitution = new Map(
    type.erased.parameters.map((variable, index) => [variable, type.parameters[index] ?? UNKNOWN]),
  );
  if (type.id === base?.id) return own;
  return new Map(type.bases.flatMap((each) => [...substitutionFor(substituted(each, own), base)]));
}

/** Learns what the open variables stand for, from an argument's type. Those are undefined until then. */
export function infer(pattern: Type, given: Type, found: Map<Type, Type | undefined>): void {
  if (found.has(pattern)) {
    if (given.kind === 'null' || given.kind === 'lambda') return;
    const [known, type] = [found.get(pattern), isNumber(given) ? boxOf(given) : given];
    found.set(pattern, !known || same(known, type) ? type : UNKNOWN);
  } else if (pattern.kind === 'array' && given.kind === 'array') infer(pattern.of, given.of, found);
  else if (pattern.kind === given.kind) {
    const substitution = pattern.kind === 'class' && substitutionFor(given, pattern);
    const theirs = substitution
      ? pattern.erased.parameters.map((variable) => substitution.get(variable))
      : parametersOf(given);
    parametersOf(pattern).forEach(
      (parameter, index) => theirs[index] && infer(parameter, theirs[index], found),
    );
  }
}
