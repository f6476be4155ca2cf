const UNCLONEABLE = [Promise, WeakMap, WeakSet, WeakRef];

/** An object like this one, without its members. Undefined unless it is a single value. */
function copyOfWhole(value: object): object | undefined {
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof DataView)
    return new DataView(value.buffer.slice(0), value.byteOffset, value.byteLength);
  if (ArrayBuffer.isView(value)) return (value as Int8Array).slice();
  if ([Number, String, Boolean].some((type) => value instanceof type))
    return Object(value.valueOf());
  if (!(value instanceof Error)) return undefined;
  const type = [RangeError, ReferenceError, SyntaxError, TypeError].find(
    ({ name }) => name === value.name,
  );
  return new (type ?? Error)(value.message);
}

export function structuredClone(original: unknown): unknown {
  const copies = new Map<unknown, object>();
  function copyOf(value: unknown): unknown {
    if (
      /^(function|symbol)$/.test(typeof value) ||
      UNCLONEABLE.some((type) => value instanceof type)
    ) {
      throw Object.assign(new Error(`${String(value)} could not be cloned.`), {
        name: 'DataCloneError',
      });
    }
    if (typeof value !== 'object' || value === null) return value;
    const known = copies.get(value) ?? copyOfWhole(value);
    const keep = <T extends object>(copy: T): T => (copies.set(value, copy), copy);
    if (known) return keep(known);
    if (value instanceof Map) {
      const copy = keep(new Map());
      for (const [key, item] of value) copy.set(copyOf(key), copyOf(item));
    } else if (value instanceof Set) {
      const copy = keep(new Set());
      for (const item of value) copy.add(copyOf(item));
    } else {
      const copy = keep(Array.isArray(value) ? Array(value.length) : {});
      for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item));
    }
    return copies.get(value);
  }
  return copyOf(original);
}
