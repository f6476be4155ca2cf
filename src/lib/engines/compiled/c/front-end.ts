import { contains } from '../core/flow';
import { unsupported, wrong } from '../core/errors';
import {
  CONSTRUCTOR,
  named,
  type Declaration,
  type Expression,
  type Statement,
  type TypeName,
  type Variable,
} from '../core/syntax';
import { INT } from '../core/types';
import { fieldOf, lineOf, partsOf, refuse } from '../lowering';
import { parseWith } from '../parse';
import type { Node, Parser } from 'web-tree-sitter';
import { Bodies } from './bodies';
import { declaredBy, partsBoundBy, typeOf, type Declared } from './declarators';
import { modernised, typeNamesIn, type Rewritten } from './modernise';
import { requireStd } from './namespace';
import { preprocess } from './preprocess';

const has = (node: Node, word: string): boolean => node.children.some(({ text }) => text === word);

/** The declarations of C and C++. */
class FrontEnd extends Bodies {
  readonly declarations: Declaration[] = [];
  readonly destructors: Statement[] = [];
  private readonly claimed = new Set<string>();

  constructor(
    source: Rewritten,
    isCpp: boolean,
    private readonly parser: Parser,
    private readonly isType: (name: string) => boolean,
  ) {
    super(source, isCpp);
  }

  defined(node: Node): TypeName {
    const [line, body] = [lineOf(node), node.childForFieldName('body')];
    // `typedef struct { … } Point` goes by the name that it is given.
    const name =
      (node.childForFieldName('name') ?? node.parent?.childForFieldName('declarator'))?.text ??
      `struct${node.startIndex}`;
    if (body) this.claim(name, line);
    if (node.type === 'enum_specifier') {
      if (body) this.enumerate(node, name);
      return named(name, line);
    }
    if (partsOf(node).some(({ type }) => type === 'base_class_clause'))
      unsupported('inheritance', line);
    if (body || !this.isCpp || node.parent?.type === 'translation_unit')
      this.declarations.push({ kind: 'class', name, interfaces: [] });
    for (const member of partsOf(body))
      if (member.type !== 'access_specifier') this.member(member, name);
    return named(name, line);
  }

  /** Types, and an enum's members, are all in one space here, wherever they are defined. */
  private claim(name: string, line: number): void {
    if (this.claimed.has(name)) unsupported(`a second definition of “${name}”`, line);
    this.claimed.add(name);
  }

  /** What stands at the top of the file, or in a class. */
  member(node: Node, owner?: string): void {
    if (node.type === 'expression_statement' && node.text === ';') return;
    if (node.type === 'friend_declaration') {
      for (const part of partsOf(node)) if (part.type === 'function_definition') this.member(part);
      return;
    }
    if (node.type.endsWith('_statement'))
      wrong('This statement is outside any function. Is there a } too many above?', lineOf(node));
    for (const { home, ...variable } of this.variables(node, owner)) {
      this.declarations.push({
        kind: 'variable',
        owner: home ?? owner,
        variable: { ...variable, isStatic: variable.isStatic || home !== undefined },
      });
    }
  }

  protected variables(node: Node, owner?: string): (Variable & { home?: string })[] {
    if (node.type === 'using_declaration') return [];
    if (node.type.endsWith('_specifier')) return (typeOf(node, this), []);
    if (node.type === 'alias_declaration') {
      this.declarations.push({
        kind: 'alias',
        name: fieldOf(node, 'name').text,
        type: typeOf(fieldOf(node, 'type'), this),
      });
      return [];
    }
    if (!/^(declaration|field_declaration|function_definition|type_definition)$/.test(node.type))
      refuse(node);
    if (partsOf(node).some(({ type }) => type === 'bitfield_clause')) refuse(node);

    const line = lineOf(node);
    const written = node.childForFieldName('type');
    const base = written ? typeOf(written, this) : named('void', line);
    return node.childrenForFieldName('declarator').flatMap((declarator) => {
      const declared = declaredBy(declarator, base, this);
      const { name, type, parameters } = declared;
      // The grammar takes `void f() { g() };` for a declaration with a value in braces.
      const last =
        parameters && declared.value?.type === 'initializer_list' && partsOf(declared.value).at(-1);
      if (last)
        wrong('Syntax error: a semicolon “;” is missing on this line.', last.endPosition.row + 1);
      const values = parameters && this.asArguments(node, parameters);
      if (node.type === 'type_definition') this.declarations.push({ kind: 'alias', name, type });
      else if (parameters && !values) this.function(node, declared, owner);
      else if (!has(node, 'extern')) {
        const next = declarator.nextNamedSibling;
        const given =
          declared.value ??
          (node.childrenForFieldName('default_value').some(({ id }) => id === next?.id)
            ? next
            : undefined);
        const first =
          given?.type === 'argument_list'
            ? { values: this.expressions(given) }
            : { value: this.optional(given), values };
        return [
          {
            name,
            type,
            line: lineOf(declarator),
            home: declared.owner,
            isStatic: has(node, 'static'),
            isConstant: has(node, 'const') || has(node, 'constexpr'),
            ...first,
          },
          ...partsBoundBy(declared, line),
        ];
      }
      return [];
    });
  }

