import type { Node, Root } from 'mdast';
import type { TextDirective } from 'mdast-util-directive';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { BLOCK_DIRECTIVES, PHRASE } from './names';

// One tilde means "about" more often than it strikes something out.
const parser = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkMath)
  .use(remarkDirective)
  .freeze();

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const sourceOf = ({ position }: Node, text: string): string =>
  text.slice(position?.start.offset, position?.end.offset);

function escaping({ position }: Node): Edit {
  const start = position?.start.offset ?? 0;
  return { start, end: start, text: '\\' };
}

/** Pandoc's rule: the dollars hug the maths, and no digit follows. So `$5 and $10` is money. */
function isMaths(node: Node, text: string): boolean {
  const source = sourceOf(node, text);
  const after = text.charAt(node.position?.end.offset ?? 0);
  return source.startsWith('$$') || !(/^\$\s|\s\$$/.test(source) || /\d/.test(after));
}

/** As against the `:30` of `10:30`, or the `:n` of `a[1:n]`. */
function isDirective(node: TextDirective, text: string): boolean {
  const name = node.name.toLowerCase();
  const source = sourceOf(node, text);
  if (name === PHRASE) return node.children.length > 0;
  const hasSettings = source.endsWith('}');
  return hasSettings && (BLOCK_DIRECTIVES.includes(name) || /\]\{.*=/s.test(source));
}

const SPACED_DIRECTIVE = /^([ \t]*:{2,})[ \t]*([a-z][\w-]*)[ \t]*(?=\{|$)/gim;

function editsFor(tree: Root, text: string): Edit[] {
  const edits: Edit[] = [];
  visit(tree, (node) => {
    if (!['paragraph', 'heading', 'tableCell'].includes(node.type)) return undefined;
    // What follows a false opening was parsed as its inside, so only the first can be trusted.
    let first: Node | undefined;
    visit(node, (inner) => {
      if (inner.type === 'inlineMath' && !isMaths(inner, text)) first ??= inner;
      if (inner.type === 'textDirective' && !isDirective(inner, text)) edits.push(escaping(inner));
    });
    if (first) edits.push(escaping(first));

    const offset = node.position?.start.offset ?? 0;
    const lines = node.type === 'paragraph' ? sourceOf(node, text).matchAll(SPACED_DIRECTIVE) : [];
    for (const { 0: typed, 1: colons, 2: name, index } of lines) {
      const start = offset + index;
      const tight = `${colons}${name}`;
      if (typed !== tight) edits.push({ start, end: start + typed.length, text: tight });
    }
    return SKIP;
  });
  return edits;
}

/**
 * Parses, mends what was only mistaken for syntax, and parses again. Putting the text back
 * afterwards would lose the Markdown inside it. No edit changes a line's number.
 */
export function parse(text: string): { tree: Root; text: string } {
  const tree = parser.parse(text);
  const edits = editsFor(tree, text).sort((a, b) => b.start - a.start);
  if (edits.length === 0) return { tree, text };
  return parse(
    edits.reduce((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text),
  );
}
