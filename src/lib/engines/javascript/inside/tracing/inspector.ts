import type { Contents, Inspector } from '$lib/engines/object-numbers';
import type { ObjectKind, Value } from '$lib/recording/values';

export type Realm = typeof globalThis;

export const MAX_TEXT = 100_000;
/** Writing out a larger number takes too long. */
const MAX_BITS = 14_000n;
const MAX_BIGINT = 1n << MAX_BITS;
const UNDEFINED: Value = { word: 'undefined' };

export const isObject = (value: unknown): value is object =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

/** A getter is the program's own code, and is left alone. */
export const ownValue = (object: object, key: PropertyKey): unknown =>
  Object.getOwnPropertyDescriptor(object, key)?.value;

const TYPED_ARRAY: object = Object.getPrototypeOf(Int8Array.prototype);

export const isTypedArray = (object: object): object is Int8Array =>
  Reflect.get(TYPED_ARRAY, Symbol.toStringTag, object) !== undefined;

export const lengthOf = (list: object): number =>
  Array.isArray(list) ? list.length : Reflect.get(TYPED_ARRAY, 'length', list);

export const bufferOf = (list: Int8Array): object => Reflect.get(TYPED_ARRAY, 'buffer', list);

function scalarOf(value: unknown): Value {
  switch (typeof value) {
    case 'number':
      if (Object.is(value, -0)) return { number: '-0' };
      return Number.isFinite(value) ? value : { number: `${value}` };
    case 'string':
      return value.length > MAX_TEXT ? { word: `<a string of ${value.length} characters>` } : value;
    case 'bigint':
      if (-MAX_BIGINT < value && value < MAX_BIGINT) return { number: `${value}n` };
      return { word: `<a number of over ${MAX_BITS} bits>` };
    case 'symbol':
      return { word: String(value) };
    default:
      return value === undefined ? UNDEFINED : (value as boolean | null);
  }
}

/** What all objects with one prototype have in common. Without a kind, they are only named. */
interface Shape {
  readonly kind: ObjectKind | undefined;
  readonly type: string;
}

/** JavaScript's values as a recording's. Nothing here may run the program's own code. */
export class JavaScriptInspector implements Inspector<unknown> {
  /** Private fields cannot be looked up, so they are noted as they are stored. */
  readonly privateFields = new WeakMap<object, Map<string, unknown>>();
  /** Arrays whose items may have getters. */
  readonly redefined = new WeakSet<object>();
  private targets: WeakMap<object, object> | undefined;
  private readonly shapes = new WeakMap<object, Shape>();

  constructor(
    private readonly realm: Realm,
    private readonly onlist: (list: object, length: number) => void,
  ) {
    this.shapes.set(realm.Map.prototype, { kind: 'map', type: 'Map' });
    this.shapes.set(realm.Set.prototype, { kind: 'set', type: 'Set' });
    for (const { prototype, name } of [
      realm.Date,
      realm.RegExp,
      realm.Error,
      realm.String,
      realm.Number,
    ]) {
      this.shapes.set(prototype, { kind: undefined, type: name });
    }
  }

  addProxy(proxy: object, target: object): void {
    (this.targets ??= new WeakMap()).set(proxy, this.unwrapped(target));
  }

  /** A proxy is shown as its target, as Node shows it. */
  unwrapped(object: object): object {
    return this.targets?.get(object) ?? object;
  }

  nameOf(method: object): string {
    const name = ownValue(method, 'name');
    return (typeof name === 'string' && name) || '(anonymous)';
  }

  kindOf(object: object): ObjectKind | undefined {
    return Array.isArray(object) || isTypedArray(object) ? 'list' : this.shapeOf(object).kind;
  }

  toValue(value: unknown, mention: (identity: object, value: unknown) => Value): Value {
    if (!isObject(value)) return scalarOf(value);
    const object = this.unwrapped(value);
    if (typeof object === 'function') return { word: this.nameOf(object) };
    if (Array.isArray(object) || isTypedArray(object)) return mention(object, object);
    const { kind, type } = this.shapeOf(object);
    const tag = object === this.realm ? 'global' : ownValue(object, Symbol.toStringTag);
    if (typeof tag === 'string') return { word: `<${tag}>` };
    return kind ? mention(object, object) : { word: `<${type}>` };
  }

  contentsOf(value: unknown, most: number): Contents<unknown> {
    const object = value as object;
    const kind = this.kindOf(object) ?? 'record';
    const { type } = this.shapeOf(object);
    if (kind === 'list') {
      const length = lengthOf(object);
      this.onlist(object, length);
      // A list that is too long is not read, so only its length matters.
      return { kind, type, cells: length < most ? this.itemsOf(object, 0, length) : Array(most) };
    }
    const cells: unknown[] = [];
    if (kind === 'set') {
      for (const item of Set.prototype.values.call(object)) if (cells.push(item) >= most) break;
    } else if (kind === 'map') {
      for (const pair of Map.prototype.entries.call(object)) if (cells.push(...pair) >= most) break;
    } else {
      for (const key of Object.keys(object)) {
        const field = Object.getOwnPropertyDescriptor(object, key) ?? {};
        if ('value' in field && cells.push(key, field.value) >= most) break;
      }
      this.privateFields.get(object)?.forEach((held, key) => cells.push(key, held));
    }
    return { kind, type, cells };
  }

  itemsOf(list: object, from: number, to: number): unknown[] {
    const isPlain = !this.redefined.has(list);
    const items: unknown[] = [];
    for (let index = from; index < to; index++) {
      items[index - from] = isPlain ? (list as unknown[])[index] : ownValue(list, index);
    }
    return items;
  }

  private shapeOf(object: object): Shape {
    const given: object | null = Object.getPrototypeOf(object);
    if (!given) return { kind: 'record', type: 'Object' };
    const prototype = this.unwrapped(given);
    let shape = this.shapes.get(prototype);
    if (!shape) {
      const { kind, type } = this.shapeOf(prototype);
      const [tag, maker] = [
        ownValue(prototype, Symbol.toStringTag),
        ownValue(prototype, 'constructor'),
      ];
      // The library's objects have tags, and keep their state where it cannot be seen.
      if (typeof tag === 'string') shape = { kind: undefined, type: tag };
      else shape = { kind, type: isObject(maker) ? this.nameOf(this.unwrapped(maker)) : type };
      this.shapes.set(prototype, shape);
    }
    return shape;
  }
}
