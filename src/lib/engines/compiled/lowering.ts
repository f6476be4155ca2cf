import type { Node } from 'web-tree-sitter';
import { unsupported, wrong } from './core/errors';
import type {
  Expression,
  ExpressionForm,
  SourceRange,
  Statement,
  StatementForm,
} from './core/syntax';

// What the two front ends share: tree-sitter's grammars for C++ and Java name much alike.

export const lineOf = (node: Node): number => node.startPosition.row + 1;

export const partsOf = (node: Node | null): Node[] =>
  (node?.namedChildren ?? []).filter(({ type }) => !type.endsWith('comment'));

export const fieldOf = (node: Node, name: string): Node =>
  node.childForFieldName(name) ?? unsupported(describe(node), lineOf(node));

/** Where the grammar's own name for a construct would not help a learner. */
const CONSTRUCTS: Readonly<Record<string, string>> = {
  labeled_statement: 'a label that is not directly in a block',
  parameter_pack_expansion: 'this use of a template’s …',
  variadic_parameter_declaration: 'this use of a template’s …',
};

function describe({ type }: Node): string {
  const words = type.replace(/_(declaration|definition|specifier)$/, '').replaceAll('_', ' ');
  return CONSTRUCTS[type] ?? `${/^[aeio]/.test(words) ? 'an' : 'a'} ${words}`;
}

export const refuse = (node: Node): never => unsupported(describe(node), lineOf(node));

/** Comments and quoted text, where any character is welcome. */
const QUOTED = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const PASTED = [
  [/[“”‘’„]/, 'a typographic quote. Type a straight one'],
  [
    /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/,
    'a non-breaking or other special space, as pasted from a web page. Type a plain one',
  ],
  [/[\uff01-\uff5e、。]/, 'full-width punctuation. Type it with the input method off'],
  [/[–—−]/, 'a dash in place of a minus sign. Type a plain one'],
] as const;

/** Text from a blog or a word processor looks right, and a compiler's message about it says little. */
export function refusePastedCharacters(source: string): void {
  const lines = source.replace(QUOTED, (text) => text.replace(/./g, '_')).split('\n');
  lines.forEach((text, index) => {
    for (const [pattern, what] of PASTED) {
      const [found] = pattern.exec(text) ?? [];
      if (found) wrong(`This line has ${what} in place of “${found}”.`, index + 1);
    }
  });
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  e: '\x1b',
  s: ' ',
  '\n': '',
};

/** `encode` says what a `\u` escape is to stand for. */
export const unescaped = (text: string, encode: (character: string) => string): string =>
  text.replace(
    /\\(?:([0-7]{1,3})|x([\da-f]+)|u([\da-f]{4})|([^]))/gi,
    (_, octal, hex, code, other: string) => {
      if (code) return encode(String.fromCharCode(parseInt(code, 16)));
      return other
        ? (ESCAPES[other] ?? other)
        : String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex, 16));
    },
  );

/** The variable that a lambda is given to names it. */
export function lambdaNameOf({ parent }: Node): string {
  const target =
    parent?.childForFieldName('declarator') ??
    parent?.childForFieldName('name') ??
    parent?.childForFieldName('left');
  return target?.type === 'identifier' && /declarator$|^assignment/.test(parent?.type ?? '')
    ? target.text
    : 'lambda';
}

/** Syntax that the program has not written is put on line 0, and so is not recorded. */
export function unrecorded<T>(syntax: T): T {
  if (typeof syntax !== 'object' || syntax === null) return syntax;
  if ('line' in syntax)
    Object.assign(syntax, { line: 0, range: undefined }, 'lastLine' in syntax && { lastLine: 0 });
  if (!('kind' in syntax && syntax.kind === 'literal')) Object.values(syntax).forEach(unrecorded);
  return syntax;
}

export abstract class Lowering {
  protected abstract ownExpression(node: Node): ExpressionForm;
  protected abstract ownStatement(node: Node): StatementForm;

  expression(node: Node): Expression {
    const form = this.expressionForm(node);
    if (!/^(call|construct|new)$/.test(form.kind)) return { line: lineOf(node), ...form };
    let call = node;
    while (/^(parenthesized_expression|condition_clause)$/.test(call.type))
      call = partsOf(call).at(-1) ?? refuse(call);
    return { line: lineOf(node), range: this.rangeOf(call.startIndex, call.endIndex), ...form };
  }

  /** Where a stretch of the parsed text lies in the program, if it does. */
  protected rangeOf(from: number, to: number): SourceRange | undefined {
    return [from, to];
  }

  statement(node: Node): Statement {
    return { line: lineOf(node), ...this.statementForm(node) };
  }

