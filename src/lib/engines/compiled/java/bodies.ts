import { BOOLEAN, CHARACTER, STRING } from '../core/boxes';
import { unsupported, wrong } from '../core/errors';
import {
  blockOf,
  JAVA,
  madeFunction,
  methodCall,
  nameAt,
  named,
  statementOf,
  type Case,
  type Catch,
  type Declaration,
  type Expression,
  type ExpressionForm,
  type Statement,
  type StatementForm,
  type TypeName,
  type Variable,
} from '../core/syntax';
import { DOUBLE, FLOAT, INT, LONG, NULL } from '../core/types';
import { fieldOf, lambdaNameOf, lineOf, Lowering, partsOf, refuse, unescaped } from '../lowering';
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
    return {
      ...(typeOf(first) as TypeName & { kind: 'named' }),
      parameters: partsOf(parts[1] ?? null).map(typeOf),
    };
  if (node.type === 'wildcard')
    return parts.length === 1 ? typeOf(first) : { kind: 'inferred', line };
  if (!/_type$|identifier$/.test(node.type)) refuse(node);
  if (node.text === 'var') return { kind: 'inferred', line };
  // With a package or the library's Map in front, a name is the library's, whatever the program declares.
  const front = node.type === 'scoped_type_identifier' ? first.text : '';
  const isOfMap =
    /\b(Abstract)?Map$/.test(front) &&
    !new RegExp(`\\b(class|interface)\\s+${front}\\b`).test(node.tree.rootNode.text);
  const isNested = /(^|\.)[A-Z][^.]*$/.test(front) && !isOfMap;
  return {
    kind: 'named',
    name: node.text
      .replace(/.*\.(Simple(Immutable)?(?=Entry))?/, '')
      .replace(/^Enum(?=Map$|Set$)/, 'Tree'),
    within: isNested ? typeOf(first) : isOfMap || front.startsWith('java') ? JAVA : undefined,
    line,
  };
}

