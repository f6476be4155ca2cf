import { Box } from './boxes';
import { callEither } from './calls';
import { branch, combined, mapped, orDirect, type Code, type FunctionValue } from './code';
import { orderOf } from './comparisons';
import { conversion, convert, isApproximate, truthOf, truthType } from './conversions';
import { asUnknown, deferred, isUnknown } from './deferred';
import { unsupported, wrong } from './errors';
import { inViewOf } from './memory';
import { arithmetic, COMPARISONS, type Numeric } from './numbers';
import { placed } from './operation';
import { refusingChangesTo } from './order';
import { overloaded } from './overloaded';
import { routinesIn } from './routines';
import type { Scope, TypedExpression } from './scope';
import { CONVERTER } from './syntax';
import {
  CHAR,
  commonType,
  derives,
  INT,
  isLibrary,
  isNumber,
  isPrimitive,
  isTruth,
  LONG,
  nameOf,
  pointerTo,
  targetOf,
  VOID,
  type NumberType,
  type Type,
} from './types';
import { checked, compare, pointerAt, type Cells, type Pointer, type Value } from './values';

type Getter = Code<Numeric>;

/** What a comparison gives. */
const truthIn = (scope: Scope): Type =>
  scope.symbols.library.language === 'c' ? INT : truthType(scope);

/** Works a result out now if all that it needs is known, as array sizes have to be. */
export function folded(typed: TypedExpression, ...parts: TypedExpression[]): TypedExpression {
  if (!isNumber(typed.type) || parts.some(({ constant }) => constant === undefined)) return typed;
  try {
    const constant = typed.get([]);
    return { ...typed, constant, get: () => constant };
  } catch {
    // Such as a division by zero, which is told when the run gets there.
    return typed;
  }
}

function betweenNumbers(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const [a, b, line] = [left.type as NumberType, right.type as NumberType, left.line];
  const isLogical = scope.isJava && (isTruth(a) || isTruth(b));
  if (isLogical && !(isTruth(a) && isTruth(b) && /^([&|^]|[=!]=)$/.test(operator)))
    return undefined;
  const isShift = /^(<<|>>)/.test(operator);
  if (
    (isShift && b.kind === 'real') ||
    (operator === '%' && !scope.isJava && commonType(a, b).kind === 'real')
  )
    return undefined;

  const type = isLogical ? (truthIn(scope) as NumberType) : commonType(a, isShift ? a : b);
  const count = Number(right.constant);
  if (isShift && !scope.isJava && (count < 0 || count >= type.bits))
    unsupported(`shifting ${type.name} by ${count} bits, which C leaves undefined`, line);
  const isQuiet =
    scope.isJava || right.constant !== undefined || (right.variable && !right.changes);
  const x = convert(left, type, scope).get as Getter;
  const y = refusingChangesTo(
    isQuiet ? [] : [left],
    convert(right, type, scope, true).get as Getter,
  );
  const test = COMPARISONS[operator];
  if (test) {
    const truth = (first: Numeric, second: Numeric): number => (test(first, second) ? 1 : 0);
    const get = orDirect(combined(x, y, truth), (frame) => truth(x(frame), y(frame)));
    return { type: truthIn(scope), line, get };
  }
  const operate = arithmetic(operator, type, () => scope.symbols.library.tables.fail('zero'));
  if (!operate) return undefined;
  return {
    type,
    line,
    get: orDirect(combined(x, y, operate), (frame) => operate(x(frame), y(frame))),
  };
}

