import { needsConstructing } from './blanks';
import { refusingWhenReached, unsupported, wrong } from './errors';
import { completed } from './initial-values';
import { boundVariables, declareRoutine, declareVariables, routinesIn } from './routines';
import { Scope } from './scope';
import { Space, type Template } from './space';
import {
  CONSTRUCTOR,
  DESTRUCTOR,
  madeFunction,
  nameAt,
  resolved,
  type ClassDeclaration,
  type Expression,
  type FunctionDeclaration,
  type Variable,
} from './syntax';
import { boundSpace, deduce, standFor, undeduced } from './templates';
import {
  derives,
  lineageOf,
  keyOf,
  nameOf,
  same,
  type ClassType,
  type Field,
  type Slot,
  type Type,
} from './types';

let classCount = 0;

export interface ClassOptions extends Partial<
  Pick<ClassType, 'parameters' | 'template' | 'outer'>
> {
  readonly captures?: readonly Field[];
}

/** A class whose name may be used. Its members are declared once it is completed. */
export function newClass(
  declaration: ClassDeclaration,
  around: Scope,
  { captures = [], ...options }: ClassOptions = {},
): ClassType {
  const { name, template = [], sort } = declaration;
  const scope = new Scope(around.symbols, new Space(around.space));
  let isBegun = false;
  let refuse: (() => never) | undefined;
  const type: ClassType = {
    kind: 'class',
    name,
    id: ++classCount,
    declaration,
    space: scope.space,
    fields: [],
    bases: [],
    setups: [],
    parameters: scope.isJava ? declareVariables(template, scope.space) : [],
    outer: sort === 'inner' ? around.space.owner : undefined,
    ...options,
    get erased() {
      return type;
    },
    complete() {
      if (isBegun) return refuse?.();
      isBegun = true;
      // Half a class must not be used by the parts of the program that are checked later.
      refuse = refusingWhenReached(() => void addMembers(type, captures, scope));
      refuse?.();
    },
  };
  scope.space.owner = type;
  if (scope.isCpp) Object.assign(scope.space.define(name), { type, template: type.template });
  announceClasses(declaration.members ?? [], scope);
  return type;
}

/** So that a class may be named before its definition is reached. */
export function announceClasses(
  declarations: ClassDeclaration['members'] & object,
  scope: Scope,
): void {
  for (const each of declarations) {
    if (each.kind !== 'class' || !each.members || (each.template && !scope.isJava)) continue;
    const entry = scope.space.define(each.name);
    if (
      entry.type?.kind === 'class' &&
      entry.type.declaration !== each &&
      entry.type.declaration.members
    )
      wrong(`“${each.name}” is defined twice.`, each.line);
    if (entry.type?.kind !== 'class' || entry.type.declaration !== each)
      entry.type = newClass(each, scope);
  }
}

/** A constructor that hands its arguments on to its base's. */
export const forwardingConstructor = (slots: readonly Slot[]): FunctionDeclaration =>
  madeFunction(CONSTRUCTOR, {
    parameters: slots.map(({ type, isReference }, index) => ({
      name: `#${index}`,
      type: isReference ? { kind: 'reference', to: resolved(type) } : resolved(type),
      isConstant: true,
      line: 0,
    })),
    initialisers: [{ name: 'super', values: slots.map((_, index) => nameAt(`#${index}`)) }],
  });

function addBase(type: ClassType, base: Type, scope: Scope): void {
  const { line } = type.declaration;
  // Such an interface asks only for a method, which is looked for as the program runs.
  if (scope.symbols.library.entryOf(base)?.admits !== undefined) return;
  if (base.kind !== 'class') return unsupported(`a class that extends ${nameOf(base)}`, line);
  base.erased.complete();
  if (base.space.lineage.includes(type.space)) wrong(`${type.name} cannot extend itself.`, line);
  const isWritten = (each: ClassType): boolean =>
    [CONSTRUCTOR, DESTRUCTOR].some((name) =>
      routinesIn(each, name).some(({ declaration }) => declaration.lastLine > 0),
    );
  if (scope.isCpp && lineageOf(base).some((each) => derives(type, each) && isWritten(each)))
    unsupported('a base class that is inherited twice', line);
  if (base.fields.length > 0 && type.fields.length > 0)
    unsupported('two base classes that both have fields', line);
  // Its destructor is due from the moment when its own part has been made.
  if (routinesIn(base, DESTRUCTOR).length > 0 && !needsConstructing(base))
    declareRoutine(madeFunction(CONSTRUCTOR), base.space, scope.symbols);
  if (base.fields.length > 0) type.bases.unshift(base);
  else type.bases.push(base);
  type.fields.push(...base.fields);
  type.space.inherited.push(base.space);
}

