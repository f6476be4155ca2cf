import type { AnyNode } from 'acorn';
import type MagicString from 'magic-string';

export const isModule = (source: string): boolean => /^\s*(import\s+[\w{*]|export\s)/m.test(source);

/** There is only one file, so importing is requiring and exporting is nothing. */
export function replaceModuleSyntax(text: MagicString, node: AnyNode): void {
  const replace = (end: number, code: string): unknown =>
    text.update(node.start, end, code + text.original.slice(node.start, end).replace(/[^\n]/g, ''));
  if (node.type === 'ImportDeclaration') {
    const library = `$$require(${node.source.raw})`;
    const bindings = node.specifiers.map((part) => {
      const member =
        part.type === 'ImportSpecifier' && 'name' in part.imported ? `.${part.imported.name}` : '';
      return `const ${part.local.name} = ${library}${member};`;
    });
    replace(node.end, `;${bindings.join('')}`);
  } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
    replace(node.declaration?.start ?? node.end, ';');
  } else if (node.type === 'ImportExpression') {
    replace(node.start + 'import'.length, '(async (name) => $$require(name))');
  }
}