function withPointers(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const { line } = left;
  const targets = [left, right].flatMap(({ type }) => targetOf(type) ?? []);
  const [first] = targets;
  if (!first) return undefined;
  const target =
    targets.find(({ kind }) => kind === 'void') ??
    targets.findLast((each) => derives(first, each)) ??
    first;
  // gcc counts in bytes from a `void *`.
  const type = pointerTo(target.kind === 'void' && !COMPARISONS[operator] ? CHAR : target);
  const pointer = (typed: TypedExpression): Code<Pointer | null> =>
    convert(typed, type, scope, true).get as Code<Pointer | null>;
  const [base, offset] = targetOf(left.type) ? [left, right] : [right, left];

  if (offset.type.kind === 'integer' && (operator === '+' || (operator === '-' && base === left))) {
    const [start, sign] = [pointer(base), operator === '+' ? 1 : -1];
    const get = combined(start, offset.get, (from, by) => {
      const { cells, index } = from ?? checked(null);
      return pointerAt(
        cells,
        Number.isNaN(index) ? checked(from).index : index + sign * Number(by),
      );
    });
    return convert({ type, line, get }, pointerTo(target), scope, true);
  }
  if (![left, right].every((side) => conversion({ ...side, line: 0 }, type, scope)))
    return undefined;
  const [x, y, test] = [pointer(left), pointer(right), COMPARISONS[operator]];
  const distance = combined(x, y, (one, other): number => {
    const [a, b] = [inViewOf(other, one), inViewOf(one, other)];
    // gcc keeps one copy of each text in quotes.
    const isOneText = a?.cells.fixed && b?.cells.fixed && compare(a.cells, b.cells) === 0;
    if (a?.cells === b?.cells || isOneText) return (a?.index ?? 0) - (b?.index ?? 0);
    if (!/^[=!]=$/.test(operator)) return wrong('These pointers are not into the same array.');
    // `this` is a new pointer each time, to the same object.
    return Number(
      !(a && b && Array.isArray(a.cells[a.index]) && a.cells[a.index] === b.cells[b.index]),
    );
  });
  if (test)
    return { type: truthIn(scope), line, get: mapped(distance, (by) => Number(test(by, 0))) };
  return operator === '-'
    ? { type: LONG, line, get: mapped(distance, (by) => BigInt(by)) }
    : undefined;
}

