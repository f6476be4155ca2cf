import type { CourseWords } from '$lib/words/course';
import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeHighlight from 'rehype-highlight';
import rehypeKatex from 'rehype-katex';
import rehypeSlug from 'rehype-slug';
import rehypeStringify from 'rehype-stringify';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { VFile } from 'vfile';
import type { Report } from './report';

/** A lesson's text stays text, `List<Integer>` included. Only comments are left out. */
export function keepHtmlAsText(tree: Root, report: Report): void {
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
function makeScrollable(tree: HtmlRoot, { lesson }: CourseWords): void {
  visit(tree, 'element', (node, index, parent) => {
    const isMaths = node.tagName === 'math' && node.properties.display === 'block';
    const label = { pre: lesson.code, table: lesson.table }[node.tagName];
    if (!parent || index === undefined || !(label || isMaths)) return undefined;
    parent.children[index] = {
      type: 'element',
      tagName: 'div',
      properties: { className: ['scrolls'], tabIndex: 0, role: 'group', ariaLabel: label },
      children: [node],
    };
    return SKIP;
  });
}

export function toHtml(tree: Root, words: CourseWords, report: Report): string {
  const processor = unified()
    .use(remarkRehype)
    .use(rehypeSlug)
    // MathML needs no style sheet or fonts.
    .use(rehypeKatex, { output: 'mathml', strict: false })
    .use(rehypeHighlight)
    .use(rehypeStringify);
  const file = new VFile();
  const html = processor.runSync(tree, file);
  for (const { source, line = 1, cause } of file.messages) {
    if (source === 'rehype-katex' && cause instanceof Error) {
      report.error(line, `${cause.message.replace('KaTeX parse error', 'Maths')}. For a plain dollar sign, write \\$.`);
    }
  }
  makeScrollable(html, words);
  return processor.stringify(html);
}
