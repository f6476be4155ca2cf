import type { AnyNode, Function as FunctionNode, Identifier, MemberExpression } from 'acorn';

export type AnyFunction = AnyNode & FunctionNode;

/** A node and those around it, outermost first. */
export type Path = readonly AnyNode[];

export const isFunction = (node: AnyNode): node is AnyFunction =>
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);

export const lineOf = (node: AnyNode, end: 'start' | 'end' = 'start'): number =>
  node.loc?.[end].line ?? 1;

export const withoutParentheses = (node: AnyNode): AnyNode =>
  node.type === 'ParenthesizedExpression' ? withoutParentheses(node.expression) : node;

/** The variables and members that a pattern stores to. */
export function targetsIn(pattern: AnyNode | null | undefined): (Identifier | MemberExpression)[] {
  switch (pattern?.type) {
    case 'Identifier':
    case 'MemberExpression':
      return [pattern];
    case 'ParenthesizedExpression':
    case 'ChainExpression':
      return targetsIn(pattern.expression);
    case 'AssignmentPattern':
      return targetsIn(pattern.left);
    case 'RestElement':
      return targetsIn(pattern.argument);
    case 'Property':
      return targetsIn(pattern.value);
    case 'ArrayPattern':
      return pattern.elements.flatMap(targetsIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap(targetsIn);
    case 'VariableDeclaration':
      return pattern.declarations.flatMap(({ id }) => targetsIn(id));
    default:
      return [];
  }
}

/** `f` for both `f` and `a.b.f`. */
export function lastName(node: AnyNode | undefined): string | undefined {
  const last = node?.type === 'MemberExpression' ? node.property : node;
  return last && 'name' in last ? last.name : undefined;
}

/** The links of `a.b().c`, from the whole of it down to `a`. */
export function linksOf(node: AnyNode): AnyNode[] {
  if (node.type === 'MemberExpression') return [node, ...linksOf(node.object)];
  return node.type === 'CallExpression' ? [node, ...linksOf(node.callee)] : [node];
}

/**
 * The function, or the program, in whose body the path ends. Default values, fields and static
 * blocks have none: they are worked out where there is no call of their own.
 */
export function bodyAround(path: Path): AnyNode | undefined {
  for (let index = path.length - 2; index > 0; index--) {
    const [outer, inner] = [path[index] as AnyNode, path[index + 1]];
    if (isFunction(outer)) return inner === outer.body ? outer : undefined;
    if (outer.type === 'StaticBlock') return undefined;
    if (outer.type === 'PropertyDefinition' && inner === outer.value) return undefined;
  }
  return path[0];
}

/** The function or the field that gives `this` its meaning at the end of the path. */
export const ownerOfThis = (path: Path): AnyNode | undefined =>
  path.findLast(({ type }) => /^(Function|PropertyDefinition|StaticBlock)/.test(type));
