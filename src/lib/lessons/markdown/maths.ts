import { exact } from '$lib/ui/numbers';
import type { Element, Root } from 'hast';
import temml from 'temml';
import { SKIP, visit } from 'unist-util-visit';
import { KATEX_MACROS, withoutKatexForms } from './katex-macros';
import { MAX_DEPTH, tooDeep } from './limits';
import type { LessonReport } from './report';

const MAX_FORMULA = 10_000;

const isMaths = ({ tagName, properties: { className } }: Element): boolean =>
  tagName === 'code' && Array.isArray(className) && className.includes('language-math');

function excessIn(tex: string): string | undefined {
  let depth = 0;
  for (const [mark] of tex.matchAll(/\\(?:left|right|begin|end)\b|\\.|[{}]/g)) {
    if (/^(?:\{|\\left|\\begin)$/.test(mark) && ++depth > MAX_DEPTH) return tooDeep('Brackets');
    if (/^(?:\}|\\right|\\end)$/.test(mark)) depth--;
  }
  if (tex.length <= MAX_FORMULA) return undefined;
  return `This formula is over the limit of ${exact(MAX_FORMULA)} characters.`;
}

function rendered(tex: string, displayMode: boolean): string {
  // Temml adds a formula's own definitions to the macros that it is given.
  const render = (text: string): string =>
    temml.renderToString(text, { displayMode, throwOnError: true, macros: { ...KATEX_MACROS } });
  try {
    return render(tex);
  } catch (error) {
    try {
      return render(withoutKatexForms(tex));
    } catch {
      // The mistake is told in the author's own text.
      throw error;
    }
  }
}

function mathMlOf(tex: string, displayMode: boolean): { html: string } | { mistake: string } {
  const excess = excessIn(tex);
  if (excess) return { mistake: excess };
  try {
    return { html: rendered(tex, displayMode) };
  } catch (error) {
    if (error instanceof RangeError) return { mistake: tooDeep('Commands') };
    const cause =
      error instanceof TypeError
        ? `“${tex.trim().slice(0, 60)}” is not complete`
        : (error as Error).message;
    return { mistake: `${cause.replace(/\s+/g, ' ').trim()}. For a plain dollar sign, write \\$.` };
  }
}

/** Temml writes MathML that Chromium can draw too, with the help of its style sheet. */
export function placeMaths(tree: Root, report: LessonReport): void {
  visit(tree, 'element', (node, index, parent) => {
    const isBlock = node.tagName === 'pre';
    const [code] = isBlock ? node.children : [node];
    if (code?.type !== 'element' || !isMaths(code) || !parent || index === undefined) return;
    const tex = code.children.map((child) => (child.type === 'text' ? child.value : '')).join('');
    const maths = mathMlOf(tex, isBlock);
    if ('mistake' in maths) report.error(node.position?.start.line ?? 1, `Maths: ${maths.mistake}`);
    else parent.children[index] = { type: 'raw', value: maths.html };
    return SKIP;
  });
}