  /** The parser takes `vector<int> v(n);` for a function, since it cannot know that n is no type. */
  private asArguments(node: Node, parameters: Node): Expression[] | undefined {
    const [first] = partsOf(parameters);
    const word = /^[\w$]+/.exec(first?.text ?? '')?.[0];
    const isValue =
      word &&
      !this.isType(word) &&
      !/^(const|unsigned|signed|struct|enum)$/.test(word) &&
      first?.childForFieldName('declarator')?.type !== 'identifier';
    if (
      !this.isCpp ||
      node.type !== 'declaration' ||
      node.parent?.type === 'field_declaration_list' ||
      !isValue
    )
      return undefined;
    const { startIndex, endIndex } = parameters;
    const opening = `${'\n'.repeat(lineOf(parameters) - 1)}int x = f`;
    const text = `${opening}${this.source.text.slice(startIndex, endIndex)};`;
    const shift = startIndex - opening.length;
    const source: Rewritten = {
      text,
      rangeOf: (from, to) => this.rangeOf(from + shift, to + shift),
    };
    const inner = new FrontEnd(source, true, this.parser, this.isType);
    return parseWith(this.parser, text, (root) =>
      inner.expressions(root.descendantsOfType('argument_list')[0] ?? null),
    );
  }

  private parameter(node: Node): Variable {
    if (!node.type.endsWith('parameter_declaration')) refuse(node);
    const { name, type } = declaredBy(
      node.childForFieldName('declarator'),
      typeOf(fieldOf(node, 'type'), this),
      this,
    );
    return {
      name,
      type,
      line: lineOf(node),
      isConstant: has(node, 'const'),
      value: this.optional(node.childForFieldName('default_value')),
    };
  }

  private function(node: Node, declared: Declared, within?: string): void {
    const { name, type: result, parameters: list, owner = within } = declared;
    const line = lineOf(node);
    const written = node.childForFieldName('body');
    if (has(node, '= delete ;')) return;
    const nothing = has(node, '= default ;')
      ? ({ kind: 'block', body: [], line } as const)
      : undefined;
    const body = written ? this.statement(written) : nothing;
    const parameters = partsOf(list ?? null)
      .filter(({ text }) => text !== 'void')
      .map((part) => this.parameter(part));
    const [{ type: first } = { type: result }] = parameters;
    if (
      name === owner &&
      first.kind === 'reference' &&
      'name' in first.to &&
      first.to.name === name
    ) {
      return nothing ? undefined : unsupported('a copy constructor', line);
    }
    if (name.startsWith('~')) {
      if (body) this.destructors.push(body);
      return;
    }
    if (list && has(list, '...')) unsupported('a function with … for its parameters', line);
    const initialisers = partsOf(
      partsOf(node).find(({ type }) => type === 'field_initializer_list') ?? null,
    ).map((part) => {
      const [field = part, given = part] = partsOf(part);
      return given.type === 'argument_list'
        ? { name: field.text, values: this.expressions(given) }
        : { name: field.text, value: this.expression(given) };
    });
    this.declarations.push({
      kind: 'function',
      name: name === owner ? CONSTRUCTOR : name,
      owner,
      result,
      body,
      initialisers,
      parameters,
      isStatic: has(node, 'static'),
      line,
      lastLine: node.endPosition.row + 1,
    });
  }

  /** An enum is a type of whole number, and its members are constants. */
  private enumerate(node: Node, name: string): void {
    const base = node.childForFieldName('base');
    const type = base ? typeOf(base, this) : named('int', lineOf(node));
    const prefix = has(node, 'class') || has(node, 'struct') ? `${name}.` : '';
    this.declarations.push({ kind: 'alias', name, type });
    let next: Expression = { kind: 'literal', type: INT, value: 0, line: lineOf(node) };
    for (const member of partsOf(fieldOf(node, 'body'))) {
      const [line, own] = [lineOf(member), prefix + fieldOf(member, 'name').text];
      this.claim(own, line);
      const value = this.optional(member.childForFieldName('value')) ?? next;
      this.declarations.push({
        kind: 'variable',
        variable: { name: own, type, value, line, isConstant: true, isEnumMember: true },
      });
      next = {
        kind: 'binary',
        operator: '+',
        left: { kind: 'name', name: own, line },
        right: { kind: 'literal', type: INT, value: 1, line },
        line,
      };
    }
  }
}

/** Whether a body, or anything that it calls, prints or uses a global. Destructors are not run, so theirs must not. */
function hasEffects(
  body: Statement | undefined,
  all: readonly Declaration[],
  seen = new Set<Declaration>(),
): boolean {
  return contains(body, (part) => {
    const name = part.kind === 'name' || part.kind === 'member' ? part.name : '';
    return (
      /^(cout|printf|puts|putchar)$/.test(name) ||
      all.some((other) => {
        if (other.kind === 'variable')
          return other.variable.name === name && (!other.owner || other.variable.isStatic);
        return (
          other.kind === 'function' &&
          other.name === name &&
          !seen.has(other) &&
          hasEffects(other.body, all, seen.add(other))
        );
      })
    );
  });
}

export function lowerC(
  parser: Parser,
  source: string,
  isCpp: boolean,
  isLibraryType: (name: string) => boolean,
): Declaration[] {
  const tokens = preprocess(source, isCpp);
  const rewritten = modernised(tokens, isCpp, isLibraryType);
  const own = typeNamesIn(tokens);
  const frontEnd = new FrontEnd(
    rewritten,
    isCpp,
    parser,
    (name) => own.has(name) || isLibraryType(name),
  );
  return parseWith(
    parser,
    rewritten.text,
    (root) => {
      if (isCpp) requireStd(tokens, source);
      for (const node of partsOf(root)) frontEnd.member(node);
      for (const body of frontEnd.destructors) {
        if (hasEffects(body, frontEnd.declarations))
          unsupported('a destructor that does more than free memory', body.line);
      }
      return frontEnd.declarations;
    },
    source,
  );
}
