import type { AnyNode, Program } from 'acorn';
import MagicString from 'magic-string';
import { Scopes } from './scopes';

/** Code that runs a hook only while details are wanted, and costs next to nothing afterwards. */
export const detail = (call: string): string => `$$detailed && $$hooks.${call}`;

/** A program's text, with code being added to it. No line is ever moved. */
export class Rewriter {
  readonly text: MagicString;
  readonly scopes: Scopes;
  private readonly temporaries = new Map<AnyNode, string[]>();
  private names = 0;

  constructor(source: string, program: Program) {
    this.text = new MagicString(source);
    this.scopes = new Scopes(program);
  }

  /** Inner nodes come first, so each wrapping goes outside those before it. */
  wrap({ start, end }: Pick<AnyNode, 'start' | 'end'>, before: string, after = ''): void {
    if (start === end) this.text.appendLeft(start, before + after);
    else this.text.prependRight(start, before).appendLeft(end, after);
  }

  /** Has `actions` follow an expression, which keeps its value. */
  follow(node: AnyNode, parent: AnyNode | undefined, actions: readonly string[]): void {
    if (actions.length === 0) return;
    const isUnused =
      parent?.type === 'ExpressionStatement' ||
      (parent?.type === 'ForStatement' && parent.test !== node);
    if (isUnused) this.wrap(node, '(', `, ${actions})`);
    else this.wrap(node, '($$value = ', `, ${actions}, $$value)`);
  }

  newName(): string {
    return `$$${this.names++}`;
  }

  /** The variables that have to be added to a function. */
  temporariesOf(body: AnyNode): string[] {
    if (!this.temporaries.has(body)) this.temporaries.set(body, []);
    return this.temporaries.get(body) as string[];
  }
}
