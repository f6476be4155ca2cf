import { calleesBeside, calleesIn, isEmpty, joined, type Callees } from './calls';
import { asFunction } from './conversions';
import { nameOfRoutine } from './definitions';
import { wrong } from './errors';
import { own } from './library';
import { fieldOf, selfFor } from './objects';
import { placed } from './operation';
import type { Binding } from './routine';
import type { Scope, TypedExpression } from './scope';
import type { Space } from './space';
import { JAVA, type Expression, type Path, type TypeName } from './syntax';
import { mentions, undeduced } from './templates';
import { CHAR, pointerTo, VOID, type ClassType, type FunctionType, type Type } from './types';
import { cellsOfBytes, placeOf, uninitialised, type Cells, type Pointer } from './values';

export function variable(
  binding: Binding,
  line: number,
  { symbols: { machine }, routine }: Scope,
): TypedExpression {
  const { name, type, index, cells, owner, isReference, isConstant, constant } = binding;
  const what = `“${name}”`;
  if (constant !== undefined)
    return { ...placed(type, line, () => placeOf(constant)), constant, readOnly: name };
  if (cells) routine.uses.add(index);
  if (isReference) return placed(type, line, (frame) => (cells ?? frame)[index] as Pointer, what);
  const readOnly = isConstant ? name : undefined;
  if (owner && cells) {
    const place = (): Pointer => (machine.setUp(owner), { cells, index });
    return { ...placed(type, line, place, what), readOnly };
  }
  return {
    type,
    line,
    readOnly,
    variable: binding,
    place: (frame) => ({ cells: cells ?? frame, index }),
    get(frame) {
      const value = (cells ?? frame)[index];
      return value === undefined ? uninitialised(what) : value;
    },
  };
}

/** The names that the library's tables may have it by. Java's static imports add to them. */
const tableNames = (path: Path, scope: Scope): string[] =>
  [path, ...(path.within ? [] : scope.symbols.imports.map((within) => ({ ...path, within })))].map(
    (each) => scope.tableName(each),
  );

const homes = new WeakMap<object, Pointer>();

/** The same each time, so that `&out == &cout` can be asked. */
const homeOf = (value: object): Pointer =>
  homes.get(value) ?? (homes.set(value, placeOf(value)).get(value) as Pointer);

function fromTables(path: Path, scope: Scope): TypedExpression | undefined {
  const { library } = scope.symbols;
  const [written, value = null] =
    tableNames(path, scope)
      .map((name) => own(library.tables.values, name))
      .find(Boolean) ?? [];
  const type = written && library.written(written);
  if (!type) return undefined;
  scope.routine.uses.add(scope.tableName(path));
  // A stream may be passed by reference.
  const place = scope.isCpp && type.kind === 'library' ? () => homeOf(value as object) : undefined;
  return {
    type,
    line: path.line,
    place,
    get: () => value,
    constant: typeof value === 'object' ? undefined : value,
  };
}

function self({ within, line }: Path, scope: Scope): TypedExpression {
  const object =
    selfFor(within && scope.spaceOf(within)?.owner, scope, line) ??
    wrong('There is no “this” here.', line);
  if (scope.isJava) return object;
  return {
    type: pointerTo(object.type),
    line,
    get: (frame) => ((object.get(frame) as Cells).home ??= placeOf(object.get(frame))),
  };
}

function variableIn(space: Space, { name, line }: Path, scope: Scope): TypedExpression | undefined {
  const { owner } = space;
  const { global } = space.member(name, 'global') ?? {};
  if (global && space.own(name)?.global) return variable(global, line, scope);
  const field =
    owner &&
    fieldOf(selfFor(owner, scope, line) ?? { type: owner, line, get: () => null }, name, scope);
  if (field && !selfFor(owner, scope, line))
    wrong(`“${name}” is not static, so it cannot be used without an object.`, line);
  return field ?? (global && variable(global, line, scope));
}

/** C++ looks a bare name up before it knows the bases that depend on a template's parameters. */
function isPassedOver(space: Space, name: string): boolean {
  const { template, declaration } = space.owner ?? {};
  if (!template || !declaration?.template || space.own(name)) return false;
  const parameters = undeduced(declaration.template);
  return (
    declaration.bases.length > 0 &&
    declaration.bases.every((base) => mentions(base, parameters)) &&
    !space.owner?.fields
      .slice(space.owner.bases[0]?.fields.length)
      .some((own) => own.name === name) &&
    !!template.space.find(name, 'global', 'routines', 'generics')
  );
}

function spacesFor({ name, within }: Path, scope: Scope): Space[] {
  if (!within) return scope.space.outward.filter((space) => !isPassedOver(space, name));
  const space = scope.spaceOf(within);
  return !space ? [] : space === scope.symbols.file ? space.outward : [space];
}