/** A text block loses the indentation that its lines share, and the spaces at their ends. */
function textBlock(written: string): string {
  const lines = written.slice(3, -3).split(/\r?\n/).slice(1);
  const shared = Math.min(
    ...lines
      .filter((each, index) => each.trim() || index === lines.length - 1)
      .map((each) => each.search(/\S|$/)),
  );
  return lines.map((each) => each.slice(shared).trimEnd()).join('\n');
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

const FILLED = '#filled';

/** The expressions and statements of Java. */
export abstract class Bodies extends Lowering {
  /** How many double braces are open. */
  private fillings = 0;

  /** The members in a class's body, or a class itself. */
  protected abstract members(nodes: readonly Node[], owner?: string): Declaration[];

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
    if (first?.type === 'switch_expression') return this.statementForm(first);
    if (first && !/^(assignment|update|method_inv|object_creation|switch)/.test(first.type))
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
      unescaped(
        node.text.startsWith('"""') ? textBlock(node.text) : node.text.slice(1, -1),
        String,
      );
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
        if (node.text === 'String.CASE_INSENSITIVE_ORDER')
          return methodCall(nameAt('String', line), '$ignoringCase');
        return fieldOf(node, 'field').text === 'this'
          ? { kind: 'name', name: 'this', within: typeOf(fieldOf(node, 'object')) }
          : {
              kind: 'member',
              ...this.target(fieldOf(node, 'object')),
              name: fieldOf(node, 'field').text,
            };
      case 'method_reference': {
        const [object = node, name] = partsOf(node).filter(({ type }) => type !== 'type_arguments');
        return name
          ? {
              kind: 'method',
              name: name.text,
              ...(object.type === 'array_type'
                ? { object: nameAt('Object', line) }
                : object.type === 'generic_type'
                  ? { object: nameAt(partsOf(object)[0]?.text ?? '', line) }
                  : this.target(object)),
            }
          : {
              kind: 'method',
              name: 'new',
              object: { kind: 'construct', type: typeOf(object), line },
            };
      }
      // Only `EnumSet.allOf` and its kin take one, so it is given as the enum's constants.
      case 'class_literal':
        return /^EnumSet\./.test(node.parent?.parent?.text ?? '')
          ? methodCall(nameAt(partsOf(node)[0]?.text ?? '', line), 'values')
          : nameAt(node.text, line);
      case 'lambda_expression':
        return this.lambda(node);
      case 'instanceof_expression':
        return {
          kind: 'instanceof',
          operand: this.part(node, 'left'),
          type: typeOf(fieldOf(node, 'right')),
          name: node.childForFieldName('name')?.text,
        };
      case 'switch_expression':
        return {
          kind: 'choice',
          value: this.part(node, 'condition'),
          cases: partsOf(fieldOf(node, 'body')).map((part) => this.caseOf(part, true)),
        };
      case 'array_access':
        return { kind: 'index', object: this.part(node, 'array'), index: this.part(node, 'index') };
      case 'method_invocation': {
        const [object, { text: name }] = [node.childForFieldName('object'), fieldOf(node, 'name')];
        if (object?.type === 'class_literal' && /^get(Simple)?Name$/.test(name))
          return {
            kind: 'call',
            callee: {
              kind: 'name',
              name: `$${name}`,
              parameters: partsOf(object).map(typeOf),
              line,
            },
            values: [],
          };
        const filled = this.fillings > 0 &&
          /^(put|add|push|offer)(All)?$/.test(name) && { object: nameAt(FILLED, line) };
        const target = object ? this.target(object) : filled;
        const types = node.childForFieldName('type_arguments');
        const parameters = types ? partsOf(types).map(typeOf) : undefined;
        const callee: Expression = target
          ? { kind: 'member', ...target, name, parameters, line }
          : nameAt(name, line);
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
      case 'object_creation_expression': {
        const body = partsOf(node).find(({ type }) => type === 'class_body');
        const written = fieldOf(node, 'type').text;
        // An enum's own order is the one that an EnumMap keeps.
        if (written.startsWith('EnumMap'))
          return { kind: 'construct', type: named('TreeMap', line), values: [] };
        if (
          body &&
          /^\w*(Map|List|Set|Deque)</.test(written) &&
          partsOf(body).every(({ type }) => type === 'block')
        )
          return this.doubleBraces(node, body);
        return {
          kind: 'construct',
          type: typeOf(fieldOf(node, 'type')),
          values: this.expressions(fieldOf(node, 'arguments')),
          members: body && this.members(partsOf(body), ''),
          outer: node.firstChild?.isNamed ? this.expression(node.firstChild) : undefined,
        };
      }
      default:
        return refuse(node);
    }
  }

  /** `new ArrayList<>() {{ add(1); }}`, as a switch that makes the list, fills it and yields it. */
  private doubleBraces(node: Node, body: Node): ExpressionForm {
    const line = lineOf(node);
    const value: Expression = {
      kind: 'construct',
      type: typeOf(fieldOf(node, 'type')),
      values: this.expressions(fieldOf(node, 'arguments')),
      line,
    };
    const made: Statement = {
      kind: 'variables',
      variables: [{ name: FILLED, type: { kind: 'inferred', line }, value, line }],
      line,
    };
    this.fillings++;
    const blocks = partsOf(body).map((block) => this.statement(block));
    this.fillings--;
    const cases = [
      {
        labels: [undefined],
        body: [made, ...blocks, { kind: 'yield', value: nameAt(FILLED, line), line } as const],
      },
    ];
    return { kind: 'choice', value: { kind: 'literal', type: INT, value: 0, line }, cases };
  }

  private target(object: Node): { object: Expression; within?: TypeName } {
    const line = lineOf(object);
    return object.type === 'super'
      ? { object: nameAt('this', line), within: named('super', line) }
      : { object: this.expression(object) };
  }

  private lambda(node: Node): ExpressionForm {
    const [line, list, body] = [lineOf(node), fieldOf(node, 'parameters'), fieldOf(node, 'body')];
    const parameters = (list.type === 'identifier' ? [list] : partsOf(list)).flatMap(
      (part): Variable[] =>
        part.type === 'identifier'
          ? [{ name: part.text, type: { kind: 'inferred', line }, line }]
          : this.variables(part),
    );
    return {
      kind: 'lambda',
      declaration: madeFunction('', {
        lambdaName: lambdaNameOf(node),
        parameters,
        line,
        lastLine: node.endPosition.row + 1,
        body:
          body.type === 'block'
            ? this.statement(body)
            : blockOf(
                [
                  {
                    kind: 'return',
                    value: this.expression(body),
                    isImplicit: true,
                    line: lineOf(body),
                  },
                ],
                line,
              ),
      }),
    };
  }

  private caseOf(node: Node, yields = false): Case {
    const labels = partsOf(node).filter(({ type }) => type === 'switch_label');
    if (labels.some((label) => partsOf(label)[0]?.type === 'pattern'))
      unsupported('a pattern in a switch', lineOf(node));
    const body = partsOf(node)
      .slice(labels.length)
      .map((part): Statement =>
        yields && node.type === 'switch_rule' && part.type === 'expression_statement'
          ? { kind: 'yield', value: this.expressions(part)[0] as Expression, line: lineOf(part) }
          : this.statement(part),
      );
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
    const always = statementOf(methodCall(nameAt(variables[0]?.name ?? '', line), 'close'));
    return {
      kind: 'block',
      line,
      body: [
        { kind: 'variables', variables, line },
        { kind: 'try', body, catches: [], always, isClosing: true, line },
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
      case 'yield_statement':
        return { kind: 'yield', value: this.expressions(node)[0] as Expression };
      case 'class_declaration':
      case 'record_declaration':
      case 'enum_declaration':
      case 'interface_declaration':
        return { kind: 'variables', variables: [], types: this.members([node]) };
      // The constructor itself sees to this.
      case 'explicit_constructor_invocation':
        return { kind: 'block', body: [] };
      // Java leaves assertions off unless it is asked.
      case 'assert_statement':
        return { kind: 'block', body: [] };
      default:
        return refuse(node);
    }
  }
}
