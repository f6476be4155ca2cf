import type { ProgramLanguage } from '../events';
import type { Snapshot } from '../snapshot';
import { textOf } from '../text';
import { pairsIn, sameValue, type Value } from '../values';

/** An object of the recording, which is read only as far as it is needed. */
interface Held {
  readonly held: Value;
  readonly snapshot: Snapshot;
  readonly isReal: boolean;
}

/** A value to calculate with. An integer is a bigint, except that JavaScript's numbers are all reals. */
export type Datum =
  null | boolean | bigint | number | string | { readonly char: string } | Datum[] | Held;

const MAX_TEXT = 200;
const MAX_DEPTH = 4;

export const isCompiled = (language: ProgramLanguage): boolean =>
  language !== 'python' && language !== 'javascript';

export const isHeld = (datum: Datum | undefined): datum is Held =>
  typeof datum === 'object' && datum !== null && 'held' in datum;

export const isCharacter = (datum: Datum | undefined): datum is { readonly char: string } =>
  typeof datum === 'object' && datum !== null && 'char' in datum;

/** A recording writes a C `double` of 2 as it does an `int`, so `isReal` has to tell them apart. */
export function datumOf(value: Value, snapshot: Snapshot, isReal = false): Datum | undefined {
  const { recording } = snapshot;
  if (typeof value === 'number') {
    const isWhole = Number.isInteger(value) && recording.program.language !== 'javascript';
    return isWhole && !isReal ? BigInt(value) : value;
  }
  if (typeof value !== 'object' || value === null || 'char' in value) return value;
  if ('word' in value) return undefined;
  if ('number' in value) {
    const digits = value.number.replace(/n$/, '');
    const isWhole = /^-?\d+$/.test(digits) && digits !== '-0' && !isReal;
    return isWhole ? BigInt(digits) : Number(digits.replace(/inf$/, 'Infinity'));
  }
  const target = snapshot.follow(value, recording.objectOf(value)?.kind === 'text' ? Infinity : 1);
  return target?.kind === 'string' ? target.text : { held: value, snapshot, isReal };
}

/** What an object holds, behind any pointers. */
function contentsOf({
  held,
  snapshot,
}: Held): { kind: string; cells: readonly Value[] } | undefined {
  if (typeof held === 'object' && held && 'tuple' in held)
    return { kind: 'list', cells: held.tuple };
  const target = snapshot.follow(held);
  if (target?.kind !== 'value') return target?.kind === 'string' ? undefined : target;
  const inner = snapshot.follow(target.value);
  return inner?.kind === 'record' ? inner : { kind: 'pointer', cells: [target.value] };
}

export function lengthOf(datum: Datum | undefined): number | undefined {
  if (typeof datum === 'string' || Array.isArray(datum)) return datum.length;
  const { kind, cells = [] } = (isHeld(datum) ? contentsOf(datum) : undefined) ?? {};
  return kind === 'map'
    ? cells.length / 2
    : kind === 'list' || kind === 'set'
      ? cells.length
      : undefined;
}

/** Of a list or a set, or the keys of a map. */
export function itemsOf(datum: Datum | undefined): Datum[] | undefined {
  if (!isHeld(datum)) return Array.isArray(datum) ? datum : undefined;
  const { kind = 'record', cells = [] } = contentsOf(datum) ?? {};
  if (kind === 'record' || kind === 'pointer') return undefined;
  const values = kind === 'map' ? pairsIn(cells).map(([key]) => key) : cells;
  const items = values.map((value) => datumOf(value, datum.snapshot, datum.isReal));
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** A list's item, a map's value, a record's field or a string's character. */
export function lookUp(
  container: Datum | undefined,
  key: Datum | undefined,
  language: ProgramLanguage,
): Datum | undefined {
  const index = typeof key === 'bigint' || typeof key === 'number' ? Number(key) : NaN;
  const itemIn = <T>(items: ArrayLike<T>): T | undefined =>
    items[index < 0 && language === 'python' ? items.length + index : index];
  if (typeof container === 'string') {
    const char = itemIn(language.startsWith('c') ? `${container}\0` : container);
    return char !== undefined && isCompiled(language) ? { char } : char;
  }
  if (!isHeld(container)) return Array.isArray(container) ? itemIn(container) : undefined;
  const { snapshot, isReal } = container;
  const { kind, cells = [] } = contentsOf(container) ?? {};
  const isKey = ([own]: [Value, Value]): boolean =>
    kind === 'record'
      ? typeof key !== 'object' && own === String(key)
      : areEqual(datumOf(own, snapshot), key);
  const value =
    kind === 'map' || kind === 'record' ? pairsIn(cells).find(isKey)?.[1] : itemIn(cells);
  return value === undefined ? undefined : datumOf(value, snapshot, isReal);
}

/** Characters and truth values count as numbers. */
export function numberOf(datum: Datum | undefined): bigint | number | undefined {
  if (typeof datum === 'bigint' || typeof datum === 'number') return datum;
  if (isCharacter(datum)) return BigInt(datum.char.charCodeAt(0) || 0);
  return typeof datum === 'boolean' ? BigInt(datum) : undefined;
}

export function areEqual(a: Datum | undefined, b: Datum | undefined, depth = 0): boolean {
  if (a === undefined || b === undefined) return false;
  const [x, y] = [numberOf(a), numberOf(b)];
  if (x !== undefined && y !== undefined) return x <= y && x >= y;
  if (a === b || (isHeld(a) && isHeld(b) && sameValue(a.held, b.held))) return true;
  const isList = (datum: Datum): boolean => !isHeld(datum) || contentsOf(datum)?.kind === 'list';
  const [left, right] = depth < MAX_DEPTH && isList(a) && isList(b) ? [itemsOf(a), itemsOf(b)] : [];
  return (
    !!left &&
    left.length === right?.length &&
    left.every((item, index) => areEqual(item, right[index], depth + 1))
  );
}

export function isTrue(datum: Datum | undefined, language: ProgramLanguage): boolean | undefined {
  if (datum === undefined) return undefined;
  if (language === 'python' && lengthOf(datum) === 0) return false;
  return !!(numberOf(datum) ?? datum);
}

/** As the program's language would write it. */
export function datumText(datum: Datum, snapshot: Snapshot): string {
  const isScript = snapshot.recording.program.language === 'javascript';
  if (isHeld(datum)) return textOf(datum.held, datum.snapshot, MAX_TEXT);
  if (Array.isArray(datum)) return `[${datum.map((item) => datumText(item, snapshot)).join(', ')}]`;
  if (typeof datum === 'bigint') return isScript ? `${datum}n` : `${datum}`;
  if (typeof datum === 'number' && !isScript && /^-?\d+$/.test(`${datum}`)) return `${datum}.0`;
  return textOf(datum, snapshot, MAX_TEXT);
}
