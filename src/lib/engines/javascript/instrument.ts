import type { Definition } from '$lib/recording/events';
import { parse, type AnyNode, type Function as FunctionNode, type Program } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { isFunction, nameOf, namesIn, variablesAt } from './scopes';

/** A place where the program reports: a function's entry, a call, a return or a yield. */
export interface Place {
  readonly name: string;
  readonly line: number;
  readonly variables: readonly string[];
}

export interface Instrumented {
  /** A function of `$hooks`. Every line is where it was, so errors name the right one. */
  readonly code: string;
  readonly places: readonly Place[];
  readonly definitions: readonly Definition[];
}

const LIST_METHODS = ['push', 'pop', 'shift', 'unshift'];

const lineOf = (node: AnyNode, end: 'start' | 'end' = 'start'): number => node.loc?.[end].line ?? 1;

const isModule = (source: string): boolean => /^\s*(import\s+[\w{*]|export\s)/m.test(source);

function calleeName(node: AnyNode): string | undefined {
  if (node.type !== 'CallExpression') return undefined;
  const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return 'name' in callee ? callee.name : undefined;
}

function definitionOf(node: AnyNode & FunctionNode, ancestors: readonly AnyNode[]): Definition {
  const name = nameOf(node, ancestors.at(-2));
  const owner = ancestors.at(-4);
  let recursive = false;
  full(node.body, (inner) => (recursive ||= calleeName(inner) === name));
  return {
    name,
    owner: owner?.type === 'ClassDeclaration' ? owner.id?.name : undefined,
    parameters: node.params.flatMap(namesIn).map((parameter) => ({ name: parameter })),
    line: lineOf(node),
    lastLine: lineOf(node, 'end'),
    recursive,
  };
}

/** There is only one file, so importing is requiring and exporting is nothing. */
function unmodule(program: Program, text: MagicString): void {
  const blank = (start: number, end: number, code = ''): unknown =>
    text.update(start, end, code + text.original.slice(start, end).replace(/[^\n]/g, ''));
  for (const node of program.body) {
    if (node.type === 'ImportDeclaration') {
      const library = `require(${node.source.raw})`;
      const bindings = node.specifiers.map((part) => {
        const member =
          part.type === 'ImportSpecifier' && 'name' in part.imported
            ? `.${part.imported.name}`
            : '';
        return `const ${part.local.name} = ${library}${member};`;
      });
      blank(node.start, node.end, bindings.join(''));
    } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
      blank(node.start, node.declaration?.start ?? node.end);
    }
  }
}

/** @throws SyntaxError, with `loc`. */
export function instrument(source: string): Instrumented {
  const module = isModule(source);
  const program = parse(source, {
    ecmaVersion: 'latest',
    sourceType: module ? 'module' : 'script',
    allowReturnOutsideFunction: true,
    locations: true,
    preserveParens: true,
  });
  const text = new MagicString(source);
  const places: Place[] = [];
  const definitions: Definition[] = [];
  if (source.startsWith('#!')) text.update(0, 2, '//');
  if (module) unmodule(program, text);

  /** The arguments that tell a hook where it is, and how to read the variables there. */
  function place(line: number, variables: readonly string[], name = ''): string {
    return `${places.push({ name, line, variables }) - 1}, () => [${variables}]`;
  }
  // Inner nodes come first, so each wrapping goes outside those before it.
  const wrap = (
    { start, end }: Pick<AnyNode, 'start' | 'end'>,
    before: string,
    after: string,
  ): unknown =>
    start === end
      ? text.appendLeft(start, before + after)
      : text.prependRight(start, before).appendLeft(end, after);
  const guard = (entry: string, line: number): [string, string] => [
    `;const $call = $hooks.enter(${entry}); try {`,
    `;$hooks.ends($call, ${line}) } catch ($error) { $call.threw = true; throw $error } finally { $hooks.leave($call) }`,
  ];

  function instrumentFunction(node: AnyNode & FunctionNode, ancestors: readonly AnyNode[]): void {
    const definition = definitionOf(node, ancestors);
    const { body } = node;
    const parameters = definition.parameters.map(({ name }) => name);
    definitions.push(definition);
    const [open, close] = guard(
      place(definition.line, parameters, definition.name),
      definition.lastLine,
    );
    if (body.type !== 'BlockStatement') {
      wrap(
        body,
        `{${open} return $hooks.result($call, ${place(lineOf(body), parameters)}, `,
        `)${close}}`,
      );
      return;
    }
    const directive = body.body.findLast((statement) => 'directive' in statement);
    wrap({ start: directive?.end ?? body.start + 1, end: body.end - 1 }, open, close);
  }

  fullAncestor(program, (node, _, ancestors) => {
    if (isFunction(node)) return instrumentFunction(node, ancestors);
    const owner = ancestors.findLast((outer) => isFunction(outer) || outer.type === 'ClassBody');
    // Default values and fields are worked out where there is no call of their own yet.
    if (owner && (!isFunction(owner) || node.start < owner.body.start)) return;
    const here = (): string => `$call, ${place(lineOf(node), variablesAt(ancestors))}`;

    if (node.type === 'ReturnStatement') {
      if (node.argument) wrap(node.argument, ` $hooks.result(${here()}, (`, '))');
      else text.appendLeft(node.start + 'return'.length, ` $hooks.result(${here()})`);
    } else if (node.type === 'YieldExpression' && node.argument && !node.delegate) {
      wrap(node.argument, ` $hooks.yields(${here()}, `, ')');
    } else if (
      node.type === 'CallExpression' ||
      node.type === 'NewExpression' ||
      node.type === 'ChainExpression'
    ) {
      // Wrapping one link of `a?.b().c` would stop the chain from being cut short.
      if (
        ancestors
          .slice(0, -1)
          .some(({ type, start }) => type === 'ChainExpression' && start === node.start)
      )
        return;
      const callee = node.type === 'CallExpression' ? node.callee : undefined;
      if (
        callee?.type === 'MemberExpression' &&
        callee.object.type !== 'Super' &&
        LIST_METHODS.includes(calleeName(node) ?? '')
      ) {
        wrap(callee.object, '$hooks.list(', ')');
      }
      wrap(node, `$hooks.then($hooks.at(${here()}), `, ')');
    }
  });

  const strict =
    module || program.body.some((node) => 'directive' in node && node.directive === 'use strict');
  const [open, close] = guard(place(1, []), lineOf(program.body.at(-1) ?? program, 'end'));
  const code = `(${module ? 'async ' : ''}function ($hooks) {${strict ? '"use strict"' : ''}${open}${text.toString()}\n${close}})`;
  return { code, places, definitions };
}
