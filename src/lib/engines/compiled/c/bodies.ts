import { unsupported, wrong } from '../core/errors';
import type {
  Case,
  Catch,
  Expression,
  ExpressionForm,
  SourceRange,
  Statement,
  StatementForm,
  TypeName,
  Variable,
} from '../core/syntax';
import { BOOL, NULL } from '../core/types';
import { fieldOf, lineOf, Lowering, partsOf, refuse } from '../lowering';
import type { Node } from 'web-tree-sitter';
import { declaredBy, partsBoundBy, typeOf, type TypeContext } from './declarators';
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

  abstract defined(node: Node): TypeName;
  /** The variables that a declaration makes. Anything else that it declares is taken in. */
  protected abstract variables(node: Node): Variable[];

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
    if (callee.type === 'primitive_type' && node.parent?.type === 'subscript_expression')
      unsupported('a pointer to an array', lineOf(node));
    if (callee.type === 'primitive_type')
      return { kind: 'construct', type: typeOf(callee, this), values };
    const field = callee.type === 'field_expression' ? this.expression(callee) : undefined;
    if (field?.kind === 'member' && /^emplace(_back)?$/.test(field.name)) {
      // Emplacing is pushing whatever the arguments make.
      const item: Expression = {
        kind: 'braces',
        items: values,
        areArguments: true,
        line: field.line,
      };
      return {
        kind: 'call',
        callee: { ...field, name: field.name.replace('emplace', 'push') },
        values: [item],
      };
    }
    if (callee.type !== 'template_function')
      return { kind: 'call', callee: this.expression(callee), values };

    const type = typeOf(callee, this);
    const { name = '', parameters: [first = type] = [] } = type.kind === 'named' ? type : {};
    const cast = (operand: Expression): Expression => ({
      kind: 'cast',
      type: first,
      operand,
      line: operand.line,
    });
    if (name === 'static_cast' && values[0]) return cast(values[0]);
    if (!/^(max|min)$/.test(name)) return { kind: 'construct', type, values };
    return {
      kind: 'call',
      callee: { kind: 'name', name, line: lineOf(node) },
      values: values.map(cast),
    };
  }

  private creation(node: Node): ExpressionForm {
    const sized = (size: Node | undefined, of: TypeName): TypeName =>
      size
        ? { kind: 'array', length: this.part(size, 'length'), of: sized(partsOf(size)[1], of) }
        : of;
    const stars = node.children.filter(({ type }) => type === '*').length;
    const item = Array.from({ length: stars }).reduce<TypeName>(
      (to) => ({ kind: 'pointer', to }),
      typeOf(fieldOf(node, 'type'), this),
    );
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
      case 'condition_clause':
        return parts.length === 1 ? this.expressionForm(fieldOf(node, 'value')) : refuse(node);
      case 'comma_expression':
        return {
          kind: 'binary',
          operator: ',',
          left: this.part(node, 'left'),
          right: this.part(node, 'right'),
        };
      case 'qualified_identifier':
        if (!node.childForFieldName('scope'))
          return { kind: 'name', name: `::${fieldOf(node, 'name').text}` };
        return {
          kind: 'member',
          object: { kind: 'name', name: fieldOf(node, 'scope').text.replace(/\s/g, ''), line },
          name: fieldOf(node, 'name').text,
        };
      case 'field_expression': {
        const operand = this.part(node, 'argument');
        const object: Expression =
          this.operatorOf(node) === '->'
            ? { kind: 'unary', operator: '*', operand, line }
            : operand;
        return { kind: 'member', object, name: fieldOf(node, 'field').text };
      }
      case 'subscript_expression': {
        const [index, ...more] = this.expressions(fieldOf(node, 'indices'));
        return index && more.length === 0
          ? { kind: 'index', object: this.part(node, 'argument'), index }
          : wrong('[ ] needs one index.', line);
      }
      case 'call_expression':
        return this.call(node);
      case 'cast_expression':
        return {
          kind: 'cast',
          type: typeOf(fieldOf(node, 'type'), this),
          operand: this.part(node, 'value'),
        };
      case 'sizeof_expression':
        return node.childForFieldName('type')
          ? { kind: 'sizeof', type: typeOf(fieldOf(node, 'type'), this) }
          : { kind: 'sizeof', operand: this.part(node, 'value') };
      case 'initializer_list':
        node.descendantsOfType('subscript_designator').forEach(refuse);
        return {
          kind: 'braces',
          items: parts.map((part) =>
            part.type === 'initializer_pair' ? this.part(part, 'value') : this.expression(part),
          ),
          fields: parts.map((part) =>
            part.childForFieldName('designator')?.text.replace(/[.\s]/g, ''),
          ),
        };
      case 'compound_literal_expression':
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

  private caseOf(node: Node): Case {
    if (node.type !== 'case_statement') refuse(node);
    const label = this.optional(node.childForFieldName('value'));
    return {
      labels: [label],
      body: partsOf(node)
        .slice(label ? 1 : 0)
        .map((part) => this.statement(part)),
    };
  }

  private catchOf(node: Node): Catch {
    const [parameter] = partsOf(fieldOf(node, 'parameters'));
    const declared =
      parameter &&
      declaredBy(
        parameter.childForFieldName('declarator'),
        typeOf(fieldOf(parameter, 'type'), this),
        this,
      );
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
        const declared = declaredBy(
          fieldOf(node, 'declarator'),
          typeOf(fieldOf(node, 'type'), this),
          this,
        );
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
        return wrong(
          'A function cannot be defined inside another. Is a } missing above?',
          lineOf(node),
        );
      default:
        return { kind: 'variables', variables: this.variables(node) };
    }
  }
}
