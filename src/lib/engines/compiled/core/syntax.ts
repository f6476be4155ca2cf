import type { Type } from './types';
import type { Value } from './values';

// What both front ends lower a program to. `p->x` is `(*p).x` here, and `A::b` is `A.b`.

export type TypeName =
  | {
      readonly kind: 'named';
      readonly name: string;
      readonly parameters: readonly TypeName[];
      readonly line: number;
    }
  | { readonly kind: 'pointer' | 'reference'; readonly to: TypeName }
  | { readonly kind: 'array'; readonly of: TypeName; readonly length?: Expression }
  | { readonly kind: 'inferred'; readonly line: number };

export const named = (
  name: string,
  line: number,
  parameters: readonly TypeName[] = [],
): TypeName => ({
  kind: 'named',
  name,
  parameters,
  line,
});

export type ExpressionForm =
  | { readonly kind: 'literal'; readonly type: Type; readonly value: Value }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'member'; readonly object: Expression; readonly name: string }
  | { readonly kind: 'index'; readonly object: Expression; readonly index: Expression }
  | { readonly kind: 'call'; readonly callee: Expression; readonly values: readonly Expression[] }
  | {
      readonly kind: 'unary' | 'before' | 'after';
      readonly operator: string;
      readonly operand: Expression;
    }
  /** An assignment's operator is what stands before its `=`. */
  | {
      readonly kind: 'binary' | 'assign';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: 'conditional';
      readonly test: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    }
  | { readonly kind: 'cast'; readonly type: TypeName; readonly operand: Expression }
  | { readonly kind: 'sizeof'; readonly type?: TypeName; readonly operand?: Expression }
  | {
      readonly kind: 'braces';
      readonly items: readonly Expression[];
      readonly fields?: readonly (string | undefined)[];
      /** They are a constructor's arguments, and never a list of items. */
      readonly areArguments?: boolean;
    }
  /** `new` gives a pointer in C++. Without `values` there were no brackets. */
  | {
      readonly kind: 'construct' | 'new';
      readonly type: TypeName;
      readonly values?: readonly Expression[];
      readonly braces?: Expression;
    }
  | { readonly kind: 'delete' | 'throw'; readonly operand: Expression };

/** In UTF-16 units of the program as it was written. */
export type SourceRange = readonly [from: number, to: number];

export type Expression = ExpressionForm & { readonly line: number; readonly range?: SourceRange };

export interface Variable {
  readonly name: string;
  readonly type: TypeName;
  readonly line: number;
  readonly value?: Expression;
  /** For a constructor: `vector<int> v(3)`. */
  readonly values?: readonly Expression[];
  readonly isStatic?: boolean;
  readonly isConstant?: boolean;
  readonly isEnumMember?: boolean;
}

export interface Case {
  /** Undefined stands for `default`. */
  readonly labels: readonly (Expression | undefined)[];
  readonly body: readonly Statement[];
}

export interface Catch {
  /** None catches everything. */
  readonly types: readonly TypeName[];
  readonly name: string;
  readonly body: Statement;
}

export type StatementForm =
  | { readonly kind: 'expression'; readonly value: Expression }
  | { readonly kind: 'variables'; readonly variables: readonly Variable[] }
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  | {
      readonly kind: 'if';
      readonly test: Expression;
      readonly yes: Statement;
      readonly no?: Statement;
    }
  | {
      readonly kind: 'loop';
      readonly test?: Expression;
      readonly steps: readonly Expression[];
      readonly body: Statement;
      readonly testsLast?: boolean;
    }
  | {
      readonly kind: 'each';
      readonly variable: Variable;
      readonly items: Expression;
      readonly body: Statement;
    }
  | { readonly kind: 'switch'; readonly value: Expression; readonly cases: readonly Case[] }
  | { readonly kind: 'return'; readonly value?: Expression }
  | { readonly kind: 'break' | 'continue' }
  /** Java's labelled `break` and `continue` become these too. */
  | { readonly kind: 'goto' | 'label'; readonly name: string }
  | {
      readonly kind: 'try';
      readonly body: Statement;
      readonly catches: readonly Catch[];
      readonly always?: Statement;
    };

export type Statement = StatementForm & { readonly line: number };

export const CONSTRUCTOR = 'new';

export interface FunctionDeclaration {
  readonly kind: 'function';
  readonly name: string;
  readonly owner?: string;
  readonly isStatic?: boolean;
  readonly result: TypeName;
  /** A parameter's `value` is its default. */
  readonly parameters: readonly Variable[];
  /** What a C++ constructor gives its fields. */
  readonly initialisers?: readonly Pick<Variable, 'name' | 'value' | 'values'>[];
  /** A Java constructor that begins with `this(…)`, and leaves the fields to that. */
  readonly delegates?: boolean;
  /** Absent in a prototype or an interface. */
  readonly body?: Statement;
  readonly line: number;
  readonly lastLine: number;
}

/** In the order of the source, with a class's members after the class. */
export type Declaration =
  | FunctionDeclaration
  | {
      readonly kind: 'class';
      readonly name: string;
      readonly outer?: string;
      readonly interfaces: readonly TypeName[];
      readonly constants?: readonly string[];
    }
  | { readonly kind: 'alias'; readonly name: string; readonly type: TypeName }
  | { readonly kind: 'variable'; readonly owner?: string; readonly variable: Variable }
  /** Java's `static { … }`. */
  | { readonly kind: 'setup'; readonly owner: string; readonly body: Statement };
