import { allOf, type Code } from './code';
import { temporary } from './lifetimes';
import { placed } from './operation';
import type { Scope, TypedExpression } from './scope';
import type { SourceRange } from './syntax';
import type { Type } from './types';
import type { Cells, EnumConstant, Pointer, Value } from './values';

// What calls of the program's functions and of the library's have in common.

export interface CallOptions {
  /** What a method is called on. */
  readonly object?: TypedExpression;
  /** What a constructor makes. */
  readonly made?: Type;
  /** The class that the method is named with, as in `super.f()`, so that no override is looked for. */
  readonly isExact?: boolean;
  /** The type arguments that are written. */
  readonly parameters?: readonly Type[];
  /** A constructor's arguments are in braces, and so are worked out from the left. */
  readonly isBraced?: boolean;
  readonly outer?: TypedExpression;
  readonly constant?: EnumConstant;
  readonly range?: SourceRange;
}

/** A function that could be called with some arguments. */
export interface Match {
  readonly cost: number;
  bind(): TypedExpression;
}

/** Java works arguments out from the left, and gcc from the right. An object comes first, unless it is an operand. */
export function argumentsOf(
  object: Code<Value | undefined> | undefined,
  values: readonly Code<Value>[],
  fromLeft: boolean,
  isOperand = false,
): Code<Cells> {
  if (object && isOperand)
    return argumentsOf(undefined, [object as Code<Value>, ...values], fromLeft);
  const order = fromLeft ? [...values.keys()] : [...values.keys()].reverse();
  return object
    ? allOf([object, ...values], [0, ...order.map((index) => index + 1)])
    : allOf(values, order);
}

/** A function that returns a reference gives a place. */
export const resultOf = (
  type: Type,
  isPlace: boolean,
  line: number,
  run: Code<Value>,
  scope: Scope,
): TypedExpression =>
  isPlace ? placed(type, line, run as Code<Pointer>) : temporary({ type, line, get: run }, scope);
