import type { Lens } from '$lib/engines/tape';

const MAX_ITEMS = 30;

/** Getters are the program's own code, and are left alone. */
export function fieldsOf(value: object): [string, unknown][] {
  return Object.keys(value)
    .slice(0, MAX_ITEMS)
    .map((key) => [key, Object.getOwnPropertyDescriptor(value, key)?.value]);
}

function textOf(value: unknown, levels: number): string {
  if (typeof value === 'string') return `'${value.slice(0, 200).replaceAll('\n', '\\n')}'`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (levels === 0) return '…';
  const inner = (item: unknown): string => textOf(item, levels - 1);
  if (Array.isArray(value)) return `[${value.slice(0, MAX_ITEMS).map(inner).join(', ')}]`;

  const parts: string[] = [];
  const entries = value instanceof Map || value instanceof Set ? value.entries() : fieldsOf(value);
  for (const [key, item] of entries) {
    const label = value instanceof Set ? '' : `${typeof key === 'string' ? key : inner(key)}: `;
    if (parts.push(label + inner(item)) === MAX_ITEMS) break;
  }
  return `{${parts.join(', ')}}`;
}

export const lens: Lens<unknown> = {
  text: (value) => (typeof value === 'number' ? `${value}` : textOf(value, 3)),

  /** An object around one array counts as that array, as a home-made stack does. */
  identity(value) {
    if (typeof value !== 'object' || value === null) return undefined;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return value;
    const arrays = fieldsOf(value).flatMap(([, field]) => (Array.isArray(field) ? [field] : []));
    return (arrays.length === 1 && arrays[0]) || value;
  },
};

/** What the program calls an array: its variable, or its key in whatever holds it. */
export function nameOf(wanted: object, variables: [string, unknown][]): string {
  let level = variables;
  for (let depth = 0; depth < 3; depth++) {
    const objects = level.filter((pair): pair is [string, object] => !!lens.identity(pair[1]));
    const [name, holder] = objects.find(([, value]) => lens.identity(value) === wanted) ?? [];
    if (holder) return String(fieldsOf(holder).find(([key]) => key === 'name')?.[1] ?? name);
    level = objects.flatMap(([, value]) => (value instanceof Map ? [...value] : fieldsOf(value)));
  }
  return '';
}
