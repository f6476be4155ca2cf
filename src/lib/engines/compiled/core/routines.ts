import { unsupported, wrong } from './errors';
import { contains } from './flow';
import { routineOf, type Routine } from './routine';
import { Scope, type Symbols } from './scope';
import { Space, templateOf } from './space';
import {
  CONSTRUCTOR,
  CONVERTER,
  isInferred,
  type FunctionDeclaration,
  type TypeParameter,
} from './syntax';
import {
  keyOf,
  lineageOf,
  pointerTo,
  same,
  UNKNOWN,
  VOID,
  type ClassType,
  type Type,
} from './types';

/** Declares Java's `<T extends Bound>` in a space. Bounds may name the variables, so they are read later. */
export function declareVariables(template: readonly TypeParameter[], space: Space): Type[] {
  return template.map(({ name }) => (space.define(name).type = { kind: 'variable', name }));
}

export function boundVariables(template: readonly TypeParameter[], scope: Scope): void {
  for (const { name, type } of template) {
    const variable = scope.space.own(name)?.type;
    if (variable?.kind === 'variable' && type) variable.bound = scope.resolve(type);
  }
}

/** A function that looks its names up in `space`, and is not yet known by its own. */
export function newRoutine(
  declaration: FunctionDeclaration,
  space: Space,
  owner: ClassType | undefined,
  symbols: Symbols,
): Routine {
  const { name, line, template = [], result } = declaration;
  const scope = new Scope(symbols, space);
  if (scope.isJava && template.length > 0) {
    declareVariables(template, (scope.space = new Space(space)));
    boundVariables(template, scope);
  }
  const parameters = declaration.parameters.map((parameter, index) => {
    const { type, isReference } = scope.slotOf(parameter.type);
    // In C an array is passed as a pointer, whatever size it is said to have.
    const decays = type.kind === 'array' && !scope.isJava && !isReference;
    return scope.declare(
      {
        name: parameter.name,
        type: decays ? pointerTo(type.of) : type,
        index: index + 1,
        isReference,
        isGivenUp: !isReference || (parameter.type.kind === 'reference' && parameter.type.isRvalue),
      },
      line,
    );
  });
  const type = name === CONSTRUCTOR ? VOID : isInferred(result) ? UNKNOWN : scope.resolve(result);
  return routineOf(scope.space, declaration, owner, type, parameters);
}

/** What tells overloads apart. */
const signatureOf = ({ parameters, declaration, result }: Routine): string =>
  String([
    !!declaration.isConstant,
    declaration.name === CONVERTER && keyOf(result),
    ...declaration.parameters.map(({ type, isConstant }, index) => [
      keyOf(parameters[index]?.type ?? VOID),
      type.kind === 'reference' && [!!isConstant, !!type.isRvalue],
    ]),
  ]);

/** Defaults, `static` and `virtual` are written only where a function is first declared. */
const merged = (
  later: FunctionDeclaration,
  earlier: FunctionDeclaration | undefined,
): FunctionDeclaration => ({
  ...later,
  isStatic: later.isStatic || earlier?.isStatic,
  isVirtual: later.isVirtual || earlier?.isVirtual,
  isExplicit: later.isExplicit || earlier?.isExplicit,
  template: later.template?.map((own, index) => ({ ...earlier?.template?.[index], ...own })),
  parameters: later.parameters.map((own, index) => ({
    ...own,
    value: own.value ?? earlier?.parameters[index]?.value,
  })),
});

/** We do not keep track of `const`. That shows only if two overloads that differ in it say different things. */
function refuseConstTwin(routine: Routine, others: readonly Routine[]): void {
  const plain = (each: Routine): string =>
    String(
      each.declaration.parameters.map(({ type }, index) => [
        keyOf(each.parameters[index]?.type ?? VOID),
        type.kind === 'reference' && !!type.isRvalue,
      ]),
    );
  const texts = ({ declaration }: Routine): string => {
    const found: unknown[] = [];
    contains(
      declaration.body,
      (part) => (
        part.kind === 'literal' && part.type.kind === 'array' && found.push(part.value),
        false
      ),
    );
    return String(found);
  };
  const isTwin = (other: Routine): boolean =>
    !!other.declaration.body &&
    other.owner === routine.owner &&
    plain(other) === plain(routine) &&
    keyOf(other.result) === keyOf(routine.result) &&
    texts(other) !== texts(routine);
  if (routine.declaration.body && others.some(isTwin))
    unsupported('two overloads that differ only in const', routine.declaration.line);
}

