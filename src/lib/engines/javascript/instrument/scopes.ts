import type { AnyNode, Identifier, Program } from 'acorn';
import { analyze, type Scope, type Variable } from 'eslint-scope';
import { isFunction, lastName, linksOf, type Path } from './syntax';

/** eslint-scope has its own types for the same nodes. */
const asNode = (node: unknown): AnyNode => node as AnyNode;

/** A module or one of its members, and not what a call of one gives. */
function isRequire(node: AnyNode): boolean {
  const calls = linksOf(node).filter((link) => link.type === 'CallExpression');
  return calls.length > 0 && calls.every(({ callee }) => lastName(callee) === 'require');
}

/** The function, class or import that a name always stands for, which makes it no variable to show. */
export function fixedMeaningOf({ defs, references }: Variable): AnyNode | undefined {
  const [definition, another] = defs;
  if (!definition || another || definition.type === 'Parameter') return undefined;
  if (references.some((reference) => reference.isWrite() && !reference.init)) return undefined;
  const node = asNode(definition.node);
  if (node.type !== 'VariableDeclarator') return node.type === 'CatchClause' ? undefined : node;
  const { init } = node;
  const isFixed = init && (isFunction(init) || init.type === 'ClassExpression' || isRequire(init));
  return isFixed ? init : undefined;
}

export const isShown = (variable: Variable): boolean =>
  variable.defs.length > 0 && !fixedMeaningOf(variable);

/** Where the code begins that can name a scope's handle. */
function handleStart(node: AnyNode): number {
  const hasHead = isFunction(node) || /^(ForIn|ForOf|Catch)/.test(node.type);
  return hasHead && 'body' in node ? asNode(node.body).start : node.start;
}

/**
 * Which variable each name means. In the instrumented program, each function and each block with
 * variables keeps a handle in a constant, so a closure finds the very call that it belongs to.
 */
export class Scopes {
  private readonly variables = new Map<unknown, Variable | null>();
  private readonly scopes = new Map<AnyNode, Scope>();
  private readonly handles = new Map<AnyNode, string>();

  constructor(program: Program) {
    const { scopes } = analyze(program as Parameters<typeof analyze>[0], {
      ecmaVersion: 2022,
      sourceType: program.sourceType === 'module' ? 'module' : 'commonjs',
      optimistic: true,
      fallback: 'iteration',
    });
    for (const scope of scopes) {
      for (const { identifier, resolved } of scope.references) {
        this.variables.set(identifier, resolved);
      }
      for (const variable of scope.variables) {
        for (const identifier of variable.identifiers) this.variables.set(identifier, variable);
      }
      const isCall = /^(function|module)$/.test(scope.type);
      const isBlock = /^(block|for|switch|catch)$/.test(scope.type);
      const isInCall = !scope.variableScope.type.startsWith('class');
      if (isCall || (isBlock && isInCall && scope.variables.some(isShown))) {
        this.scopes.set(asNode(scope.block), scope);
        this.handles.set(asNode(scope.block), `$$scope${this.handles.size}`);
      }
    }
  }

  scopeOf(node: AnyNode): Scope | undefined {
    return this.scopes.get(node);
  }

  handleOf(node: AnyNode): string | undefined {
    return this.handles.get(node);
  }

  /** The handle of the innermost scope on the path. */
  handleAt(path: Path): string | undefined {
    return this.handles.get(path.findLast((node) => this.handles.has(node)) as AnyNode);
  }

  /** Undefined for a global. */
  variableOf(name: AnyNode): Variable | undefined {
    return this.variables.get(name) ?? undefined;
  }

  /** The handle to tell of a store to this name, if it is to be told. */
  handleFor(name: Identifier, position: number): string | undefined {
    const variable = this.variableOf(name);
    if (!variable) return '$$hooks.globals';
    const block = asNode(variable.scope.block);
    const isFollowed = this.scopes.get(block) === variable.scope && isShown(variable);
    return isFollowed && position >= handleStart(block) ? this.handles.get(block) : undefined;
  }
}
