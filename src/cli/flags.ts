import { parseArgs } from 'node:util';
import { UsageError } from './usage';

export interface Flags<Name extends string> {
  readonly values: Partial<Record<Name, string>>;
  readonly switches: ReadonlySet<string>;
  readonly positionals: readonly string[];
}

/** `names` take a value, and `switchNames` none. Parsing is loose so that `-1` reaches the check that can name it. */
export function readFlags<Name extends string>(
  args: string[],
  names: readonly Name[],
  switchNames: readonly string[] = [],
): Flags<Name> {
  const lowered = args.map((arg) => arg.replace(/^--[a-z]+(?==|$)/i, (flag) => flag.toLowerCase()));
  const options = Object.fromEntries(
    names.map((name) => [
      name,
      { type: 'string', ...(name === 'output' && { short: 'o' }) } as const,
    ]),
  );
  const { tokens } = parseArgs({ args: lowered, options, strict: false, tokens: true });

  const values: Partial<Record<Name, string>> = {};
  const switches = new Set<string>();
  const positionals = new Map<number, string>();
  for (const token of tokens) {
    const arg = lowered[token.index] ?? '';
    if (token.kind === 'positional' || /^-\d/.test(arg)) positionals.set(token.index, arg);
    else if (token.kind === 'option' && switchNames.includes(token.name)) {
      if (token.value !== undefined) throw new UsageError(`--${token.name} takes no value.`);
      switches.add(token.name);
    } else if (token.kind === 'option') {
      const name = names.find((known) => known === token.name);
      if (!name)
        throw new UsageError(
          `“${arg}” is not an option here. Use --${[...names, ...switchNames].join(', --')}.`,
        );
      if (token.value === undefined) throw new UsageError(`--${name} needs a value.`);
      values[name] = token.value;
    }
  }
  return { values, switches, positionals: [...positionals.values()] };
}
