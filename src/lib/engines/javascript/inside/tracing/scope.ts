/** One run of a block or a function: its variables, as they were last stored. */
export interface Scope {
  /** A call is its own. */
  call: Call;
  outer?: Scope;
  variables?: Map<string, unknown>;
}

/** A call is also the scope of its parameters. */
export interface Call extends Scope {
  readonly level: number;
  /** The number of the expression that called it. */
  readonly site: number;
  readonly names: readonly string[];
  readonly values: readonly unknown[];
  line: number;
  /** The innermost of its scopes that are open. */
  scope: Scope;
  /** The instrumented program fills in how it ends. */
  returnLine?: number;
  result?: unknown;
  threw?: boolean;
}

/** Most calls store nothing, so a scope's map is made when it is first needed. */
export function variablesOf(scope: Scope): Map<string, unknown> {
  if (scope.variables) return scope.variables;
  const { call } = scope;
  const variables = (scope.variables = new Map());
  for (let index = 0; scope === call && index < call.names.length; index++) {
    variables.set(call.names[index], call.values[index]);
  }
  return variables;
}

/** The scope whose variable this name now means in a call. */
export function holderOf(name: string, call: Call): Scope | undefined {
  let scope: Scope | undefined = call.scope;
  while (scope && !variablesOf(scope).has(name)) scope = scope.outer;
  return scope;
}
