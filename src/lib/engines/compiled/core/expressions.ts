import { callOf, indexOf, memberOf, nameIn } from './access';
import { assignment, update } from './assignments';
import { blankOf, blankRow, madeBy, type Blank } from './blanks';
import { allOf, branch, mapped, stepwise, type Code } from './code';
import { conversion, convert, truthOf } from './conversions';
import { completed, initialValue } from './initial-values';
import { unsupported, wrong } from './errors';
import { binary, folded, unary } from './operators';
import type { Scope, TypedExpression } from './scope';
import type { Expression, TypeName } from './syntax';
import {
  commonType,
  decayed,
  INT,
  isLibrary,
  isNumber,
  layoutOf,
  LONG,
  nameOf,
  pointerTo,
  same,
  UNSIGNED_LONG,
  VOID,
  type Type,
} from './types';
import { splice, type Cells, type Pointer, type Value } from './values';

type Of<Kind> = Expression & { kind: Kind };

function conditional({ test, yes, no, line }: Of<'conditional'>, scope: Scope): TypedExpression {
  const parts = [test, yes, no].map((part) => scope.check(part)) as [
    TypedExpression,
    TypedExpression,
    TypedExpression,
  ];
  const [condition, a, b] = parts;
  const sides = [a, b].map(({ type }) => (scope.isJava ? type : decayed(type)));
  const suits = (type: Type): boolean => [a, b].every((side) => conversion(side, type, scope));
  // In Java a constant that fits takes the other side's narrower type.
  const narrow = scope.isJava
    ? [a, b].find(({ type }) => isNumber(type) && type.bits < 32 && suits(type))?.type
    : undefined;
  const type = same(a.type, b.type)
    ? sides[0]
    : (narrow ??
      (isNumber(a.type) && isNumber(b.type) ? commonType(a.type, b.type) : sides.find(suits)));
  if (!type) {
    const what = `?: with ${nameOf(a.type)} on one side and ${nameOf(b.type)} on the other`;
    return scope.isJava ? unsupported(what, line) : wrong(`There can be no ${what}.`, line);
  }
  const truth = truthOf(condition, scope);
  const [x, y] = [a, b].map((side) =>
    type.kind === 'void' ? side : convert(side, type, scope),
  ) as [TypedExpression, TypedExpression];
  const place = x.place && y.place && branch(truth, x.place, y.place);
  return folded({ type, line, place, get: branch(truth, x.get, y.get) }, ...parts);
}

function sizeOf({ type, operand, line }: Of<'sizeof'>, scope: Scope): TypedExpression {
  // The parser cannot tell `sizeof(a)` from `sizeof(T)`.
  const isType =
    operand?.kind === 'name' && scope.isType(operand.name) && !scope.local(operand.name);
  const name: TypeName | undefined = isType
    ? { kind: 'named', name: operand.name, parameters: [], line }
    : type;
  const measured = name ? scope.resolve(name) : scope.check(operand as Expression).type;
  const { size } = layoutOf(measured) ?? unsupported(`sizeof of this ${nameOf(measured)}`, line);
  return { type: UNSIGNED_LONG, line, constant: BigInt(size), get: () => BigInt(size) };
}

/** An array whose sizes may only be known as it is made. */
export function arrayOf(
  name: TypeName,
  scope: Scope,
  zeroed: boolean,
  line: number,
): Code<Value | undefined> {
  const { machine, library } = scope.symbols;
  const lengths: Code<Value>[] = [];
  let item = name;
  for (; item.kind === 'array' && item.length; item = item.of) {
    const size = scope.check(item.length);
    if (size.type.kind !== 'integer') wrong('An array’s size has to be a whole number.', line);
    lengths.push(convert(size, scope.isJava ? INT : LONG, scope).get);
  }
  const blank = blankOf(scope.resolve(item), scope, zeroed, line);
  if (lengths.length === 0) return blank;
  const array = mapped(allOf(lengths), (counts) =>
    counts.reduceRight<Blank>(
      (row, count) =>
        Number(count) < 0
          ? library.tables.fail('size', `${count}`)
          : blankRow(machine.heap, Number(count), [row]),
      blank,
    ),
  );
  if (!blank.steps) return mapped(array, (make) => make());
  return stepwise(function* (frame) {
    return yield* madeBy(array.steps ? yield* array.steps(frame) : array(frame));
  });
}

