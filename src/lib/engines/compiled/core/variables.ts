import { referenceTo } from './calls';
import type { Code } from './code';
import { convert } from './conversions';
import { arrayOf } from './expressions';
import { completed, initialValue } from './initial-values';
import { wrong } from './errors';
import type { Binding } from './routine';
import type { Scope } from './scope';
import type { TypeName, Variable } from './syntax';
import { decayed, isNumber, type Type } from './types';
import type { Value } from './values';

export const isInferred = (name: TypeName): boolean =>
  name.kind === 'inferred' || ('to' in name && isInferred(name.to));

function typeOf({ type, value, line }: Variable, scope: Scope): Type {
  if (!isInferred(type)) return completed(scope.resolve(type), value, scope);
  const found = value
    ? scope.check(value).type
    : wrong('This variable needs a value, to tell its type.', line);
  return scope.isJava || type.kind === 'reference' ? found : decayed(found);
}

export function bindingOf(variable: Variable, scope: Scope): Omit<Binding, 'index'> {
  const { name, value } = variable;
  const type = typeOf(variable, scope);
  const isReference = variable.type.kind === 'reference';
  // Java's `final` may be given its value later, and `const char *` is no constant pointer.
  const isConstant = variable.isConstant && value !== undefined && (scope.isJava || isNumber(type));
  const constant =
    isConstant && isNumber(type) && value.kind !== 'braces'
      ? convert(scope.check(value), type, scope).constant
      : undefined;
  return { name, type, isReference, isConstant, constant };
}

export function firstValue(
  variable: Variable,
  type: Type,
  scope: Scope,
  zeroed: boolean,
): Code<Value | undefined> {
  const { value, values, line } = variable;
  if (variable.type.kind === 'reference')
    return referenceTo(
      scope.check(value ?? wrong('A reference needs a value.', line)),
      type,
      scope,
    );
  return value || values
    ? initialValue(type, variable, scope, line)
    : arrayOf(variable.type, scope, zeroed, line);
}
