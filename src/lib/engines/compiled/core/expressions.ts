import { elementOf, memberOf } from './access';
import { assignment, update } from './assignments';
import { chosenBy, keptTest } from './c-choices';
import { withoutIdiom } from './c-idioms';
import { anonymousClass, lambdaOf, methodReference } from './closures';
import { branch, continued, mapped, type Code } from './code';
import { conversion, convert, nonNull, ownValue, truthOf, truthType } from './conversions';
import { withDeducedArguments } from './deduced-arguments';
import { unsupported, wrong } from './errors';
import {
  arrayOf,
  completed,
  constructed,
  initialValue,
  isSizedLate,
  lateArrayOf,
} from './initial-values';
import { callOf } from './invocations';
import { isInstance } from './java-conversions';
import { deleted, isManaged, release, temporary } from './lifetimes';
import { sizeOfValue } from './memory';
import { lookUp, nameIn } from './names';
import { placed } from './operation';
import { binary, folded, unary } from './operators';
import { overloaded } from './overloaded';
import type { Scope, TypedExpression } from './scope';
import { asSyntax, type Expression, type TypeName } from './syntax';
import { checkChoice } from './switches';
import { checkStatement } from './statements';
import {
  commonType,
  decayed,
  derives,
  INT,
  isLibrary,
  isNumber,
  nameOf,
  pointerTo,
  same,
  targetOf,
  UNKNOWN,
  UNSIGNED_LONG,
  VOID,
  type Type,
} from './types';
import { layoutOf } from './layout';
import { placeOf, store, type Cells, type Pointer, type Value } from './values';

type Of<Kind> = Expression & { kind: Kind };

/** The type that both sides of a `?:`, or all that a switch yields, are brought to. */
function sharedType(sides: readonly TypedExpression[], scope: Scope): Type | undefined {
  const values = sides.filter(
    ({ type }, _, all) => type.kind !== 'void' || all.every((other) => other.type.kind === 'void'),
  );
  const types = values.map(({ type }) => (scope.isJava ? type : decayed(type)));
  const suits = (type: Type): boolean =>
    type.kind !== 'null' &&
    values.every((side) => (conversion(side, type, scope)?.cost ?? 45) < 45);
  const [first = VOID] = types;
  if (types.every((type) => same(type, first))) return first;
  // In Java a constant that fits takes the other side's narrower type.
  const narrow = scope.isJava
    ? types.find((type) => isNumber(type) && type.bits < 32 && suits(type))
    : undefined;
  if (types.every(isNumber)) return narrow ?? types.reduce((a, b) => commonType(a, b));
  if (scope.isJava && types.some(({ kind }) => kind === 'unknown')) return UNKNOWN;
  return types.find(suits) ?? (scope.isJava ? UNKNOWN : undefined);
}

function conditional({ test, yes, no, line }: Of<'conditional'>, scope: Scope): TypedExpression {
  if (!yes) return conditional({ ...keptTest(test, scope), kind: 'conditional', no, line }, scope);
  const parts = [test, yes, no].map((part) => scope.check(part));
  const [condition, a, b] = parts as [TypedExpression, TypedExpression, TypedExpression];
  const type =
    sharedType([a, b], scope) ??
    wrong(
      `There can be no ?: with ${nameOf(a.type)} on one side and ${nameOf(b.type)} on the other.`,
      line,
    );
  const truth = truthOf(condition, scope);
  // A side that throws has no value to convert.
  const [x = a, y = b] = [a, b].map((side) =>
    side.type.kind === 'void' ? side : convert(side, type, scope),
  );
  if (isManaged(type) && [x, y].some(({ place, isMoved }) => isMoved || !place))
    return temporary(
      { type, line, get: branch(truth, ownValue(x, type, scope), ownValue(y, type, scope)) },
      scope,
    );
  const place = x.place && y.place && branch(truth, x.place, y.place);
  // If only one side lives somewhere, it is that side which has to be copied.
  const [first = x.get, second = y.get] = place
    ? []
    : [x, y].map((side) => (side.place ? ownValue(side, type, scope) : side.get));
  return folded({ type, line, place, get: branch(truth, first, second) }, ...parts);
}

