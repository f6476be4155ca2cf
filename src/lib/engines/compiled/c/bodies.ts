import { unsupported, wrong } from '../core/errors';
import { contains } from '../core/flow';
import {
  blockOf,
  nameAt,
  named,
  type Case,
  type Catch,
  type Declaration,
  type Expression,
  type ExpressionForm,
  type FunctionDeclaration,
  type SourceRange,
  type Statement,
  type StatementForm,
  type TypeName,
  type Variable,
} from '../core/syntax';
import { BOOL, INT, NULL } from '../core/types';
import { fieldOf, lambdaNameOf, lineOf, Lowering, partsOf, refuse } from '../lowering';
import type { Node } from 'web-tree-sitter';
import {
  declaredBy,
  partsBoundBy,
  pathOf,
  typeIn,
  typeOf,
  wholeType,
  type TypeContext,
} from './declarators';
import { BRACES, POINTER, THROW } from './grammar-gaps';
import { characterLiteral, numberLiteral, textLiteral } from './literals';
import { LESS_THAN, type Rewritten } from './modernise';

/** The expressions and statements of C and C++. */
export abstract class Bodies extends Lowering implements TypeContext {
  constructor(
    protected readonly source: Rewritten,
    protected readonly isCpp: boolean,
  ) {
    super();
  }

  readonly references = new Map<string, TypeName>();

  abstract defined(node: Node): TypeName;
  /** What a declaration inside a function makes. */
  protected abstract declared(node: Node): { variables: Variable[]; types: Declaration[] };
  protected abstract signature(
    list: Node | null | undefined,
  ): Pick<FunctionDeclaration, 'parameters' | 'template' | 'isVariadic'>;

  protected override rangeOf(from: number, to: number): SourceRange | undefined {
    return this.source.rangeOf(from, to);
  }

  protected override operatorOf(node: Node): string {
    const { text, startIndex } = fieldOf(node, 'operator');
    return this.source.text.startsWith(LESS_THAN, startIndex) ? '<' : text;
  }

  protected override statements(node: Node): Statement[] {
    if (node.type !== 'labeled_statement') return super.statements(node);
    const [label = node, ...rest] = partsOf(node);
    return [
      { kind: 'label', name: label.text, line: lineOf(node) },
      ...rest.flatMap((part) => this.statements(part)),
    ];
  }

  private call(node: Node): ExpressionForm {
    const callee = fieldOf(node, 'function');
    const values = this.expressions(fieldOf(node, 'arguments'));
    const line = lineOf(node);
    if (callee.text === THROW) return { kind: 'throw', operand: values[0] };
    if (callee.text === 'void')
      return {
        kind: 'cast',
        type: named('void'),
        operand: values[0] ?? { kind: 'literal', type: NULL, value: null, line },
      };
    if (callee.type === 'primitive_type')
      return { kind: 'construct', type: typeOf(callee, this), values };
    const target = this.expression(callee);
    const [first = target, ...rest] = values;
    const { name = '', parameters: [type] = [] } =
      target.kind === 'name' || target.kind === 'member' ? target : {};

    if (target.kind !== 'name' || !type) return { kind: 'call', callee: target, values };
    if (/^(static|dynamic|const|reinterpret)_cast$/.test(name))
      return { kind: 'cast', type, operand: first, isDynamic: name === 'dynamic_cast' };
    if (
      name === 'get' &&
      type.kind === 'value' &&
      type.value.kind === 'literal' &&
      rest.length === 0
    )
      return { kind: 'member', object: first, name: `${type.value.value}` };
    const [, owns] = /^make_(unique|shared)$/.exec(name) ?? [];
    if (!owns) return { kind: 'call', callee: target, values };
    const made: Expression =
      type.kind === 'array'
        ? { kind: 'new', type: { ...type, length: first }, values: [], line }
        : { kind: 'new', type, values, line, range: this.rangeOf(node.startIndex, node.endIndex) };
    return {
      kind: 'construct',
      type: { kind: 'named', name: `${owns}_ptr`, within: named('std'), parameters: [type], line },
      values: [made],
    };
  }

