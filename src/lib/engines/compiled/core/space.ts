import type { Binding, Routine } from './routine';
import type {
  AliasDeclaration,
  ClassDeclaration,
  Declaration,
  Expression,
  Statement,
  Variable,
  FunctionDeclaration,
} from './syntax';
import type { ClassType, Type } from './types';

// Types, functions and spaces all hold each other. These parts are added here, so that imports go one way.
declare module './types' {
  interface ClassType {
    readonly declaration: ClassDeclaration;
    readonly space: Space;
    /** Java's blocks, each with the number of fields that stand before it. */
    readonly setups: [number, Statement][];
    readonly template?: Template;
  }

  interface Field {
    /** Absent for a variable that a closure has captured. */
    readonly variable?: Variable;
    readonly captured?: Expression;
  }
}

declare module './routine' {
  interface Routine {
    /** Where it looks names up. */
    readonly space: Space;
  }
}

/** A C++ template, with what has been made from it. */
export interface Template<D = ClassDeclaration | AliasDeclaration, Instance = Type> {
  declaration: D;
  readonly space: Space;
  readonly specialisations: D[];
  /** The members that are defined outside it. */
  readonly outside: Declaration[];
  readonly instances: Map<string, Instance>;
}

export type FunctionTemplate = Template<FunctionDeclaration, Routine>;

export const templateOf = <D, Instance>(declaration: D, space: Space): Template<D, Instance> => ({
  declaration,
  space,
  specialisations: [],
  outside: [],
  instances: new Map(),
});

/** All that one name stands for. In C a struct and a function may share one. */
export interface Entry {
  type?: Type;
  template?: Template;
  global?: Binding;
  routines?: Routine[];
  generics?: FunctionTemplate[];
  space?: Space;
}

/** Where names are declared: the library, the file, a namespace, a class, a block or a template's arguments. */
export class Space {
  /** Those of its base classes, and the namespaces that it uses. */
  readonly inherited: Space[] = [];
  owner: ClassType | undefined;
  private readonly entries = new Map<string, Entry>();

  constructor(
    readonly parent?: Space,
    /** The library declares a name only once it is asked for. */
    private readonly load?: (name: string) => void,
  ) {}

  /** Itself, and then those around it. */
  get outward(): Space[] {
    return [this, ...(this.parent?.outward ?? [])];
  }

  /** Itself, and then those that it inherits. */
  get lineage(): Space[] {
    this.owner?.complete();
    const all = new Set<Space>([this]);
    for (const { inherited } of all) for (const space of inherited) all.add(space);
    return [...all];
  }

  own(name: string): Entry | undefined {
    this.load?.(name);
    return this.entries.get(name);
  }

  define(name: string): Entry {
    const entry = this.own(name) ?? {};
    this.entries.set(name, entry);
    return entry;
  }

  /** The first entry here, or inherited, that has one of these meanings. */
  member(name: string, ...meanings: (keyof Entry)[]): Entry | undefined {
    const suits = (space: Space): boolean => meanings.some((meaning) => space.own(name)?.[meaning]);
    return (suits(this) ? this : this.lineage.find(suits))?.own(name);
  }

  /** The same, but it goes on to the spaces around. */
  find(name: string, ...meanings: (keyof Entry)[]): Entry | undefined {
    return this.member(name, ...meanings) ?? this.parent?.find(name, ...meanings);
  }
}
