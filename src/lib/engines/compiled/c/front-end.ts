import { unsupported, wrong } from '../core/errors';
import {
  blockOf,
  CONSTRUCTOR,
  isInferred,
  named,
  type ClassDeclaration,
  type Declaration,
  type Expression,
  type FunctionDeclaration,
  type TypeName,
  type TypeParameter,
  type Variable,
} from '../core/syntax';
import { fieldOf, lineOf, partsOf, refuse } from '../lowering';
import { parseWith } from '../parse';
import type { Node, Parser } from 'web-tree-sitter';
import { refuseBlurredTypes } from './blurred-types';
import { Bodies } from './bodies';
import {
  declaredBy,
  partsBoundBy,
  pathOf,
  typeIn,
  typeOf,
  wholeType,
  type Declared,
} from './declarators';
import { modernised, type KnownNames, type Rewritten } from './modernise';
import { requireStd } from './namespace';
import { preprocess } from './preprocess';
import { typeNamesIn } from './tokens';

const has = (node: Node, word: string): boolean => node.children.some(({ text }) => text === word);

const hasPart = (node: Node, wanted: string): boolean =>
  partsOf(node).some(({ type }) => type === wanted);

/** Where a declaration stands. */
interface Place {
  /** The class that it is a member of. */
  readonly within?: string;
  readonly isFriend?: boolean;
  /** Each `template <…>` in front of it. */
  readonly templates?: readonly (readonly TypeParameter[])[];
}

/** The declarations of C and C++. */
class FrontEnd extends Bodies {
  /** Those of the namespace, class or statement that is being read. */
  private declarations: Declaration[] = [];
  /** Where a function's prototype goes, and in C a struct that is defined inside another. */
  private outer = this.declarations;
  private place: Place = {};

  constructor(
    source: Rewritten,
    isCpp: boolean,
    private readonly parser: Parser,
    private readonly isType: (name: string) => boolean,
  ) {
    super(source, isCpp);
  }

  /** The declarations that reading something makes. */
  collect(read: () => unknown, isOutermost = false): Declaration[] {
    const { declarations, outer, place } = this;
    const own: Declaration[] = [];
    [this.declarations, this.outer, this.place] = [own, isOutermost ? own : outer, {}];
    read();
    [this.declarations, this.outer, this.place] = [declarations, outer, place];
    return own;
  }

  defined(node: Node): TypeName {
    const [line, body, written] = [
      lineOf(node),
      node.childForFieldName('body'),
      node.childForFieldName('name'),
    ];
    const path = written && pathOf(written, this);
    // `typedef struct { … } Point` goes by the name that it is given.
    const alias =
      node.parent?.type === 'type_definition'
        ? node.parent.childForFieldName('declarator')
        : undefined;
    const name =
      path?.name ?? (alias?.type === 'type_identifier' ? alias.text : `struct${node.startIndex}`);
    const home =
      body && path?.within?.kind === 'named' && path.within.name !== 'std' && path.within.name;
    if (node.type === 'enum_specifier') {
      const base = node.childForFieldName('base');
      const members = partsOf(body).map((part) => ({
        name: fieldOf(part, 'name').text,
        value: this.optional(part.childForFieldName('value')),
        line: lineOf(part),
      }));
      if (body)
        this.declarations.push({
          kind: 'enum',
          name,
          members,
          base: base ? typeOf(base, this) : named('int', line),
          isScoped: has(node, 'class') || has(node, 'struct'),
        });
      return named(name, line);
    }
    const template = this.place.templates?.at(-1);
    if (body && template?.some(({ isPack }) => isPack))
      unsupported('a class template with …', line);
    const isAlone = !node.parent?.childForFieldName('declarator');
    if (!body && (path?.parameters || (template && !isAlone)))
      return { ...path, name, line, kind: 'named' };
    const all = this.collect(() =>
      partsOf(body).forEach((member) => this.member(member, { within: name })),
    );
    // C has no types that belong to a struct.
    const isOwn = ({ kind }: Declaration): boolean => this.isCpp || kind === 'variable';
    const bases = partsOf(partsOf(node).find(({ type }) => type === 'base_class_clause') ?? null)
      .filter(({ type }) => type !== 'access_specifier')
      .map((base) => typeOf(base, this));
    const own: ClassDeclaration = {
      kind: 'class',
      name,
      line,
      bases,
      template,
      specialised: path?.parameters,
      sort: node.type === 'union_specifier' ? 'union' : undefined,
      members: body ? all.filter(isOwn) : undefined,
    };
    if (home) return this.placeInside(home, own);
    this.declarations.push(
      ...all.filter((each) => !isOwn(each)),
      path?.within ? { kind: 'namespace', name: 'std', members: [own] } : own,
    );
    if (!written && isAlone && this.place.within)
      this.declarations.push({
        kind: 'variable',
        variable: { name: `#${name}`, type: named(name, line), line },
      });
    return named(name, line);
  }

