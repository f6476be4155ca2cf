import type { Type } from './types';
import type { Cells, EnumConstant, Value } from './values';

// What both front ends lower a program to. Whatever is on line 0 is the library's, and is not recorded.

/** `within::name<parameters>`. In `::name`, what it is within has the name ''. */
export interface Path {
  readonly name: string;
  readonly within?: TypeName;
  readonly parameters?: readonly TypeName[];
  readonly line: number;
}

export type TypeName =
  | (Path & { readonly kind: 'named' })
  | { readonly kind: 'pointer' | 'reference'; readonly to: TypeName; readonly isRvalue?: boolean }
  | { readonly kind: 'array'; readonly of: TypeName; readonly length?: Expression }
  | {
      readonly kind: 'function';
      readonly result: TypeName;
      readonly parameters: readonly TypeName[];
    }
  /** A `value` is a template's argument, as in `array<int, 3>`. */
  | { readonly kind: 'value' | 'decltype'; readonly value: Expression }
  | { readonly kind: 'resolved'; readonly type: Type }
  | { readonly kind: 'inferred'; readonly line: number };

export const named = (name: string, line = 0, parameters?: readonly TypeName[]): TypeName => ({
  kind: 'named',
  name,
  parameters,
  line,
});

/** What all of Java's library is within. */
export const JAVA = named('java');

export const resolved = (type: Type): TypeName => ({ kind: 'resolved', type });

export const isInferred = (name: TypeName): boolean =>
  name.kind === 'inferred' || ('to' in name && isInferred(name.to));

export type ExpressionForm =
  | { readonly kind: 'literal'; readonly type: Type; readonly value: Value }
  | ({ readonly kind: 'name' } & Omit<Path, 'line'>)
  /** With `within`, as in `Base::f()` or `super.f()`, no override is looked for. */
  | ({ readonly kind: 'member' | 'method'; readonly object: Expression } & Omit<Path, 'line'>)
  /** A part that has been checked already, inside syntax that the checker has made itself. */
  | { readonly kind: 'checked'; readonly typed: Checked }
  | {
      readonly kind: 'lambda';
      readonly declaration: FunctionDeclaration;
      readonly captures?: Captures;
    }
  | {
      readonly kind: 'instanceof';
      readonly operand: Expression;
      readonly type: TypeName;
      readonly name?: string;
    }
  | { readonly kind: 'choice'; readonly value: Expression; readonly cases: readonly Case[] }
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
      /** gcc lets it be left out, to mean the test's own value. */
      readonly yes?: Expression;
      readonly no: Expression;
    }
  /** C's `_Generic`. The choice with no type is the default. */
  | {
      readonly kind: 'generic';
      readonly operand: Expression;
      readonly choices: readonly {
        readonly type?: TypeName;
        readonly value: Expression;
        readonly text: string;
      }[];
    }
  | {
      readonly kind: 'cast';
      readonly type: TypeName;
      readonly operand: Expression;
      readonly isDynamic?: boolean;
    }
  | { readonly kind: 'sizeof'; readonly type?: TypeName; readonly operand?: Expression }
  | {
      readonly kind: 'braces';
      readonly items: readonly Expression[];
      /** The field or the index that each item is for, where that is written. */
      readonly fields?: readonly (string | Expression | undefined)[];
      /** They are a constructor's arguments, and never a list of items. */
      readonly areArguments?: boolean;
    }
  /** `new` gives a pointer in C++. Without `values` there were no brackets. */
  | {
      readonly kind: 'construct' | 'new';
      readonly type: TypeName;
      readonly values?: readonly Expression[];
      readonly braces?: Expression;
      /** The body of an anonymous class. */
      readonly members?: readonly Declaration[];
      /** The object that an inner class is made inside, as in `list.new Node()`. */
      readonly outer?: Expression;
      readonly constant?: EnumConstant;
    }
  /** `f(rest)...` among other items, `sizeof...(rest)`, and `(start + ... + rest)`. */
  | { readonly kind: 'spread' | 'count'; readonly pattern: Expression }
  | {
      readonly kind: 'fold';
      readonly operator: string;
      readonly left?: Expression;
      readonly right?: Expression;
    }
  | { readonly kind: 'delete'; readonly operand: Expression }
  | { readonly kind: 'throw'; readonly operand?: Expression };

/** What a C++ lambda takes with it. Those that it names come before the default. */
export interface Captures {
  readonly byReference: boolean;
  readonly named: readonly Variable[];
}

/** In UTF-16 units of the program as it was written. */
export type SourceRange = readonly [from: number, to: number];

export type Expression = ExpressionForm & { readonly line: number; readonly range?: SourceRange };

export const nameAt = (name: string, line = 0): Expression => ({ kind: 'name', name, line });

interface Checked {
  readonly type: Type;
  readonly line: number;
  readonly get: (frame: Cells) => Value;
}

export const asSyntax = (typed: Checked): Expression => ({
  kind: 'checked',
  typed,
  line: typed.line,
});

export const callTo = (callee: Expression, values: readonly Expression[] = []): Expression => ({
  kind: 'call',
  callee,
  values,
  line: callee.line,
});

