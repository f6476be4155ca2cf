import { ObjectNumbers } from '$lib/engines/object-numbers';
import { BUDGETS } from '$lib/recording/limits';
import { UNRECORDED } from '$lib/recording/values';
import type { Batches, Json } from './batches';
import {
  bufferOf,
  isObject,
  isTypedArray,
  JavaScriptInspector,
  lengthOf,
  MAX_TEXT,
  type Realm,
} from './inspector';

/** The name that a key stands for, unless only the program's own code could say. */
function nameOfKey(key: unknown): string | undefined {
  if (!isObject(key)) return String(key);
  // `memo[[row, column]]` is common.
  const isPlain = Array.isArray(key) && !Array.prototype.some.call(key, isObject);
  return isPlain ? Array.prototype.join.call(key) : undefined;
}

/** Tells the changes to objects that have been told, in time proportional to each change. */
export class Objects {
  readonly inspector: JavaScriptInspector;
  readonly numbers: ObjectNumbers<unknown>;
  /** As last told. A list is left out once it is no longer followed. */
  private readonly lengths = new WeakMap<object, number>();
  private readonly views = new WeakMap<object, Set<object>>();

  constructor(
    realm: Realm,
    private readonly batches: Batches,
  ) {
    this.inspector = new JavaScriptInspector(realm, (list, length) => {
      this.lengths.set(list, length);
      if (!isTypedArray(list)) return;
      this.views.set(bufferOf(list), (this.views.get(bufferOf(list)) ?? new Set()).add(list));
    });
    this.numbers = new ObjectNumbers(this.inspector, batches.tell);
  }

  /** Any new object that it leads to is told first. The commonest values take a short cut. */
  json(value: unknown): Json {
    if (typeof value === 'number' && (value | 0) === value && 1 / value !== -Infinity) return value;
    if (typeof value === 'string' && value.length <= MAX_TEXT) return this.batches.quoted(value);
    if (typeof value === 'boolean' || value === null) return `${value}`;
    const number = typeof value === 'object' ? this.numbers.numberOf(value) : undefined;
    return number === undefined
      ? JSON.stringify(this.numbers.encode([value])[0])
      : '[' + number + ']';
  }

  /** Without its brackets. */
  listJson(values: readonly unknown[]): Json {
    if (values.length === 1) return this.json(values[0]);
    const parts: Json[] = [];
    for (let index = 0; index < values.length; index++) parts[index] = this.json(values[index]);
    return parts.join();
  }

  /** A member has been assigned, defined or deleted. */
  stored(object: object, key: unknown): void {
    const kind = this.inspector.kindOf(object);
    if (kind === 'list') return this.storedItem(object, key);
    if (kind !== 'record' || typeof key === 'symbol') return;
    const name = nameOfKey(isObject(key) ? this.inspector.unwrapped(key) : key);
    if (name === undefined) return this.changed(object);
    const field = Object.getOwnPropertyDescriptor(object, name);
    if (field?.enumerable && 'value' in field) this.put(object, name, field.value);
    else this.drop(object, name);
  }

  storedPrivate(object: object, name: string, value: unknown): void {
    const { privateFields } = this.inspector;
    privateFields.set(object, (privateFields.get(object) ?? new Map()).set(name, value));
    if (this.inspector.kindOf(object) === 'record') this.put(object, name, value);
  }

  put(object: object, key: unknown, value: unknown): void {
    const number = this.numbers.numberOf(object);
    if (number === undefined) return;
    const [told = null, held = null] = this.numbers.encode([key, value]);
    this.batches.tell(['put', number, told, held]);
  }

  drop(object: object, key: unknown): void {
    const number = this.numbers.numberOf(object);
    if (number !== undefined)
      this.batches.tell(['drop', number, this.numbers.encode([key])[0] ?? null]);
  }

  added(set: object, item: unknown): void {
    const number = this.numbers.numberOf(set);
    if (number !== undefined) this.batches.splice(number, -1, 0, this.json(item));
  }

  /** The list's cells from `index` on have changed, but for the last `kept`. */
  replaced(list: object, index: number, kept: number): void {
    const number = this.numbers.numberOf(list);
    const before = this.lengths.get(list);
    if (number !== undefined && before !== undefined) {
      const length = lengthOf(list);
      if (length - before > BUDGETS.cells) {
        // As after `memo[1e9] = 1`.
        this.lengths.delete(list);
        return this.batches.tell(['splice', number, 0, before, [UNRECORDED]]);
      }
      this.lengths.set(list, length);
      const added = this.listJson(this.inspector.itemsOf(list, index, length - kept));
      this.batches.splice(number, index, before - kept - index, added);
    }
    if (!Array.isArray(list) && isTypedArray(list)) this.changedViews(bufferOf(list), list);
  }

  /** For a change that is not known more exactly. */
  changed(object: object): void {
    if (isTypedArray(object)) return this.changedViews(bufferOf(object));
    if (!Array.isArray(object) || this.resized(object)) this.numbers.changed(object);
  }

  /** Typed arrays may share their memory. */
  changedViews(buffer: object, except?: object): void {
    for (const view of this.views.get(buffer) ?? [])
      if (view !== except) this.numbers.changed(view);
  }

  /** Tells a change of length alone. False if the list is not followed. */
  private resized(list: unknown[]): boolean {
    const before = this.lengths.get(list) ?? list.length;
    if (before !== list.length) this.replaced(list, Math.min(before, list.length), 0);
    return this.lengths.has(list);
  }

  private storedItem(list: object, key: unknown): void {
    if (isObject(key)) return this.changed(list);
    const length = lengthOf(list);
    // Destructuring makes several stores before any is told, so another may have resized it.
    if (Array.isArray(list) && !this.resized(list)) return;
    const index = typeof key === 'number' ? key : Number(String(key));
    if (index >>> 0 === index && index < length) this.replaced(list, index, length - index - 1);
  }
}
