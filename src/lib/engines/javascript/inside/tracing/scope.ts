/** One run of a block or a function: its variables, as they were last stored. */
export interface Scope {
  readonly call: Call;
  readonly outer: Scope | undefined;
  variables: Map<string, unknown> | undefined;
}

/** A call is also the scope of its parameters. The instrumented program fills in how it ends. */
export class Call implements Scope {
  readonly call = this;
  variables: Map<string, unknown> | undefined;
  /** The innermost of its scopes that are open. */
  scope: Scope = this;
  returnLine = 0;
  result: unknown;
  threw = false;

  constructor(
    readonly level: number,
    /** The number of the expression that called it. */
    readonly site: number,
    public line: number,
    readonly outer: Scope | undefined,
    readonly names: readonly string[],
    readonly values: readonly unknown[],
  ) {}
}

/** Most calls store nothing, so a scope's map is made when it is first needed. */
export function variablesOf(scope: Scope): Map<string, unknown> {
  if (scope.variables) return scope.variables;
  const variables = (scope.variables = new Map());
  if (scope instanceof Call)
    scope.names.forEach((name, index) => variables.set(name, scope.values[index]));
  return variables;
}

/** The scope whose variable this name now means in a call. */
export function holderOf(name: string, call: Call): Scope | undefined {
  let scope: Scope | undefined = call.scope;
  while (scope && !variablesOf(scope).has(name)) scope = scope.outer;
  return scope;
}