export const methodCall = (
  object: Expression,
  name: string,
  values: readonly Expression[] = [],
): Expression => callTo({ kind: 'member', object, name, line: object.line }, values);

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
  /** For a bit-field. */
  readonly width?: Expression;
  /** It is written with `...`, and stands for any number of parameters. */
  readonly isPack?: boolean;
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
  | {
      readonly kind: 'variables';
      readonly variables: readonly Variable[];
      readonly types?: readonly Declaration[];
    }
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  | {
      readonly kind: 'if';
      readonly test: Expression;
      readonly yes: Statement;
      readonly no?: Statement;
      /** `if constexpr`, whose other branch is not even checked. */
      readonly isConstant?: boolean;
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
  /** An implicit one is the whole of a Java lambda, which may have nothing to return. */
  | { readonly kind: 'return'; readonly value?: Expression; readonly isImplicit?: boolean }
  | { readonly kind: 'yield'; readonly value: Expression }
  | { readonly kind: 'break' | 'continue' }
  /** Java's labelled `break` and `continue` become these too. */
  | { readonly kind: 'goto' | 'label'; readonly name: string }
  | {
      readonly kind: 'try';
      readonly body: Statement;
      readonly catches: readonly Catch[];
      readonly always?: Statement;
      /** It closes a resource, and what that throws gives way to what the body threw. */
      readonly isClosing?: boolean;
    };

export type Statement = StatementForm & { readonly line: number };

export const blockOf = (body: readonly Statement[], line = 0): Statement => ({
  kind: 'block',
  body,
  line,
});

export const statementOf = (value: Expression): Statement => ({
  kind: 'expression',
  value,
  line: value.line,
});

export const CONSTRUCTOR = 'new';
export const DESTRUCTOR = '~';
/** The name of `operator bool` and its like, which differ in their results. */
export const CONVERTER = 'operator';

/** Of a template, or of something generic in Java. */
export interface TypeParameter {
  readonly name: string;
  /** Its default in C++, and its bound in Java. */
  readonly type?: TypeName;
  readonly isPack?: boolean;
}

interface Generic {
  readonly template?: readonly TypeParameter[];
  /** The arguments that it is a specialisation for. */
  readonly specialised?: readonly TypeName[];
}

export interface FunctionDeclaration extends Generic {
  readonly kind: 'function';
  readonly name: string;
  /** For a lambda: the variable that it is given to, or else `lambda`. */
  readonly lambdaName?: string;
  /** For a member that is defined outside its class. */
  readonly owner?: TypeName;
  readonly isStatic?: boolean;
  readonly isVirtual?: boolean;
  readonly isConstant?: boolean;
  readonly isExplicit?: boolean;
  readonly isFriend?: boolean;
  /** Its last parameter takes all the arguments that are left. */
  readonly isVariadic?: boolean;
  /** It has been written out from a template with `...`, and so gives way to any other. */
  readonly wasPacked?: boolean;
  readonly result: TypeName;
  /** A parameter's `value` is its default. */
  readonly parameters: readonly Variable[];
  /** What a constructor gives its fields and its base, or another constructor. Java's are named `super` and `this`. */
  readonly initialisers?: readonly Pick<Variable, 'name' | 'value' | 'values'>[];
  /** Absent in a prototype or an interface. */
  readonly body?: Statement;
  readonly line: number;
  readonly lastLine: number;
}

/** A function that the program has not written. */
export const madeFunction = (
  name: string,
  rest: Partial<FunctionDeclaration> = {},
): FunctionDeclaration => ({
  kind: 'function',
  name,
  result: named('void'),
  parameters: [],
  body: blockOf([]),
  line: 0,
  lastLine: 0,
  ...rest,
});

export interface ClassDeclaration extends Generic {
  readonly kind: 'class';
  readonly name: string;
  readonly sort?: 'interface' | 'union' | 'enum' | 'lambda' | 'inner';
  readonly bases: readonly TypeName[];
  /** Java's package, for a class that is inside no other. */
  readonly packageName?: string;
  /** Absent where it is only announced. */
  readonly members?: readonly Declaration[];
  readonly line: number;
}

export interface AliasDeclaration extends Generic {
  readonly kind: 'alias';
  readonly name: string;
  readonly type: TypeName;
}

/** In the order of the source. */
export type Declaration =
  | FunctionDeclaration
  | ClassDeclaration
  | AliasDeclaration
  | { readonly kind: 'namespace'; readonly name: string; readonly members: readonly Declaration[] }
  /** `using`, or a static import. The name `*` takes all that is within. */
  | ({ readonly kind: 'using' } & Path)
  /** Of C or C++. Its members have their values, where those are written. */
  | {
      readonly kind: 'enum';
      readonly name: string;
      readonly base: TypeName;
      readonly isScoped: boolean;
      readonly members: readonly Omit<Variable, 'type'>[];
    }
  | { readonly kind: 'variable'; readonly owner?: TypeName; readonly variable: Variable }
  /** A block in a Java class. */
  | { readonly kind: 'setup'; readonly isStatic: boolean; readonly body: Statement };
