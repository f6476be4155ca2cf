import { argumentsOf, type CallOptions } from './arguments';
import { blankOf, blankRow, madeBy, mayConstruct, needsConstructing, type Blank } from './blanks';
import { tagged } from './boxes';
import { construction } from './calls';
import { allOf, combined, continued, mapped, stepwise, type Code } from './code';
import { conversion, convert, ownValue, referenceTo } from './conversions';
import { unsupported, wrong } from './errors';
import { routinesIn } from './routines';
import type { Initialiser, Scope, TypedExpression } from './scope';
import {
  asSyntax,
  callTo,
  CONSTRUCTOR,
  methodCall,
  nameAt,
  resolved,
  type Expression,
  type TypeName,
} from './syntax';
import {
  cellTypeOf,
  INT,
  isCharacter,
  isLibrary,
  isNumber,
  isTuple,
  LONG,
  nameOf,
  parametersOf,
  same,
  targetOf,
  type ClassType,
  type Field,
  type Slot,
  type Type,
} from './types';
import type { Cells, Value } from './values';

type Getter = TypedExpression['get'];
type Braces = Expression & { kind: 'braces' };

const isText = (
  expression: Expression | undefined,
): expression is Expression & { kind: 'literal' } =>
  expression?.kind === 'literal' && expression.type.kind === 'array';

/** C lets the inner braces of `int a[2][2] = {1, 2, 3, 4}` be left out. This puts them back. */
function regrouped(braces: Braces, whole: Type, scope: Scope): Braces {
  const { items, fields } = braces;
  if (scope.isJava || fields?.some(Boolean)) return braces;
  let at = 0;
  function take(type: Type): Expression {
    const item = items[at] as Expression;
    const count =
      type.kind === 'array'
        ? !(isText(item) && isCharacter(type.of)) && type.length
        : type.kind === 'class' &&
          !needsConstructing(type) &&
          (type.declaration.sort === 'union' ? 1 : type.fields.length);
    if (!count || item.kind === 'braces' || conversion(scope.check(item), type, scope))
      return (at++, item);
    return { kind: 'braces', items: takeFor(type, count), line: item.line };
  }
  function takeFor(type: Type, count: number): Expression[] {
    const taken: Expression[] = [];
    while (taken.length < count && at < items.length)
      taken.push(take(cellTypeOf(type, taken.length)));
    return taken;
  }
  return { ...braces, items: takeFor(whole, Infinity), fields: undefined };
}

/** The items by their places, where `[2] =` or `.x =` may have said what those are. */
function designated(
  { items, fields, line }: Braces,
  type: ClassType | undefined,
  scope: Scope,
): (Expression | undefined)[] {
  const placed: (Expression | undefined)[] = [];
  let index = -1;
  items.forEach((item, place) => {
    const name = fields?.[place];
    index = !name
      ? index + 1
      : typeof name === 'string'
        ? (type?.fields.findIndex((field) => field.name === name) ?? -1)
        : Number(scope.check(name).constant);
    if (!(index >= 0)) wrong(`${type?.name ?? 'An array'} has no field “${name}”.`, line);
    placed[index] = item;
  });
  return placed;
}

/** An array that is declared with no size takes it from its value. */
export function completed(type: Type, value: Expression | undefined, scope: Scope): Type {
  if (type.kind !== 'array' || type.length !== undefined || scope.isJava) return type;
  if (value?.kind === 'braces')
    return {
      ...type,
      length: designated(regrouped(value, type, scope), undefined, scope).length,
    };
  return isText(value) ? { ...type, length: (value.value as Cells).length } : type;
}

/** One value for each place, which take their types by turns. Those that are left out are zero. */
function rowOf(
  length: number,
  slots: readonly Slot[],
  items: readonly (Expression | undefined)[],
  scope: Scope,
  line: number,
  fromLeft = true,
): Getter {
  if (items.length > length) wrong(`There are ${items.length} values for ${length} places.`, line);
  const { heap } = scope.symbols.machine;
  const types = slots.map(({ type }) => type);
  const typeAt = (index: number): Type => types[index % types.length] as Type;
  const getters = Array.from(
    items,
    (value, index) =>
      value &&
      (slots[index]?.isReference
        ? referenceTo(scope.check(value), typeAt(index), scope)
        : initialValue(typeAt(index), { value }, scope, line)),
  );
  const given = argumentsOf(
    undefined,
    getters.map((getter) => getter ?? (() => null)),
    fromLeft,
  );
  const blanks: Blank[] = [];
  const blankAt = (index: number): Blank =>
    (blanks[index % types.length] ??= blankOf(typeAt(index), scope, true, line));
  if (!types.some((type) => mayConstruct(type, scope))) {
    return mapped(given, (values) =>
      heap.row(length, (index) => (getters[index] ? values[index] : blankAt(index)())),
    );
  }
  return stepwise(function* (frame) {
    const values = given.steps ? yield* given.steps(frame) : given(frame);
    const row = heap.row(length, (index) => values[index]);
    for (const index of row.keys()) if (!getters[index]) row[index] = yield* madeBy(blankAt(index));
    return row;
  });
}

