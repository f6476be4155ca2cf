import type { AnyNode, Function as FunctionNode, Pattern } from 'acorn';

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === 'Property' ? part.value : part),
      );
    default:
      return [];
  }
}

function statementsOf(node: AnyNode, position: number): readonly (AnyNode | null | undefined)[] {
  if (node.type === 'Program' || node.type === 'BlockStatement') return node.body;
  if (node.type === 'SwitchCase') return node.consequent;
  if (node.type === 'ForStatement') return [node.init];
  const isLoop = node.type === 'ForOfStatement' || node.type === 'ForInStatement';
  return isLoop && position >= node.body.start ? [node.left] : [];
}

/** The current function's variables that are sure to exist at the last of these nested nodes. */
export function variablesAt(ancestors: readonly AnyNode[]): string[] {
  const position = ancestors.at(-1)?.start ?? 0;
  const inside = ancestors.slice(Math.max(0, ancestors.findLastIndex(isFunction)));
  const names = inside.flatMap((node) => {
    if (isFunction(node)) return node.params.flatMap(namesIn);
    return statementsOf(node, position)
      .flatMap((statement) =>
        statement?.type === 'VariableDeclaration' ? statement.declarations : [],
      )
      .filter(({ end, init }) => end <= position && !(init && isFunction(init)))
      .flatMap(({ id }) => namesIn(id));
  });
  return [...new Set(names)];
}

/** Its own name, or that of whatever it is stored in. */
export function nameOf(node: FunctionNode, parent: AnyNode | undefined): string {
  if (node.id) return node.id.name;
  let holder: AnyNode | undefined;
  if (parent?.type === 'VariableDeclarator') holder = parent.id;
  else if (parent?.type === 'AssignmentExpression') holder = parent.left;
  else if (parent && 'key' in parent) holder = parent.key;
  if (holder?.type === 'MemberExpression') holder = holder.property;
  return holder && 'name' in holder ? holder.name : '(anonymous)';
}
