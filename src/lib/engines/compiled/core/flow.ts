import type { Expression, Statement, Variable } from './syntax';

/** Whether any part of a piece of syntax passes a test. */
export function contains(node: unknown, test: (part: Statement | Expression) => boolean): boolean {
  if (typeof node !== 'object' || node === null) return false;
  if ('line' in node && 'kind' in node && test(node as Statement)) return true;
  return (
    !('kind' in node && /^(literal|checked|resolved)$/.test(`${node.kind}`)) &&
    Object.values(node).some((part) => contains(part, test))
  );
}

/** Whether a run may get past the end of a statement. In doubt it says no, so that nothing right is refused. */
export function mayComplete(statement: Statement): boolean {
  switch (statement.kind) {
    case 'return':
    case 'try':
    case 'goto':
      return false;
    case 'expression':
      return statement.value.kind !== 'throw';
    case 'block':
      return statement.body.every(mayComplete);
    case 'if':
      return !statement.no || mayComplete(statement.yes) || mayComplete(statement.no);
    case 'loop':
      return !!statement.test && statement.test.kind !== 'literal' && !statement.testsLast;
    case 'switch':
      return !statement.cases.some(({ labels }) => labels.includes(undefined));
    default:
      return true;
  }
}

/** Every plain name that a piece of syntax mentions. */
export function namesIn(node: unknown): Set<string> {
  const names = new Set<string>();
  contains(
    node,
    (part) => ('name' in part && /^named?$/.test(part.kind) && names.add(`${part.name}`), false),
  );
  return names;
}

/** Whether it cannot change, and has nothing in its value that needs the program to run. */
export const mayBeConstant = ({ isConstant, value }: Variable): boolean =>
  !!isConstant &&
  !contains(
    value,
    ({ kind }) => !/^(literal|named?|unary|binary|sizeof|conditional|cast)$/.test(kind),
  );