  /** `class List::Node { … }` takes the place of `class Node;` in List. */
  private placeInside(home: string, own: ClassDeclaration): TypeName {
    const { name, line } = own;
    const outer = this.declarations.findLast(
      (each) => each.kind === 'class' && each.name === home && each.members,
    ) as ClassDeclaration | undefined;
    const members = (outer?.members ?? []) as Declaration[];
    const index = members.findIndex((each) => each.kind === 'class' && each.name === name);
    const namesOf = (type?: ClassDeclaration): string =>
      String(type?.template?.map((each) => each.name));
    if (index < 0 || namesOf(outer) !== namesOf(own))
      unsupported('this class, defined outside the one that it is in', line);
    members[index] = { ...own, template: undefined };
    return named(name, line);
  }

  /** What stands at the top of the file, in a namespace or in a class. */
  member(node: Node, place: Place = {}): void {
    const inside = (body: Node | null): Declaration[] =>
      this.collect(() => partsOf(body).forEach((part) => this.member(part)), true);
    if (
      /^(access_specifier|static_assert_declaration|template_instantiation)$/.test(node.type) ||
      node.text === ';'
    )
      return;
    if (node.type === 'namespace_definition' || node.type === 'linkage_specification') {
      const names = node.childForFieldName('name')?.text.split('::') ?? [];
      const members = names.reduceRight(
        (inner, name): Declaration[] => [{ kind: 'namespace', name: name.trim(), members: inner }],
        inside(fieldOf(node, 'body')),
      );
      this.declarations.push(...members);
      const [line, [name]] = [lineOf(node), names];
      if (name && has(node, 'inline'))
        this.declarations.push({ kind: 'using', name: '*', within: named(name, line), line });
    } else if (node.type === 'template_declaration') {
      const templates = [
        ...(place.templates ?? []),
        partsOf(fieldOf(node, 'parameters')).map((part) => this.typeParameter(part)),
      ];
      this.member(partsOf(node).at(-1) ?? node, { ...place, templates });
    } else if (node.type === 'friend_declaration') {
      for (const part of partsOf(node))
        if (part.type === 'function_definition') this.member(part, { ...place, isFriend: true });
    } else if (node.type.endsWith('_statement'))
      wrong('This statement is outside any function. Is there a } too many above?', lineOf(node));
    else {
      this.place = place;
      for (const { owner, ...variable } of this.variables(node))
        this.declarations.push({ kind: 'variable', owner, variable });
      this.place = {};
    }
  }

  private typeParameter(node: Node): TypeParameter {
    const isPack = node.type === 'variadic_type_parameter_declaration';
    if (/^(variadic|template)/.test(node.type) && !isPack) refuse(node);
    // The type of a template's value is never looked at, so it could rule nothing out.
    if (node.childForFieldName('type')?.text.includes('enable_if'))
      unsupported('enable_if, in this place', lineOf(node));
    const [type, value] = [
      node.childForFieldName('default_type'),
      this.optional(node.childForFieldName('default_value')),
    ];
    const name = node.childForFieldName('declarator') ?? partsOf(node)[0];
    return {
      name: name?.text ?? '',
      isPack,
      type: type ? typeOf(type, this) : value && { kind: 'value', value },
    };
  }

  protected declared(node: Node): { variables: Variable[]; types: Declaration[] } {
    let variables: Variable[] = [];
    const types = this.collect(
      () => node.type === 'static_assert_declaration' || (variables = this.variables(node)),
    );
    return { variables, types };
  }