/** A field of a struct or union with no name goes inside braces for that. */
function grouped(braces: Braces, type: ClassType): Braces {
  const holds = ({ name, type: own }: Field, wanted: unknown): boolean =>
    name.startsWith('#') &&
    own.kind === 'class' &&
    own.fields.some((field) => field.name === wanted || holds(field, wanted));
  const [items, fields]: [Expression[], NonNullable<Braces['fields']>[number][]] = [[], []];
  braces.items.forEach((item, index) => {
    const name = braces.fields?.[index];
    const holder = type.fields.find((field) => holds(field, name))?.name;
    const earlier =
      holder && fields.at(-1) === holder ? (fields.pop(), items.pop() as Braces) : undefined;
    items.push(
      holder
        ? {
            ...braces,
            items: [...(earlier?.items ?? []), item],
            fields: [...(earlier?.fields ?? []), name],
          }
        : item,
    );
    fields.push(holder ?? name);
  });
  return { ...braces, items, fields };
}

function structOf(type: ClassType, braces: Braces, scope: Scope): Getter {
  const placed = designated(grouped(regrouped(braces, type, scope), type), type, scope);
  const active = type.declaration.sort === 'union' ? placed.findIndex(Boolean) : -1;
  type.fields.forEach(
    ({ variable }, index) => variable?.value && (placed[index] ??= variable.value),
  );
  const row = rowOf(type.fields.length, type.fields, placed, scope, braces.line);
  return active < 0 ? row : mapped(row, (cells) => Object.assign(cells as Cells, { active }));
}

function fromBraces(type: Type, braces: Braces, scope: Scope): Getter {
  const { items, line, areArguments } = braces;
  const { library } = scope.symbols;
  const [only] = items;
  const options = { isBraced: !areArguments };
  const [of = type, count] = parametersOf(type);
  const isCopy =
    only &&
    items.length === 1 &&
    only.kind !== 'braces' &&
    !scope.isJava &&
    same(scope.check(only).type, type);
  if (isCopy) return constructed(type, items, scope, line);
  if (isLibrary(type, 'array') && count) {
    // Its braces may be doubled.
    const inner =
      only?.kind === 'braces' &&
      items.length === 1 &&
      (isNumber(of) || only.items.every(({ kind }) => kind === 'braces'))
        ? only
        : braces;
    return fromBraces({ kind: 'array', of, length: Number(nameOf(count)) }, inner, scope);
  }
  if (type.kind === 'array') {
    const rows = designated(regrouped(braces, type, scope), undefined, scope);
    const row = rowOf(type.length ?? rows.length, [{ type: type.of }], rows, scope, line);
    return scope.isJava ? mapped(row, (cells) => tagged(cells, type)) : row;
  }
  if (scope.isJava) return wrong(`Braces make an array, and this is ${nameOf(type)}.`, line);
  if (type.kind === 'class') {
    const written = routinesIn(type, CONSTRUCTOR).filter(
      ({ declaration }) =>
        declaration.lastLine > 0 || declaration.parameters.length > 0 || !type.declaration.line,
    );
    const takesList =
      only &&
      written.some(({ parameters: [first] }) => first && isLibrary(first.type, 'initializer_list'));
    const isAggregate =
      written.length === 0 &&
      !type.space.own(CONSTRUCTOR)?.generics &&
      (only || type.bases.length === 0) &&
      !(items.length === 0 && needsConstructing(type));
    return isAggregate
      ? structOf(type, braces, scope)
      : constructed(type, takesList && !areArguments ? [braces] : items, scope, line, options);
  }
  const item = library.itemOf(type);
  if (
    areArguments ||
    !item ||
    !only ||
    !items.every((value) => conversion(scope.check(value), item, scope))
  )
    return constructed(type, items, scope, line, options);
  const row = {
    type: library.type('initializer_list', [item], line),
    line,
    get: rowOf(items.length, [{ type: item }], items, scope, line),
  };
  return isLibrary(type, 'initializer_list')
    ? row.get
    : own(construction(type, [row], scope, line, {}));
}

/** Whoever asks for a first value also sees to its end. */
const own = ({ fresh, get }: TypedExpression): Getter => fresh ?? get;

