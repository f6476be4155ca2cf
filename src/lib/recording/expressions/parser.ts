import type { ProgramLanguage } from '../events';
import { lexemesOf, type Lexeme, type Range } from './lexemes';
import { isComparison, precedenceOf, type Syntax } from './syntax';

// One parser reads the expressions that the five languages share, and gives up on any other.

/** A longer expression could not be shown anyway. */
const MAX_LEXEMES = 200;
const ASSIGNS = /^(?:>>>|<<|>>|\*\*|\/\/|[-+*/%&|^:])?=$/;
const KEYWORD = /^(?:return|if|else|elif|for|while|lambda|function|yield|await|case|def)$/;
const NUMBER_TYPE = /^(?:unsigned|int|long|short|char|float|double)$/;

/** Thrown very often, so it is made once. */
const UNREADABLE = new Error('The expression cannot be read');

class Parser {
  private readonly last: number;
  private readonly isPython: boolean;

  constructor(
    private readonly lexemes: readonly Lexeme[],
    public at: number,
    private readonly language: ProgramLanguage,
  ) {
    this.last = at + MAX_LEXEMES;
    this.isPython = language === 'python';
  }

  expression(): Syntax {
    const left = this.ternary();
    if (!ASSIGNS.test(this.peek())) return left;
    if (!/^(name|member|index)$/.test(left.kind)) throw UNREADABLE;
    const operator = this.next().text.replace(/:?=$/, '');
    const right = this.expression();
    return { kind: 'assignment', operator, left, right, ...this.since(left) };
  }

  private peek(ahead = 0): string {
    return this.lexemes[this.at + ahead]?.text ?? '';
  }

  private next(wanted?: string): Lexeme {
    const lexeme = this.lexemes[this.at++];
    if (!lexeme || this.at > this.last || (wanted && lexeme.text !== wanted)) throw UNREADABLE;
    return lexeme;
  }

  private takes(text: string): boolean {
    return this.peek() === text && !!this.next();
  }

  private since({ from }: Range): Range {
    return { from, to: this.lexemes[this.at - 1]?.to ?? from };
  }

  private ternary(): Syntax {
    const first = this.binary(1);
    if (!this.takes(this.isPython ? 'if' : '?')) return first;
    const second = this.expression();
    this.next(this.isPython ? 'else' : ':');
    const no = this.expression();
    const [test, yes] = this.isPython ? [second, first] : [first, second];
    return { kind: 'ternary', test, yes, no, ...this.since(first) };
  }

  private binary(least: number): Syntax {
    for (let left = this.unary(), compared: Syntax | undefined; ;) {
      const pair = `${this.peek()} ${this.peek(1)}`;
      const operator = precedenceOf(pair, this.language) ? pair : this.peek();
      const precedence = precedenceOf(operator, this.language);
      if (precedence < least || /^(not|unary)$/.test(operator)) return left;
      this.at += operator === pair ? 2 : 1;
      const right = this.binary(operator === '**' ? precedence : precedence + 1);
      const node = { kind: 'binary', operator, left, right, ...this.since(left) } as const;
      const chains = this.isPython && isComparison(operator);
      // Python's `a < b < c` is `a < b and b < c`.
      left =
        chains && compared
          ? { ...node, operator: 'and', right: { ...node, left: compared, from: compared.from } }
          : node;
      compared = chains ? right : undefined;
    }
  }

  private unary(): Syntax {
    let words = 0;
    while (this.peek() === '(' && NUMBER_TYPE.test(this.peek(words + 1))) words++;
    const isCast = words > 0 && this.peek(words + 1) === ')' && !this.isPython;
    if (!isCast && !/^([-+!~*&]|\+\+|--|not|new|\.\.\.)$/.test(this.peek())) return this.postfix();
    const first = this.next();
    const type = isCast ? Array.from({ length: words }, () => this.next().text).join(' ') : '';
    const operator = isCast ? `(${type}${this.next().text}` : first.text;
    const operand = this.binary(precedenceOf(operator === 'not' ? 'not' : 'unary', this.language));
    return { kind: 'unary', operator, operand, ...this.since(first) };
  }

