import { referenceTo } from './calls';
import { convert } from './conversions';
import { arrayOf } from './expressions';
import { completed, initialValue } from './initial-values';
import { wrong } from './mistake';
import type { Binding, Scope } from './scope';
import type { TypeName, Variable } from './syntax';
import { isNumber, pointerTo, type Type } from './types';
import type { Cells, Value } from './values';

export const isInferred = (name: TypeName): boolean =>
  name.kind === 'inferred' || ('to' in name && isInferred(name.to));

function typeOf({ type, value, line }: Variable, scope: Scope): Type {
  if (!isInferred(type)) return completed(scope.resolve(type), value, scope);
  const found = value
    ? scope.check(value).type
    : wrong('This variable needs a value, to tell its type.', line);
  return found.kind === 'array' && !scope.isJava && type.kind !== 'reference'
    ? pointerTo(found.of)
    : found;
}

/** A variable as it will be known, and the way to work out its first value. */
export function prepared(
  variable: Variable,
  scope: Scope,
  zeroed: boolean,
): [Omit<Binding, 'index'>, (frame: Cells) => Value | undefined] {
  const { name, value, values, line } = variable;
  const type = typeOf(variable, scope);
  const isReference = variable.type.kind === 'reference';
  // Java's `final` may be given its value later, and `const char *` is no constant pointer.
  const isConstant = variable.isConstant && value !== undefined && (scope.isJava || isNumber(type));
  const constant =
    isConstant && isNumber(type) && value.kind !== 'braces'
      ? convert(scope.check(value), type, scope).constant
      : undefined;
  const binding = { name, type, isReference, isConstant, constant };

  if (isReference)
    return [
      binding,
      referenceTo(scope.check(value ?? wrong('A reference needs a value.', line)), type, scope),
    ];
  if (value || values) return [binding, initialValue(type, variable, scope, line)];
  return [binding, arrayOf(variable.type, scope, zeroed, line)];
}
