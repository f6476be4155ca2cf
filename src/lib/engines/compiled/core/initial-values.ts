import { blankOf, madeBy, mayConstruct, needsConstructing, type Blank } from './blanks';
import { callEither } from './calls';
import { allOf, mapped, stepwise } from './code';
import { conversion, ownValue } from './conversions';
import { unsupported, wrong } from './errors';
import type { Initialiser, Scope, TypedExpression } from './scope';
import { CONSTRUCTOR, type Expression, type SourceRange } from './syntax';
import { isCharacter, isLibrary, nameOf, same, type ClassType, type Type } from './types';
import type { Cells } from './values';

type Getter = TypedExpression['get'];
type Braces = Expression & { kind: 'braces' };

const isText = (
  expression: Expression | undefined,
): expression is Expression & { kind: 'literal' } =>
  expression?.kind === 'literal' && expression.type.kind === 'array';

/** C lets the inner braces of `int a[2][2] = {1, 2, 3, 4}` be left out. This puts them back. */
function regrouped(items: readonly Expression[], item: Type, scope: Scope): readonly Expression[] {
  const [first] = items;
  const size =
    item.kind === 'array' ? item.length : item.kind === 'class' ? item.fields.length : undefined;
  if (
    scope.isJava ||
    !first ||
    !size ||
    first.kind === 'braces' ||
    same(scope.check(first).type, item)
  )
    return items;
  if (item.kind === 'array' && (isText(first) ? isCharacter(item.of) : item.of.kind === 'array'))
    return items;
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) => ({
    kind: 'braces',
    line: first.line,
    items: items.slice(row * size, (row + 1) * size),
  }));
}

/** An array that is declared with no size takes it from its value. */
export function completed(type: Type, value: Expression | undefined, scope: Scope): Type {
  if (type.kind !== 'array' || type.length !== undefined || scope.isJava) return type;
  if (value?.kind === 'braces')
    return { ...type, length: regrouped(value.items, type.of, scope).length };
  return isText(value) ? { ...type, length: (value.value as Cells).length } : type;
}

/** One value for each place, which take their types by turns. Those that are left out are zero. */
function rowOf(
  length: number,
  types: readonly Type[],
  items: readonly (Expression | undefined)[],
  scope: Scope,
  line: number,
): Getter {
  if (items.length > length) wrong(`There are ${items.length} values for ${length} places.`, line);
  const { heap } = scope.symbols.machine;
  const typeAt = (index: number): Type => types[index % types.length] as Type;
  const getters = Array.from(
    items,
    (value, index) => value && initialValue(typeAt(index), { value }, scope, line, true),
  );
  const given = allOf(getters.map((getter) => getter ?? (() => undefined)));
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

function structOf(type: ClassType, { items, fields, line }: Braces, scope: Scope): Getter {
  const placed: (Expression | undefined)[] = [];
  let index = -1;
  items.forEach((item, place) => {
    const name = fields?.[place];
    index = name ? type.fields.findIndex((field) => field.name === name) : index + 1;
    if (index < 0) wrong(`${type.name} has no field “${name}”.`, line);
    placed[index] = item;
  });
  scope.symbols.fields.get(type)?.forEach(({ value }, field) => value && (placed[field] ??= value));
  const types = type.fields.map((field) => field.type);
  return rowOf(types.length, types, placed, scope, line);
}

function fromBraces(type: Type, braces: Braces, scope: Scope): Getter {
  const { items, line } = braces;
  const { library, routines } = scope.symbols;
  if (type.kind === 'array') {
    const rows = regrouped(items, type.of, scope);
    return rowOf(type.length ?? rows.length, [type.of], rows, scope, line);
  }
  if (scope.isJava) return wrong(`Braces make an array, and this is ${nameOf(type)}.`, line);
  const isWritten =
    type.kind === 'class' &&
    routines
      .get(`${type.name}.${CONSTRUCTOR}`)
      ?.some(({ declaration }) => declaration.lastLine > 0);
  const [only] = items;
  if (only && items.length === 1 && only.kind !== 'braces' && same(scope.check(only).type, type))
    return constructed(type, items, scope, line);
  if (type.kind === 'class' && !isWritten) return structOf(type, braces, scope);

  const [fill] = library.members(type, 'of');
  const item = library.itemOf(type);
  if (
    fill &&
    !braces.areArguments &&
    item &&
    items.length > 0 &&
    items.every((value) => conversion(scope.check(value), item, scope))
  ) {
    const row = rowOf(items.length, [item], items, scope, line);
    return mapped(row, (cells) => fill.native(cells as never) as Cells);
  }
  return constructed(type, items, scope, line);
}

function constructed(
  type: Type,
  values: readonly Expression[],
  scope: Scope,
  line: number,
  range?: SourceRange,
): Getter {
  const given = values.map((value) => scope.check(value));
  const [only] = given;
  const isObject = type.kind === 'class' || type.kind === 'library';
  if (!scope.isJava && only && given.length === 1 && (!isObject || same(only.type, type)))
    return ownValue(only, type, scope);
  if (!isObject || (type.kind === 'class' && !needsConstructing(type, scope))) {
    if (only) wrong(`${nameOf(type)} has no constructor that takes these values.`, line);
    return blankOf(type, scope, true, line) as Getter;
  }
  const { library, routines } = scope.symbols;
  const entries = library.members(type, CONSTRUCTOR);
  if (type.kind === 'library' && entries.length === 0)
    unsupported(`making a ${nameOf(type)}`, line);
  return callEither(
    nameOf(type),
    routines.get(`${nameOf(type)}.${CONSTRUCTOR}`) ?? [],
    entries,
    given,
    scope,
    line,
    { made: type, range },
  ).get;
}

/** The value that a new variable, field or element starts with. */
export function initialValue(
  type: Type,
  { value, values, range }: Initialiser,
  scope: Scope,
  line: number,
  isBraced = false,
): Getter {
  if (!value) return constructed(type, values ?? [], scope, line, range);
  if (value.kind === 'braces') return fromBraces(type, value, scope);
  if (type.kind === 'array' && isCharacter(type.of) && isText(value)) {
    const { length = 0 } = type;
    const bytes = value.value as Cells;
    if (bytes.length - 1 > length) wrong('This text is too long for its array.', line);
    return () => scope.symbols.machine.heap.row(length, (index) => bytes[index] ?? 0);
  }
  // `= {0}` reaches as far in as it has to.
  if (
    value.kind === 'literal' &&
    value.value === 0 &&
    !scope.isJava &&
    isBraced &&
    (type.kind === 'array' || (type.kind === 'class' && !needsConstructing(type, scope)))
  ) {
    return fromBraces(type, { kind: 'braces', items: [], line }, scope);
  }
  if (type.kind === 'array' && !scope.isJava) return wrong('An array’s values go in braces.', line);
  const typed = scope.check(value);
  const byConstructor =
    type.kind === 'class' &&
    !scope.isJava &&
    !same(typed.type, type) &&
    !isLibrary(typed.type, 'string');
  return byConstructor && needsConstructing(type, scope)
    ? constructed(type, [value], scope, line)
    : ownValue(typed, type, scope);
}
