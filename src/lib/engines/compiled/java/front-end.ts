import { wrong } from '../core/errors';
import {
  blockOf,
  CONSTRUCTOR,
  named,
  type Declaration,
  type FunctionDeclaration,
  type TypeParameter,
  type Variable,
} from '../core/syntax';
import { fieldOf, lineOf, partsOf, refuse, unrecorded } from '../lowering';
import { parseWith } from '../parse';
import type { Node, Parser } from 'web-tree-sitter';
import { Bodies, hasModifier, typeOf, withDimensions } from './bodies';
import { requireImports } from './imports';
import { enumMembers, recordMembers } from './implicit-members';

const typeParametersOf = (node: Node): TypeParameter[] =>
  partsOf(node.childForFieldName('type_parameters')).map((parameter) => {
    const [name = parameter, bounds] = partsOf(parameter);
    const [bound] = partsOf(bounds ?? null);
    return { name: name.text, type: bound && typeOf(bound) };
  });

/** The declarations of Java. */
class FrontEnd extends Bodies {
  constructor(private readonly parser: Parser) {
    super();
  }

  members(nodes: readonly Node[], owner?: string): Declaration[] {
    return nodes.flatMap((node) => this.member(node, owner));
  }

  /** What Java writes by itself. */
  private implicit(text: string, owner: string): Declaration[] {
    return unrecorded(
      parseWith(this.parser, `class ${owner} { ${text} }`, (root) =>
        this.members(partsOf(fieldOf(partsOf(root)[0] ?? root, 'body')), owner),
      ),
    );
  }

  private enumConstant(node: Node, ordinal: number, owner: string): Declaration {
    const [name, line, body] = [
      fieldOf(node, 'name').text,
      lineOf(node),
      node.childForFieldName('body'),
    ];
    const [type, values] = [
      named(owner, line),
      this.expressions(node.childForFieldName('arguments')),
    ];
    const value = {
      kind: 'construct',
      type,
      values,
      members: body ? this.members(partsOf(body), '') : undefined,
      constant: { name, ordinal },
      line,
    } as const;
    return {
      kind: 'variable',
      variable: { name, type, value, line, isStatic: true, isEnumMember: true },
    };
  }

  private record(node: Node, name: string, own: Declaration[]): Declaration[] {
    const list = fieldOf(node, 'parameters');
    const parameters = this.parameters(list);
    const fields = parameters.map((variable): Declaration => ({ kind: 'variable', variable }));
    const [canonical, ...others] = this.implicit(
      recordMembers(
        name,
        parameters.map((each) => each.name),
        partsOf(list).map(({ text }) => text),
      ),
      name,
    ) as [FunctionDeclaration, ...FunctionDeclaration[]];
    const compact = partsOf(fieldOf(node, 'body')).find(
      ({ type }) => type === 'compact_constructor_declaration',
    );
    const constructor = compact
      ? {
          ...canonical,
          line: lineOf(compact),
          lastLine: compact.endPosition.row + 1,
          body: blockOf(
            [this.statement(fieldOf(compact, 'body')), canonical.body ?? blockOf([])],
            lineOf(compact),
          ),
        }
      : canonical;
    const signature = (each: FunctionDeclaration): string =>
      JSON.stringify([each.name, each.parameters.map(({ type }) => type)], (key, value) =>
        key === 'line' ? undefined : value,
      );
    const written = own.flatMap((each) => (each.kind === 'function' ? signature(each) : []));
    return [
      ...fields,
      ...own,
      ...[constructor, ...others].filter((each) => !written.includes(signature(each))),
    ];
  }