/** A variable, a field or a constant. */
export function lookUp(path: Path, scope: Scope): TypedExpression | undefined {
  const { name, within, line } = path;
  if (name === 'this') return self(path, scope);
  if (/^__(func|FUNCTION)__$/.test(name)) {
    const value = cellsOfBytes(`${nameOfRoutine(scope.routine)}\0`);
    return { type: { kind: 'array', of: CHAR, length: value.length }, line, get: () => value };
  }
  const local = within ? undefined : scope.local(name);
  if (local) return variable(local, line, scope);
  for (const space of spacesFor(path, scope)) {
    const found = variableIn(space, path, scope);
    if (found) return found;
    if (
      !scope.isJava &&
      space.member(name, 'routines', 'generics') &&
      space !== scope.symbols.standard
    )
      return undefined;
  }
  return fromTables(path, scope);
}

/** The functions of a name. `types` are those of the arguments. */
export function calleesOf(path: Path, types: readonly Type[], scope: Scope): Callees {
  const { name, within } = path;
  const { standard, library, imports } = scope.symbols;
  const spaces = spacesFor(path, scope);
  // A lambda does not see its own method, nor its interface's.
  const home = spaces.find(
    (space) =>
      space.owner?.declaration.sort !== 'lambda' && !isEmpty(calleesIn(space, name, scope)),
  );
  const nearest = calleesIn(home, name, scope);
  if (home?.owner && !(within && home.owner.declaration.line === 0)) return nearest;
  const entries = tableNames(path, scope).flatMap((each) => library.functions.get(each) ?? []);
  const statics = (owner: TypeName): Callees =>
    calleesIn(
      owner.kind === 'named'
        ? (standard.own(`$${owner.name}`)?.type as ClassType | undefined)?.space
        : undefined,
      name,
      scope,
    );
  if (within) return joined([nearest, { entries }, home ? undefined : statics(within)]);
  const imported = imports.map((each) => calleesIn(scope.spaceOf(each), name, scope));
  return joined([
    nearest,
    ...imported,
    scope.isCpp ? calleesBeside(name, types) : undefined,
    standard.own(name),
    { entries },
  ]);
}

export function undeclared(path: Path, scope: Scope): never {
  const { library, standard, file } = scope.symbols;
  const { name, within, line } = path;
  if (within?.kind !== 'named' || within.name === '') return library.unknown(name, line);
  const space = scope.spaceOf(within);
  if (space?.outward.includes(file) && space.lineage.every((each) => each.outward.includes(file)))
    return wrong(`${within.name} has no member “${name}”.`, line);
  const isStandard =
    !!space ||
    scope.isType(within) ||
    [...library.functions.keys()].some((known) => known.startsWith(`${within.name}.`));
  return library.unknown(
    space === standard ? `std::${name}` : isStandard ? `${within.name}.${name}` : within.name,
    line,
    isStandard,
  );
}

/** A function's name, used as a value. */
function functionNamed(path: Path, scope: Scope): TypedExpression | undefined {
  const callees = scope.isJava ? {} : calleesOf(path, [], scope);
  if (isEmpty(callees)) return undefined;
  const [[routine], [entry]] = [callees.routines ?? [], callees.entries ?? []];
  const written = (text: string): { type: Type } => ({
    type: scope.symbols.library.written(text.replace(/^(any|\.\.\.)$/, 'void*')) ?? VOID,
  });
  const type: FunctionType = {
    kind: 'function',
    result: routine
      ? { type: routine.result, isReference: routine.declaration.result.kind === 'reference' }
      : written(entry?.result ?? 'void'),
    parameters: routine?.parameters ?? entry?.parameters.map(written) ?? [],
  };
  const typed = {
    type,
    line: path.line,
    callee: { ...path, kind: 'name' } as const,
    get: () => null,
  };
  let value: TypedExpression['get'] | undefined;
  scope.routine.uses.add(path.name);
  return { ...typed, get: (frame) => (value ??= asFunction(typed, type, scope).get)(frame) };
}

export const nameIn = (path: Path, scope: Scope): TypedExpression =>
  lookUp(path, scope) ?? functionNamed(path, scope) ?? undeclared(path, scope);

/** `Math` of Java's `Math.max`, if that is no variable. */
export function qualifier(object: Expression, scope: Scope): TypeName | undefined {
  if (!scope.isJava || (object.kind !== 'name' && object.kind !== 'member')) return undefined;
  const { name, line } = object;
  if (object.kind === 'name')
    return lookUp(object, scope) ? undefined : { kind: 'named', name, line };
  const within = qualifier(object.object, scope);
  if (within?.kind === 'named' && within.name === 'java')
    return /^[a-z]/.test(name) ? within : { kind: 'named', name, within, line };
  if (within?.kind === 'named' && within.name === 'Map' && name === 'Entry')
    return { kind: 'named', name, within: JAVA, line };
  const path = { kind: 'named', name, within, line } as const;
  return within && !lookUp(path, scope) && scope.isType(path) ? path : undefined;
}
