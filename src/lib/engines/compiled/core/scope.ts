import { boxOf } from './boxes';
import type { Code } from './code';
import { unsupported, wrong } from './errors';
import { applied } from './generics';
import type { Library, Tables } from './library';
import type { Machine } from './machine';
import { isShown, routineOf, type Binding, type Routine, type Site } from './routine';
import type { Entry, Space, Template } from './space';
import type { Declaration, Expression, Path, SourceRange, TypeName, Variable } from './syntax';
import {
  isNumber,
  nameOf,
  pointerTo,
  UNKNOWN,
  type ClassType,
  type Slot,
  type Type,
} from './types';
import type { Pointer, Value } from './values';

/** An expression whose types have been checked, ready to be run on a call's variables. */
export interface TypedExpression {
  readonly type: Type;
  readonly line: number;
  readonly get: Code<Value>;
  /** For one that can be assigned to. */
  readonly place?: Code<Pointer>;
  /** In place of `get`, where nobody uses the value. */
  readonly discarded?: Code<Value>;
  /** For `*p`: `&` gives p back, even if it points past the end. */
  readonly address?: Code<Value>;
  /** The variable whose value it is, as for `n` and `++n`. */
  readonly variable?: Binding;
  /** It is `++`, `--` or the like. */
  readonly changes?: boolean;
  /** The name of the constant that it is, if it may not be changed. */
  readonly readOnly?: string;
  /** It is a temporary, or `std::move` has given it up. */
  readonly isMoved?: boolean;
  /** For a temporary: its value, for whoever takes over destroying it. */
  readonly fresh?: Code<Value>;
  /** A Java lambda means nothing until it is known what interface it is for. */
  readonly lambda?: { takes(count: number): boolean; as(type: ClassType): TypedExpression };
  /** The name of the function that it is, which may have overloads. */
  readonly callee?: Expression;
  /** What it is made of, if it is checked only as it runs. */
  readonly deferred?: {
    readonly parts: readonly TypedExpression[];
    build(parts: TypedExpression[]): TypedExpression;
  };
  /** Known before the program runs. */
  readonly constant?: Value;
  /** Braces mean nothing until it is known what they are to make. */
  readonly braces?: Expression & { kind: 'braces' };
}

/** What a new variable, field or element is given. */
export type Initialiser = Pick<Variable, 'value' | 'values'> & { readonly range?: SourceRange };

/** The last argument of every library function. */
export type CallContext = Readonly<Record<'T' | 'K' | 'V' | 'P' | 'Self', Type>> & {
  /** A comparator or a hasher. */
  readonly C?: Type;
  readonly scope: Scope;
};

/** A language's tables, with the one rule that needs the names in view. */
export interface Dialect extends Tables {
  /** A value as the language joins it to a string. */
  textOf(value: TypedExpression, scope: Scope): TypedExpression['get'];
}

/** What is shared by all the parts of a program that is being checked. */
export interface Symbols {
  readonly library: Library<Dialect>;
  readonly machine: Machine;
  /** The part of the library that is written in the language itself. */
  readonly standard: Space;
  readonly file: Space;
  /** The library types whose static members Java has imported. */
  readonly imports: TypeName[];
  /** Globals and static variables by their places, each with its class or function. */
  readonly statics: Map<number, { readonly binding: Binding; readonly home: string }>;
  /** Bodies and first values are checked only once every name that they may use is known. */
  readonly waiting: (() => void)[];
  /** What gives the globals of C and C++ their values. */
  readonly startups: Code<unknown>[];
  /** These are given here, since the parts of a language are made of each other. */
  expression(expression: Expression, scope: Scope): TypedExpression;
  initialValue(type: Type, given: Initialiser, scope: Scope, line: number): Code<Value>;
  declare(declarations: readonly Declaration[], scope: Scope): void;
  instantiate(template: Template, given: readonly Type[], scope: Scope, line: number): Type;
  checkRoutine(routine: Routine): void;
}

/** The names in view at one point of a function. */
export class Scope {
  readonly locals = new Map<string, Binding>();
  readonly labels = new Set<string>();
  /** Takes what a Java switch yields, and gives the code for it once its type is known. */
  onyield: ((value: TypedExpression) => Code<Value>) | undefined;
  private visible: readonly Binding[] | undefined;

  constructor(
    readonly symbols: Symbols,
    public space: Space,
    readonly routine: Routine = routineOf(space),
    private readonly parent?: Scope,
    /** What `break` and `continue` may leave. */
    readonly within: 'loop' | 'switch' | 'switch in loop' | undefined = parent?.within,
  ) {
    this.onyield = parent?.onyield;
  }

  get isJava(): boolean {
    return this.symbols.library.language === 'java';
  }

  get isCpp(): boolean {
    return this.symbols.library.language === 'cpp';
  }

  inner(within = this.within): Scope {
    return new Scope(this.symbols, this.space, this.routine, this, within);
  }

  check(expression: Expression): TypedExpression {
    return this.symbols.expression(expression, this);
  }

  local(name: string): Binding | undefined {
    return this.locals.get(name) ?? this.parent?.local(name);
  }

  hasLabel(name: string): boolean {
    return this.labels.has(name) || !!this.parent?.hasLabel(name);
  }