  private alias(name: string, type: TypeName): void {
    if (type.kind === 'reference') this.references.set(name, type);
    this.declarations.push({ kind: 'alias', name, type, template: this.place.templates?.at(-1) });
  }

  /** The variables that a declaration makes. Anything else that it declares is taken in. */
  private variables(node: Node): (Variable & { owner?: TypeName })[] {
    const line = lineOf(node);
    if (node.type === 'using_declaration') {
      const path = pathOf(partsOf(node)[0] ?? node, this);
      this.declarations.push(
        has(node, 'namespace')
          ? { kind: 'using', name: '*', within: { ...path, kind: 'named' }, line }
          : { kind: 'using', ...path },
      );
    } else if (node.type === 'namespace_alias_definition') {
      const [name = '', ...path] = node.text.match(/[\w$]+/g)?.slice(1) ?? [];
      const within = path.reduce<TypeName | undefined>(
        (outer, each) => ({ kind: 'named', name: each, within: outer, line }),
        undefined,
      );
      this.declarations.push({
        kind: 'namespace',
        name,
        members: [{ kind: 'using', name: '*', within, line }],
      });
    } else if (node.type.endsWith('_specifier')) typeOf(node, this);
    else if (node.type === 'alias_declaration')
      this.alias(fieldOf(node, 'name').text, typeOf(fieldOf(node, 'type'), this));
    else if (
      !/^(declaration|field_declaration|function_definition|type_definition)$/.test(node.type)
    )
      refuse(node);
    if (!/^(declaration|field_declaration|function_definition|type_definition)$/.test(node.type))
      return [];
    const written = node.childForFieldName('type');
    const base = written ? typeOf(written, this) : named('void', line);
    return node.childrenForFieldName('declarator').flatMap((declarator) => {
      const declared = declaredBy(declarator, base, this);
      const { name, type, parameters, owner } = declared;
      // The grammar takes `void f() { g() };` for a declaration with a value in braces.
      const last =
        parameters && declared.value?.type === 'initializer_list' && partsOf(declared.value).at(-1);
      if (last)
        wrong('Syntax error: a semicolon “;” is missing on this line.', last.endPosition.row + 1);
      const values = parameters && this.asArguments(node, parameters);
      if (node.type === 'type_definition') this.alias(name, wholeType(declared, this));
      else if (parameters && !values) this.function(node, declared);
      else if (this.place.templates && !owner) unsupported('a template of a variable', line);
      else if (!has(node, 'extern')) {
        const next = declarator.nextNamedSibling;
        const isValue = ['default_value', 'value'].some((field) =>
          node.childrenForFieldName(field).some(({ id }) => id === next?.id),
        );
        const given = declared.value ?? (isValue ? next : undefined);
        const isConstant = has(node, 'const') || has(node, 'constexpr');
        const isNumber = type === base && /^(primitive|sized)_type/.test(written?.type ?? '');
        // `const int N(6)` and `const int N{6}` are as constant as `const int N = 6`.
        const [only, other] = /_list$/.test(given?.type ?? '') ? partsOf(given ?? null) : [];
        const first =
          isConstant && isNumber && only && !other
            ? { value: this.expression(only) }
            : given?.type === 'argument_list'
              ? { values: this.expressions(given) }
              : { value: this.optional(given), values };
        return [
          {
            name,
            type,
            owner,
            line: lineOf(declarator),
            isStatic: has(node, 'static'),
            isConstant,
            width: next?.type === 'bitfield_clause' ? this.expressions(next)[0] : undefined,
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
    // Of `std::move(a)` or `Color::Red`, it is the last name that tells.
    const word = /^(?:[\w$]+ ?:: ?)*([\w$]+)/.exec(first?.text ?? '')?.[1];
    const isMade =
      node.parent?.type === 'compound_statement' &&
      /^[^,]*[({]/.test(first?.text ?? '') &&
      !/\( ?\*/.test(first?.text ?? '');
    const isValue =
      word &&
      (isMade || !this.isType(word)) &&
      !/^(const|unsigned|signed|struct|enum|union|typename|auto|volatile)$/.test(word) &&
      !/^(identifier|reference_declarator)$/.test(
        first?.childForFieldName('declarator')?.type ?? '',
      );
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

  /** Each `auto` among the parameters makes the function a template. */
  protected signature(
    list: Node | null | undefined,
  ): Pick<FunctionDeclaration, 'parameters' | 'template' | 'isVariadic'> {
    const template: TypeParameter[] = [];
    const generic = (type: TypeName, isPack: boolean): TypeName => {
      if ('to' in type) return { ...type, to: generic(type.to, isPack) };
      return named(
        template[template.push({ name: `#${template.length}`, isPack }) - 1]?.name ?? '',
      );
    };
    const parameters = partsOf(list ?? null)
      .filter(({ text }) => text !== 'void')
      .map((part): Variable => {
        if (!/^(optional_|variadic_)?parameter_declaration$/.test(part.type)) refuse(part);
        const isPack = part.type.startsWith('variadic');
        const { name, type } = typeIn(part, this);
        return {
          name,
          isPack,
          type: isInferred(type)
            ? generic(type, isPack)
            : type.kind === 'function'
              ? { kind: 'pointer', to: type }
              : type,
          line: lineOf(part),
          isConstant:
            has(part, 'const') ||
            /\bconst &/.test(part.text) ||
            this.references.has(fieldOf(part, 'type').text),
          value: this.optional(part.childForFieldName('default_value')),
        };
      });
    const isVariadic = !!list && has(list, '...');
    if (isVariadic) parameters.push({ name: '__rest', type: named('va_list'), line: 0 });
    return { parameters, isVariadic, template: template.length > 0 ? template : undefined };
  }

  private function(
    node: Node,
    { name, type: result, parameters: list, owner, specialised }: Declared,
  ): void {
    const { within, isFriend, templates = [] } = this.place;
    const [line, written] = [lineOf(node), node.childForFieldName('body')];
    const signature = this.signature(list);
    const isDefault = hasPart(node, 'default_method_clause');
    // Whatever C++ would have written itself is done without a function.
    if (hasPart(node, 'delete_method_clause') || (isDefault && signature.parameters.length > 0))
      return;
    const isOfTemplate = (path: TypeName | undefined): boolean =>
      path?.kind === 'named' && (!!path.parameters || isOfTemplate(path.within));
    if (isOfTemplate(owner) && templates[0]?.length === 0)
      unsupported('a specialisation of one member', line);
    const [own = []] = templates.slice(isOfTemplate(owner) ? 1 : 0);
    const template = [...own, ...(signature.template ?? [])];
    const initialisers = partsOf(
      partsOf(node).find(({ type }) => type === 'field_initializer_list') ?? null,
    ).map((part) => {
      const [field = part, given = part] = partsOf(part);
      const { name: target } = pathOf(field, this);
      return given.type === 'argument_list'
        ? { name: target, values: this.expressions(given) }
        : { name: target, value: this.expression(given) };
    });
    const declarator = list?.parent ?? node;
    const declaration: FunctionDeclaration = {
      kind: 'function',
      name:
        !node.childForFieldName('type') && name === (owner?.kind === 'named' ? owner.name : within)
          ? CONSTRUCTOR
          : name,
      ...signature,
      owner,
      result,
      initialisers,
      specialised,
      isFriend,
      template: template.length > 0 || specialised ? template : undefined,
      body: written ? this.statement(written) : isDefault ? blockOf([]) : undefined,
      isStatic: has(node, 'static'),
      isVirtual: has(node, 'virtual'),
      isExplicit: has(node, 'explicit'),
      isConstant: has(declarator, 'const'),
      line: isDefault ? 0 : line,
      lastLine: isDefault ? 0 : node.endPosition.row + 1,
    };
    (within || written ? this.declarations : this.outer).push(declaration);
  }
}

export function lowerC(
  parser: Parser,
  source: string,
  isCpp: boolean,
  known: KnownNames,
): Declaration[] {
  const tokens = preprocess(source, isCpp);
  const rewritten = modernised(tokens, isCpp, known);
  const own = typeNamesIn(tokens);
  const frontEnd = new FrontEnd(
    rewritten,
    isCpp,
    parser,
    (name) => own.has(name) || known.isType(name),
  );
  return parseWith(
    parser,
    rewritten.text,
    (root) => {
      if (isCpp) requireStd(tokens, source);
      refuseBlurredTypes(root);
      return frontEnd.collect(() => partsOf(root).forEach((node) => frontEnd.member(node)), true);
    },
    source,
  );
}