function sizeOf({ type, operand, line }: Of<'sizeof'>, scope: Scope): TypedExpression {
  // The parser cannot tell `sizeof(a)` from `sizeof(T)`.
  const isType = operand?.kind === 'name' && scope.isType(operand) && !lookUp(operand, scope);
  const name: TypeName | undefined = isType ? { ...operand, kind: 'named' } : type;
  const typed = name ? undefined : scope.check(operand as Expression);
  const measured = typed?.type ?? scope.resolve(name as TypeName);
  const size = layoutOf(measured)?.size;
  if (size !== undefined)
    return { type: UNSIGNED_LONG, line, constant: BigInt(size), get: () => BigInt(size) };
  const array =
    measured.kind === 'array'
      ? (typed?.get ?? arrayOf(name as TypeName, scope, false, line))
      : unsupported(`sizeof of this ${nameOf(measured)}`, line);
  return {
    type: UNSIGNED_LONG,
    line,
    get: mapped(array, (value) => BigInt(sizeOfValue(measured, value))),
  };
}

function creation(expression: Of<'construct' | 'new'>, scope: Scope): TypedExpression {
  const { kind, type: name, values, braces, members, outer, constant, line, range } = expression;
  const around = outer && scope.check(outer);
  const inner =
    around && name.kind === 'named'
      ? { ...name, within: { kind: 'resolved', type: around.type } as const }
      : withDeducedArguments(name, { value: braces, values }, scope);
  const written = completed(scope.resolve(inner), braces, scope);
  const given = values?.map((value) => scope.check(value));
  const type = members ? anonymousClass(written, members, given ?? [], scope, line) : written;
  const make = braces
    ? isSizedLate(name, scope)
      ? lateArrayOf(name, braces, scope)
      : initialValue(type, { value: braces }, scope, line)
    : type.kind === 'array' || !given
      ? arrayOf(name, scope, scope.isJava || !!values, line)
      : constructed(type, given.map(asSyntax), scope, line, { range, constant, outer: around });
  // In C a literal such as `(Point){1, 2}` has an address, and in C++ a new stream can be read from at once.
  if (
    kind === 'construct' &&
    (scope.symbols.library.language === 'c' || isLibrary(type, 'stringstream'))
  )
    return placed(type, line, mapped(make, placeOf));
  if (kind === 'construct')
    return temporary({ type, line, get: make as TypedExpression['get'] }, scope);
  const item = type.kind === 'array' ? type.of : type;
  return {
    type: pointerTo(item),
    line,
    get: mapped(make, (made): Pointer => {
      // Its constructor may have handed `this` out already.
      const cells =
        type.kind === 'array'
          ? (made as Cells)
          : type.kind === 'class'
            ? ((made as Cells).home ??= placeOf(made)).cells
            : [made];
      return {
        cells: Object.assign(cells, { heap: 'live', type: item } as const),
        index: 0,
        isWholeArray: true,
      };
    }),
  };
}

function cast(
  { type: name, operand: written, isDynamic, line }: Of<'cast'>,
  scope: Scope,
): TypedExpression {
  const [type, operand] = [scope.resolve(name), scope.check(written)];
  if (type.kind === 'void')
    return {
      type,
      line,
      get: operand.discarded ?? (operand.place ? mapped(operand.place, () => null) : operand.get),
    };
  const typed = convert(operand, type, scope, true);
  if (name.kind === 'reference' && !isDynamic) return { ...typed, isMoved: name.isRvalue };
  if (!isDynamic)
    return typed.fresh
      ? typed
      : {
          type,
          line,
          get: typed.place ? ownValue(typed, type, scope) : typed.get,
          constant: typed.constant,
        };
  const target = targetOf(type) ?? unsupported('dynamic_cast to a reference', line);
  const classOf = ({ cells, index }: Pointer): Type =>
    (cells[index] as Cells | undefined)?.type ?? VOID;
  return {
    type,
    line,
    get: mapped(operand.get, (pointer) =>
      pointer && derives(classOf(pointer as Pointer), target) ? pointer : null,
    ),
  };
}

function instanceTest(
  { operand, type: written, name, line }: Of<'instanceof'>,
  scope: Scope,
): TypedExpression {
  const [{ get }, type] = [scope.check(operand), scope.resolve(written)];
  const slot = name ? scope.declare({ name, type, isPattern: true }, line).index : scope.reserve();
  const holds = mapped(get, (value, frame) => {
    const isOne = isInstance(value, type, scope);
    if (isOne) store({ cells: frame, index: slot }, value);
    return Number(isOne);
  });
  return { type: truthType(scope), line, get: holds };
}

function thrown({ operand, line }: Expression & { kind: 'throw' }, scope: Scope): TypedExpression {
  const { machine } = scope.symbols;
  if (!operand)
    return {
      type: VOID,
      line,
      get: () =>
        machine.raise(machine.caught?.thrown ?? wrong('There is no exception to throw again.')),
    };
  const typed = scope.check(operand);
  const type = scope.isJava ? typed.type : decayed(typed.type);
  // An object knows its own class, whatever it was caught as.
  const raise = (value: Value): never =>
    machine.raise({
      type:
        (scope.isJava ? (nonNull(value, scope) as Cells) : (value as Cells | null))?.type ?? type,
      value,
    });
  return { type: VOID, line, get: mapped(ownValue(typed, type, scope), raise) };
}

