import { wrong } from './errors';
import type { Scope } from './scope';
import { CONSTRUCTOR } from './syntax';
import { isNumber, type ClassType, type Type } from './types';
import type { Cells, Value } from './values';

/** Whether making one has to run any of the program's code. */
export const needsConstructing = (type: ClassType, { symbols }: Scope): boolean =>
  symbols.routines.has(`${type.name}.${CONSTRUCTOR}`);

/** What a variable holds when it is given nothing. Only globals, Java's fields and the like are zeroed. */
export function blankOf(
  type: Type,
  scope: Scope,
  zeroed: boolean,
  line = 0,
): () => Value | undefined {
  const { heap } = scope.symbols.machine;
  if (isNumber(type) && !type.boxed) {
    const zero = !zeroed ? undefined : type.kind === 'integer' && type.bits === 64 ? 0n : 0;
    return () => zero;
  }
  if (scope.isJava || type.kind === 'pointer') return () => (zeroed ? null : undefined);
  if (type.kind === 'array') {
    const [item, length] = [blankOf(type.of, scope, zeroed, line), type.length];
    if (length === undefined || length < 0) return wrong('This array needs a size.', line);
    return () => heap.row(length, item);
  }
  if (type.kind === 'class' && !needsConstructing(type, scope)) {
    const fields = type.fields.map((field) => blankOf(field.type, scope, zeroed, line));
    return () => heap.row(fields.length, (index) => fields[index]?.());
  }
  if (type.kind !== 'class' && type.kind !== 'library')
    return wrong(`Nothing can be of type ${type.kind}.`, line);
  const construct = scope.symbols.initialValue(type, { values: [] }, scope, line);
  const none: Cells = [];
  return () => construct(none);
}