  private lambda(node: Node): ExpressionForm {
    const [line, captures, declarator] = [
      lineOf(node),
      fieldOf(node, 'captures'),
      node.childForFieldName('declarator'),
    ];
    const inferred: TypeName = { kind: 'inferred', line };
    if (captures.text.includes('* this')) unsupported('capturing *this', line);
    const [result] = partsOf(
      partsOf(declarator).find(({ type }) => type === 'trailing_return_type') ?? null,
    );
    const listed = partsOf(captures)
      .filter(({ type }) => /identifier|initializer/.test(type))
      .map((part): Variable => ({
        name: (part.childForFieldName('left') ?? part).text,
        type:
          part.previousSibling?.text === '&' || part.text.startsWith('&')
            ? { kind: 'reference', to: inferred }
            : inferred,
        value: this.optional(part.childForFieldName('right')),
        line,
      }));
    return {
      kind: 'lambda',
      captures: { byReference: partsOf(captures)[0]?.text === '&', named: listed },
      declaration: {
        kind: 'function',
        name: 'operator()',
        lambdaName: lambdaNameOf(node),
        result: result ? typeOf(result, this) : inferred,
        ...this.signature(declarator?.childForFieldName('parameters')),
        body: this.statement(fieldOf(node, 'body')),
        line,
        lastLine: node.endPosition.row + 1,
      },
    };
  }

  /** gcc's `({ … })`, as a switch whose only case yields the last statement's value. */
  private blockAsValue(node: Node): ExpressionForm {
    const line = lineOf(node);
    const body = partsOf(node).flatMap((part) => this.statements(part));
    if (contains(body, ({ kind }) => /^(return|goto|break|continue)$/.test(kind)))
      unsupported('a jump inside ({ … })', line);
    const zero: Expression = { kind: 'literal', type: INT, value: 0, line };
    const last = body.at(-1);
    const [before, value] =
      last?.kind === 'expression' ? [body.slice(0, -1), last.value] : [body, zero];
    const block = blockOf([...before, { kind: 'yield', value, line: value.line }], line);
    return { kind: 'choice', value: zero, cases: [{ labels: [undefined], body: [block] }] };
  }

  /** It is a variable that holds a lambda, which reaches the locals around it by reference. */
  private nestedFunction(node: Node): Variable {
    const line = lineOf(node);
    const declared = declaredBy(
      fieldOf(node, 'declarator'),
      typeOf(fieldOf(node, 'type'), this),
      this,
    );
    const declaration: FunctionDeclaration = {
      kind: 'function',
      name: 'operator()',
      lambdaName: declared.name,
      result: declared.type,
      ...this.signature(declared.parameters),
      body: this.statement(fieldOf(node, 'body')),
      line,
      lastLine: node.endPosition.row + 1,
    };
    return {
      name: declared.name,
      type: wholeType(declared, this),
      value: { kind: 'lambda', captures: { byReference: true, named: [] }, declaration, line },
      line,
    };
  }

  private creation(node: Node): ExpressionForm {
    if (node.childForFieldName('placement')) unsupported('new in a given place', lineOf(node));
    const sized = (size: Node | undefined, of: TypeName): TypeName =>
      size
        ? { kind: 'array', length: this.part(size, 'length'), of: sized(partsOf(size)[1], of) }
        : of;
    const written = typeOf(fieldOf(node, 'type'), this);
    const item =
      (written.kind === 'named' && written.name === POINTER && written.parameters?.[0]) || written;
    const type = sized(node.childForFieldName('declarator') ?? undefined, item);
    const given = node.childForFieldName('arguments');
    if (given?.type === 'initializer_list' && (type.kind !== 'array' || partsOf(given).length > 0))
      return { kind: 'new', type, braces: this.expression(given) };
    return { kind: 'new', type, values: given ? this.expressions(given) : undefined };
  }

