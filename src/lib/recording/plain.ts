import type { Snapshot, Target } from './snapshot';
import { textOf } from './text';
import { pairsIn, type Value } from './values';

export type Plain = null | boolean | number | string | Plain[] | { [field: string]: Plain };

/** A graph has very many paths, and JSON spells each one out. Past these, a value is '…'. */
const MAX_VALUES = 500_000;
const MAX_DEPTH = 1000;
const NO_VALUE = ['undefined', '?'];

/** Digits that a JSON number would round stay as text, and so do infinities. */
function numberIn(text: string): number | string {
  const digits = text.replace(/n$/, '');
  const number = Number(digits);
  const isExact = /^-?\d+$/.test(digits) ? Number.isSafeInteger(number) : Number.isFinite(number);
  return isExact ? number : digits;
}

/** Turns the values of one time into plain JSON. What several of them share is worked out once. */
export function plainValues(snapshot: Snapshot): (value: Value) => Plain {
  const open = new Set<string>();
  const known = new Map<string, Plain>();
  let [values, cycles] = [0, 0];

  function contentsOf(target: Exclude<Target, { kind: 'string' }>): Plain {
    if (target.kind === 'value') return plain(target.value);
    if (target.kind === 'list' || target.kind === 'set') return target.cells.map(plain);
    return Object.fromEntries(
      pairsIn(target.cells).map(([key, held]) => [keyOf(key), plain(held)]),
    );
  }

  function keyOf(key: Value): string {
    const simple = plain(key);
    return typeof simple === 'string' ? simple : textOf(key, snapshot, 1000);
  }

  function follow(target: Target): Plain {
    if (target.kind === 'string') return target.text;
    const { key } = target;
    if (open.has(key)) return (cycles++, { cycle: true });
    if (values > MAX_VALUES || open.size > MAX_DEPTH) return (cycles++, '…');
    const before = cycles;
    open.add(key);
    const result = known.get(key) ?? contentsOf(target);
    open.delete(key);
    // How something in a cycle looks depends on the way to it.
    if (cycles === before) known.set(key, result);
    return result;
  }

  function plain(value: Value): Plain {
    values++;
    const target = snapshot.follow(value);
    if (target) return follow(target);
    if (typeof value !== 'object' || value === null) return value;
    if ('tuple' in value) return value.tuple.map(plain);
    if ('char' in value) return value.char;
    if ('number' in value) return numberIn(value.number);
    return 'word' in value && !NO_VALUE.includes(value.word) ? value.word : null;
  }

  return plain;
}
