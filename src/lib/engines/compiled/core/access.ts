import type { CallOptions } from './arguments';
import { callEither } from './calls';
import { combined, mapped, orDirect, type Code } from './code';
import { convert, nonNull } from './conversions';
import { initialValue } from './initial-values';
import { own } from './library';
import { unsupported, wrong } from './errors';
import type { Binding } from './routine';
import type { Scope, TypedExpression } from './scope';
import type { Expression } from './syntax';
import {
  INT,
  isLibrary,
  LONG,
  nameOf,
  pointerTo,
  targetOf,
  type ClassType,
  type Type,
} from './types';
import {
  checked,
  placeOf,
  read,
  uninitialised,
  type Cells,
  type Pointer,
  type Value,
} from './values';

// Names, members, indexes and calls: finding what an expression refers to.

export const placed = (
  type: Type,
  line: number,
  place: Code<Pointer>,
  what?: string,
): TypedExpression => ({
  type,
  line,
  place,
  get: orDirect(
    mapped(place, (pointer) => read(pointer, what)),
    (frame) => read(place(frame), what),
  ),
});

function variable(
  binding: Binding,
  line: number,
  { symbols: { machine }, routine }: Scope,
): TypedExpression {
  const { name, type, index, cells, owner, isReference, isConstant, constant } = binding;
  const what = `“${name}”`;
  if (constant !== undefined)
    return { ...placed(type, line, () => placeOf(constant)), constant, readOnly: name };
  if (cells) routine?.uses.add(index);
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

/** The object that the current method was called on. */
function selfIn({ routine }: Scope, line: number): TypedExpression | undefined {
  if (!routine?.owner || routine.declaration.isStatic) return undefined;
  return {
    type: routine.owner,
    line,
    get: (frame) => frame[0] as Value,
    place: (frame) => ({ cells: frame, index: 0 }),
  };
}

function field(
  object: TypedExpression,
  type: ClassType,
  name: string,
  scope: Scope,
): TypedExpression | undefined {
  const index = type.fields.findIndex((known) => known.name === name);
  const found = type.fields[index];
  if (!found) return undefined;
  const place = mapped(object.get, (value) => {
    const cells = nonNull(value, scope) as Cells;
    // A pointer to the field may be the first that the recording hears of the struct.
    if (!scope.isJava) cells.shownAs ??= type;
    return { cells, index };
  });
  return placed(found.type, object.line, place, `“${name}”`);
}

function fromLibrary(
  name: string,
  line: number,
  { symbols: { library }, routine }: Scope,
): TypedExpression | undefined {
  const [written, value = null] = own(library.tables.values, name) ?? [];
  const type = written && library.written(written);
  if (!type) return undefined;
  routine?.uses.add(name);
  // A stream may be passed by reference.
  const place =
    library.language === 'cpp' && type.kind === 'library' ? () => placeOf(value) : undefined;
  return {
    type,
    line,
    place,
    get: () => value,
    constant: typeof value === 'object' ? undefined : value,
  };
}

function lookUp(name: string, line: number, scope: Scope): TypedExpression | undefined {
  const self = selfIn(scope, line);
  if (name === 'this' && self)
    return scope.isJava
      ? self
      : { type: pointerTo(self.type), line, get: (frame) => placeOf(frame[0]) };
  const local = scope.local(name);
  if (local) return variable(local, line, scope);
  const global = scope
    .homes(name)
    .map((home) => scope.symbols.globals.get(home))
    .find(Boolean);
  return (
    (self && scope.owner && field(self, scope.owner, name, scope)) ??
    (global && variable(global, line, scope))
  );
}

export function nameIn(name: string, line: number, scope: Scope): TypedExpression {
  const { routines, library } = scope.symbols;
  const found = lookUp(name, line, scope) ?? fromLibrary(name, line, scope);
  if (found) return found;
  if (scope.owner?.fields.some((known) => known.name === name)) {
    return wrong(`“${name}” is not static, so it cannot be used without an object.`, line);
  }
  const outer = scope.symbols.types.get(scope.symbols.outers.get(scope.owner?.name ?? '') ?? '');
  if (outer?.kind === 'class' && outer.fields.some((known) => known.name === name))
    unsupported(`an inner class that uses “${name}” of the object around it`, line);
  const isFunction = !scope.isJava && (routines.has(name) || library.functions.has(name));
  return isFunction
    ? unsupported(`the function “${name}” as a value`, line)
    : library.unknown(name, line);
}

/** `Math` of `Math.max`, if that is no variable. A package in front is dropped. */
function qualifier(object: Expression, scope: Scope): string | undefined {
  if (object.kind === 'name')
    return (lookUp(object.name, object.line, scope) ?? fromLibrary(object.name, object.line, scope))
      ? undefined
      : object.name;
  const outer = object.kind === 'member' ? qualifier(object.object, scope) : undefined;
  if (!outer || object.kind !== 'member') return undefined;
  return outer.startsWith('java')
    ? /^[a-z]/.test(object.name)
      ? outer
      : object.name
    : scope.symbols.types.has(object.name)
      ? object.name
      : undefined;
}

function lacks(owner: string, name: string, line: number, scope: Scope): never {
  const { types, library } = scope.symbols;
  if (types.has(owner)) return wrong(`${owner} has no member “${name}”.`, line);
  const isStandard =
    library.hasType(owner) ||
    [...library.functions.keys()].some((known) => known.startsWith(`${owner}.`));
  return isStandard ? unsupported(`${owner}.${name}`, line) : library.unknown(owner, line);
}

export function memberOf(
  { object, name, line }: Expression & { kind: 'member' },
  scope: Scope,
): TypedExpression {
  const { globals, library } = scope.symbols;
  const owner = qualifier(object, scope);
  const value = owner === undefined ? scope.check(object) : undefined;
  const home = owner ?? nameOf(value?.type ?? INT);
  const global =
    globals.get(`${home}.${name}`) ??
    (owner && !scope.isJava && scope.isType(owner) ? globals.get(name) : undefined);
  if (global) return variable(global, line, scope);
  if (!value) return fromLibrary(`${home}.${name}`, line, scope) ?? lacks(home, name, line, scope);

  const { type } = value;
  if (/^\d+$/.test(name)) {
    // A structured binding takes members by their places.
    const names =
      type.kind === 'class' ? type.fields.map((known) => known.name) : ['first', 'second'];
    if (type.kind !== 'class' && !isLibrary(type, 'pair'))
      unsupported(`taking ${home} apart`, line);
    const chosen = names[Number(name)] ?? wrong(`${home} does not have this many parts.`, line);
    return memberOf({ kind: 'member', object, name: chosen, line }, scope);
  }
  if (type.kind === 'class')
    return field(value, type, name, scope) ?? lacks(home, name, line, scope);
  if (type.kind === 'array' && scope.isJava && name === 'length') {
    return {
      type: INT,
      line,
      get: mapped(value.get, (row) => (nonNull(row, scope) as Cells).length),
    };
  }
  const entries = library.members(type, `.${name}`);
  if (entries.length > 0) return callEither(name, [], entries, [], scope, line, { object: value });
  const advice = type.kind === 'pointer' ? ' For a pointer, write -> in place of the dot.' : '';
  return wrong(`${home} has no field “${name}”.${advice}`, line);
}

export function indexOf(
  { object, index, line }: Expression & { kind: 'index' },
  scope: Scope,
): TypedExpression {
  const [row, at] = [scope.check(object), scope.check(index)];
  const { library } = scope.symbols;
  const entries = library.members(row.type, '[]');
  if (entries.length > 0) return callEither('[]', [], entries, [at], scope, line, { object: row });
  const item = targetOf(row.type);
  if (!item) return wrong(`${nameOf(row.type)} cannot be indexed with [ ].`, line);
  if (at.type.kind !== 'integer') return wrong('An index has to be a whole number.', line);
  const offset = scope.isJava
    ? convert(at, INT, scope).get
    : at.type.bits === 64
      ? convert(at, LONG, scope).get
      : at.get;

  function element(given: Value, distance: Value): Pointer {
    const base = nonNull(given, scope);
    const by = Number(distance);
    if (!Array.isArray(base))
      return checked({ cells: (base as Pointer).cells, index: (base as Pointer).index + by });
    if (scope.isJava && !(by >= 0 && by < base.length))
      library.tables.fail('index', `Index ${by} out of bounds for length ${base.length}`);
    return checked({ cells: base, index: by });
  }
  const { get } = row;
  const place = orDirect(combined(get, offset, element), (frame) =>
    element(get(frame), offset(frame)),
  );
  return placed(item, line, place, 'This element');
}

function method(
  object: TypedExpression,
  name: string,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  range: CallOptions['range'],
): TypedExpression {
  const { routines, library } = scope.symbols;
  const { type } = object;
  const homes =
    type.kind === 'class' ? [type, ...type.interfaces].map((owner) => `${owner.name}.${name}`) : [];
  const own = homes.flatMap((home) => routines.get(home) ?? []);
  const entries = library.members(type, name);
  if (own.length + entries.length > 0)
    return callEither(name, own, entries, given, scope, line, { object, range });
  // What every Java value of some sort can do takes that value as its first argument.
  const general = library.functions.get(`.${name}`);
  if (general) return callEither(name, [], general, [object, ...given], scope, line);
  const meant = library.memberSpeltLike(type, name);
  if (meant) wrong(`${nameOf(type)} has no method “${name}”. Is “${meant}” meant?`, line);
  if (type.kind === 'array' && /^(length|size)$/.test(name))
    wrong(
      `An array has no ${name}().${scope.isJava ? ' Write .length, with no brackets.' : ''}`,
      line,
    );
  if (type.kind === 'library' && !isLibrary(type, 'pair'))
    return unsupported(`${type.name}.${name}()`, line);
  return type.kind === 'pointer' || (type.kind === 'class' && !type.constants)
    ? wrong(`${nameOf(type)} has no method “${name}”.`, line)
    : unsupported(`${nameOf(type)}.${name}()`, line);
}

export function callOf(
  { callee, values, line, range }: Expression & { kind: 'call' },
  scope: Scope,
): TypedExpression {
  const { routines, library } = scope.symbols;
  if (callee.kind !== 'name' && callee.kind !== 'member')
    return unsupported('calling something other than a name', line);
  const { name } = callee;
  if (callee.kind === 'name' && !scope.isJava && scope.isType(name)) {
    const type = scope.resolve({ kind: 'named', name, parameters: [], line });
    return { type, line, get: initialValue(type, { values, range }, scope, line) };
  }

  const given = values.map((value) => scope.check(value));
  const owner = callee.kind === 'member' ? qualifier(callee.object, scope) : undefined;
  if (callee.kind === 'member' && owner === undefined)
    return method(scope.check(callee.object), name, given, scope, line, range);
  const home = scope.symbols.types.get(owner ?? '');
  if (home?.kind === 'class' && home.constants) {
    const { constants } = home;
    if (name !== 'values') unsupported(`${home.name}.${name}()`, line);
    return { type: { kind: 'array', of: home }, line, get: () => [...constants.keys()] };
  }
  const homes = owner ? [`${owner}.${name}`] : scope.homes(name);
  const own = homes.map((home) => routines.get(home)).find(Boolean) ?? [];
  const entries = library.functions.get(homes.at(-1) ?? '') ?? [];
  if (own.length + entries.length === 0)
    return owner ? lacks(owner, name, line, scope) : library.unknown(name, line);
  // Only C lets a function be called before it has been declared.
  if (
    library.language === 'cpp' &&
    own.length > 0 &&
    entries.length === 0 &&
    own.every((routine) => !routine.owner && routine.firstLine > line)
  ) {
    wrong(`“${name}” is used before it is declared. Declare it above this line.`, line);
  }
  const self = owner ? undefined : selfIn(scope, line);
  const object = self && own[0]?.owner === self.type ? self : undefined;
  if (
    self &&
    !object &&
    own.length > 0 &&
    own.every((one) => one.owner && !one.declaration.isStatic)
  )
    unsupported(`an inner class that calls “${name}” on the object around it`, line);
  return callEither(name, own, entries, given, scope, line, { object, range });
}