  protected ownExpression(node: Node): ExpressionForm {
    const line = lineOf(node);
    const parts = partsOf(node);
    switch (node.type) {
      case 'number_literal': {
        const literal = numberLiteral(node.text.replace(/^[-+]/, ''), line);
        return node.text.startsWith('-')
          ? { kind: 'unary', operator: '-', operand: { ...literal, line } }
          : literal;
      }
      case 'string_literal':
        return textLiteral([node.text], line);
      case 'concatenated_string':
        return textLiteral(
          parts.map((part) =>
            part.type === 'identifier'
              ? wrong('Syntax error: something is missing beside this text.', line)
              : part.text,
          ),
          line,
        );
      case 'char_literal':
        return characterLiteral(node.text, this.isCpp, line);
      case 'true':
      case 'false':
        return { kind: 'literal', type: BOOL, value: Number(node.type === 'true') };
      case 'null':
        return { kind: 'literal', type: NULL, value: null };
      case 'condition_clause': {
        const value = fieldOf(node, 'value');
        return value.type === 'declaration'
          ? nameAt(typeIn(value, this).name, line)
          : this.expressionForm(value);
      }
      case 'comma_expression':
        return {
          kind: 'binary',
          operator: ',',
          left: this.part(node, 'left'),
          right: this.part(node, 'right'),
        };
      case 'qualified_identifier':
      case 'template_function':
        return { ...pathOf(node, this), kind: 'name' };
      case 'lambda_expression':
        return this.lambda(node);
      case 'field_expression': {
        const operand = this.part(node, 'argument');
        const object: Expression =
          this.operatorOf(node) === '->'
            ? { kind: 'unary', operator: '->', operand, line }
            : operand;
        return {
          ...pathOf(fieldOf(node, 'field'), this),
          kind: 'member',
          object,
          line,
        } as ExpressionForm;
      }
      case 'subscript_expression': {
        const [index, ...more] = this.expressions(fieldOf(node, 'indices'));
        return index && more.length === 0
          ? { kind: 'index', object: this.part(node, 'argument'), index }
          : wrong('[ ] needs one index.', line);
      }
      case 'call_expression':
        return this.call(node);
      case 'compound_statement':
        return this.blockAsValue(node);
      case 'generic_expression': {
        const [operand = node, ...rest] = parts;
        const choices = rest.flatMap((type, index) => {
          const value = rest[index + 1];
          return index % 2 || !value
            ? []
            : {
                type: type.text === 'default' ? undefined : typeOf(type, this),
                value: this.expression(value),
                text: value.text,
              };
        });
        return { kind: 'generic', operand: this.expression(operand), choices };
      }
      case 'cast_expression':
        return {
          kind: 'cast',
          type: typeOf(fieldOf(node, 'type'), this),
          operand: this.part(node, 'value'),
        };
      case 'parameter_pack_expansion':
        return { kind: 'spread', pattern: this.part(node, 'pattern') };
      case 'fold_expression': {
        const [left, right] = ['left', 'right']
          .map((side) => fieldOf(node, side))
          .map((side) => (side.text === '...' ? undefined : this.expression(side)));
        return { kind: 'fold', operator: this.operatorOf(node), left, right };
      }
      case 'sizeof_expression':
        if (node.child(1)?.text === '...')
          return { kind: 'count', pattern: this.part(node, 'value') };
        return node.childForFieldName('type')
          ? { kind: 'sizeof', type: typeOf(fieldOf(node, 'type'), this) }
          : { kind: 'sizeof', operand: this.part(node, 'value') };
      case 'initializer_list':
        return {
          kind: 'braces',
          items: parts.map((part) =>
            part.type === 'initializer_pair' ? this.designatedValue(part) : this.expression(part),
          ),
          fields: parts.map((part) => this.designator(part.childForFieldName('designator'))),
        };
      case 'compound_literal_expression':
        if (fieldOf(node, 'type').text === BRACES)
          return this.expressionForm(fieldOf(node, 'value'));
        return {
          kind: 'construct',
          type: typeOf(fieldOf(node, 'type'), this),
          braces: this.part(node, 'value'),
        };
      case 'new_expression':
        return this.creation(node);
      case 'delete_expression':
        return { kind: 'delete', operand: this.expression(parts[0] ?? node) };
      default:
        return refuse(node);
    }
  }

