import { expect, test } from 'vitest';
import { compileLesson } from '$lib/lessons/markdown/compile';
import { KATEX_MACROS } from '$lib/lessons/markdown/katex-macros';

const compile = (source) => compileLesson(Buffer.from(source), 'my.md');

// Chromium ignores mathvariant, so the letter itself has to be Unicode's for that alphabet.
test.each([
  ['\\mathbb{N}', 0x2115],
  ['\\mathcal{O}', 0x1d4aa],
  ['\\mathbf{x}', 0x1d431],
  ['\\mathfrak{g}', 0x1d524],
  ['\\mathsf{A}', 0x1d5a0],
  ['\\mathtt{A}', 0x1d670],
  ['\\boldsymbol{x}', 0x1d499],
  ['\\textbf{a}', 0x1d41a],
])('%s is written as its own character', (tex, code) => {
  expect(compile(`$${tex}$`).html).toContain(String.fromCodePoint(code));
});

test('the commands that only KaTeX has can be built', () => {
  const formulas = Object.keys(KATEX_MACROS).map((name) => `$${name}{a}{b}$`);
  expect(compile(formulas.join(' ')).html.match(/<math/g)).toHaveLength(formulas.length);
});

test('text in maths stays text', () => {
  expect(compile('$\\text{<img src=x>}$').html).not.toContain('<img');
});

test('a lesson carries only the styles and fonts that its maths needs', () => {
  expect(compile('No maths').css).toBe('');
  expect(compile('$M(n) = 2^n - 1$').css).not.toContain('@font-face');
  expect(compile('$\\binom{n}{k}$').css).toContain('url(data:font');
});