function creation(
  { kind, type: name, values, braces, line, range }: Of<'construct' | 'new'>,
  scope: Scope,
): TypedExpression {
  const type = completed(scope.resolve(name), braces, scope);
  const isBare = !braces && (type.kind === 'array' || !values);
  const make = isBare
    ? arrayOf(name, scope, scope.isJava || !!values, line)
    : initialValue(type, { value: braces, values, range }, scope, line);
  if (kind === 'construct') return { type, line, get: make as TypedExpression['get'] };
  const item = type.kind === 'array' ? type.of : type;
  return {
    type: pointerTo(item),
    line,
    get: mapped(make, (made): Pointer => {
      const cells = (type.kind === 'array' ? made : [made]) as Cells;
      Object.assign(cells, { heap: 'live', type: item });
      return { cells, index: 0, isWholeArray: true };
    }),
  };
}

/** Pointers to what has been freed remain, and must not lead to its old values. */
function wipe(cells: Cells): void {
  for (const item of cells) if (Array.isArray(item)) wipe(item);
  const isContainer = cells.shownAs?.kind === 'library' && !isLibrary(cells.shownAs, 'pair');
  if (cells.watcher) splice(cells, 0, cells.length, isContainer ? [] : cells.map(() => undefined));
}

export function release(pointer: Pointer | null): null {
  if (!pointer) return null;
  const { cells, index } = pointer;
  if (cells.heap === 'freed') wrong('This memory has been freed already.');
  if (!cells.heap || index !== 0) wrong('Only what came from malloc or new can be freed.');
  wipe(cells);
  cells.heap = 'freed';
  cells.length = 0;
  return null;
}

/** Checks an expression's types, and makes it ready to run. */
export function checkExpression(expression: Expression, scope: Scope): TypedExpression {
  const { line } = expression;
  const one: TypedExpression = { type: INT, line, constant: 1, get: () => 1 };
  switch (expression.kind) {
    case 'literal': {
      const { type, value } = expression;
      return { type, line, get: () => value, constant: isNumber(type) ? value : undefined };
    }
    case 'name':
      return nameIn(expression.name, line, scope);
    case 'member':
      return memberOf(expression, scope);
    case 'index':
      return indexOf(expression, scope);
    case 'call':
      return callOf(expression, scope);
    case 'unary':
      return unary(expression.operator, scope.check(expression.operand), scope);
    case 'before':
    case 'after':
      return update(
        expression.operator,
        scope.check(expression.operand),
        one,
        scope,
        expression.kind === 'after',
      );
    case 'binary':
      return binary(
        expression.operator,
        scope.check(expression.left),
        scope.check(expression.right),
        scope,
      );
    case 'assign': {
      const [left, right] = [scope.check(expression.left), scope.check(expression.right)];
      return expression.operator
        ? update(expression.operator, left, right, scope)
        : assignment(left, right, scope);
    }
    case 'conditional':
      return conditional(expression, scope);
    case 'cast': {
      const [type, operand] = [scope.resolve(expression.type), scope.check(expression.operand)];
      if (type.kind === 'void')
        return { type, line, get: operand.discarded ?? (operand.place ? () => null : operand.get) };
      const { get, constant } = convert(operand, type, scope, true);
      return { type, line, get, constant };
    }
    case 'sizeof':
      return sizeOf(expression, scope);
    case 'braces':
      return {
        type: { kind: 'braces' },
        line,
        braces: expression,
        get: () => wrong('Braces cannot stand here.', line),
      };
    case 'construct':
    case 'new':
      return creation(expression, scope);
    case 'delete': {
      const { type, get } = scope.check(expression.operand);
      if (type.kind !== 'pointer') wrong('delete needs a pointer.', line);
      return { type: VOID, line, get: mapped(get as Code<Pointer | null>, release) };
    }
    case 'throw': {
      const operand = scope.check(expression.operand);
      const type = decayed(operand.type);
      const { get } = convert(operand, type, scope);
      // An exception of the library's knows its own class, whatever it was caught as.
      const withType = (value: Value): { type: Type; value: Value } => ({
        type: (value as { type?: Type } | null)?.type ?? type,
        value,
      });
      return {
        type: VOID,
        line,
        get: mapped(get, (value) => scope.symbols.machine.raise(withType(value))),
      };
    }
  }
}