export function constructed(
  type: Type,
  values: readonly Expression[],
  scope: Scope,
  line: number,
  options: CallOptions = {},
): Getter {
  const given = values.map((value) => scope.check(value));
  const [only, second] = given;
  const isObject = type.kind === 'class' || type.kind === 'library';
  if (scope.isJava && only && isNumber(type) && isLibrary(only.type, 'String'))
    return ownValue(
      scope.check(methodCall(nameAt(type.name, line), 'valueOf', [asSyntax(only)])),
      type,
      scope,
    );
  if (only && !second && (!isObject || (!scope.isJava && same(only.type, type))))
    return ownValue(isObject ? only : convert(only, type, scope, true), type, scope);
  const syntax = given.map(asSyntax);
  const slots = parametersOf(type).map((part) => ({ type: part }));
  if (scope.isCpp && isTuple(type) && (!only || given.length === slots.length))
    return rowOf(slots.length, slots, syntax, scope, line, options.isBraced ?? false);
  if (scope.isCpp && isLibrary(type, 'array') && !only)
    return fromBraces(type, { kind: 'braces', items: [], line }, scope);
  const isRange =
    scope.isCpp &&
    type.kind === 'library' &&
    only &&
    second &&
    given.length === 2 &&
    (only.type.kind === 'class' || targetOf(only.type)) &&
    !isNumber(second.type);
  if (isRange)
    return own(
      scope.check(
        callTo({ kind: 'name', name: '$range', parameters: [resolved(type)], line }, syntax),
      ),
    );
  if (isObject && (type.kind === 'library' || needsConstructing(type)))
    return own(construction(type, given, scope, line, options));
  if (scope.isJava) wrong(`${nameOf(type)} is an interface, so it cannot be made with new.`, line);
  if (only) wrong(`${nameOf(type)} has no constructor that takes these values.`, line);
  return blankOf(type, scope, true, line) as Getter;
}

/** An array whose sizes may only be known as it is made. */
export function arrayOf(
  name: TypeName,
  scope: Scope,
  zeroed: boolean,
  line: number,
): Code<Value | undefined> {
  const { machine, library } = scope.symbols;
  const [lengths, types]: [Code<Value>[], Type[]] = [[], []];
  let item = name;
  for (; item.kind === 'array' && item.length; item = item.of) {
    const size = scope.check(item.length);
    if (size.type.kind !== 'integer' && size.type.kind !== 'unknown')
      wrong('An array’s size has to be a whole number.', line);
    lengths.push(convert(size, scope.isJava ? INT : LONG, scope).get);
    types.push(scope.resolve(item));
  }
  const blank = blankOf(scope.resolve(item), scope, zeroed, line);
  if (lengths.length === 0) return blank;
  const array = mapped(allOf(lengths), (counts) =>
    counts.reduceRight<Blank>((inner, count, depth) => {
      const row =
        Number(count) < 0
          ? library.tables.fail('size', `${count}`)
          : blankRow(machine, Number(count), [inner], [targetOf(types[depth] as Type) as Type]);
      return scope.isJava ? () => tagged(row(), types[depth] as Type) : row;
    }, blank),
  );
  return blank.steps ? continued(array, madeBy) : mapped(array, (make) => make());
}

/** Whether it is an array with a size that is written, but is known only as it is made. */
export const isSizedLate = (name: TypeName, scope: Scope): boolean =>
  name.kind === 'array' &&
  !scope.isJava &&
  ((!!name.length && scope.check(name.length).constant === undefined) ||
    isSizedLate(name.of, scope));

/** `int a[n] = {1}`: zeros, but for the start of its first row. */
export function lateArrayOf(name: TypeName, value: Expression, scope: Scope): Getter {
  const { line } = value;
  let [item, items, depth] = [name, [value] as readonly Expression[], 0];
  for (; item.kind === 'array'; item = item.of, depth++) {
    const [first, second] = items;
    if (first?.kind === 'braces' && second)
      unsupported('values for several rows whose size is a variable', line);
    if (first?.kind === 'braces') items = first.items;
  }
  const start = rowOf(items.length, [{ type: scope.resolve(item) }], items, scope, line);
  return combined(arrayOf(name, scope, true, line), start, (array, values) => {
    let cells = array as Cells;
    for (let level = 1; level < depth; level++) cells = (cells[0] ?? []) as Cells;
    if (items.length > cells.length)
      unsupported('more values than this array’s first row has room for');
    return (Object.assign(cells, values), array as Cells);
  });
}

/** The value that a new variable, field or element starts with. */
export function initialValue(
  type: Type,
  { value, values, range }: Initialiser,
  scope: Scope,
  line: number,
): Getter {
  if (!value) return constructed(type, values ?? [], scope, line, { range });
  if (value.kind === 'braces') return fromBraces(type, value, scope);
  if (type.kind === 'array' && isCharacter(type.of) && isText(value)) {
    const { length = 0 } = type;
    const bytes = value.value as Cells;
    if (bytes.length - 1 > length) wrong('This text is too long for its array.', line);
    return () => scope.symbols.machine.heap.row(length, (index) => bytes[index] ?? 0);
  }
  if (type.kind === 'array' && value.kind === 'construct' && !scope.isJava)
    return scope.check(value).get;
  if (type.kind === 'array' && !scope.isJava) return wrong('An array’s values go in braces.', line);
  return ownValue(scope.check(value), type, scope);
}