  declare(binding: Omit<Binding, 'index'> & { index?: number }, line: number): Binding {
    const { name } = binding;
    const other = this.isJava ? this.local(name) : this.locals.get(name);
    if (isShown(name) && other && !other.isPattern) wrong(`“${name}” is declared twice.`, line);
    const declared = { ...binding, index: binding.index ?? this.routine.variables.length };
    if (!binding.cells) this.routine.variables[declared.index] = declared;
    return this.add(declared);
  }

  /** A place in the call's frame, for the checker's own use. */
  reserve(): number {
    return this.routine.variables.push(undefined) - 1;
  }

  add(binding: Binding): Binding {
    const outer = this.local(binding.name);
    if (outer) outer.isShadowed = true;
    this.locals.set(binding.name, binding);
    this.visible = undefined;
    return binding;
  }

  /** Those of the call's frame that can be named here. It is the same list until one is declared. */
  get variables(): readonly Binding[] {
    const outer = this.parent?.variables ?? [];
    if (this.locals.size === 0) return outer;
    return (this.visible ??= [
      ...outer.filter(({ name }) => !this.locals.has(name)),
      ...[...this.locals.values()].filter(({ name, cells }) => isShown(name) && !cells),
    ]);
  }

  site(line: number): Site {
    return { line, variables: this.variables };
  }

  /** Undefined for one of the library's tables, such as `string` or `Math`. */
  spaceOf(name: TypeName): Space | undefined {
    if (name.kind === 'named' && name.name === '') return this.symbols.file;
    const entry = name.kind === 'named' ? this.entryOf(name, 'space', 'type', 'template') : {};
    const type = entry && !entry.space ? this.resolve(name) : undefined;
    return type?.kind === 'class' ? type.space : entry?.space;
  }

  entryOf({ name, within }: Path, ...meanings: (keyof Entry)[]): Entry | undefined {
    if (!within) return this.space.find(name, ...meanings);
    const space = this.spaceOf(within);
    return space === this.symbols.file
      ? space.find(name, ...meanings)
      : space?.member(name, ...meanings);
  }

  /** The name that the library's tables would have it by, such as `max` or `Math.max`. */
  tableName({ name, within }: Path): string {
    if (!within) return name;
    const { standard, file } = this.symbols;
    const space = this.spaceOf(within);
    if (space === standard || space === file) return name;
    const isAlias = !space && within.kind === 'named' && this.entryOf(within, 'type');
    const isOwn = space?.outward.includes(file);
    return `${within.kind !== 'named' || isAlias ? nameOf(this.resolve(within)) : within.name}${isOwn ? '::' : '.'}${name}`;
  }

  isType(path: Path): boolean {
    return (
      !!this.entryOf(path, 'type', 'template') || this.symbols.library.hasType(this.tableName(path))
    );
  }

  slotOf(name: TypeName): Slot {
    return { type: this.resolve(name), isReference: name.kind === 'reference' };
  }

  /** A reference is of the type that it refers to. */
  resolve(name: TypeName): Type {
    switch (name.kind) {
      case 'inferred':
        return this.isJava ? UNKNOWN : unsupported('auto, in this place', name.line);
      case 'resolved':
        return name.type;
      case 'named':
        return this.named(name);
      case 'decltype':
        return this.check(name.value).type;
      case 'value':
        return {
          kind: 'constant',
          name: `${this.check(name.value).constant ?? unsupported('a template’s argument that has to be worked out', name.value.line)}`,
        };
      case 'function':
        return {
          kind: 'function',
          result: this.slotOf(name.result),
          parameters: name.parameters.map((each) => this.slotOf(each)),
        };
      case 'reference':
        return this.resolve(name.to);
      case 'pointer': {
        const to = this.resolve(name.to);
        return to.kind === 'function' && !to.isPointer ? { ...to, isPointer: true } : pointerTo(to);
      }
      case 'array': {
        const length = name.length && !this.isJava ? this.check(name.length).constant : undefined;
        const of = this.resolve(name.of);
        return length === undefined
          ? { kind: 'array', of }
          : { kind: 'array', of, length: Number(length) };
      }
    }
  }

  private named(path: Path): Type {
    const { name, within, line } = path;
    const { library, instantiate } = this.symbols;
    const { type, template } = this.entryOf(path, 'type', 'template') ?? {};
    const given = path.parameters?.map((parameter) => this.argument(parameter));
    if (template && (given || !type)) return instantiate(template, given ?? [], this, line);
    if (this.isJava && type?.kind === 'class' && type.erased.parameters.length > 0)
      return applied(type, given ?? []);
    if (type) return type;
    const key = this.tableName(path);
    if (!within || key === name) return library.type(name, given ?? [], line, !!within);
    if (this.spaceOf(within)) return wrong(`“${key}” has not been declared.`, line);
    const member = library.memberType(this.resolve(within), name, line);
    const reversed =
      /reverse_iterator$/.test(name) && this.symbols.standard.own('reverse_iterator')?.template;
    return reversed ? instantiate(reversed, [member], this, line) : member;
  }

  /** The parser cannot tell whether the N of `array<int, N>` is a type. */
  argument(name: TypeName): Type {
    const isValue =
      name.kind === 'named' &&
      this.isCpp &&
      ((!name.within && this.local(name.name)) ||
        (!this.entryOf(name, 'type', 'template') && this.entryOf(name, 'global')));
    const type = this.resolve(isValue ? { kind: 'value', value: { ...name, kind: 'name' } } : name);
    // The library's streams of ints are the one generic class that holds no boxes.
    return this.isJava && isNumber(type) && name.kind === 'named' && name.line > 0
      ? boxOf(type)
      : type;
  }
}
