import type { Code } from './code';
import type { FunctionDeclaration } from './syntax';
import type { ClassType, Type } from './types';
import type { Cells, Value } from './values';

export interface Binding {
  readonly name: string;
  readonly type: Type;
  readonly index: number;
  /** Absent for a local variable, which is in its call's frame. */
  readonly cells?: Cells;
  /** A Java class, which is set up before its first use. */
  readonly owner?: ClassType;
  readonly isReference?: boolean;
  readonly isConstant?: boolean;
  readonly constant?: Value;
  /** Somewhere in its scope, another variable has its name. */
  isShadowed?: boolean;
}

/** A point in a function, with the local variables that are in scope there. */
export interface Site {
  readonly line: number;
  readonly variables: readonly Binding[];
}

/** How a statement ends, if not by going on to the next. */
export type Jump = 'break' | 'continue' | 'return' | `goto ${string}` | undefined;

export type CompiledStatement = Code<Jump>;

/** One of the program's functions. Its frame has the object in place 0, and then the parameters. */
export interface Routine {
  readonly declaration: FunctionDeclaration;
  /** Where it, or its prototype, first appears. */
  readonly firstLine: number;
  readonly owner: ClassType | undefined;
  readonly result: Type;
  readonly parameters: readonly Binding[];
  /** What a call is recorded with. */
  readonly shownParameters: readonly Binding[];
  /** By their places in its frame. */
  readonly variables: (Binding | undefined)[];
  /** The names that it calls, and the places of the globals that it mentions. */
  readonly uses: Set<string | number>;
  /** Among the recording's definitions. */
  number: number;
  body?: CompiledStatement;
  /** Its closing brace. */
  end?: Site;
}
