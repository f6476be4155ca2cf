import type { Node, Root } from 'mdast';
import type { TextDirective } from 'mdast-util-directive';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { excessInTree } from './limits';
import { remarkMoney } from './money';
import { BLOCK_DIRECTIVES, PHRASE } from './names';
import type { Note } from './report';

// One tilde means "about" more often than it strikes something out.
const parser = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkMath)
  .use(remarkMoney)
  .use(remarkDirective)
  .freeze();

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const sourceOf = ({ position }: Node, text: string): string =>
  text.slice(position?.start.offset, position?.end.offset);

/** A container that lacks its closing colons takes in the rest of the lesson. */
export const isEnded = (container: Node, text: string): boolean =>
  /\n[\s>]*:{3,}\s*$/.test(sourceOf(container, text));

function escaping({ position }: Node): Edit {
  const start = position?.start.offset ?? 0;
  return { start, end: start, text: '\\' };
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
    visit(node, 'textDirective', (inner) => {
      if (!isDirective(inner, text)) edits.push(escaping(inner));
    });
    if (node.type === 'paragraph') edits.push(...slipsIn(node, text));
    return SKIP;
  });
  return edits;
}

/** An edit inside another is left for the next round. */
function edited(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/**
 * Parses, mends what was only mistaken for syntax, and parses again. Putting the text back
 * afterwards would lose the Markdown inside it. No edit changes a line's number.
 */
export function parse(text: string): { tree: Root; text: string } | Note {
  const tree = parser.parse(text);
  const excess = excessInTree(tree);
  if (excess) return excess;
  const edits = editsFor(tree, text);
  return edits.length === 0 ? { tree, text } : parse(edited(text, edits));
}
