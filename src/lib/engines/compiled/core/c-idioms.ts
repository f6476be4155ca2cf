import type { Scope } from './scope';
import { resolved, type Expression } from './syntax';
import { INT, isNumber, pointerTo, same } from './types';

// Old idioms whose meaning rests on how gcc lays memory out or folds an expression.

const isLiteral = (expression: Expression, value: number): boolean =>
  expression.kind === 'literal' && expression.value === value;

const operandOf = (expression: Expression, operator: string): Expression | undefined =>
  expression.kind === 'unary' && expression.operator === operator ? expression.operand : undefined;

const firstOf = (expression: Expression | undefined): Expression | undefined =>
  expression?.kind === 'index' && isLiteral(expression.index, 0) ? expression.object : undefined;

/** `&a[0][0]` is a pointer that may walk through all the rows. */
function flatTable(expression: Expression, scope: Scope): Expression | undefined {
  const row = firstOf(operandOf(expression, '&'));
  const table = firstOf(row);
  const type = row && table && scope.check(row).type;
  if (!table || type?.kind !== 'array' || !isNumber(type.of)) return undefined;
  return { kind: 'cast', type: resolved(pointerTo(type.of)), operand: table, line: table.line };
}

/** `*(&a + 1)` is the end of an array. */
function arrayEnd(expression: Expression, scope: Scope): Expression | undefined {
  const sum = operandOf(expression, '*');
  if (sum?.kind !== 'binary' || sum.operator !== '+' || !isLiteral(sum.right, 1)) return undefined;
  const left = operandOf(sum.left, '&');
  const type = left && scope.check(left).type;
  if (!left || type?.kind !== 'array' || !type.length) return undefined;
  return {
    ...sum,
    left,
    right: { kind: 'literal', type: INT, value: type.length, line: sum.line },
  };
}

/** `-pop() + pop()` becomes a subtraction, and so makes its second call first. */
function subtraction(sum: Expression, scope: Scope): Expression | undefined {
  if (sum.kind !== 'binary' || sum.operator !== '+' || sum.right.kind !== 'call') return undefined;
  const right = operandOf(sum.left, '-');
  if (right?.kind !== 'call') return undefined;
  const { type } = scope.check(right);
  return isNumber(type) && type.bits >= 32 && same(type, scope.check(sum.right).type)
    ? { ...sum, operator: '-', left: sum.right, right }
    : undefined;
}

/** The compiler compares two literals itself, and gives only the sign. */
function foldedComparison(call: Expression, scope: Scope): Expression | undefined {
  if (call.kind !== 'call' || call.callee.kind !== 'name' || call.callee.name !== 'strcmp')
    return undefined;
  return call.values.every(({ kind }) => kind === 'literal') &&
    !scope.entryOf(call.callee, 'routines')
    ? { ...call, callee: { ...call.callee, name: '$literals' } }
    : undefined;
}

/** The same expression as gcc understands it, if it is one of these. */
export const withoutIdiom = (expression: Expression, scope: Scope): Expression =>
  flatTable(expression, scope) ??
  arrayEnd(expression, scope) ??
  subtraction(expression, scope) ??
  foldedComparison(expression, scope) ??
  expression;
