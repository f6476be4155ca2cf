import { blankOf } from './blanks';
import { allOf, combined, mapped, type Code } from './code';
import { nonNull, ownValue, referenceTo } from './conversions';
import { unsupported } from './errors';
import { contains, mayBeConstant } from './flow';
import { substituted, substitutionFor } from './generics';
import { ROW_OVERHEAD } from './heap';
import { isManaged } from './lifetimes';
import { placed } from './operation';
import type { Scope, TypedExpression } from './scope';
import { derives, isLibrary, isPrimitive, lineageOf, type ClassType, type Field } from './types';
import { copied, store, type Cells, type Pointer, type Value } from './values';

/** The object that the current method was called on, or the nearest around it that is of this class. */
export function selfFor(
  wanted: ClassType | undefined,
  { routine }: Scope,
  line: number,
): TypedExpression | undefined {
  let [type, hops] = [routine.declaration.isStatic ? undefined : routine.owner, 0];
  // A lambda has no `this` of its own.
  const isIt = (own: ClassType): boolean =>
    own.declaration.sort === 'lambda' ? own === wanted : !wanted || derives(own, wanted);
  for (; type && !isIt(type); hops++) type = type.outer;
  if (!type) return undefined;
  if (hops === 0)
    return {
      type,
      line,
      get: (frame) => frame[0] as Value,
      place: (frame) => ({ cells: frame, index: 0 }),
    };
  routine.readsUnseen = true;
  return placed(
    type,
    line,
    (frame) => {
      let self = frame[0] as Cells | undefined;
      for (let hop = 0; hop < hops; hop++) self = self?.outer;
      return { cells: [self], index: 0 };
    },
    'The object around this one',
  );
}

export function fieldOf(
  object: TypedExpression,
  name: string,
  scope: Scope,
): TypedExpression | undefined {
  const { type, line } = object;
  if (type.kind !== 'class') return undefined;
  type.erased.complete();
  const index = type.fields.findLastIndex((known) => known.name === name);
  const found = type.fields[index];
  // The members of a struct or union with no name count as those of the one around it.
  const unnamed = (): TypedExpression | undefined =>
    type.fields
      .filter((field) => field.name.startsWith('#struct'))
      .map((field) => fieldOf(fieldOf(object, field.name, scope) as TypedExpression, name, scope))
      .find(Boolean);
  if (!found) return unnamed();
  if (type.declaration.sort === 'union') return unionMember(object, index, scope);
  const place = mapped(object.get, (value) => {
    const cells = nonNull(value, scope) as Cells;
    // A pointer to the field may be the first that the recording hears of the struct.
    if (!scope.isJava) cells.shownAs ??= cells.type ?? type;
    return found.isReference ? (cells[index] as Pointer) : { cells, index };
  });
  const declarer = lineageOf(type).findLast(({ fields }) => fields[index] === found);
  return placed(
    scope.isJava ? substituted(found.type, substitutionFor(type, declarer)) : found.type,
    line,
    place,
    `“${name}”`,
  );
}

/** Each member has a cell of its own, and only the one that was last written may be read. */
function unionMember(object: TypedExpression, index: number, scope: Scope): TypedExpression {
  const { fields } = object.type as ClassType;
  const { type, name } = fields[index] as ClassType['fields'][number];
  const blank = blankOf(type, scope, false);
  const placeFor = (isRead: boolean): Code<Pointer> =>
    mapped(object.get, (value) => {
      const cells = value as Cells;
      if (cells.active !== undefined && cells.active !== index) {
        if (isRead && !Array.isArray(cells[index]))
          unsupported('reading a member of a union other than the one last written');
        store({ cells, index }, blank());
      }
      cells.active = index;
      return { cells, index };
    });
  return { ...placed(type, object.line, placeFor(true), `“${name}”`), place: placeFor(false) };
}

/** A `final` field that is written as a plain number or text has it from the start. */
function constantOf({ type, variable }: Field, scope: Scope): Code<Value> | undefined {
  const isConstant =
    variable?.value &&
    mayBeConstant(variable) &&
    !contains(variable.value, ({ kind }) => kind === 'name') &&
    (isPrimitive(type) || isLibrary(type, 'String'));
  return isConstant ? ownValue(scope.check(variable.value), type, scope) : undefined;
}

/** An object that no constructor has run on yet, but with what it captures and the object that it is made inside. */
export function newObject(
  made: ClassType,
  scope: Scope,
  line: number,
  outer?: TypedExpression,
): Code<Cells> {
  const type = made.erased;
  const { heap } = scope.symbols.machine;
  const values = allOf(
    type.fields.map((field): Code<Value | undefined> => {
      const { type: own, isReference, captured } = field;
      const value = captured && scope.check(captured);
      // Java's fields are zero before its constructor begins.
      if (!value)
        return scope.isJava
          ? (constantOf(field, scope) ?? blankOf(own, scope, true))
          : () => undefined;
      if (isReference) return referenceTo(value, own, scope);
      // It may be captured only because another variable has its name, and so have no value.
      return value.place && !isManaged(own) && !value.isMoved
        ? mapped(value.place, ({ cells, index }) =>
            scope.isJava ? cells[index] : copied(cells[index]),
          )
        : ownValue(value, own, scope);
    }),
  );
  const around = outer ?? (type.outer && selfFor(type.outer, scope, line));
  return combined(values, around?.get ?? (() => null), (cells, self) => {
    heap.charge(cells.length + ROW_OVERHEAD);
    if (scope.isJava) cells.type = type;
    if (self) cells.outer = self as Cells;
    return cells;
  });
}
