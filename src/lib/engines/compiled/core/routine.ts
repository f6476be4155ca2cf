import type { Code } from './code';

import { madeFunction, type FunctionDeclaration } from './syntax';
import { VOID, type ClassType, type Type } from './types';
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
  /** `instanceof` has declared it, so its name may be taken again. */
  readonly isPattern?: boolean;
  /** It is a parameter that `std::forward` gives up, as its caller did. */
  isGivenUp?: boolean;
  /** Somewhere in its scope, another variable has its name. */
  isShadowed?: boolean;
}

/** A point in a function, with the local variables that are in scope there. */
export interface Site {
  readonly line: number;
  readonly variables: readonly Binding[];
}

/** How a statement ends, if not by going on to the next. */
export type Jump = 'break' | 'continue' | 'return' | 'yield' | `goto ${string}` | undefined;

export type CompiledStatement = Code<Jump>;

/** One of the program's functions. Its frame has the object in place 0, and then the parameters. */
export interface Routine {
  readonly declaration: FunctionDeclaration;
  /** Where it, or its prototype, first appears. */
  readonly firstLine: number;
  readonly owner: ClassType | undefined;

  /** Unknown until its body has been checked, if it is written `auto`. */
  result: Type;
  readonly parameters: readonly Binding[];
  /** What a call is recorded with. */
  readonly shownParameters: readonly Binding[];
  /** By their places in its frame. */
  readonly variables: (Binding | undefined)[];
  /** The names that it calls, and the places of the globals that it mentions. */
  readonly uses: Set<string | number>;
  /** It reads what no call's variables lead to, such as what a closure has captured. */
  readsUnseen?: boolean;
  /** How many of its variables and temporaries have to be destroyed. */
  lifetimes: number;
  isChecked?: boolean;
  /** Among the recording's definitions. */
  number?: number;
  body?: CompiledStatement;
  /** Its closing brace. */
  end?: Site;
}

export const isHidden = ({ declaration }: Routine): boolean => declaration.line === 0;

export function routineOf(
  space: Routine['space'],
  declaration = madeFunction(''),
  owner?: ClassType,
  result: Type = VOID,
  parameters: readonly Binding[] = [],
  firstLine = declaration.line,
): Routine {
  const hasSelf = owner && !declaration.isStatic && !declaration.lambdaName;
  // There is no command line, so a call of main is shown without arguments.
  const shown = parameters.filter(({ name }) => isShown(name) && declaration.name !== 'main');
  return {
    declaration,
    owner,
    space,
    result,
    parameters,
    firstLine,
    shownParameters: [...(hasSelf ? [{ name: 'this', type: owner, index: 0 }] : []), ...shown],
    variables: [undefined, ...parameters],
    uses: new Set(),
    readsUnseen: owner?.fields.some(({ captured }) => captured),
    lifetimes: 0,
  };
}

/** The checker's own variables have no name, or one that a program cannot write. */
export const isShown = (name: string): boolean => name !== '' && !name.startsWith('#');
