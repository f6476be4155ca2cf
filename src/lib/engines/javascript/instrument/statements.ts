import type { AnyNode } from 'acorn';
import { detail, type Rewriter } from './rewriter';
import { tellStores } from './stores';
import { bodyAround, isFunction, lineOf, type Path } from './syntax';

const STATEMENT = /Statement$|^(Variable|Class)Declaration$/;
/** These do nothing themselves. A `while` has the line of its test. */
const WITHOUT_LINE = /^(Block|Empty|Labeled|Try|While|DoWhile)Statement$/;
const STATEMENT_LIST = /^(Program|BlockStatement|SwitchCase|Export\w+)$/;

/** Also closes the scopes inside this one, so `break` and `throw` need no code of their own. */
export const tellLine = (handle: string | undefined, node: AnyNode): string =>
  detail(`line(${handle}, ${lineOf(node)})`);

function openScope(code: Rewriter, path: Path): string {
  const handle = code.scopes.handleOf(path.at(-1) as AnyNode);
  const outer = code.scopes.handleAt(path.slice(0, -1));
  return handle ? `const ${handle} = ${detail(`open(${outer})`)};` : '';
}

function instrumentHead(code: Rewriter, node: AnyNode, path: Path): void {
  if (node.type === 'ForInStatement' || node.type === 'ForOfStatement') {
    const line = tellLine(code.scopes.handleAt(path.slice(0, -1)), node);
    const stores = tellStores(code, node.left, path, node.body.start);
    code.wrap(node.body, `{$$hooks.site = 0;${line};${openScope(code, path)}${stores};`, '}');
  } else if (node.type === 'CatchClause') {
    const stores = tellStores(code, node.param, path, node.body.start);
    code.wrap(node.body, `{$$hooks.site = 0;${openScope(code, path)}${stores};`, '}');
  } else if (/^(For|While|DoWhile)Statement$/.test(node.type)) {
    for (const part of ['test' in node && node.test, 'update' in node && node.update]) {
      if (part) code.wrap(part, `(${tellLine(code.scopes.handleAt(path), part)}, `, ')');
    }
  }
}

/** Has the program tell its lines, its blocks' scopes, and how its functions end. */
export function instrumentStatements(code: Rewriter, node: AnyNode, path: Path): void {
  const [body, parent] = [bodyAround(path), path.at(-2)];
  if (!body || !parent || 'directive' in node) return;
  instrumentHead(code, node, path);
  const isHead = /^For/.test(parent.type) && 'body' in parent && parent.body !== node;
  if (!STATEMENT.test(node.type) || isHead) return;
  if (node.type === 'BlockStatement') {
    if (!isFunction(parent)) code.text.appendLeft(node.start + 1, openScope(code, path));
    return;
  }

  let before = WITHOUT_LINE.test(node.type)
    ? ''
    : `${tellLine(code.scopes.handleAt(path.slice(0, -1)), node)};`;
  const scope = /^(For|Switch)Statement$/.test(node.type) ? openScope(code, path) : '';
  if (node.type === 'ThrowStatement') {
    code.wrap(node.argument, ` $$hooks.throws(${lineOf(node)}, (`, '))');
  } else if (node.type === 'ReturnStatement') {
    const call = code.scopes.handleOf(body);
    before += `${call}.returnLine = ${lineOf(node)};`;
    if (node.argument) code.wrap(node.argument, ` ${call}.result = (`, ')');
    else before += `${call}.result = void 0;`;
  }
  if (!before) return;

  // Nothing may come between a loop and its labels.
  const holder = path.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement');
  const labelled = path[holder + 1] as AnyNode;
  if (!scope && STATEMENT_LIST.test(path[holder]?.type ?? '')) code.wrap(labelled, `;${before}`);
  else code.wrap(labelled, `{${before}${scope}`, '}');
}
