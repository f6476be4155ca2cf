import { readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

/** A page's code blocks, by the heading above them. */
export function examplesIn(page) {
  const examples = {};
  let heading;
  for (const node of unified().use(remarkParse).parse(readFileSync(page)).children) {
    if (node.type === 'heading') heading = node.children[0].value;
    if (node.type === 'code') (examples[heading] ??= []).push(node.value);
  }
  return examples;
}
