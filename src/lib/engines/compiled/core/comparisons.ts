import { unsupported } from './errors';
import type { Order } from './keys';
import { isPlain } from './library-calls';
import { operation } from './operation';
import type { Scope } from './scope';
import { callTo } from './syntax';
import { cellTypeOf, isLibrary, parametersOf, type Type } from './types';
import { compare, type Cells, type Pointer, type Value } from './values';

/** A number that stands in for an address, and is the same for two pointers to one object. */
export function addressOf(pointer: Pointer | null, { symbols: { machine } }: Scope): number {
  if (!pointer) return 0;
  const target = pointer.cells[pointer.index];
  return Array.isArray(target)
    ? machine.identityOf(target) * 2 ** 16
    : machine.identityOf(pointer.cells) * 2 ** 16 + pointer.index;
}

const byLess =
  (isLess: (a: Value, b: Value) => Value): Order =>
  (a, b) =>
    isLess(a, b) ? -1 : isLess(b, a) ? 1 : 0;

/** The order that a comparator object gives. */
export function orderBy(comparator: Value | undefined, own: Type, type: Type, scope: Scope): Order {
  const isLess = operation([own, type, type], scope, (callee, ...values) => callTo(callee, values));
  return byLess((a, b) => isLess(comparator, a, b));
}

const holdsText = (type: Type): boolean =>
  isLibrary(type, 'string') || parametersOf(type).some(holdsText);

/** A string's bytes are compared as unsigned, so that é comes after z. */
export const compareBytes: Order = (a, b) => {
  const [first, second] = [a, b] as [number[], number[]];
  const at = first.findIndex((byte, index) => byte !== second[index]);
  return at < 0 || at >= second.length
    ? first.length - second.length
    : ((first[at] as number) & 255) - ((second[at] as number) & 255);
};

/** How C++ compares two values of a type. By `==`, any result but 0 means only that they differ. */
export function orderOf(type: Type, scope: Scope, operator: '<' | '==' = '<'): Order {
  if (isPlain(type) && (operator === '==' || !holdsText(type))) return compare;
  if (isLibrary(type, 'string')) return compareBytes;
  if (type.kind === 'pointer')
    return (a, b) => addressOf(a as Pointer, scope) - addressOf(b as Pointer, scope);
  if (type.kind === 'class') {
    const holds = operation([type, type], scope, (left, right) => ({
      kind: 'binary',
      operator,
      left,
      right,
      line: 0,
    }));
    return operator === '<' ? byLess(holds) : (a, b) => Number(!holds(a, b));
  }
  const orders: Order[] = [];
  return (a, b) => {
    const [first, second] = [a, b] as [Cells, Cells];
    if (!Array.isArray(first)) unsupported('comparing values of this type');
    for (let index = 0; index < Math.min(first.length, second.length); index++) {
      const order = (orders[index] ??= orderOf(cellTypeOf(type, index), scope, operator))(
        first[index] as Value,
        second[index] as Value,
      );
      if (order !== 0) return order;
    }
    return first.length - second.length;
  };
}
