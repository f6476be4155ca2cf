import { unsupported } from '../core/errors';
import { named, type Expression, type TypeName, type Variable } from '../core/syntax';
import { fieldOf, lineOf, partsOf, refuse } from '../lowering';
import type { Node } from 'web-tree-sitter';

/** A name with its type, once the `*`, `&` and `[]` around it have been turned inside out. */
export interface Declared {
  readonly name: string;
  readonly owner?: string;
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
}

/** `unsigned long long int` and its like, by the one name that the library has for each. */
function sizedName(node: Node): string {
  const words = node.text.split(/\s+/);
  if (words.includes('double')) unsupported('long double', lineOf(node));
  const size = ['char', 'short', 'long'].find((word) => words.includes(word));
  return words.includes('unsigned') ? ['unsigned', size].join(' ').trim() : (size ?? 'int');
}

export function typeOf(node: Node, context: TypeContext): TypeName {
  const line = lineOf(node);
  switch (node.type) {
    case 'primitive_type':
    case 'type_identifier':
    case 'identifier':
      return named(node.text, line);
    case 'sized_type_specifier':
      return named(sizedName(node), line);
    case 'placeholder_type_specifier':
      return { kind: 'inferred', line };
    case 'template_type':
    case 'template_function':
      // What is in their brackets is no type, and would be refused under another name.
      if (/^(function|array|bitset|get)\b/.test(node.text))
        unsupported(`std::${fieldOf(node, 'name').text}`, line);
      return named(
        fieldOf(node, 'name').text,
        line,
        partsOf(fieldOf(node, 'arguments')).map((part) => typeOf(part, context)),
      );
    case 'type_descriptor':
      return declaredBy(
        node.childForFieldName('declarator'),
        typeOf(fieldOf(node, 'type'), context),
        context,
      ).type;
    case 'qualified_identifier': {
      const { text } = fieldOf(node, 'name');
      // An iterator is a pointer here, to whatever its value says.
      return /iterator$/.test(text)
        ? { kind: 'inferred', line }
        : named(text === 'size_type' ? 'size_t' : text, line);
    }
    case 'struct_specifier':
    case 'class_specifier':
    case 'enum_specifier':
      return context.defined(node);
    default:
      return refuse(node);
  }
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
    case 'destructor_name':
      return { name: node.text.replace(/\s/g, ''), type };
    case 'operator_name':
      // The library would not know to use any of the others.
      return node.text.endsWith('<<') ? { name: 'operator<<', type } : refuse(node);
    case 'structured_binding_declarator': {
      const parts = partsOf(node).map(({ text }) => text);
      return { name: `[${parts.join(', ')}]`, type, parts };
    }
    case 'qualified_identifier':
      return {
        ...declaredBy(fieldOf(node, 'name'), type, context),
        owner: fieldOf(node, 'scope').text,
      };
    case 'init_declarator':
      return { ...declaredBy(inner, type, context), value: fieldOf(node, 'value') };
    case 'pointer_declarator':
      return declaredBy(inner, { kind: 'pointer', to: type }, context);
    case 'reference_declarator':
      return declaredBy(first, { kind: 'reference', to: type }, context);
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
    case 'function_declarator':
      if (!inner || inner.type.includes('parenthesized'))
        unsupported('a pointer to a function', lineOf(node));
      return {
        ...declaredBy(inner, trailing ? typeOf(trailing, context) : type, context),
        parameters: fieldOf(node, 'parameters'),
      };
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
