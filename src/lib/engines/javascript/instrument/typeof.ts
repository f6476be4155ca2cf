import type { AnyNode } from 'acorn';
import { LACKING_GLOBALS } from '../lacking-globals';
import type { Rewriter } from './rewriter';

const LACKING = new Set(LACKING_GLOBALS.split(/\s+/));

/** `typeof fetch` only asks whether it is there, so it must not reach the getter that refuses it. */
export function instrumentTypeof(code: Rewriter, node: AnyNode): void {
  if (node.type !== 'UnaryExpression' || node.operator !== 'typeof') return;
  const { argument } = node;
  if (argument.type !== 'Identifier' || !LACKING.has(argument.name)) return;
  if (code.scopes.variableOf(argument)) return;
  code.wrap(argument, "Reflect.getOwnPropertyDescriptor(globalThis, '", "')?.value");
}
