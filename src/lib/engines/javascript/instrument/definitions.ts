import type { Definition } from '$lib/recording/events';
import type { AnyNode, Program } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import { fixedMeaningOf, type Scopes } from './scopes';
import {
  isFunction,
  lastName,
  lineOf,
  ownerOfThis,
  targetsIn,
  withoutParentheses,
  type AnyFunction,
  type Path,
} from './syntax';

/** Through these a function can read what no variable leads to. */
const HIDDEN_STATE = /^(arguments|eval|globalThis|global|process|module|exports)$/;

/** Its own name, or that of whatever it is stored in. */
function nameOf(node: AnyFunction, parent: AnyNode | undefined): string {
  let holder: AnyNode | undefined;
  if (parent?.type === 'VariableDeclarator') holder = parent.id;
  else if (parent?.type === 'AssignmentExpression') holder = parent.left;
  else if (parent && 'key' in parent) holder = parent.key;
  return node.id?.name ?? lastName(holder) ?? '(anonymous)';
}

function calls(node: AnyFunction, name: string): boolean {
  let found = false;
  full(
    node.body,
    (part) => (found ||= part.type === 'CallExpression' && lastName(part.callee) === name),
  );
  return found;
}

const isPlainParameter = (node: AnyNode): boolean =>
  (node.type === 'AssignmentPattern' ? node.left : node).type === 'Identifier';

/** Says what can be known of a program's functions without running them. */
export class Definitions {
  readonly all: Definition[];
  private readonly usersOfThis = new Set<AnyNode | undefined>();
  private readonly getters = new Set<string | undefined>();

  constructor(
    program: Program,
    private readonly scopes: Scopes,
  ) {
    const lastLine = lineOf(program.body.at(-1) ?? program, 'end');
    this.all = [{ name: '', parameters: [], line: 1, lastLine, recursive: false }];
    fullAncestor(program, (node, _, path) => {
      if (node.type === 'ThisExpression') this.usersOfThis.add(ownerOfThis(path));
      if ('key' in node && 'kind' in node && node.kind === 'get')
        this.getters.add(lastName(node.key));
    });
  }

  /** Returns its number. */
  add(node: AnyFunction, path: Path): number {
    const [owner, , parent] = [path.at(-4), path.at(-3), path.at(-2)];
    const name = nameOf(node, parent);
    const isStatic = parent !== undefined && 'static' in parent && parent.static;
    const hasThis =
      !isStatic && (parent?.type === 'MethodDefinition' || this.usersOfThis.has(node));
    const names = node.params.flatMap(targetsIn).map((target) => lastName(target) ?? '');
    const definition: Definition = {
      name,
      owner: owner?.type === 'ClassDeclaration' ? owner.id?.name : undefined,
      isStatic: isStatic || undefined,
      parameters: (hasThis ? ['this', ...names] : names).map((parameter) => ({ name: parameter })),
      byName: !node.params.every(isPlainParameter) || undefined,
      line: lineOf(node),
      lastLine: lineOf(node, 'end'),
      recursive: calls(node, name),
      uses: this.usesOf(node, isStatic),
    };
    return this.all.push(definition) - 1;
  }

  private usesOf(node: AnyFunction, isStatic: boolean): string[] | undefined {
    const outer = this.scopes.scopeOf(node)?.through ?? [];
    const names = new Set(outer.map(({ identifier }) => identifier.name));
    let isHidden = false;
    fullAncestor(node, (part, _, path) => {
      const parent = path.at(-2);
      const isCalled = parent !== undefined && 'callee' in parent && parent.callee === part;
      if (part.type === 'ThisExpression' && !ownerOfThis(path)) names.add('this');
      if (part.type === 'Identifier') {
        const meaning = this.meaningOf(part);
        if (meaning && isFunction(meaning) && meaning.id) names.add(meaning.id.name);
        // A function that is held in a variable could be any.
        const isUnknown = isCalled && !meaning && this.scopes.variableOf(part) !== undefined;
        isHidden ||= isUnknown || HIDDEN_STATE.test(part.name);
      } else if (part.type === 'MemberExpression') {
        const [object, name] = [withoutParentheses(part.object), lastName(part) ?? ''];
        const isOfFunction = object.type === 'ThisExpression' ? isStatic : !!this.meaningOf(object);
        if (isCalled || this.getters.has(name)) names.add(name);
        isHidden ||= isCalled ? part.computed : isOfFunction || name === 'constructor';
      }
    });
    return isHidden ? undefined : [...names].sort();
  }

  private meaningOf(node: AnyNode): AnyNode | undefined {
    const variable = this.scopes.variableOf(node);
    return variable && fixedMeaningOf(variable);
  }
}
