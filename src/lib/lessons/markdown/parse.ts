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

/** Slips that Markdown would show as text, and what they mean. */
const SLIPS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^([ \t]*:{2,})[ \t]*([a-z][\w-]*)[ \t]*(?=\{|$)/gim, (colons, name) => colons + name],
  [/(!\[[^\]\n]*\])\(([^<>()"\n]+ [^<>()"\n]*\.\w+)\)/g, (alt, path) => `${alt}(<${path}>)`],
  [/^\[\](?= )/g, () => '[ ]'],
];

/** A paragraph as it was typed, with its code blanked out. */
export const proseOf = (node: Node, text: string): string =>
  sourceOf(node, text).replace(/(`+)[^]*?\1/g, (code) => code.replace(/./g, '`'));

function slipsIn(node: Node, text: string): Edit[] {
  return SLIPS.flatMap(([pattern, mend]) =>
    [...proseOf(node, text).matchAll(pattern)].flatMap((match) => {
      const [typed, ...parts] = match;
      const start = (node.position?.start.offset ?? 0) + match.index;
      const meant = mend(...parts);
      return meant === typed ? [] : [{ start, end: start + typed.length, text: meant }];
    }),
  );
}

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

    if (node.type === 'paragraph') edits.push(...slipsIn(node, text));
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
