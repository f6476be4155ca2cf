import type { Properties } from 'hast';
import type { Blockquote, RootContent } from 'mdast';

/** A `div` around blocks. Markdown has no such node, so a quotation stands in for it. */
export const box = (hProperties: Properties, children: readonly RootContent[]): Blockquote => ({
  type: 'blockquote',
  children: children as Blockquote['children'],
  data: { hName: 'div', hProperties },
});
