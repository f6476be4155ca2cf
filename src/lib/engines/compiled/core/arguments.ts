import { allOf, mapped, type Code } from './code';
import type { TypedExpression } from './scope';
import type { SourceRange } from './syntax';
import type { Type } from './types';
import { read, type Cells, type Pointer, type Value } from './values';

// What calls of the program's functions and of the library's have in common.

export interface CallOptions {
  /** What a method is called on. */
  readonly object?: TypedExpression;
  /** What a constructor makes. */
  readonly made?: Type;
  readonly range?: SourceRange;
}

/** Java works arguments out from the left, and gcc from the right. An object comes before them. */
export function argumentsOf(
  object: Code<Value | undefined> | undefined,
  values: readonly Code<Value>[],
  fromLeft: boolean,
): Code<Cells> {
  const order = fromLeft ? [...values.keys()] : [...values.keys()].reverse();
  return object
    ? allOf([object, ...values], [0, ...order.map((index) => index + 1)])
    : allOf(values, order);
}

/** A function that returns a reference gives a place. */
export function resultOf(
  type: Type,
  isPlace: boolean,
  line: number,
  run: Code<Value>,
): TypedExpression {
  if (!isPlace) return { type, line, get: run };
  const place = run as Code<Pointer>;
  return { type, line, place, get: mapped(place, (pointer) => read(pointer)) };
}