/** `tie(a, b) = …` gives each variable one part. */
function tied(
  targets: readonly Expression[],
  whole: TypedExpression,
  scope: Scope,
): TypedExpression {
  const { type, line } = whole;
  const slot = scope.reserve();
  const object = asSyntax({ type, line, get: (frame) => frame[slot] as Value });
  const held: TypedExpression = {
    type: VOID,
    line,
    get: mapped(ownValue(whole, type, scope), (value, frame) => (frame[slot] = value)),
  };
  return targets.reduce(
    (before, target, index) =>
      target.kind === 'name' && target.name === 'ignore'
        ? before
        : binary(
            ',',
            before,
            assignment(
              scope.check(target),
              scope.check({ kind: 'member', object, name: `${index}`, line }),
              scope,
            ),
            scope,
          ),
    held,
  );
}

function changed(
  { operator, left, right }: Of<'assign' | 'binary'>,
  scope: Scope,
): TypedExpression {
  if (
    left.kind === 'call' &&
    left.callee.kind === 'name' &&
    left.callee.name === 'tie' &&
    !scope.entryOf(left.callee, 'routines')
  ) {
    // These give references, so the first assignment would change what the second reads.
    const names = left.values.map((each) => each.kind === 'name' && each.name);
    if (
      right.kind === 'call' &&
      right.callee.kind === 'name' &&
      /^(tie|minmax)$/.test(right.callee.name) &&
      right.values.some((each) => each.kind === 'name' && names.includes(each.name))
    )
      unsupported(`${right.callee.name} of the variables that it is assigned to`, left.line);
    return tied(left.values, scope.check(right), scope);
  }
  const [target, source] = [scope.check(left), scope.check(right)];
  return operator
    ? (overloaded(`${operator}=`, [target, source], scope) ??
        update(operator, target, source, scope))
    : assignment(target, source, scope);
}

/** Checks an expression's types, and makes it ready to run. */
export function checkExpression(written: Expression, scope: Scope): TypedExpression {
  const expression = scope.isJava ? written : withoutIdiom(written, scope);
  const { line } = expression;
  const one: TypedExpression = { type: INT, line, constant: 1, get: () => 1 };
  switch (expression.kind) {
    case 'literal': {
      const { type, value } = expression;
      const { machine } = scope.symbols;
      if (typeof value === 'string') machine.heap.addLiteral(value, machine.depth > 0);
      return { type, line, get: () => value, constant: isNumber(type) ? value : undefined };
    }
    case 'name':
      return nameIn(expression, scope);
    case 'checked':
      return expression.typed as TypedExpression;
    case 'lambda':
      return lambdaOf(expression, scope);
    case 'method':
      return methodReference(expression, scope);
    case 'instanceof':
      return instanceTest(expression, scope);
    case 'choice':
      return checkChoice(
        expression,
        scope,
        checkStatement,
        (sides) => sharedType(sides, scope) ?? UNKNOWN,
      );
    case 'member':
      return memberOf(expression, scope);
    case 'index':
      return elementOf(scope.check(expression.object), scope.check(expression.index), line, scope);
    case 'call':
      return callOf(expression, scope);
    case 'unary':
      return unary(expression.operator, scope.check(expression.operand), scope);
    case 'before':
    case 'after': {
      const [{ operator, kind }, operand] = [expression, scope.check(expression.operand)];
      const own = overloaded(
        operator + operator,
        kind === 'after' ? [operand, one] : [operand],
        scope,
      );
      return own ?? update(operator, operand, one, scope, kind === 'after');
    }
    case 'binary':
      return binary(
        expression.operator,
        scope.check(expression.left),
        scope.check(expression.right),
        scope,
      );
    case 'assign':
      return changed(expression, scope);
    case 'conditional':
      return conditional(expression, scope);
    case 'generic':
      return scope.check(chosenBy(expression, scope));
    case 'cast':
      return cast(expression, scope);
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
      if (type.kind !== 'pointer') return wrong('delete needs a pointer.', line);
      const pointer = get as Code<Pointer | null>;
      const { machine } = scope.symbols;
      return {
        type: VOID,
        line,
        get:
          type.to.kind === 'class' || isManaged(type.to)
            ? continued(pointer, (found) => deleted(found, type.to, machine))
            : mapped(pointer, release),
      };
    }
    case 'throw':
      return thrown(expression, scope);
    case 'spread':
    case 'count':
    case 'fold':
      return unsupported('this use of a template’s …', line);
  }
}
