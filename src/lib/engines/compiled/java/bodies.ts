import { wrong } from '../core/errors';
import {
  CONSTRUCTOR,
  named,
  type Case,
  type Catch,
  type Expression,
  type ExpressionForm,
  type Statement,
  type StatementForm,
  type TypeName,
  type Variable,
} from '../core/syntax';
import { DOUBLE, FLOAT, INT, LONG, NULL } from '../core/types';
import { BOOLEAN, CHARACTER, STRING } from '../library/java-text';
import { fieldOf, lineOf, Lowering, partsOf, refuse, unescaped } from '../lowering';
import type { Node } from 'web-tree-sitter';

export const hasModifier = (node: Node, word: string): boolean =>
  partsOf(node).some(
    ({ type, children }) => type === 'modifiers' && children.some(({ text }) => text === word),
  );

/** `int a[][]` may have its brackets on either side of the name. */
export const withDimensions = (type: TypeName, dimensions: Node | null | undefined): TypeName =>
  (dimensions?.text.match(/\[/g) ?? []).reduce<TypeName>((of) => ({ kind: 'array', of }), type);

export function typeOf(node: Node): TypeName {
  const parts = partsOf(node);
  const [line, first = node] = [lineOf(node), parts[0]];
  if (node.type === 'array_type')
    return withDimensions(typeOf(first), node.childForFieldName('dimensions'));
  if (node.type === 'generic_type')
    return named(first.text.replace(/.*\./, ''), line, partsOf(parts[1] ?? null).map(typeOf));
  if (!/_type$|type_identifier$/.test(node.type)) refuse(node);
  return node.text === 'var'
    ? { kind: 'inferred', line }
    : named(node.text.replace(/.*\./, ''), line);
}

function wholeNumber(node: Node): ExpressionForm {
  const text = node.text.replaceAll('_', '').toLowerCase();
  const type = text.endsWith('l') ? LONG : INT;
  const value = BigInt(text.replace(/l$/, '').replace(/^0(?=\d)/, '0o'));
  // The smallest int has a minus in front of a number that would not fit without it.
  const limit = text.startsWith('0')
    ? 2n ** BigInt(type.bits)
    : 2n ** BigInt(type.bits - 1) + BigInt(node.parent?.text.startsWith('-') ? 1 : 0);
  if (value >= limit)
    wrong(
      `${node.text} is too large for ${type.name}.${type === INT ? ' Put an L after it.' : ''}`,
      lineOf(node),
    );
  return {
    kind: 'literal',
    type,
    value: type === LONG ? BigInt.asIntN(64, value) : Number(BigInt.asIntN(32, value)),
  };
}

const labelAfter = (statement: Statement, name: string): StatementForm => ({
  kind: 'block',
  body: [statement, { kind: 'label', name, line: statement.line }],
});

/** The expressions and statements of Java. */
export class Bodies extends Lowering {
  variables(node: Node): Variable[] {
    const type = typeOf(fieldOf(node, 'type'));
    const declarators = node.childrenForFieldName('declarator');
    return (declarators.length > 0 ? declarators : [node]).map((declarator) => ({
      name: fieldOf(declarator, 'name').text,
      type: withDimensions(type, declarator.childForFieldName('dimensions')),
      value:
        node.type === 'enhanced_for_statement'
          ? undefined
          : this.optional(declarator.childForFieldName('value')),
      isConstant: hasModifier(node, 'final'),
      line: lineOf(declarator),
    }));
  }

  protected override statementForm(node: Node): StatementForm {
    const [first] = node.type === 'expression_statement' ? partsOf(node) : [];
    if (first && !/^(assignment|update|method|object_creation|switch)/.test(first.type))
      wrong('This works out a value and does nothing with it, which Java forbids.', lineOf(node));
    return super.statementForm(node);
  }

  protected override loopBody(loop: Node): Statement {
    const body = super.loopBody(loop);
    const [label] = loop.parent?.type === 'labeled_statement' ? partsOf(loop.parent) : [];
    return label ? { ...labelAfter(body, `continue ${label.text}`), line: body.line } : body;
  }

  private newArray(node: Node): ExpressionForm {
    const type = node
      .childrenForFieldName('dimensions')
      .reduceRight<TypeName>(
        (of, size) =>
          size.type === 'dimensions'
            ? withDimensions(of, size)
            : { kind: 'array', of, length: this.expressions(size)[0] },
        typeOf(fieldOf(node, 'type')),
      );
    return { kind: 'construct', type, braces: this.optional(node.childForFieldName('value')) };
  }

  protected ownExpression(node: Node): ExpressionForm {
    const line = lineOf(node);
    const quoted = (): string =>
      node.text.startsWith('"""') ? refuse(node) : unescaped(node.text.slice(1, -1), String);
    if (node.type.endsWith('integer_literal')) return wholeNumber(node);
    switch (node.type) {
      case 'decimal_floating_point_literal': {
        const value = Number(node.text.replace(/_|[fd]$/gi, ''));
        return /f$/i.test(node.text)
          ? { kind: 'literal', type: FLOAT, value: Math.fround(value) }
          : { kind: 'literal', type: DOUBLE, value };
      }
      case 'string_literal':
        return { kind: 'literal', type: STRING, value: quoted() };
      case 'character_literal':
        return quoted().length === 1
          ? { kind: 'literal', type: CHARACTER, value: quoted().charCodeAt(0) }
          : wrong(`${node.text} is more than one char. Text goes in double quotes.`, line);
      case 'true':
      case 'false':
        return { kind: 'literal', type: BOOLEAN, value: Number(node.type === 'true') };
      case 'null_literal':
        return { kind: 'literal', type: NULL, value: null };
      case 'field_access':
        return {
          kind: 'member',
          object: this.part(node, 'object'),
          name: fieldOf(node, 'field').text,
        };
      case 'array_access':
        return { kind: 'index', object: this.part(node, 'array'), index: this.part(node, 'index') };
      case 'method_invocation': {
        const [object, { text: name }] = [
          this.optional(node.childForFieldName('object')),
          fieldOf(node, 'name'),
        ];
        const callee: Expression = object
          ? { kind: 'member', object, name, line }
          : { kind: 'name', name, line };
        return { kind: 'call', callee, values: this.expressions(fieldOf(node, 'arguments')) };
      }
      case 'cast_expression':
        return {
          kind: 'cast',
          type: typeOf(fieldOf(node, 'type')),
          operand: this.part(node, 'value'),
        };
      case 'array_initializer':
        return { kind: 'braces', items: this.expressions(node) };
      case 'array_creation_expression':
        return this.newArray(node);
      case 'object_creation_expression':
        if (partsOf(node).some(({ type }) => type === 'class_body')) refuse(node);
        return {
          kind: 'construct',
          type: typeOf(fieldOf(node, 'type')),
          values: this.expressions(fieldOf(node, 'arguments')),
        };
      default:
        return refuse(node);
    }
  }

  private caseOf(node: Node): Case {
    const labels = partsOf(node).filter(({ type }) => type === 'switch_label');
    const body = partsOf(node)
      .slice(labels.length)
      .map((part) => this.statement(part));
    return {
      labels: labels.flatMap((label): Case['labels'] =>
        partsOf(label).length > 0 ? this.expressions(label) : [undefined],
      ),
      // A case with an arrow does not run on into the next.
      body: node.type === 'switch_rule' ? [...body, { kind: 'break', line: lineOf(node) }] : body,
    };
  }

  private catchOf(node: Node): Catch {
    const [parameter = node] = partsOf(node);
    const types = partsOf(partsOf(parameter).find(({ type }) => type === 'catch_type') ?? null).map(
      typeOf,
    );
    return {
      types,
      name: fieldOf(parameter, 'name').text,
      body: this.statement(fieldOf(node, 'body')),
    };
  }

  /** A resource is a variable that is closed at the end. */
  private withResource(body: Statement, resource: Node): Statement {
    const [line, variables] = [lineOf(resource), this.variables(resource)];
    const callee: Expression = {
      kind: 'member',
      object: { kind: 'name', name: variables[0]?.name ?? '', line },
      name: 'close',
      line,
    };
    const always: Statement = {
      kind: 'expression',
      value: { kind: 'call', callee, values: [], line },
      line,
    };
    return {
      kind: 'block',
      line,
      body: [
        { kind: 'variables', variables, line },
        { kind: 'try', body, catches: [], always, line },
      ],
    };
  }

  protected ownStatement(node: Node): StatementForm {
    const body = node.childForFieldName('body') ?? node;
    const clauses = (type: string): Node[] => partsOf(node).filter((part) => part.type === type);
    switch (node.type) {
      case 'local_variable_declaration':
        return { kind: 'variables', variables: this.variables(node) };
      case 'enhanced_for_statement':
        return {
          kind: 'each',
          variable: this.variables(node)[0] as Variable,
          items: this.part(node, 'value'),
          body: this.loopBody(node),
        };
      case 'switch_expression':
        return {
          kind: 'switch',
          value: this.part(node, 'condition'),
          cases: partsOf(body).map((part) => this.caseOf(part)),
        };
      case 'try_statement':
      case 'try_with_resources_statement': {
        const [always] = clauses('finally_clause')
          .flatMap(partsOf)
          .map((part) => this.statement(part));
        const guarded = partsOf(node.childForFieldName('resources')).reduceRight(
          (inner, resource) => this.withResource(inner, resource),
          this.statement(body),
        );
        return {
          kind: 'try',
          body: guarded,
          catches: clauses('catch_clause').map((part) => this.catchOf(part)),
          always,
        };
      }
      case 'labeled_statement': {
        const [label = node, statement = node] = partsOf(node);
        return labelAfter(this.statement(statement), `break ${label.text}`);
      }
      case 'explicit_constructor_invocation': {
        const [line, values] = [lineOf(node), this.expressions(fieldOf(node, 'arguments'))];
        // Nothing has a parent class here, so `super()` has nothing to do.
        if (node.text.startsWith('super')) return { kind: 'block', body: [] };
        const object: Expression = { kind: 'name', name: 'this', line };
        const callee: Expression = { kind: 'member', object, name: CONSTRUCTOR, line };
        return { kind: 'expression', value: { kind: 'call', callee, values, line } };
      }
      // Java leaves assertions off unless it is asked.
      case 'assert_statement':
        return { kind: 'block', body: [] };
      default:
        return refuse(node);
    }
  }
}
