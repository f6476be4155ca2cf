function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length && keys.every((key) => alike(left[key], right[key]))
  );
}

/**
 * Hands back last time's item wherever a list of plain data has not changed. Svelte compares
 * items by identity, so it then skips all but the few that a step really touches. Without a
 * list, it hands back all of last time's.
 */
export function keepingUnchanged<T>(
  keyOf: (item: T) => unknown,
): (items?: readonly T[]) => readonly T[] {
  let last: readonly T[] = [];
  return (items) => {
    if (!items) return last;
    const known = new Map(last.map((item) => [keyOf(item), item]));
    last = items.map((item) => {
      const before = known.get(keyOf(item));
      return before && alike(item, before) ? before : item;
    });
    return last;
  };
}