  private class(node: Node, outer?: string): Declaration {
    const [name, line] = [fieldOf(node, 'name').text, lineOf(node)];
    const inside = partsOf(fieldOf(node, 'body')).flatMap((part) =>
      part.type === 'enum_body_declarations' ? partsOf(part) : part,
    );
    const constants = inside.filter(({ type }) => type === 'enum_constant');
    const own = this.members(
      inside.filter(({ type }) => !/^(enum_constant|compact_constructor)/.test(type)),
      name,
    );
    const bases = partsOf(node)
      .filter(({ type }) => /^(superclass|super_interfaces|extends_interfaces)$/.test(type))
      .flatMap(partsOf)
      .flatMap((part) => (part.type === 'type_list' ? partsOf(part) : part))
      .map(typeOf);
    const [kind] = node.type.split('_');
    const isInner =
      kind === 'class' &&
      outer !== undefined &&
      !hasModifier(node, 'static') &&
      /^(class_body|enum_body_declarations)$/.test(node.parent?.type ?? '');
    const members =
      kind === 'record'
        ? this.record(node, name, own)
        : kind !== 'enum'
          ? own
          : [
              ...constants.map((each, index) => this.enumConstant(each, index, name)),
              ...own,
              ...this.implicit(
                enumMembers(
                  name,
                  constants.map((each) => fieldOf(each, 'name').text),
                ),
                name,
              ),
            ];
    return {
      kind: 'class',
      name,
      line,
      bases,
      members,
      packageName: partsOf(node.parent)
        .find(({ type }) => type === 'package_declaration')
        ?.text.replace(/^package|[\s;]/g, ''),
      template: typeParametersOf(node),
      sort: kind === 'interface' || kind === 'enum' ? kind : isInner ? 'inner' : undefined,
    };
  }

  private parameters(list: Node): Variable[] {
    return partsOf(list).flatMap((parameter): Variable[] => {
      if (parameter.type !== 'spread_parameter') return this.variables(parameter);
      const [type = parameter, name = parameter] = partsOf(parameter).slice(-2);
      return [
        { name: name.text, type: { kind: 'array', of: typeOf(type) }, line: lineOf(parameter) },
      ];
    });
  }

  private method(node: Node, owner: string): Declaration {
    const line = lineOf(node);
    const [name, result, body] = [
      fieldOf(node, 'name').text,
      node.childForFieldName('type'),
      node.childForFieldName('body'),
    ];
    if (!result && name !== owner) wrong(`“${name}” needs a return type, such as void.`, line);
    const [first] = partsOf(body);
    const other = first?.childForFieldName('constructor');
    const list = fieldOf(node, 'parameters');
    return {
      kind: 'function',
      name: result ? name : CONSTRUCTOR,
      template: typeParametersOf(node),
      parameters: this.parameters(list),
      result: result
        ? withDimensions(typeOf(result), node.childForFieldName('dimensions'))
        : named('void', line),
      isStatic: hasModifier(node, 'static'),
      isVirtual: !hasModifier(node, 'private'),
      isVariadic: partsOf(list).at(-1)?.type === 'spread_parameter',
      initialisers:
        first && other
          ? [{ name: other.type, values: this.expressions(fieldOf(first, 'arguments')) }]
          : [],
      body: body ? this.statement(body) : undefined,
      line: lineOf(fieldOf(node, 'name')),
      lastLine: node.endPosition.row + 1,
    };
  }

  private member(node: Node, owner?: string): Declaration[] {
    const line = lineOf(node);
    if (/^(class|interface|enum|record)_declaration$/.test(node.type))
      return [this.class(node, owner)];
    if (node.type === 'package_declaration') return [];
    if (node.type === 'import_declaration') {
      const [, home, name = ''] = /\bstatic\b.*\.(\w+)\.(\w+|\*)/.exec(node.text) ?? [];
      return home ? [{ kind: 'using', name, within: named(home, line), line }] : [];
    }
    if (owner === undefined) return wrong('In Java this has to be inside a class.', line);
    if (/^(method|constructor)_declaration$/.test(node.type)) return [this.method(node, owner)];
    if (node.type === 'static_initializer' || node.type === 'block')
      return [
        {
          kind: 'setup',
          isStatic: node.type !== 'block',
          body: this.statement(node.type === 'block' ? node : (partsOf(node)[0] ?? node)),
        },
      ];
    if (!/^(field|constant)_declaration$/.test(node.type)) refuse(node);
    const isStatic = node.type === 'constant_declaration' || hasModifier(node, 'static');
    return this.variables(node).map((variable) => ({
      kind: 'variable',
      variable: { ...variable, isStatic },
    }));
  }
}

/** The library may have methods outside any class. */
export const lowerJava = (parser: Parser, source: string, isLibrary = false): Declaration[] =>
  parseWith(parser, source, (root) => {
    const declarations = new FrontEnd(parser).members(partsOf(root), isLibrary ? '' : undefined);
    if (!isLibrary) requireImports(root);
    return declarations;
  });
