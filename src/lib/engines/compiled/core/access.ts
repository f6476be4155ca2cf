import { combined, mapped, orDirect } from './code';
import { callEither } from './calls';
import { convert, nonNull } from './conversions';
import { asUnknown, deferred, isUnknown } from './deferred';
import { unsupported, wrong } from './errors';
import { isOpen, unerased } from './java-conversions';
import { nameIn, qualifier, variable } from './names';
import { fieldOf } from './objects';
import { placed } from './operation';
import { overloaded } from './overloaded';
import { isShown } from './routine';
import type { Scope, TypedExpression } from './scope';
import type { Expression } from './syntax';
import {
  cellTypeOf,
  INT,
  isLibrary,
  isTuple,
  LONG,
  nameOf,
  parametersOf,
  targetOf,
  type ClassType,
} from './types';
import { checked, type Cells, type Pointer, type Value } from './values';

/** One part of a pair, a tuple, an array or a struct, as `get<0>` and a structured binding take it. */
function partOf(whole: TypedExpression, index: number, scope: Scope): TypedExpression {
  const { type, line } = whole;
  const tooMany = (): never => wrong(`${nameOf(type)} does not have this many parts.`, line);
  if (type.kind === 'class')
    return fieldOf(whole, type.fields[index]?.name ?? '', scope) ?? tooMany();
  if (!isTuple(type) && type.kind !== 'array' && !isLibrary(type, 'array'))
    unsupported(`taking ${nameOf(type)} apart`, line);
  if (isTuple(type) && index >= parametersOf(type).length) tooMany();
  return placed(
    cellTypeOf(type, index),
    line,
    mapped(whole.get, (cells) => checked({ cells: cells as Cells, index })),
  );
}

function fieldsOf({ fields }: ClassType): string {
  const names = fields.map(({ name }) => name).filter(isShown);
  return names.length > 0 && names.length <= 6 ? ` Its fields are: ${names.join(', ')}.` : '';
}

function memberIn(
  value: TypedExpression,
  name: string,
  line: number,
  scope: Scope,
): TypedExpression {
  const { type } = value;
  if (isOpen(type, scope))
    return deferred([asUnknown(value)], scope, line, ([object]) =>
      memberIn(object as TypedExpression, name, line, scope),
    );
  if (/^\d+$/.test(name)) return partOf(value, Number(name), scope);
  if (type.kind === 'class') {
    const { global } = type.space.member(name, 'global') ?? {};
    return (
      fieldOf(value, name, scope) ??
      (global
        ? variable(global, line, scope)
        : wrong(`${type.name} has no member “${name}”.${fieldsOf(type)}`, line))
    );
  }
  if (type.kind === 'array' && scope.isJava && name === 'length')
    return {
      type: INT,
      line,
      get: mapped(value.get, (row) => (nonNull(row, scope) as Cells).length),
    };
  const entries = scope.symbols.library.members(type, `.${name}`);
  if (entries.length > 0) return callEither(name, { entries }, [], scope, line, { object: value });
  if (type.kind === 'library' && (type.name.endsWith('stream') || /^[A-Z_]+$/.test(name)))
    unsupported(`${type.name}.${name}`, line);
  const advice = type.kind === 'pointer' ? ' For a pointer, write -> in place of the dot.' : '';
  return wrong(`${nameOf(type)} has no field “${name}”.${advice}`, line);
}

export function memberOf(
  member: Expression & { kind: 'member' | 'method' },
  scope: Scope,
): TypedExpression {
  const { object, name, line } = member;
  const within = qualifier(object, scope);
  if (within) return nameIn({ name, within, line }, scope);
  const value = scope.check(object);
  return memberIn(
    member.within && !scope.isJava
      ? { ...value, type: scope.resolve(member.within) }
      : member.within && value.type.kind === 'class'
        ? { ...value, type: value.type.bases[0] ?? value.type }
        : value,
    name,
    line,
    scope,
  );
}

export function elementOf(
  row: TypedExpression,
  at: TypedExpression,
  line: number,
  scope: Scope,
): TypedExpression {
  const { library } = scope.symbols;
  if (isUnknown(row) || (line === 0 && isOpen(row.type, scope)))
    return deferred([asUnknown(row), at], scope, line, ([a, b]) =>
      elementOf(a as TypedExpression, b as TypedExpression, line, scope),
    );
  const entries = library.members(row.type, '[]');
  if (entries.length > 0) return callEither('[]', { entries }, [at], scope, line, { object: row });
  if (row.type.kind === 'integer' && targetOf(at.type) && !scope.isJava)
    return elementOf(at, row, line, scope);
  const item = targetOf(row.type);
  if (!item)
    return (
      overloaded('[]', [row, at], scope) ??
      wrong(`${nameOf(row.type)} cannot be indexed with [ ].`, line)
    );
  if (at.type.kind !== 'integer' && !isOpen(at.type, scope))
    return wrong('An index has to be a whole number.', line);
  const offset = scope.isJava
    ? convert(at, INT, scope).get
    : 'bits' in at.type && at.type.bits >= 64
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
  const get = unerased(row, row.type, scope);
  const place = orDirect(combined(get, offset, element), (frame) =>
    element(get(frame), offset(frame)),
  );
  // `&a[n]` may be just past the end.
  const address = combined(get, offset, (base, distance) => {
    const { cells, index }: Pointer = Array.isArray(base)
      ? { cells: base, index: 0 }
      : (nonNull(base, scope) as Pointer);
    return index + Number(distance) === cells.length && cells.heap !== 'freed'
      ? { cells, index: cells.length }
      : element(base, distance);
  });
  return { ...placed(item, line, place, 'This element'), address };
}