function declareTemplate(declaration: FunctionDeclaration, space: Space, home: Space): void {
  const generics = (home.define(declaration.name).generics ??= []);
  const alike = generics.filter(
    (other) => other.declaration.parameters.length === declaration.parameters.length,
  );
  const announced = alike.find((other) => !other.declaration.body);
  if (declaration.specialised)
    (alike[0] ?? unsupported('this specialisation', declaration.line)).specialisations.push(
      declaration,
    );
  else if (announced && declaration.body)
    announced.declaration = merged(declaration, announced.declaration);
  else generics.push(templateOf(declaration, space));
}

/** Adds a function, or gives the body to one that a prototype has announced. */
export function declareRoutine(
  declaration: FunctionDeclaration,
  space: Space,
  symbols: Symbols,
): void {
  const { name, line, isFriend } = declaration;
  const home =
    (isFriend &&
      space.outward.find((each) => each === symbols.file || each === symbols.standard)) ||
    space;
  if (declaration.template && symbols.library.language !== 'java')
    return declareTemplate(declaration, space, home);
  const fresh = newRoutine(declaration, space, home.owner, symbols);
  const routines = (home.define(name).routines ??= []);
  const isC = symbols.library.language === 'c';
  const known = routines.find((other) => isC || signatureOf(other) === signatureOf(fresh));
  // One that `using` has brought from a base gives way.
  if (known?.declaration.body && declaration.body && known.owner === fresh.owner)
    wrong(`“${name}” is defined twice.`, line);
  if (known && !declaration.body) return;
  refuseConstTwin(fresh, routines);
  const { owner, result, parameters } = fresh;
  const routine = routineOf(
    fresh.space,
    merged(declaration, known?.declaration),
    owner,
    result,
    parameters,
    known?.firstLine,
  );
  routines.splice(known ? routines.indexOf(known) : routines.length, 1, routine);
  // A member of a template has to make sense only if it is used.
  const isOnDemand = line === 0 || space.outward.some((each) => each.owner?.template);
  if (!isOnDemand) symbols.waiting.push(() => symbols.checkRoutine(routine));
}

export const routinesIn = (type: ClassType, name: string): Routine[] =>
  type.space.own(name)?.routines ?? [];

const isOpen = (type: Type): boolean =>
  type.kind === 'variable' || (type.kind === 'array' && isOpen(type.of));

export const overrides = (routine: Routine, base: Routine): boolean =>
  routine.parameters.length === base.parameters.length &&
  (!routine.declaration.isConstant === !base.declaration.isConstant ||
    !base.declaration.line ||
    !routine.declaration.line) &&
  (!!routine.declaration.lambdaName ||
    base.parameters.every(({ type }, index) => {
      const own = routine.parameters[index]?.type ?? VOID;
      // Java's type arguments make no overloads.
      return (
        isOpen(type) ||
        same(own, type) ||
        (type.kind === 'library' &&
          own.kind === 'library' &&
          own.name === type.name &&
          /^[A-Z]/.test(own.name))
      );
    }));

/** The versions of a method that a class has or inherits, nearest first. */
export const versionsOf = (method: Routine, type: ClassType): Routine[] =>
  lineageOf(type)
    .flatMap((each) => routinesIn(each, method.declaration.name))
    .filter((own) => overrides(own, method));

/** The one method of an interface that a lambda has to supply. */
export function soleMethod(type: ClassType): Routine | undefined {
  const methods = lineageOf(type).flatMap(({ declaration, space }) => {
    space.owner?.complete();
    return (declaration.members ?? []).flatMap((member) =>
      member.kind === 'function' && !member.body
        ? routinesIn(space.owner ?? type, member.name)
        : [],
    );
  });
  const open = methods.filter(
    (method) => !versionsOf(method, type).some(({ declaration }) => declaration.body),
  );
  return type.declaration.sort === 'interface' ? open[0] : undefined;
}
