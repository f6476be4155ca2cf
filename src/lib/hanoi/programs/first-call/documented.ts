import { maskedSource, tokensOf } from '$lib/recording/tokens';
import type { Program } from '$lib/recording/events';
import { itemsIn } from '$lib/recording/spans';
import { argumentListsIn, callPattern, namePattern, type FunctionText } from './functions';

// The calls that a program's author has written down in its docstrings and comments.

/** A prompt with its continuation lines, and then what it prints. */
const DOCTEST = /^([ \t]*(?:#[ \t]*)?)>>> (.*(?:\n\1\.\.\. .*)*)(?:\n\1(?![ \t]*>>>)(.*))?/gm;
const EXAMPLE_MARK = /@example|\be\.?g\b|\bexamples?\b|\busage\b|>>>|例/i;
const LITERAL_WORDS = /\b(true|false|none|null|\d[\w.]*|\w+\s*[:=](?!=))/gi;

export interface Doctest {
  /** The statements before the call, which may build its arguments. */
  readonly setUp: readonly string[];
  readonly statement: string;
  /** Whether Python's prompt would show its value. */
  readonly isShown: boolean;
}

/** Each docstring, and each run of comments. */
function notesIn({ source, language }: Program): string[] {
  const notes = tokensOf(source, language).map(({ kind, text }) => {
    const isNote = kind === 'comment' || (language === 'python' && /^("""|''')/.test(text));
    return isNote || text.trim() === '' ? text.replace(/^("""|''')|("""|''')$/g, '\0') : '\0';
  });
  return notes.join('').split('\0');
}

const withoutComments = (statement: string): string =>
  tokensOf(statement, 'python')
    .flatMap(({ kind, text }) => (kind === 'comment' ? [] : text))
    .join('')
    .trim();

/** The first of its doctests that calls it and is not meant to fail. */
export function doctestOf({ definition }: FunctionText, program: Program): Doctest | undefined {
  if (program.language !== 'python') return undefined;
  const { name, owner = name } = definition;
  const importsItself = new RegExp(String.raw`^from .* import .*${namePattern(owner)}`, 'u');
  for (const note of notesIn(program)) {
    const setUp: string[] = [];
    for (const [, , typed = '', printed = ''] of note.matchAll(DOCTEST)) {
      const statement = withoutComments(typed.replace(/\n[ \t#]*\.\.\. /g, '\n'));
      if (printed.startsWith('Traceback') || importsItself.test(statement)) continue;
      const code = maskedSource(statement, 'python');
      if (callPattern(name).test(code)) {
        const isStatement = /^(print|for|if|while|with|try|assert)\b|^[^(]*[^=!<>(]=(?!=)|;/;
        return { setUp, statement, isShown: !isStatement.test(code) };
      }
      setUp.push(statement);
    }
  }
  return undefined;
}

/** The arguments of each call after "e.g." or the like. `f(n - 1)` describes a call, and is none. */
export function examplesOf({ definition, parameters }: FunctionText, program: Program): string[][] {
  const { name } = definition;
  const lines = notesIn(program).flatMap((note) => {
    const mark = note.search(EXAMPLE_MARK);
    return mark < 0 ? [] : note.slice(mark).split('\n');
  });
  return lines.flatMap((line) => {
    // Masking starts at the name, since an apostrophe in the prose would open a string.
    const call = line.slice(Math.max(line.search(callPattern(name)), 0));
    const code = maskedSource(call, program.language);
    const [list] = argumentListsIn(code, name);
    if (!list || code[list.to] !== ')') return [];
    const isLiteral = /^[\s"'()[\]{},+-]*$/.test(list.text.replace(LITERAL_WORDS, ''));
    const values = itemsIn(list).map(({ from, to }) => call.slice(from, to).trim());
    const fits =
      values.length >= parameters.length && values.length <= definition.parameters.length;
    return isLiteral && fits ? [values] : [];
  });
}