function addMembers(type: ClassType, captures: readonly Field[], scope: Scope): void {
  const { bases, members = [], template = [], sort, line, name } = type.declaration;
  if (scope.isJava) boundVariables(template, scope);
  for (const base of bases) addBase(type, scope.resolve(base), scope);
  scope.symbols.declare(members, scope);
  type.fields.push(
    ...captures.filter((capture) => !type.fields.some((field) => field.name === capture.name)),
  );
  if (sort === 'interface' || sort === 'lambda' || routinesIn(type, CONSTRUCTOR).length > 0) return;
  const own = members.flatMap((member) =>
    member.kind === 'variable' && !member.variable.isStatic ? member.variable : [],
  );
  const isShown = scope.isJava ? sort !== 'enum' && name !== '' : own.some(({ value }) => value);
  const isNeeded =
    scope.isJava ||
    isShown ||
    bases.length > 0 ||
    members.some((member) => member.kind === 'function' && member.isVirtual);
  if (isNeeded)
    declareRoutine(
      madeFunction(CONSTRUCTOR, { line: isShown && line ? (own[0]?.line ?? line) : 0 }),
      scope.space,
      scope.symbols,
    );
}

/** Like any type that is narrower than `int`, it is worked with as an `int`. */
function bitField(of: Type, written: Expression, scope: Scope): Type {
  const width = Number(scope.check(written).constant);
  if (of.kind !== 'integer' || of.bits >= 64 || !(width > 0 && width <= Math.max(of.bits, 8)))
    return unsupported('this bit-field', written.line);
  if (width === of.bits) return of;
  const narrow = { ...of, signed: of.signed && !of.isNatural, bitField: { width, of } };
  if (of.bits === 1 || of.isEnum) return narrow;
  return { ...narrow, name: `${of.name}:${width}`, bits: of.bits === 8 ? 8 : 16 };
}

export function addField(variable: Variable, owner: ClassType, scope: Scope): void {
  const { isReference, type: written } = scope.slotOf(variable.type);
  const type = variable.width
    ? bitField(written, variable.width, scope)
    : completed(written, variable.value, scope);
  if (type === owner && !scope.isJava && !isReference)
    wrong(`${owner.name} cannot hold itself. Use a pointer.`, variable.line);
  owner.fields.push({ name: variable.name, type, isReference, variable });
}

/** Defines a member that is written outside its template, whose parameters may have other names there. */
export function defineOutside(
  member: Template['outside'][number],
  type: Type,
  { symbols }: Scope,
): void {
  if (type.kind !== 'class' || !('owner' in member) || member.owner?.kind !== 'named') return;
  let owner: typeof member.owner = member.owner;
  while (owner.within?.kind === 'named' && !owner.parameters) owner = owner.within;
  owner.parameters?.forEach((each, index) => {
    const given = type.parameters[index];
    if (each.kind === 'named' && given && !type.space.find(each.name, 'type'))
      standFor(each.name, given, type.space);
  });
  const scope = new Scope(symbols, type.space);
  if (
    owner.parameters?.every((each, index) =>
      same(scope.argument(each), type.parameters[index] ?? type),
    )
  )
    symbols.declare([{ ...member, owner: resolved(scope.resolve(member.owner)) }], scope);
}

export function instantiate(
  template: Template,
  given: readonly Type[],
  from: Scope,
  line: number,
): Type {
  const { symbols } = from;
  const { declaration, space, instances, specialisations } = template;
  const [general, parameters] =
    boundSpace(declaration.template ?? [], given, space, symbols) ??
    unsupported(`${declaration.name} without its type arguments`, line);
  const key = String(parameters.map(keyOf));
  const known = instances.get(key);
  if (known) return (known.kind === 'class' && known.complete(), known);
  const scope = new Scope(symbols, general);
  if (declaration.kind === 'alias') return scope.resolve(declaration.type);
  const chosen = specialisations.findLast((each) => {
    const { template: own = [], specialised = [] } = each;
    // One that the program adds to the library's, such as `hash<Point>`, uses the program's names.
    const home = space === symbols.standard && 'line' in each && each.line ? symbols.file : space;
    const found = undeduced(own);
    const fits = specialised.every((pattern, index) =>
      deduce(pattern, parameters[index] as Type, found, scope),
    );
    const [bound] = (fits && boundSpace(own, [...found.values()], home, symbols)) || [];
    const inner = bound && new Scope(symbols, bound);
    if (
      !inner ||
      !specialised.every((pattern, index) =>
        same(inner.argument(pattern), parameters[index] as Type),
      )
    )
      return false;
    scope.space = inner.space;
    return true;
  });
  const type = newClass((chosen ?? declaration) as ClassDeclaration, scope, {
    parameters,
    template,
  });
  if (!type.declaration.members)
    unsupported(`${nameOf(type)} for ${parameters.map(nameOf).join(', ')}`, line);
  instances.set(key, type);
  type.complete();
  for (const member of chosen ? [] : template.outside) defineOutside(member, type, scope);
  return type;
}