  private postfix(): Syntax {
    for (let node = this.primary(); ;) {
      if (/^(\.|\?\.|->|::)$/.test(this.peek())) {
        this.next();
        node = { kind: 'member', object: node, name: this.next().text, ...this.since(node) };
      } else if (this.takes('(')) {
        const items = this.items(')');
        const name = node.kind === 'member' ? node.name : node.kind === 'name' ? node.text : '';
        const object = node.kind === 'member' ? node.object : name ? undefined : node;
        node = { kind: 'call', name, object, items, ...this.since(node) };
      } else if (this.takes('[')) node = this.subscript(node);
      else if (/^(\+\+|--)$/.test(this.peek()))
        node = { kind: 'unary', operator: this.next().text, operand: node, ...this.since(node) };
      else return node;
    }
  }

  private subscript(object: Syntax): Syntax {
    const bounds: (Syntax | undefined)[] = [];
    do bounds.push(/^(:|::|\])$/.test(this.peek()) ? undefined : this.expression());
    while (this.takes(':') || (this.takes('::') && bounds.push(undefined)));
    const [first] = bounds;
    if (first && this.takes(',')) {
      const items = [first, ...this.items(']')];
      const to = items.at(-1)?.to ?? first.to;
      const index = { kind: 'tuple', items, from: first.from, to } as const;
      return { kind: 'index', object, index, ...this.since(object) };
    }
    this.next(']');
    return first && bounds.length === 1
      ? { kind: 'index', object, index: first, ...this.since(object) }
      : { kind: 'slice', object, bounds, ...this.since(object) };
  }

  private items(closing: string): Syntax[] {
    const items: Syntax[] = [];
    while (!this.takes(closing)) {
      items.push(this.expression());
      if (this.peek() !== closing) this.next(',');
    }
    return items;
  }

  private primary(): Syntax {
    const first = this.next();
    const { kind, text, from, to } = first;
    if (text === '[') return { kind: 'list', items: this.items(']'), ...this.since(first) };
    if (text === '(') {
      const items = this.items(')');
      const [inner] = items;
      return inner && items.length === 1 && this.peek(-2) !== ','
        ? { kind: 'group', inner, ...this.since(first) }
        : { kind: 'tuple', items, ...this.since(first) };
    }
    if (text === 'f' && this.lexemes[this.at]?.kind === 'string')
      return { ...this.template(this.next(), /\{([^{}]*)\}/g), from };
    if (text.startsWith('`')) return this.template(first, /\$\{([^{}]*)\}/g);
    if (kind === 'sign' || KEYWORD.test(text)) throw UNREADABLE;
    return { kind, text, from, to };
  }

  /** Its fixed pieces become strings with no range of their own. */
  private template({ text, from, to }: Lexeme, field: RegExp): Syntax {
    const items: Syntax[] = [];
    let end = 1;
    const addFixed = (upTo: number): void => {
      if (upTo > end) items.push({ kind: 'string', text: `"${text.slice(end, upTo)}"`, from, to });
    };
    for (const { 0: whole, 1: code = '', index } of text.matchAll(field)) {
      addFixed(index);
      end = index + whole.length;
      const lexemes = lexemesOf(code, this.language, from + end - 1 - code.length);
      const parsed = parse(lexemes, 0, this.language);
      if (parsed?.end !== lexemes.length) throw UNREADABLE;
      items.push(parsed.node);
    }
    addFixed(text.length - 1);
    return { kind: 'template', items, from, to };
  }
}

/** The expression that begins at a lexeme, and the index of the lexeme after it. */
export function parse(
  lexemes: readonly Lexeme[],
  start: number,
  language: ProgramLanguage,
): { node: Syntax; end: number } | undefined {
  const parser = new Parser(lexemes, start, language);
  try {
    return { node: parser.expression(), end: parser.at };
  } catch (error) {
    if (error === UNREADABLE) return undefined;
    throw error;
  }
}
