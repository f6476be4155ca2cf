import {
  CONVERTER,
  DESTRUCTOR,
  named,
  type Expression,
  type Path,
  type TypeName,
  type Variable,
} from '../core/syntax';
import { fieldOf, lineOf, partsOf, refuse } from '../lowering';
import type { Node } from 'web-tree-sitter';

/** A name with its type, once the `*`, `&` and `[]` around it have been turned inside out. */
export interface Declared {
  readonly name: string;
  readonly owner?: TypeName;
  /** The arguments after its name, in a specialisation. */
  readonly specialised?: readonly TypeName[];
  readonly type: TypeName;
  /** For a function: its parameter list. `type` is then its result. */
  readonly parameters?: Node;
  readonly value?: Node;
  /** For `auto [a, b]`: a and b. */
  readonly parts?: readonly string[];
}

/** What reading a type needs from the rest of the front end. */
export interface TypeContext {
  expression(node: Node): Expression;
  /** Takes in a struct, class or enum that is defined where it is named, and gives its type. */
  defined(node: Node): TypeName;
  /** The aliases that stand for references, which a type alone cannot do. */
  readonly references: Map<string, TypeName>;
}

/** `unsigned long long int` and its like, by the one name that the library has for each. */
function sizedName(node: Node): string {
  const words = node.text.split(/\s+/);
  if (words.includes('__int128')) return words.includes('unsigned') ? '__uint128_t' : '__int128';
  if (words.includes('double')) return 'long double';
  const size = ['char', 'short', 'long'].find((word) => words.includes(word));
  return words.includes('unsigned') ? ['unsigned', size].join(' ').trim() : (size ?? 'int');
}

/** `a::b<c>::d`, whether it is a type's name or a value's. */
export function pathOf(node: Node, context: TypeContext, within?: TypeName): Path {
  const line = lineOf(node);
  if (node.type.startsWith('dependent_'))
    return pathOf(partsOf(node)[0] ?? refuse(node), context, within);
  if (node.type === 'qualified_identifier') {
    const scope = node.childForFieldName('scope');
    const outer = !scope
      ? named('', line)
      : scope.type === 'decltype'
        ? typeOf(scope, context)
        : { ...pathOf(scope, context, within), kind: 'named' as const };
    return pathOf(node.childrenForFieldName('name').at(-1) ?? refuse(node), context, outer);
  }
  if (!node.type.startsWith('template_'))
    return { name: node.text.replace(/\s/g, ''), within, line };
  const parameters = partsOf(fieldOf(node, 'arguments')).map((part): TypeName =>
    /^(type_descriptor|template_function|identifier)$/.test(part.type)
      ? typeOf(part, context)
      : { kind: 'value', value: context.expression(part) },
  );
  return { name: fieldOf(node, 'name').text, within, parameters, line };
}

export function typeOf(node: Node, context: TypeContext): TypeName {
  const line = lineOf(node);
  switch (node.type) {
    case 'primitive_type':
    case 'type_identifier':
    case 'identifier':
      return context.references.get(node.text) ?? named(node.text, line);
    case 'sized_type_specifier':
      return named(sizedName(node), line);
    case 'placeholder_type_specifier':
      return { kind: 'inferred', line };
    case 'decltype':
      if (partsOf(node)[0]?.type === 'parenthesized_expression') refuse(node);
      return { kind: 'decltype', value: context.expression(partsOf(node)[0] ?? refuse(node)) };
    case 'template_type':
    case 'template_function':
    case 'dependent_type':
    case 'qualified_identifier':
      return { ...pathOf(node, context), kind: 'named' };
    case 'type_descriptor':
      return typeIn(node, context).type;
    case 'struct_specifier':
    case 'class_specifier':
    case 'union_specifier':
    case 'enum_specifier':
      return context.defined(node);
    default:
      return refuse(node);
  }
}

/** The type that `declared` has, as a whole: for a function it is more than its result. */
export function wholeType({ type, parameters }: Declared, context: TypeContext): TypeName {
  if (!parameters) return type;
  const written = partsOf(parameters).filter(({ text }) => text !== 'void');
  return {
    kind: 'function',
    result: type,
    parameters: written.map((part) => {
      const own = typeIn(part, context).type;
      return own.kind === 'array' ? { kind: 'pointer', to: own.of } : own;
    }),
  };
}

/** What has a type and at most one declarator, such as a parameter. */
export function typeIn(node: Node, context: TypeContext): Declared {
  const declared = declaredBy(
    node.childForFieldName('declarator'),
    typeOf(fieldOf(node, 'type'), context),
    context,
  );
  return { ...declared, type: wholeType(declared, context), parameters: undefined };
}

export function declaredBy(
  node: Node | null | undefined,
  type: TypeName,
  context: TypeContext,
): Declared {
  if (!node) return { name: '', type };
  const inner = node.childForFieldName('declarator');
  const [first] = partsOf(node);
  const [trailing] = partsOf(
    partsOf(node).find((part) => part.type === 'trailing_return_type') ?? null,
  );
  switch (node.type.replace('abstract_', '')) {
    case 'identifier':
    case 'field_identifier':
    case 'type_identifier':
    case 'primitive_type':
    case 'operator_name':
      return { name: node.text.replace(/\s/g, ''), type };
    case 'destructor_name':
      return { name: DESTRUCTOR, type };
    case 'operator_cast':
      return {
        ...declaredBy(inner, typeOf(fieldOf(node, 'type'), context), context),
        name: CONVERTER,
      };
    case 'template_function': {
      const { name, parameters } = pathOf(node, context);
      return { name, type, specialised: parameters };
    }
    case 'structured_binding_declarator': {
      const parts = partsOf(node).map(({ text }) => text);
      return { name: `[${parts.join(', ')}]`, type, parts };
    }
    case 'qualified_identifier': {
      let last = node;
      while (last.type === 'qualified_identifier') last = fieldOf(last, 'name');
      return { ...declaredBy(last, type, context), owner: pathOf(node, context).within };
    }
    case 'init_declarator':
      return { ...declaredBy(inner, type, context), value: fieldOf(node, 'value') };
    case 'pointer_declarator':
      return declaredBy(inner, { kind: 'pointer', to: type }, context);
    case 'reference_declarator':
      return declaredBy(
        first,
        { kind: 'reference', to: type, isRvalue: node.text.startsWith('&&') },
        context,
      );
    case 'variadic_declarator':
    case 'parenthesized_declarator':
      return declaredBy(first, type, context);
    case 'array_declarator': {
      const size = node.childForFieldName('size');
      return declaredBy(
        inner,
        { kind: 'array', of: type, length: size ? context.expression(size) : undefined },
        context,
      );
    }
    case 'function_declarator': {
      const [result, parameters] = [
        trailing ? typeOf(trailing, context) : type,
        fieldOf(node, 'parameters'),
      ];
      return inner?.type.includes('parenthesized')
        ? declaredBy(inner, wholeType({ name: '', type: result, parameters }, context), context)
        : { ...declaredBy(inner, result, context), parameters };
    }
    default:
      return refuse(node);
  }
}

/** Each name of a structured binding refers to one member of the whole. */
export const partsBoundBy = ({ name: whole, parts = [] }: Declared, line: number): Variable[] =>
  parts.map((name, place) => ({
    name,
    type: { kind: 'reference', to: { kind: 'inferred', line } },
    value: { kind: 'member', object: { kind: 'name', name: whole, line }, name: `${place}`, line },
    line,
  }));
