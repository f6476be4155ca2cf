import { OBJECT, primitiveOf, runtimeTypeOf, unboxed } from './boxes';
import { allOf, continued, stepsOf, type Code } from './code';
import { convert } from './conversions';
import { ProgramError, unsupported } from './errors';
import { applied } from './generics';
import type { Scope, TypedExpression } from './scope';
import { isNumber, keyOf, libraryType, UNKNOWN, type Type } from './types';
import type { Value } from './values';

// We work out only the plainer of Java's type arguments. What depends on the others is checked as it runs.

export const isUnknown = ({ type }: TypedExpression): boolean => type.kind === 'unknown';

/** An object does not know its type arguments. */
function erasedTypeOf(value: Value | undefined): Type {
  const type = runtimeTypeOf(value);
  return type.kind === 'library'
    ? libraryType(type.name)
    : type.kind === 'class'
      ? applied(type, [])
      : type;
}

/** Builds an expression afresh for each set of types that its unknown parts turn out to have. */
export function deferred(
  parts: readonly TypedExpression[],
  scope: Scope,
  line: number,
  build: (parts: TypedExpression[]) => TypedExpression,
  unboxes = false,
): TypedExpression {
  const { library, machine } = scope.symbols;
  const slots = parts.map(() => scope.reserve());
  const codes = new Map<string, Code<Value>>();
  function compiled(types: readonly Type[]): Code<Value> {
    const held = parts.map((part, index): TypedExpression => {
      const [type, slot] = [types[index] as Type, slots[index] as number];
      if (part.lambda) return part;
      return unboxes && isUnknown(part) && isNumber(type)
        ? { type: primitiveOf(type), line, get: (frame) => unboxed(frame[slot] as Value) }
        : { type, line, constant: part.constant, get: (frame) => frame[slot] as Value };
    });
    try {
      const typed = build(held);
      return typed.type.kind === 'void' ? typed.get : convert(typed, OBJECT, scope).get;
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      if (
        types.some(
          (type, index) => type.kind === 'null' && isUnknown(parts[index] as TypedExpression),
        )
      )
        library.tables.fail('null');
      return unsupported(error.message.replace(/\.$/, ''), error.line);
    }
  }
  const values = allOf(parts.map((part) => (part.lambda ? () => null : part.get)));
  const get = continued(values, (found, frame) => {
    const types = parts.map((part, index) =>
      isUnknown(part) ? erasedTypeOf(found[index]) : part.type,
    );
    const key = String(types.map(keyOf));
    machine.line = line || machine.line;
    if (!codes.has(key)) codes.set(key, compiled(types));
    slots.forEach((slot, index) => (frame[slot] = found[index]));
    return stepsOf(codes.get(key) as Code<Value>, frame);
  });
  return { type: UNKNOWN, line, get, deferred: { parts, build } };
}

/** For a receiver of a type such as `Object` or `T`. */
export const asUnknown = (typed: TypedExpression): TypedExpression => ({ ...typed, type: UNKNOWN });