  /** What one statement of a block becomes. */
  protected statements(node: Node): Statement[] {
    return [this.statement(node)];
  }

  /** Here a front end may add to the end of every turn. */
  protected loopBody(loop: Node): Statement {
    return this.statement(fieldOf(loop, 'body'));
  }

  expressions(list: Node | null): Expression[] {
    return partsOf(list).map((node) => this.expression(node));
  }

  protected part(node: Node, name: string): Expression {
    return this.expression(fieldOf(node, name));
  }

  protected optional(node: Node | null | undefined): Expression | undefined {
    return node ? this.expression(node) : undefined;
  }

  protected operatorOf(node: Node): string {
    return fieldOf(node, 'operator').text;
  }

  /** The grammar takes `!a[i]++` for `(!a[i])++`. */
  private changedAfter(node: Node, operator: string): Expression {
    const whole = this.expression(node);
    return /^(unary|pointer|cast)_expression$/.test(node.type) &&
      (whole.kind === 'unary' || whole.kind === 'cast')
      ? { ...whole, operand: this.changedAfter(partsOf(node).at(-1) ?? refuse(node), operator) }
      : { kind: 'after', operator, operand: whole, line: whole.line };
  }

  protected expressionForm(node: Node): ExpressionForm {
    const [first = node] = partsOf(node);
    switch (node.type) {
      case 'identifier':
      case 'this':
        return { kind: 'name', name: node.text };
      case 'parenthesized_expression':
        return this.expressionForm(first);
      case 'binary_expression':
        return {
          kind: 'binary',
          operator: this.operatorOf(node),
          left: this.part(node, 'left'),
          right: this.part(node, 'right'),
        };
      case 'assignment_expression':
        return {
          kind: 'assign',
          operator: this.operatorOf(node).slice(0, -1),
          left: this.part(node, 'left'),
          right: this.part(node, 'right'),
        };
      case 'unary_expression':
      case 'pointer_expression':
        return { kind: 'unary', operator: this.operatorOf(node), operand: this.expression(first) };
      case 'update_expression':
        return first.startIndex > node.startIndex
          ? { kind: 'before', operator: node.text.charAt(0), operand: this.expression(first) }
          : this.changedAfter(first, node.text.slice(-1));
      case 'conditional_expression':
      case 'ternary_expression':
        return {
          kind: 'conditional',
          test: this.part(node, 'condition'),
          yes: this.optional(node.childForFieldName('consequence')),
          no: this.part(node, 'alternative'),
        };
      default:
        return this.ownExpression(node);
    }
  }

  protected statementForm(node: Node): StatementForm {
    const [first] = partsOf(node);
    switch (node.type) {
      case 'compound_statement':
      case 'block':
      case 'constructor_body':
      case ';':
        return { kind: 'block', body: partsOf(node).flatMap((part) => this.statements(part)) };
      case 'expression_statement':
        return first
          ? { kind: 'expression', value: this.expression(first) }
          : { kind: 'block', body: [] };
      case 'else_clause':
        return this.statementForm(first ?? refuse(node));
      case 'if_statement': {
        const no = node.childForFieldName('alternative');
        return {
          kind: 'if',
          test: this.part(node, 'condition'),
          yes: this.statement(fieldOf(node, 'consequence')),
          no: no ? this.statement(no) : undefined,
        };
      }
      case 'while_statement':
      case 'do_statement':
        return {
          kind: 'loop',
          test: this.part(node, 'condition'),
          steps: [],
          body: this.loopBody(node),
          testsLast: node.type === 'do_statement',
        };
      case 'for_statement': {
        const start = ['initializer', 'init']
          .flatMap((name) => node.childrenForFieldName(name))
          .map((part): Statement =>
            part.type.endsWith('declaration')
              ? this.statement(part)
              : { kind: 'expression', value: this.expression(part), line: lineOf(part) },
          );
        const steps = node.childrenForFieldName('update').map((part) => this.expression(part));
        const test = this.optional(node.childForFieldName('condition'));
        return {
          kind: 'block',
          body: [
            ...start,
            { kind: 'loop', test, steps, body: this.loopBody(node), line: lineOf(node) },
          ],
        };
      }
      case 'return_statement':
        return { kind: 'return', value: this.optional(first) };
      case 'break_statement':
      case 'continue_statement': {
        const kind = node.type === 'break_statement' ? 'break' : 'continue';
        return first ? { kind: 'goto', name: `${kind} ${first.text}` } : { kind };
      }
      case 'throw_statement':
        return {
          kind: 'expression',
          value: {
            kind: 'throw',
            operand: this.optional(first),
            line: lineOf(node),
          },
        };
      default:
        return this.ownStatement(node);
    }
  }
}
