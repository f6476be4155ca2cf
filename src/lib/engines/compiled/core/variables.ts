import { mapped, type Code } from './code';
import { convert, referenceTo } from './conversions';
import { withDeducedArguments } from './deduced-arguments';
import { wrong } from './errors';
import { arrayOf, completed, initialValue, isSizedLate, lateArrayOf } from './initial-values';
import type { Binding } from './routine';
import type { Scope } from './scope';
import { isInferred, type Variable } from './syntax';
import { decayed, isNumber, libraryType, nameOf, type Type } from './types';
import { placeOf, type Value } from './values';

function typeOf({ type, value: given, values, line }: Variable, scope: Scope): Type {
  if (!isInferred(type)) {
    const whole = withDeducedArguments(type, { value: given, values }, scope);
    return completed(scope.resolve(whole), isSizedLate(type, scope) ? undefined : given, scope);
  }
  const value =
    given ?? values?.[0] ?? wrong('This variable needs a value, to tell its type.', line);
  const [first, second] = value.kind === 'braces' ? value.items : [value];
  const { type: found } = scope.check(first ?? value);
  if (second) return libraryType('initializer_list', decayed(found));
  return scope.isJava || type.kind === 'reference' ? found : decayed(found);
}

/** `auto` takes an item of a `vector<bool>` as a proxy, which acts as a reference. */
export const asItemOf = (container: Type, variable: Variable): Variable =>
  variable.type.kind === 'inferred' && nameOf(container) === 'vector<bool>'
    ? { ...variable, type: { kind: 'reference', to: variable.type } }
    : variable;

/** The same, where the variable's own value is such an item. */
export function withProxy(variable: Variable, scope: Scope): Variable {
  const { type, value } = variable;
  const access = value?.kind === 'call' ? value.callee : value;
  const isItem =
    access?.kind === 'index' ||
    (access?.kind === 'member' && /^(at|front|back)$/.test(access.name));
  return scope.isCpp && type.kind === 'inferred' && isItem
    ? asItemOf(scope.check(access.object).type, variable)
    : variable;
}

export function bindingOf(variable: Variable, scope: Scope): Omit<Binding, 'index'> {
  const { name, value } = variable;
  const type = typeOf(variable, scope);
  const isReference = variable.type.kind === 'reference';
  // Java's `final` may be given its value later, and `const char *` is no constant pointer.
  const isConstant = variable.isConstant && value !== undefined && (scope.isJava || isNumber(type));
  const [only] = value?.kind === 'braces' ? value.items : [value];
  const constant =
    isConstant && isNumber(type) && only
      ? convert(scope.check(only), type, scope).constant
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
  if (variable.type.kind === 'reference') {
    const target = scope.check(value ?? values?.[0] ?? wrong('A reference needs a value.', line));
    // A temporary lasts as long as the reference to it.
    return target.fresh ? mapped(target.fresh, placeOf) : referenceTo(target, type, scope);
  }
  if (value?.kind === 'braces' && isSizedLate(variable.type, scope))
    return lateArrayOf(variable.type, value, scope);
  return value || values
    ? initialValue(type, variable, scope, line)
    : arrayOf(variable.type, scope, zeroed, line);
}
