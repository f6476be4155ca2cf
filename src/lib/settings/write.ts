import type { Schema, Settings, Written } from './schema';

/** The shortest text that reads back as these settings. */
export function write<S extends Settings>(schema: Schema<S>, settings: S): Record<string, string> {
  function textOf(from: S, name: string): string {
    if (name === 'depth' && from.depth === Infinity) return 'all';
    return schema.textOf?.(from, name) ?? String(from[name as keyof S] ?? '');
  }

  const written: Record<string, string> = {};
  let defaults = schema.read(written).settings;
  for (const name of schema.names) {
    const text = textOf(settings, name);
    if (text === textOf(defaults, name)) continue;
    written[name] = text;
    defaults = schema.read(written).settings;
  }
  return written;
}

/** Without the names that have no text. */
export const givenIn = (written: Written): [string, string][] =>
  Object.entries(written).flatMap(([name, text]) => (text === undefined ? [] : [[name, text]]));

/** A URL query, with its "?" unless it is empty. Commas stay readable. */
export function queryOf(written: Written): string {
  const query = new URLSearchParams(givenIn(written)).toString().replaceAll('%2C', ',');
  return query && `?${query}`;
}
