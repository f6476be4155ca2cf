import { readSettings } from './read';
import { NAMES, type Name, type Settings, type Written } from './schema';

function textOf(settings: Settings, name: Name): string {
  if (name === 'solver') return settings.solver.name;
  if (name === 'from' || name === 'to') return settings.pegs[settings[name]] ?? '';
  if (name === 'depth' && settings.depth === Infinity) return 'all';
  return String(settings[name] ?? '');
}

/** The shortest text that reads back as these settings. */
export function writeSettings(settings: Settings): Written {
  const written: Written = {};
  // A default depends only on the names before it, such as `to` on `from`.
  let defaults = readSettings(written).settings;
  for (const name of NAMES) {
    const text = textOf(settings, name);
    if (text === textOf(defaults, name)) continue;
    written[name] = text;
    defaults = readSettings(written).settings;
  }
  return written;
}

/** A URL query, with its "?" unless it is empty. Commas stay readable. */
export function queryOf(written: Readonly<Record<string, string>>): string {
  const query = new URLSearchParams(written).toString().replaceAll('%2C', ',');
  return query && `?${query}`;
}
