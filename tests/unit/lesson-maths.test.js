import { expect, test } from 'vitest';
import { KATEX_MACROS } from '$lib/lessons/markdown/katex-macros';
import { compile } from '../support/lessons.js';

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
])('%s is written as its own character', async (tex, code) => {
  expect((await compile(`$${tex}$`)).html).toContain(String.fromCodePoint(code));
});

test('the commands that only KaTeX has can be built', async () => {
  const formulas = Object.keys(KATEX_MACROS).map((name) => `$${name}{a}{b}$`);
  expect((await compile(formulas.join(' '))).html.match(/<math/g)).toHaveLength(formulas.length);
});

test('text in maths stays text', async () => {
  expect((await compile('$\\text{<img src=x>}$')).html).not.toContain('<img');
});

test('a lesson carries only the styles and fonts that its maths needs', async () => {
  expect((await compile('No maths')).css).toBe('');
  expect((await compile('$M(n) = 2^n - 1$')).css).not.toContain('@font-face');
  expect((await compile('$\\binom{n}{k}$')).css).toContain('url(data:font');
});

// The values are those of KaTeX 0.16.
test.each([
  ['\\blue', '#6495ed'],
  ['\\blueA', '#ccfaff'],
  ['\\redD', '#e84d39'],
  ['\\mintC', '#e0e5cc'],
  ['\\grayH', '#3b3e40'],
  ['\\grayI', '#21242c'],
  ['\\kaBlue', '#314453'],
  ['\\kaGreen', '#71b307'],
])('%s keeps its colour', async (command, colour) => {
  expect((await compile(`$${command}{x}$`)).html).toContain(colour);
});

test('every shade of KaTeX’s colours can be built', async () => {
  const names = ['blue', 'teal', 'green', 'gold', 'red', 'maroon', 'purple', 'gray'];
  const formulas = names.flatMap((name) => [...'ABCDE'].map((shade) => `$\\${name}${shade}{x}$`));
  expect(new Set((await compile(formulas.join(' '))).html.match(/#[\da-f]{6}/g)).size).toBe(40);
});

test.each([
  ['\\includegraphics[height=1em, alt=three pegs]{https://example.org/a.png}', '[three pegs]'],
  ['\\includegraphics{pictures/tower_3%20.png}', '[tower_3%20.png]'],
  ['\\url{https://example.org/a_b#c%20~d}', 'a_b#c%20~d'],
  ['\\href{https://example.org/a%20b}{x}', 'x'],
  ['\\htmlData{a=b}{x}', 'x'],
  ['\\newcommand{\\abs}[1]{[#1]}\\abs{x}', '[x]'],
  ['\\textcolor{#ff000080}{x}', 'x'],
  ['\\text{and so on\\dots}', '…'],
  ['\\text{\\copyright\\textregistered}', '©®'],
  ['\\text{a ⊕ \\boxed{b}}', '⊕'],
  ['\\set{}', '{}'],
  ['x^\\colon', 'x:'],
])('%s, which KaTeX took, is still built', async (tex, text) => {
  const { html } = await compile(`$${tex}$`);
  const [maths] = /<math.*<\/math>/.exec(html);
  expect(maths.replace(/<[^>]*>/g, '').normalize('NFKC')).toContain(text.normalize('NFKC'));
  expect(html).not.toContain('<img');
});

test('a command that neither has is still a mistake', async () => {
  await expect(compile('$\\blueZ{x} \\dots$')).rejects.toThrow(/blueZ/);
});
