import { mapped, orDirect, type Code } from './code';
import { Scope, type TypedExpression } from './scope';
import { asSyntax, type Expression } from './syntax';
import type { Type } from './types';
import { read, type Pointer, type Value } from './values';

export const placed = (
  type: Type,
  line: number,
  place: Code<Pointer>,
  what?: string,
): TypedExpression => ({
  type,
  line,
  place,
  get: orDirect(
    mapped(place, (pointer) => read(pointer, what)),
    (frame) => read(place(frame), what),
  ),
});

/** Checks an expression over values of these types, as the library needs to when it is given a comparator. */
export function operation(
  types: readonly Type[],
  { symbols, space }: Scope,
  build: (...operands: Expression[]) => Expression,
): (...values: (Value | undefined)[]) => Value {
  const scope = new Scope(symbols, space);
  const operands = types.map((type) => {
    const index = scope.reserve();
    return asSyntax(placed(type, 0, (cells) => ({ cells, index })));
  });
  const { get } = scope.check(build(...operands));
  return (...values) => get([undefined, ...values]);
}
