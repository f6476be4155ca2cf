import type { LessonWords } from '../words';
import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeHighlight from 'rehype-highlight';
import rehypeSlug from 'rehype-slug';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { placeMaths } from './maths';
import type { LessonReport } from './report';

/** A lesson's text stays text, `List<Integer>` included. Only comments are left out. */
export function keepHtmlAsText(tree: Root, report: LessonReport): void {
  visit(tree, 'html', (node, index, parent) => {
    if (!parent || index === undefined) return undefined;
    const value = node.value.replace(/<!--[^]*?-->/g, '').trim();
    if (/^<br\s*\/?>$/i.test(value)) {
      parent.children[index] = { type: 'break' };
      return undefined;
    }
    if (/<\/|=["']/.test(value)) report.warn(node, 'HTML is shown as it is typed, and not run.');
    const isBlock = ['root', 'blockquote', 'listItem', 'containerDirective'].includes(parent.type);
    const text = { type: 'text', value } as const;
    parent.children[index] = isBlock && value ? { type: 'paragraph', children: [text] } : text;
    return undefined;
  });
}

/** What may scroll sideways on a phone has to be within the keyboard's reach. */
function makeScrollable(tree: HtmlRoot, { lesson }: LessonWords): void {
  visit(tree, (node, index, parent) => {
    if ((node.type !== 'element' && node.type !== 'raw') || !parent || index === undefined) return;
    const isMaths = node.type === 'raw' && /^<math[^>]* display="block"/.test(node.value);
    const label =
      'tagName' in node ? { pre: lesson.code, table: lesson.table }[node.tagName] : undefined;
    if (!label && !isMaths) return;
    parent.children[index] = {
      type: 'element',
      tagName: 'div',
      properties: { className: ['scrolls'], tabIndex: 0, role: 'group', ariaLabel: label },
      children: [node],
    };
    return SKIP;
  });
}

/** Highlighting takes time that grows with the square of a block's length. */
const MAX_HIGHLIGHTED = 10_000;

function keepLongCodePlain(tree: Root): void {
  visit(tree, 'code', (node) => {
    if (node.value.length > MAX_HIGHLIGHTED && node.lang !== 'math') node.lang = undefined;
  });
}

/** The HTML of each of the lesson's blocks, and of the line ends between them. */
export function toHtml(tree: Root, words: LessonWords, report: LessonReport): string[] {
  const processor = unified()
    .use(remarkRehype)
    .use(rehypeSlug)
    .use(() => (html: HtmlRoot) => placeMaths(html, report))
    .use(rehypeHighlight)
    // The only raw HTML is the maths: remark-rehype lets none of the lesson's own through.
    .use(rehypeStringify, { allowDangerousHtml: true });
  keepLongCodePlain(tree);
  const html = processor.runSync(tree);
  makeScrollable(html, words);
  return html.children.map((block) => processor.stringify({ type: 'root', children: [block] }));
}
