import type { Program } from '../events';
import { depthChange, lexemesOf, type Lexeme, type Range } from './lexemes';
import { parse } from './parser';
import type { Syntax } from './syntax';

/** A simple statement, or the head of an `if` or a loop. */
export interface Statement extends Range {
  readonly kind: 'return' | 'test' | 'loop' | 'plain';
  readonly line: number;
  readonly lastLine: number;
  /** Undefined if it has none, or none that can be read. */
  readonly expression: Syntax | undefined;
  /** What a test or a loop governs. */
  readonly body?: Range & { readonly hasElse: boolean };
}

/** Those that can be made out, in order. Whatever else is in the program is passed over. */
export function statementsOf({ source, language }: Program): Statement[] {
  const lexemes = lexemesOf(source, language);
  const isPython = language === 'python';
  const textAt = (index: number): string => lexemes[index]?.text ?? '';
  const columnOf = ({ from }: Lexeme): number => from - source.lastIndexOf('\n', from - 1);
  const startsLine = (index: number): boolean => lexemes[index]?.line !== lexemes[index - 1]?.line;
  const statements: Statement[] = [];

  /** The first index, outside any brackets that open from `start` on, that passes a test. */
  function find(start: number, test: (index: number) => boolean): number {
    let at = start;
    for (let depth = 0, lexeme; (lexeme = lexemes[at]); at++) {
      depth += depthChange(lexeme);
      if (depth < 0 || (depth === 0 && test(at))) break;
    }
    return at;
  }

  function add(
    first: number,
    end: number,
    rest: Pick<Statement, 'kind' | 'expression' | 'body'>,
  ): number {
    const [head, last] = [lexemes[first], lexemes[end - 1]];
    if (head && last)
      statements.push({
        ...rest,
        from: head.from,
        to: last.to,
        line: head.line,
        lastLine: last.line,
      });
    return end;
  }

  const endsBefore = (index: number): boolean =>
    /^[;}\n]?$/.test(textAt(index)) || (language === 'javascript' && startsLine(index));

  /** The index of the first lexeme after the body of the head at `at`. */
  function afterBody(at: number, start: number): number {
    if (textAt(start) === '{') return find(start, () => true) + 1;
    if (!isPython) return find(start, (index) => endsBefore(index + 1)) + 2;
    const column = columnOf(lexemes[at] as Lexeme);
    const isOutside = (lexeme: Lexeme): boolean =>
      lexeme.text !== '\n' && columnOf(lexeme) <= column;
    return find(
      start,
      (index) => textAt(index - 1) === '\n' && isOutside(lexemes[index] as Lexeme),
    );
  }

  function head(at: number): number {
    const closing = find(at + 1, (index) => textAt(index) === (isPython ? ':' : ')'));
    const parsed = parse(lexemes, at + (isPython ? 1 : 2), language);
    let after = afterBody(at, closing + 1);
    if (!isPython && !/^[;}]$/.test(textAt(after - 1))) after--;
    const from = lexemes[closing]?.to ?? source.length;
    return add(at, closing + 1, {
      kind: /for|while/.test(textAt(at)) ? 'loop' : 'test',
      expression: parsed?.end === closing && textAt(at) !== 'for' ? parsed.node : undefined,
      body: {
        from,
        to: lexemes[after - 1]?.to ?? source.length,
        hasElse: /^el(se|if)$/.test(textAt(after)),
      },
    });
  }

  // A statement begins at `start`. Its expression may begin later, after a type.
  for (let at = 0, start = 0; at < lexemes.length;) {
    const text = textAt(at);
    if (startsLine(at) || /^([;{}:]|else)$/.test(textAt(at - 1))) start = at;
    if (/^(if|elif|while|for|switch)$/.test(text) && (!isPython || at === start)) {
      start = at = Math.max(head(at), at + 1);
      continue;
    }
    if (text === 'lambda' && isPython) at = find(at, (index) => textAt(index) === ':');
    const isArrow = text === '=>' || (text === 'lambda' && isPython);
    const returns = isArrow || text === 'return';
    const parsed = parse(lexemes, returns ? at + 1 : at, language);
    const isListed =
      (isArrow || (!returns && parsed?.node.kind === 'assignment')) &&
      textAt(parsed?.end ?? 0) === ',';
    const isWhole =
      parsed && (endsBefore(parsed.end) || isListed || (isArrow && textAt(parsed.end) === ')'));
    if (isWhole && (returns || /^(assignment|call|binary|unary|ternary)$/.test(parsed.node.kind))) {
      const first = isArrow ? at + 1 : returns ? at : start;
      start = at = add(first, parsed.end, {
        kind: returns ? 'return' : 'plain',
        expression: parsed.node,
      });
    } else if (text === 'return') at = add(at, at + 1, { kind: 'return', expression: undefined });
    else at++;
  }
  return statements;
}