/** Java's `==` between two references. */
function identical(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression {
  const get = combined(left.get, right.get, (a, b) => {
    // Whether two equal strings or numbers are one object depends on where they came from.
    if (typeof a === 'string' && a === b && !scope.symbols.machine.heap.literals.get(a))
      unsupported(`${operator} between strings (use equals)`);
    const size =
      a instanceof Box ? a.value : typeof a === 'number' || typeof a === 'bigint' ? a : 0;
    if (a === b && (size > 127 || size < -128))
      unsupported(`${operator} between two ${nameOf(left.type)} objects (use equals)`);
    return Number((a === b) === (operator === '=='));
  });
  return { type: truthIn(scope), line: left.line, get };
}

function inJava(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const { library, machine } = scope.symbols;
  const [sides, { line }] = [[left, right], left];
  if (operator === '+' && sides.some(({ type }) => isLibrary(type, 'String'))) {
    const [x, y] = [library.tables.textOf(left, scope), library.tables.textOf(right, scope)];
    return {
      type: library.written('String') as Type,
      line,
      get: combined(x, y, (a, b) => machine.heap.text(`${a}${b}`)),
    };
  }
  const hasPrimitive = sides.some(({ type }) => isPrimitive(type));
  const mayBeNumbers = sides.every(isUnknown);
  if (/^[=!]=$/.test(operator) && !hasPrimitive && !mayBeNumbers)
    return identical(operator, left, right, scope);
  if (sides.every(({ type }) => isNumber(type)))
    return betweenNumbers(operator, left, right, scope);
  const parts = sides.map((side) => (side.type.kind === 'variable' ? asUnknown(side) : side));
  if (!parts.some(isUnknown)) return undefined;
  const late = deferred(
    parts,
    scope,
    line,
    ([a = left, b = right]) => binary(operator, a, b, scope),
    true,
  );
  return COMPARISONS[operator] ? convert(late, truthIn(scope), scope) : late;
}

function withLibrary(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const { library } = scope.symbols;
  const [{ line }, test] = [left, COMPARISONS[operator]];
  const type = [left.type, right.type].find(
    (to) =>
      /^(library|function)$/.test(to.kind) &&
      conversion(left, to, scope) &&
      conversion(right, to, scope),
  );
  if (test && type) {
    const [x, y] = [convert(left, type, scope).get, convert(right, type, scope).get];
    const names = (a: Value, b: Value): number =>
      Number((a as FunctionValue | null)?.name !== (b as FunctionValue | null)?.name);
    const order =
      type.kind === 'function'
        ? names
        : orderOf(type, scope, /^[=!]=$/.test(operator) ? '==' : '<');
    if (nameOf(type).startsWith('unordered')) unsupported('comparing two hash tables', line);
    return {
      type: truthIn(scope),
      line,
      // It is a call, whose arguments gcc works out from the right.
      get: combined(y, x, (b, a) => Number(test(order(a, b), 0))),
    };
  }
  const stream = { '>>': 'ostream', '<<': 'istream' }[operator];
  if (stream && isLibrary(left.type, stream))
    wrong('The arrows point the wrong way. Write cout << and cin >>.', line);
  const entries = library.functions.get(operator);
  return entries && callEither(operator, { entries }, [left, right], scope, line);
}

/** An object that has an `operator int` or the like, as that. */
function asBuiltIn(side: TypedExpression, scope: Scope): TypedExpression {
  const [converter] = side.type.kind === 'class' ? routinesIn(side.type, CONVERTER) : [];
  return converter && !converter.declaration.isExplicit
    ? convert(side, converter.result, scope)
    : side;
}

function inC(
  operator: string,
  first: TypedExpression,
  second: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const hasNumber = isNumber(first.type) || isNumber(second.type);
  const [left = first, right = second] = [first, second].map((side) =>
    hasNumber && side.type.kind === 'null' ? convert(side, INT, scope) : asBuiltIn(side, scope),
  );
  if (isNumber(left.type) && isNumber(right.type))
    return betweenNumbers(operator, left, right, scope);
  return [left, right].some(({ type }) => type.kind === 'library' || type.kind === 'function')
    ? withLibrary(operator, left, right, scope)
    : withPointers(operator, left, right, scope);
}

export function binary(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression {
  const { line } = left;
  if (operator === ',') {
    const [first, { get, place }] = [left.discarded ?? left.get, right];
    const then = <R>(second: Code<R>): Code<R> => combined(first, second, (_, value) => value);
    return {
      ...right,
      constant: left.constant === undefined ? undefined : right.constant,
      discarded: then(right.discarded ?? get),
      get: then(get),
      place: place && then(place),
      fresh: right.fresh && then(right.fresh),
    };
  }
  if (operator === '&&' || operator === '||') {
    const [x, y] = [truthOf(left, scope), truthOf(right, scope)];
    const get = operator === '&&' ? branch(x, y, () => 0) : branch(x, () => 1, y);
    return folded({ type: truthIn(scope), line, get }, left, right);
  }
  const typed = scope.isJava
    ? inJava(operator, left, right, scope)
    : (overloaded(operator, [left, right], scope) ?? inC(operator, left, right, scope));
  if (typed) return folded(typed, left, right);
  const what = `${nameOf(left.type)} and ${nameOf(right.type)}`;
  return [left, right].some(({ type }) => isApproximate(type))
    ? unsupported(`${operator} on ${what}`, line)
    : wrong(`${operator} does not work on ${what}.`, line);
}

export function unary(operator: string, operand: TypedExpression, scope: Scope): TypedExpression {
  const { type, line } = operand;
  const target = targetOf(type);
  const own = operator !== '&' && overloaded(operator, [operand], scope);
  if (own) return operator === '->' ? unary(operator, own, scope) : own;
  const follows = operator === '*' || operator === '->';
  if (type.kind === 'function' && (follows || (operator === '&' && operand.callee))) return operand;
  if (follows && isLibrary(type, 'optional') && type.kind === 'library') {
    const place = mapped(operand.get, (cells) =>
      (cells as Cells).length > 0
        ? { cells: cells as Cells, index: 0 }
        : wrong('This optional has no value.'),
    );
    return placed(type.parameters[0] ?? VOID, line, place);
  }
  if (operator === '&')
    return {
      type: pointerTo(type),
      line,
      get: operand.address ?? operand.place ?? wrong('& needs a variable.', line),
    };
  if (follows && target) {
    const pointer = convert(operand, pointerTo(target), scope, true).get;
    return {
      ...placed(target, line, mapped(pointer as Code<Pointer | null>, checked)),
      address: pointer,
    };
  }
  if (operator === '!') {
    const truth = truthOf(operand, scope);
    return folded(
      { type: truthIn(scope), line, get: mapped(truth, (holds) => (holds ? 0 : 1)) },
      operand,
    );
  }
  if (
    follows ||
    !(isNumber(type) || isUnknown(operand) || type.kind === 'class' || isLibrary(type, '_Complex'))
  )
    return wrong(`${follows ? '* or ->' : operator} does not work on ${nameOf(type)}.`, line);
  // Multiplying, and not taking from zero, gives a double its negative zero.
  const factor = operator === '+' ? 1 : -1;
  return binary(
    operator === '~' ? '^' : '*',
    operand,
    { type: INT, line, constant: factor, get: () => factor },
    scope,
  );
}
