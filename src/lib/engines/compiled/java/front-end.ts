import { unsupported, wrong } from '../core/errors';
import { CONSTRUCTOR, named, type Declaration } from '../core/syntax';
import { fieldOf, lineOf, partsOf, refuse } from '../lowering';
import { parseWith } from '../parse';
import type { Node, Parser } from 'web-tree-sitter';
import { Bodies, hasModifier, typeOf, withDimensions } from './bodies';
import { requireImports } from './imports';

const bodies = new Bodies();

function classOf(node: Node, outer?: string): Declaration[] {
  const [name, line] = [fieldOf(node, 'name').text, lineOf(node)];
  const members = partsOf(fieldOf(node, 'body'));
  if (node.childForFieldName('type_parameters')) unsupported('a generic class', line);
  if (partsOf(node).some(({ type }) => type === 'superclass' || type === 'extends_interfaces'))
    unsupported('inheritance with extends', line);
  if (node.type === 'enum_declaration') {
    const constants = members
      .filter(({ text }) => text !== ';')
      .map((member) =>
        partsOf(member).length === 1 && member.type === 'enum_constant'
          ? member.text
          : unsupported('an enum with fields or methods', line),
      );
    return [{ kind: 'class', name, outer, interfaces: [], constants }];
  }
  const interfaces = partsOf(node.childForFieldName('interfaces')).flatMap(partsOf).map(typeOf);
  return [
    { kind: 'class', name, outer, interfaces },
    ...members.flatMap((member) => memberOf(member, name)),
  ];
}

function methodOf(node: Node, owner: string): Declaration {
  const line = lineOf(node);
  const [name, result, body] = [
    fieldOf(node, 'name').text,
    node.childForFieldName('type'),
    node.childForFieldName('body'),
  ];
  if (node.childForFieldName('type_parameters')) unsupported('a generic method', line);
  if (!result && name !== owner) wrong(`“${name}” needs a return type, such as void.`, line);
  const parameters = partsOf(fieldOf(node, 'parameters')).flatMap((parameter) => {
    // `String... args` is as good as an array for main, which is given none.
    if (parameter.type !== 'spread_parameter') return bodies.variables(parameter);
    return name === 'main'
      ? [{ name: 'args', type: { kind: 'array', of: named('String', line) }, line } as const]
      : refuse(parameter);
  });
  return {
    kind: 'function',
    owner,
    parameters,
    line: lineOf(fieldOf(node, 'name')),
    lastLine: node.endPosition.row + 1,
    name: result ? name : CONSTRUCTOR,
    result: result
      ? withDimensions(typeOf(result), node.childForFieldName('dimensions'))
      : named('void', line),
    isStatic: hasModifier(node, 'static'),
    delegates: partsOf(body)[0]?.childForFieldName('constructor')?.type === 'this',
    body: body ? bodies.statement(body) : undefined,
  };
}

function memberOf(node: Node, owner?: string): Declaration[] {
  if (/^(class|interface|enum)_declaration$/.test(node.type)) return classOf(node, owner);
  if (/^(package|import)_declaration$/.test(node.type))
    return hasStaticImport(node) ? refuse(node) : [];
  if (owner === undefined) {
    return node.type === 'record_declaration'
      ? refuse(node)
      : wrong('In Java this has to be inside a class.', lineOf(node));
  }
  if (/^(method|constructor)_declaration$/.test(node.type)) return [methodOf(node, owner)];
  if (node.type === 'static_initializer')
    return partsOf(node).map((block) => ({ kind: 'setup', owner, body: bodies.statement(block) }));
  if (!/^(field|constant)_declaration$/.test(node.type)) refuse(node);
  const isStatic = node.type === 'constant_declaration' || hasModifier(node, 'static');
  return bodies
    .variables(node)
    .map((variable) => ({ kind: 'variable', owner, variable: { ...variable, isStatic } }));
}

const hasStaticImport = (node: Node): boolean =>
  node.children.some(({ type }) => type === 'static');

export const lowerJava = (parser: Parser, source: string): Declaration[] =>
  parseWith(parser, source, (root) => {
    const declarations = partsOf(root).flatMap((node) => memberOf(node));
    requireImports(root, declarations);
    return declarations;
  });
