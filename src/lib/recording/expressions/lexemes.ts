import type { ProgramLanguage } from '../events';
import { tokensOf } from '../tokens';

/** Offsets in a program's source. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Lexeme extends Range {
  readonly kind: 'name' | 'number' | 'string' | 'sign';
  readonly text: string;
  readonly line: number;
}

const LEXEME =
  /(?<number>\.?\d(?:[eE][-+]\d|[\w.])*)|(?<name>[\p{L}_$][\p{L}\d_$]*)|\\\r?\n|\n|[=!]==|=>|->|::|:=|\?\?|\?\.(?!\d)|\+\+|--|&&|\|\||(?:>>>|<<|>>|\*\*|\/\/|[-+*/%&|^<>=!])=?|\S/gu;

export const depthChange = ({ text }: Lexeme): number =>
  /^[([{]$/.test(text) ? 1 : /^[)\]}]$/.test(text) ? -1 : 0;

/** Without comments. The end of a line is a lexeme only where it ends a statement of Python. */
export function lexemesOf(source: string, language: ProgramLanguage, offset = 0): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let [line, depth, isDirective] = [1, 0, false];
  function add(kind: Lexeme['kind'], text: string, from: number): void {
    const lexeme = { kind, text, from, to: from + text.length, line };
    if (!isDirective) lexemes.push(lexeme);
    depth += depthChange(lexeme);
  }
  for (const { kind, text } of tokensOf(source, language)) {
    if (kind === 'code') {
      for (const { 0: word, index, groups } of text.matchAll(LEXEME)) {
        if (word === '#' && language.startsWith('c')) isDirective = true;
        if (!word.endsWith('\n') || (word === '\n' && language === 'python' && depth === 0))
          add(groups?.number ? 'number' : groups?.name ? 'name' : 'sign', word, offset + index);
        if (word.endsWith('\n')) line++;
        if (word === '\n') isDirective = false;
      }
    } else {
      if (kind !== 'comment') add('string', text, offset);
      line += text.split('\n').length - 1;
    }
    offset += text.length;
  }
  return lexemes;
}