  private designator(node: Node | null | undefined): string | Expression | undefined {
    if (node?.type === 'subscript_range_designator') refuse(node);
    return node?.type === 'subscript_designator'
      ? this.expressions(node)[0]
      : node?.text.replace(/[.\s]/g, '');
  }

  /** `.a.b = 1` is `.a = { .b = 1 }`. */
  private designatedValue(pair: Node): Expression {
    return pair
      .childrenForFieldName('designator')
      .slice(1)
      .reduceRight(
        (value, each): Expression => ({
          kind: 'braces',
          items: [value],
          fields: [this.designator(each)],
          line: value.line,
        }),
        this.part(pair, 'value'),
      );
  }

  /** A condition may declare a variable, or have a statement before it. */
  protected override statementForm(node: Node): StatementForm {
    const [line, clause] = [lineOf(node), node.childForFieldName('condition')];
    const [start] = partsOf(clause?.childForFieldName('initializer') ?? null);
    const value = clause?.type === 'condition_clause' ? fieldOf(clause, 'value') : undefined;
    const form = super.statementForm(node);
    const own: Statement = {
      ...form,
      line,
      ...(node.children.some(({ type }) => type === 'constexpr') && { isConstant: true }),
    };
    const before = [start, value?.type === 'declaration' && value].flatMap((part) =>
      part ? this.statement(part) : [],
    );
    if (before.length === 0) return own;
    if (own.kind !== 'loop' || !own.test) return blockOf([...before, own], line);
    const test: Statement = {
      kind: 'if',
      test: own.test,
      yes: own.body,
      no: { kind: 'break', line },
      line,
    };
    return { ...own, test: undefined, body: blockOf([...before, test], line) };
  }

  private caseOf(node: Node): Case {
    if (node.type !== 'case_statement') refuse(node);
    const label = this.optional(node.childForFieldName('value'));
    return {
      labels: [label],
      body: partsOf(node)
        .slice(label ? 1 : 0)
        .flatMap((part) => this.statements(part)),
    };
  }

  private catchOf(node: Node): Catch {
    const [parameter] = partsOf(fieldOf(node, 'parameters'));
    const declared = parameter && typeIn(parameter, this);
    return {
      types: declared ? [declared.type] : [],
      name: declared?.name ?? '',
      body: this.statement(fieldOf(node, 'body')),
    };
  }

  protected ownStatement(node: Node): StatementForm {
    const body = node.childForFieldName('body') ?? node;
    switch (node.type) {
      case 'for_range_loop': {
        const line = lineOf(node);
        const declared = typeIn(node, this);
        const parts: Statement = {
          kind: 'variables',
          variables: partsBoundBy(declared, line),
          line,
        };
        return {
          kind: 'each',
          variable: { name: declared.name, type: declared.type, line },
          items: this.part(node, 'right'),
          body: { kind: 'block', body: [parts, this.statement(body)], line },
        };
      }
      case 'goto_statement':
        return { kind: 'goto', name: fieldOf(node, 'label').text };
      case 'switch_statement':
        return {
          kind: 'switch',
          value: this.part(node, 'condition'),
          cases: partsOf(body).map((part) => this.caseOf(part)),
        };
      case 'try_statement':
        return {
          kind: 'try',
          body: this.statement(body),
          catches: partsOf(node)
            .slice(1)
            .map((part) => this.catchOf(part)),
        };
      case 'function_definition':
        // gcc allows it in C.
        if (!this.isCpp && !/^main\b/.test(fieldOf(node, 'declarator').text))
          return { kind: 'variables', variables: [this.nestedFunction(node)] };
        return wrong(
          'A function cannot be defined inside another. Is a } missing above?',
          lineOf(node),
        );
      default:
        return { kind: 'variables', ...this.declared(node) };
    }
  }
}
