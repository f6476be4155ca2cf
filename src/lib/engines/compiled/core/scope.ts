import type { Code } from './code';
import type { Library, Tables } from './library';
import type { Machine } from './machine';
import type { Binding, Routine, Site } from './routine';
import { unsupported, wrong } from './errors';
import type { Expression, SourceRange, TypeName, Variable } from './syntax';
import { pointerTo, type ClassType, type Type } from './types';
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
  /** Known before the program runs. */
  readonly constant?: Value;
  /** Braces mean nothing until it is known what they are to make. */
  readonly braces?: Expression & { kind: 'braces' };
}

/** What a new variable, field or element is given. */
export type Initialiser = Pick<Variable, 'value' | 'values'> & { readonly range?: SourceRange };

/** The last argument of every library function. */
export type CallContext = Readonly<Record<'T' | 'K' | 'V' | 'Self', Type>> & {
  readonly scope: Scope;
};

/** A language's tables, with the one rule that needs the names in view. */
export interface Dialect extends Tables {
  /** A value as the language joins it to a string. */
  textOf(value: TypedExpression, scope: Scope): TypedExpression['get'];
}

/** All that a program declares. A class's members are named `Class.member`. */
export interface Symbols {
  readonly library: Library<Dialect>;
  readonly machine: Machine;
  readonly types: Map<string, Type>;
  readonly globals: Map<string, Binding>;
  /** Globals and static variables by their places, each with its class or function. */
  readonly statics: Map<number, { readonly binding: Binding; readonly home: string }>;
  readonly routines: Map<string, Routine[]>;
  /** The class that each nested class is inside. */
  readonly outers: Map<string, string | undefined>;
  readonly fields: Map<ClassType, Variable[]>;
  /** These two are given here, since expressions and first values are made of each other. */
  expression(expression: Expression, scope: Scope): TypedExpression;
  initialValue(type: Type, given: Initialiser, scope: Scope, line: number): Code<Value>;
}

/** The names in view at one point of a function. */
export class Scope {
  readonly locals = new Map<string, Binding>();
  readonly labels = new Set<string>();
  private visible: readonly Binding[] | undefined;

  constructor(
    readonly symbols: Symbols,
    /** Absent outside any function. */
    readonly routine?: Routine,
    readonly owner = routine?.owner,
    private readonly parent?: Scope,
    /** What `break` and `continue` may leave. */
    readonly within: 'loop' | 'switch' | 'switch in loop' | undefined = parent?.within,
  ) {}

  get isJava(): boolean {
    return this.symbols.library.language === 'java';
  }

  inner(within = this.within): Scope {
    return new Scope(this.symbols, this.routine, this.owner, this, within);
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

  /** Where a name that is not local may have been declared, nearest first. */
  homes(name: string): string[] {
    if (name.startsWith('::')) return [name.slice(2)];
    const homes: string[] = [];
    for (let owner = this.owner?.name; owner; owner = this.symbols.outers.get(owner))
      homes.push(`${owner}.${name}`);
    return [...homes, name];
  }

  declare(binding: Omit<Binding, 'index'> & { index?: number }, line: number): Binding {
    const { name } = binding;
    if (name && (this.isJava ? this.local(name) : this.locals.has(name)))
      wrong(`“${name}” is declared twice.`, line);
    const index = binding.index ?? this.routine?.variables.length ?? 0;
    const declared = { ...binding, index };
    if (this.routine && !binding.cells) this.routine.variables[index] = declared;
    return this.add(declared);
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
      ...[...this.locals.values()].filter(({ name, cells }) => name && !cells),
    ]);
  }

  site(line: number): Site {
    return { line, variables: this.variables };
  }

  isType(name: string): boolean {
    return this.symbols.types.has(name) || this.symbols.library.hasType(name);
  }

  /** A reference is of the type that it refers to. */
  resolve(name: TypeName): Type {
    if (name.kind === 'inferred')
      return unsupported('auto or an iterator type, in this place', name.line);
    if (name.kind === 'named') {
      const parameters = name.parameters.map((parameter) => this.resolve(parameter));
      return (
        this.symbols.types.get(name.name) ??
        this.symbols.library.type(name.name, parameters, name.line)
      );
    }
    if (name.kind !== 'array')
      return name.kind === 'pointer' ? pointerTo(this.resolve(name.to)) : this.resolve(name.to);
    const length = name.length && !this.isJava ? this.check(name.length).constant : undefined;
    return {
      kind: 'array',
      of: this.resolve(name.of),
      length: length === undefined ? undefined : Number(length),
    };
  }
}
