import { wrong } from '../core/errors';

import { lineOf } from '../lowering';
import type { Node } from 'web-tree-sitter';

const PACKAGES = {
  'java.util':
    /^(Scanner|StringTokenizer|(Array|Linked)?List|Vector|Stack|Queue|(Array)?Deque|((Linked)?Hash|Tree)?(Map|Set))$/,
  'java.io':
    /^(Buffered(Reader|Writer)|InputStreamReader|OutputStreamWriter|PrintWriter|IOException)$/,
  'java.math': /^BigInteger$/,
};

/** The library's types are always in view here, so it is here that a forgotten import is found. */
export function requireImports(root: Node): void {
  const own = root
    .descendantsOfType(
      ['method', 'class', 'interface', 'enum', 'record'].map((kind) => `${kind}_declaration`),
    )
    .map((node) => node.childForFieldName('name')?.text);

  // A judge's fragment has its imports added for it.
  if (!own.includes('main')) return;
  const imports = root
    .descendantsOfType('import_declaration')
    .map(({ text }) => text.replace(/^import|[\s;]/g, ''));
  for (const node of root.descendantsOfType('type_identifier')) {
    const { text: name, parent } = node;
    const [home] = Object.entries(PACKAGES).find(([, names]) => names.test(name)) ?? [];
    if (!home || own.includes(name) || parent?.type === 'scoped_type_identifier') continue;
    if (!imports.includes(`${home}.*`) && !imports.includes(`${home}.${name}`))
      wrong(
        `“${name}” has not been declared. Add “import ${home}.${name};” at the top.`,
        lineOf(node),
      );
  }
}
