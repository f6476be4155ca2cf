import type { AnyNode, MemberExpression, PropertyDefinition } from 'acorn';
import { detail, type Rewriter } from './rewriter';
import { bodyAround, lastName, linksOf, targetsIn, type Path } from './syntax';

function isPrivateField(name: string, path: Path): boolean {
  const member = path
    .flatMap((node) => (node.type === 'ClassBody' ? node.body : []))
    .findLast(
      (part) => 'key' in part && part.key.type === 'PrivateIdentifier' && part.key.name === name,
    );
  return member?.type === 'PropertyDefinition';
}

/** Keeps the object and the key as they are worked out, since neither may be worked out twice. */
function tellMember(
  code: Rewriter,
  member: MemberExpression,
  path: Path,
  temporaries: string[],
): string[] {
  function kept(node: AnyNode): string {
    if (node.type === 'Super' || node.type === 'ThisExpression') return 'this';
    const name = code.newName();
    temporaries.push(name);
    code.wrap(node, `(${name} = (`, '))');
    return name;
  }
  // In parentheses, the first part of `a?.b.c` would no longer cut the rest short.
  const isCutShort = linksOf(member.object).some((link) => 'optional' in link && link.optional);
  // Outside strict mode, a store to `arguments` changes a parameter.
  const isArgument = member.object.type === 'Identifier' && member.object.name === 'arguments';
  if (isCutShort || isArgument) return [detail('loseTrack()')];
  const { property } = member;
  const object = kept(member.object);
  if (property.type !== 'PrivateIdentifier') {
    return [
      detail(`stored(${object}, ${member.computed ? kept(property) : `'${lastName(member)}'`})`),
    ];
  }
  const key = `#${property.name}`;
  const hook = detail(`storedPrivate(${object}, '${key}', ${object}.${key})`);
  return isPrivateField(property.name, path) ? [hook] : [];
}

/** Expressions that tell what has been stored to a pattern, to be put at `position`. */
export function tellStores(
  code: Rewriter,
  pattern: AnyNode | null | undefined,
  path: Path,
  position: number,
  temporaries = code.temporariesOf(bodyAround(path) ?? (path[0] as AnyNode)),
): string[] {
  return targetsIn(pattern).flatMap((target) => {
    if (target.type === 'MemberExpression') return tellMember(code, target, path, temporaries);
    const handle = code.scopes.handleFor(target, position);
    return handle ? [detail(`set(${handle}, '${target.name}', ${target.name})`)] : [];
  });
}

function instrumentStore(code: Rewriter, node: AnyNode, target: AnyNode, path: Path): void {
  const body = bodyAround(path);
  const temporaries = body ? code.temporariesOf(body) : [];
  code.follow(node, path.at(-2), tellStores(code, target, path, node.start, temporaries));
  if (!body && temporaries.length > 0) code.wrap(node, `((${temporaries}) => `, ')()');
}

/** Only another field can run straight after a field. */
function instrumentField(code: Rewriter, field: PropertyDefinition): void {
  const { key } = field;
  const hook =
    key.type === 'PrivateIdentifier'
      ? `storedPrivate(this, '#${key.name}', this.#${key.name})`
      : `storedField(this${!field.computed && 'name' in key ? `, '${key.name}'` : ''})`;
  code.wrap(field, '', `;${field.static ? 'static' : ''} #${code.newName()} = ${detail(hook)};`);
}

/** Has the program tell each store to a variable or a member, as soon as it is made. */
export function instrumentStores(code: Rewriter, node: AnyNode, path: Path): void {
  const parent = path.at(-2);
  switch (node.type) {
    case 'AssignmentExpression':
      return instrumentStore(code, node, node.left, path);
    case 'UpdateExpression':
      return instrumentStore(code, node, node.argument, path);
    case 'UnaryExpression': {
      const [target] = node.operator === 'delete' ? targetsIn(node.argument) : [];
      if (target?.type === 'MemberExpression') instrumentStore(code, node, target, path);
      else if (target) code.follow(node, parent, [detail(`stored(globalThis, '${target.name}')`)]);
      return;
    }
    case 'VariableDeclaration':
      if (parent && 'left' in parent && parent.left === node) return;
      for (const declarator of node.declarations) {
        const actions = tellStores(code, declarator.id, path, declarator.start);
        if (actions.length > 0) code.wrap(declarator, '', `, ${code.newName()} = (${actions})`);
      }
      return;
    case 'PropertyDefinition':
      return instrumentField(code, node);
    case 'WithStatement':
      return code.wrap(node.object, `(${detail('loseTrack()')}, `, ')');
    case 'CallExpression':
    case 'NewExpression': {
      const text = node.arguments.at(-1);
      const isCode = /^(eval|Function)$/.test(lastName(node.callee) ?? '');
      if (isCode && text && text.type !== 'SpreadElement')
        code.wrap(text, '$$hooks.evaluates(', ')');
    }
  }
}
