import type { AnyNode } from 'acorn';
import { detail, type Rewriter } from './rewriter';
import { bodyAround, isFunction, lineOf, linksOf, ownerOfThis, type Path } from './syntax';

/** A calling expression. */
export type Site = readonly [line: number, from: number, to: number];

/** Wrapping one link of `a?.b().c` would stop it from being cut short, so a chain is one site. */
function isSite(path: Path, index: number): boolean {
  const node = path[index] as AnyNode;
  if (node.type === 'ChainExpression') return node.expression.type === 'CallExpression';
  if (!/^(Call|New|TaggedTemplate)Expression$/.test(node.type)) return false;
  const chain = path.slice(0, index).findLast((outer) => outer.type === 'ChainExpression');
  const isLink = chain !== undefined && linksOf(chain.expression).includes(node);
  return !isLink || !linksOf(node).some((link) => 'optional' in link && link.optional);
}

/** A generator's body starts only once it is asked for an item, so its site has to last till then. */
function isIterated(path: Path): boolean {
  const [outer, parent] = [path.at(-3), path.at(-2)];
  if (parent?.type === 'SpreadElement') return outer?.type === 'ArrayExpression';
  return parent?.type === 'YieldExpression' ? parent.delegate : parent?.type === 'ForOfStatement';
}

/** Keeps `$$hooks.site` at the number of the innermost call being worked out, or at 0. */
export class CallSites {
  readonly all: (Site | null)[] = [null];
  private readonly numbers = new Map<AnyNode, number>();

  constructor(private readonly code: Rewriter) {}

  instrument(node: AnyNode, path: Path): void {
    const { code } = this;
    const [body, parent] = [bodyAround(path), path.at(-2)];
    const restore = (): string => `$$hooks.site = ${this.numberAround(path)}`;
    if (node.type === 'YieldExpression' && node.argument && !node.delegate) {
      const call = code.scopes.handleOf(body as AnyNode);
      code.wrap(node.argument, ` $$hooks.yields(${call}, ${lineOf(node)}, `, ')');
    }
    if (node.type === 'YieldExpression' || node.type === 'AwaitExpression') {
      // Other calls have run meanwhile. A bare `yield` must not take what follows for its value.
      code.wrap(node, '(', ')');
      return code.follow(node, parent, [restore()]);
    }
    if (
      node.type === 'ArrayExpression' &&
      node.elements.some((item) => item?.type === 'SpreadElement') &&
      body
    ) {
      return code.follow(node, parent, [restore()]);
    }
    if (!isSite(path, path.length - 1)) return;

    const actions = [];
    if (!body) actions.push('$$hooks.site = $$site');
    else if (!isIterated(path)) actions.push(restore());
    if (node.type === 'CallExpression' && node.callee.type === 'Super') {
      const call = code.scopes.handleOf(ownerOfThis(path) as AnyNode);
      actions.push(detail(`set(${call}, 'this', this)`));
    }
    code.follow(node, parent, actions);
    code.wrap(node, `($$hooks.site = ${this.numberOf(node)}, `, ')');
    // A default value or a field is worked out between another call's site and its start.
    if (!body) code.wrap(node, '((($$site) => ', ')($$hooks.site))');
  }

  private numberOf(node: AnyNode): number {
    if (!this.numbers.has(node)) {
      this.numbers.set(node, this.all.push([lineOf(node), node.start, node.end]) - 1);
    }
    return this.numbers.get(node) as number;
  }

  private numberAround(path: Path): number {
    for (let index = path.length - 2; index > 0 && !isFunction(path[index] as AnyNode); index--) {
      if (isSite(path, index)) return this.numberOf(path[index] as AnyNode);
    }
    return 0;
  }
}
