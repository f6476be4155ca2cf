import { placed } from './access';
import { callEither } from './calls';
import { branch, combined, mapped, orDirect, type Code } from './code';
import { conversion, convert, truthOf, truthType } from './conversions';
import { unsupported, wrong } from './errors';
import { arithmetic, COMPARISONS, type Numeric } from './numbers';
import { refusingChangesTo } from './order';
import type { Scope, TypedExpression } from './scope';
import {
  commonType,
  INT,
  isLibrary,
  isNumber,
  isTruth,
  LONG,
  nameOf,
  pointerTo,
  targetOf,
  type NumberType,
  type Type,
} from './types';
import { checked, compare, type Pointer } from './values';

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
  if (test && a.boxed && b.boxed && /^[=!]=$/.test(operator)) {
    // Java compares the boxes, and shares those only for small numbers.
    return {
      type: truthIn(scope),
      line,
      get: combined(x, y, (first, second) => {
        if (first === second && (first > 127 || first < -128))
          unsupported(`${operator} between two ${a.name} objects (use equals)`);
        return Number(test(first, second));
      }),
    };
  }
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
  const target = targetOf(left.type) ?? targetOf(right.type);
  if (!target) return undefined;
  const type = pointerTo(target);
  const pointer = (typed: TypedExpression): Code<Pointer | null> =>
    convert(typed, type, scope).get as Code<Pointer | null>;
  const [base, offset] = targetOf(left.type) ? [left, right] : [right, left];

  if (offset.type.kind === 'integer' && (operator === '+' || (operator === '-' && base === left))) {
    const [start, sign] = [pointer(base), operator === '+' ? 1 : -1];
    return {
      type,
      line,
      get: combined(start, offset.get, (from, by) => {
        const { cells, index } = from ?? checked(null);
        return { cells, index: index + sign * Number(by) };
      }),
    };
  }
  if (!conversion(offset, type, scope)) return undefined;
  const [x, y, test] = [pointer(left), pointer(right), COMPARISONS[operator]];
  const distance = combined(x, y, (a, b): number => {
    if (a?.cells === b?.cells) return (a?.index ?? 0) - (b?.index ?? 0);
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

function betweenObjects(
  operator: string,
  left: TypedExpression,
  right: TypedExpression,
  scope: Scope,
): TypedExpression | undefined {
  const { library, machine, routines } = scope.symbols;
  const { line } = left;
  const test = COMPARISONS[operator];
  if (
    scope.isJava &&
    operator === '+' &&
    [left, right].some(({ type }) => isLibrary(type, 'String'))
  ) {
    const [x, y] = [library.tables.textOf(left, scope), library.tables.textOf(right, scope)];
    return {
      type: library.written('String') as Type,
      line,
      get: combined(x, y, (a, b) => machine.heap.text(`${a}${b}`)),
    };
  }
  const type = [left.type, right.type].find(
    (to) =>
      (scope.isJava || to.kind === 'library') &&
      conversion(left, to, scope) &&
      conversion(right, to, scope),
  );
  if (test && type && (!scope.isJava || /^[=!]=$/.test(operator))) {
    const [x, y] = [convert(left, type, scope).get, convert(right, type, scope).get];
    return {
      type: truthIn(scope),
      line,
      get: combined(x, y, (a, b) => {
        // Whether two equal strings are one object depends on where they came from.
        if (typeof a === 'string' && a === b)
          unsupported(`${operator} between strings (use equals)`);
        return Number(test(scope.isJava ? Number(a !== b) : compare(a, b), 0));
      }),
    };
  }
  // A variable may be a string stream, which goes both ways.
  const stream = { '>>': 'ostream', '<<': 'istream' }[operator];
  if (stream && isLibrary(left.type, stream) && !left.variable)
    wrong('The arrows point the wrong way. Write cout << and cin >>.', line);
  const entries = library.functions.get(operator);
  const own = routines.get(`operator${operator}`) ?? [];
  return entries && [left, right].some((side) => side.type.kind === 'library')
    ? callEither(operator, own, entries, [left, right], scope, line)
    : undefined;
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
    };
  }
  if (operator === '&&' || operator === '||') {
    const [x, y] = [truthOf(left, scope), truthOf(right, scope)];
    const get = operator === '&&' ? branch(x, y, () => 0) : branch(x, () => 1, y);
    return folded({ type: truthIn(scope), line, get }, left, right);
  }
  const isPlain = [left, right].every(({ type }) => type.kind !== 'library');
  const typed =
    isNumber(left.type) && isNumber(right.type)
      ? betweenNumbers(operator, left, right, scope)
      : isPlain && !scope.isJava
        ? withPointers(operator, left, right, scope)
        : betweenObjects(operator, left, right, scope);
  return typed
    ? folded(typed, left, right)
    : wrong(`${operator} does not work on ${nameOf(left.type)} and ${nameOf(right.type)}.`, line);
}

export function unary(operator: string, operand: TypedExpression, scope: Scope): TypedExpression {
  const { type, line } = operand;
  const target = targetOf(type);
  if (operator === '&')
    return {
      type: pointerTo(type),
      line,
      get: operand.address ?? operand.place ?? wrong('& needs a variable.', line),
    };
  if (operator === '*' && target) {
    const pointer = convert(operand, pointerTo(target), scope).get;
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
  if (!isNumber(type) || operator === '*')
    return wrong(
      `${operator === '*' ? '* or ->' : operator} does not work on ${nameOf(type)}.`,
      line,
    );
  // Multiplying, and not taking from zero, gives a double its negative zero.
  const factor = operator === '+' ? 1 : -1;
  return binary(
    operator === '~' ? '^' : '*',
    operand,
    { type: INT, line, constant: factor, get: () => factor },
    scope,
  );
}
