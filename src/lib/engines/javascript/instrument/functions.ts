import type { AnyNode } from 'acorn';
import type { Definitions } from './definitions';
import { detail, type Rewriter } from './rewriter';
import { isShown } from './scopes';
import { tellLine } from './statements';
import { lineOf, type AnyFunction, type Path } from './syntax';

/** Ends a function's text with where it lies in the source, for `toString` to find. */
export const sourceMark = (from: number, to: number): string => `/*$$${from}-${to}*/`;

/** Gives a body its `var`s, and its functions as they would be outside our `try` block. */
function hoisted(code: Rewriter, node: AnyNode): string {
  const call = code.scopes.handleOf(node);
  let statements = '';
  for (const variable of code.scopes.scopeOf(node)?.variables.filter(isShown) ?? []) {
    const { name, defs } = variable;
    const functions = defs.filter(({ type }) => type === 'FunctionName');
    // In a block, a function may not share its name with another declaration.
    for (const { name: id } of defs.length > 1 ? functions : []) {
      const [[start = 0, end = 0] = [], alias] = [id.range, code.newName()];
      code.text.update(start, end, alias);
      statements += `var ${name} = $$hooks.named(${alias}, '${name}');`;
    }
    const isVar = defs.some(({ type, parent }) => type === 'Variable' && parent.kind === 'var');
    if (isVar || functions.length > 0)
      statements += `${detail(`set(${call}, '${name}', ${name})`)};`;
  }
  const temporaries = code.temporariesOf(node);
  return temporaries.length > 0 ? `var ${temporaries};${statements}` : statements;
}

interface Body {
  /** Expressions for the call's arguments. */
  readonly values: readonly string[];
  readonly lastLine: number;
  readonly isAsync: boolean;
  readonly isAccessor?: boolean;
  /** Whether it may be suspended, or is the main program: neither adds to `$$depth`. */
  readonly isLasting: boolean;
}

/** What goes before and after the statements of a function, or of the program. */
export function guardsOf(
  code: Rewriter,
  node: AnyNode,
  number: number,
  body: Body,
): [string, string] {
  const call = code.scopes.handleOf(node);
  const untraced = body.isAsync ? '{}' : '$$hooks.untraced';
  const enter = `const ${call} = $$traced ? $$hooks.enter(${number}, [${body.values}], ${!!body.isAccessor}) : ${untraced};`;
  // The recorder keeps to the limit only while it is told of calls.
  const deeper = body.isLasting
    ? ''
    : '++$$depth > $$allowed && ($$allowed = $$hooks.deeper($$depth));';
  const back = body.isLasting ? '' : `$$depth--; $$hooks.site = ${call}.site;`;
  const settle = body.isAsync ? `$$settled(${call}.threw, ${call}.result);` : '';
  return [
    `;${enter}${deeper} try {${hoisted(code, node)}`,
    `;$$traced && $$hooks.ends(${call}, ${body.lastLine}) }` +
      ` catch ($$error) { ${call}.threw = true; throw ${call}.result = $$error }` +
      ` finally { ${back}${settle} $$traced && $$hooks.leave(${call}) }`,
  ];
}

/** Has a function tell when it begins and ends. */
export function instrumentFunction(
  code: Rewriter,
  node: AnyFunction,
  path: Path,
  definitions: Definitions,
): void {
  const number = definitions.add(node, path);
  const [owner, parent] = [path.at(-4), path.at(-2)];
  const isMethod =
    parent?.type === 'MethodDefinition' ||
    (parent?.type === 'Property' && (parent.method || parent.kind !== 'init'));
  // It has no `this` until it has called `super`.
  const isDerived =
    isMethod && parent.kind === 'constructor' && owner && 'superClass' in owner && owner.superClass;
  const names = definitions.all[number]?.parameters.map(({ name }) => name) ?? [];
  const [open, close] = guardsOf(code, node, number, {
    values: isDerived ? names.with(0, 'void 0') : names,
    lastLine: lineOf(node, 'end'),
    isAsync: node.async,
    isAccessor: isMethod && /^[gs]et$/.test(parent.kind),
    isLasting: node.async || node.generator,
  });

  const { body } = node;
  const mark = sourceMark(isMethod ? parent.start : node.start, node.end);
  if (body.type === 'BlockStatement') {
    const directive = body.body.findLast((statement) => 'directive' in statement);
    return code.wrap(
      { start: directive?.end ?? body.start + 1, end: body.end - 1 },
      open,
      close + mark,
    );
  }
  const call = code.scopes.handleOf(node);
  const line = `${tellLine(call, body)}; ${call}.returnLine = ${lineOf(body)};`;
  code.wrap(body, `{${open}${line} return ${call}.result = (`, `)${close}${mark}}`);
}
