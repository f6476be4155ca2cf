import { isObject, isTypedArray, lengthOf, ownValue, type Realm } from './inspector';
import type { Objects } from './objects';

type Method = (...values: unknown[]) => unknown;

/** Tells what a call did to `target`. Its size is from before the call. */
type Report = (target: object, values: unknown[], size: number) => void;

/** Puts a method in the place of the library's, and returns how to undo that. */
export function replace(
  holder: object,
  name: string,
  around: (native: Method, self: unknown, values: unknown[]) => unknown,
): () => void {
  const native = ownValue(holder, name) as Method;
  const { method } = {
    method(...values: unknown[]): unknown {
      return around(native, this, values);
    },
  };
  Object.defineProperties(method, { name: { value: name }, length: { value: native.length } });
  Reflect.set(holder, name, Object.setPrototypeOf(method, Object.getPrototypeOf(native)));
  return () => ownValue(holder, name) === method && Reflect.set(holder, name, native);
}

/** Where the library starts or ends, given an index that may count from the end. */
const within = (index: number, length: number): number =>
  index < 0 ? Math.max(length + index, 0) : Math.min(index, length);

/** Has the library's methods tell what they change. Returns how to give them their speed back. */
export function watchLibrary(
  realm: Realm,
  objects: Objects,
  stored: (object: object, key: unknown) => void,
): () => void {
  const { inspector } = objects;
  const undoings: (() => void)[] = [];
  const changed: Report = (target) => objects.changed(target);

  function watchMethods(
    holder: object,
    sizeOf: (target: object) => number | undefined,
    reports: Record<string, Report>,
  ): void {
    for (const [name, report] of Object.entries(reports)) {
      if (!Object.hasOwn(holder, name)) continue;
      const undo = replace(holder, name, (native, self, values) => {
        if (!isObject(self)) return Reflect.apply(native, self, values);
        const target = inspector.unwrapped(self);
        const size = target === self ? sizeOf(target) : undefined;
        let isExact = false;
        try {
          const result = Reflect.apply(native, self, values);
          isExact = size !== undefined;
          return result;
        } finally {
          (isExact ? report : changed)(target, values, size ?? 0);
        }
      });
      undoings.push(undo);
    }
  }

  /** These change their first argument. */
  function watchFunctions(
    holder: object,
    keysIn: Record<string, (values: unknown[]) => unknown[]>,
  ): void {
    for (const [name, keysOf] of Object.entries(keysIn)) {
      const undo = replace(holder, name, (native, self, values) => {
        try {
          return Reflect.apply(native, self, values);
        } finally {
          const target = name === 'set' && values.length > 3 ? values[3] : values[0];
          if (isObject(target)) {
            if (name.startsWith('define')) inspector.redefined.add(inspector.unwrapped(target));
            for (const key of keysOf(values)) stored(target, key);
          }
        }
      });
      undoings.push(undo);
    }
  }

  const inPlace: Record<string, Report> = {
    sort: changed,
    reverse: changed,
    copyWithin: changed,
    fill(list, [, from = 0, to = Infinity], length) {
      if (!Number.isInteger(from) || !Number.isInteger(to)) return objects.changed(list);
      const [start, end] = [within(from as number, length), within(to as number, length)];
      if (start < end) objects.replaced(list, start, length - end);
    },
  };
  watchMethods(realm.Array.prototype, (list) => (Array.isArray(list) ? list.length : undefined), {
    ...inPlace,
    push: (list, _, length) => objects.replaced(list, length, 0),
    pop: (list) => objects.replaced(list, lengthOf(list), 0),
    shift: (list) => objects.replaced(list, 0, lengthOf(list)),
    unshift: (list, _, length) => objects.replaced(list, 0, length),
    splice(list, [from, , ...added], length) {
      if (!Number.isInteger(from)) return objects.changed(list);
      const start = within(from as number, length);
      objects.replaced(list, start, lengthOf(list) - start - added.length);
    },
  });
  watchMethods(
    Object.getPrototypeOf(realm.Int8Array.prototype),
    (list) => (isTypedArray(list) ? lengthOf(list) : undefined),
    { ...inPlace, set: changed },
  );
  const dataSetters = Object.getOwnPropertyNames(DataView.prototype).filter((name) =>
    /^set/.test(name),
  );
  const changedData: Report = (view) =>
    objects.changedViews(Reflect.get(DataView.prototype, 'buffer', view));
  watchMethods(
    realm.DataView.prototype,
    () => 0,
    Object.fromEntries(dataSetters.map((name) => [name, changedData])),
  );

  // Neither a map nor a set keeps the sign of a zero.
  const keyIn = ([key]: unknown[]): unknown => (key === 0 ? 0 : key);
  const put: Report = (map, values) =>
    objects.put(map, keyIn(values), Map.prototype.get.call(map, values[0]));
  const sizeOfMap = (map: object): number => Reflect.get(Map.prototype, 'size', map);
  const sizeOfSet = (set: object): number => Reflect.get(Set.prototype, 'size', set);
  watchMethods(realm.Map.prototype, sizeOfMap, {
    set: put,
    getOrInsert: put,
    getOrInsertComputed: put,
    delete: (map, values, size) => sizeOfMap(map) < size && objects.drop(map, keyIn(values)),
    clear: changed,
  });
  watchMethods(realm.Set.prototype, sizeOfSet, {
    add: (set, values, size) => sizeOfSet(set) > size && objects.added(set, keyIn(values)),
    delete: (set, values, size) => sizeOfSet(set) < size && objects.drop(set, keyIn(values)),
    clear: changed,
  });

  const second = (values: unknown[]): unknown[] => [values[1]];
  const keysOfRest = ([, ...sources]: unknown[]): string[] =>
    sources.flatMap((source) =>
      Object.keys(isObject(source) ? inspector.unwrapped(source) : (source ?? {})),
    );
  watchFunctions(realm.Object, {
    assign: keysOfRest,
    defineProperties: keysOfRest,
    defineProperty: second,
  });
  watchFunctions(realm.Reflect, { set: second, deleteProperty: second, defineProperty: second });
  return () => undoings.forEach((undo) => undo());
}

/** Nothing tells a proxy from an object without running its traps, so each is noted as it is made. */
export function watchProxies(realm: Realm, { inspector }: Objects): void {
  replace(realm.Proxy, 'revocable', (native, self, values) => {
    const made = Reflect.apply(native, self, values) as { proxy: object };
    inspector.addProxy(made.proxy, values[0] as object);
    return made;
  });
  realm.Proxy = new Proxy(realm.Proxy, {
    construct(native, values) {
      const proxy = Reflect.construct(native, values);
      inspector.addProxy(proxy, values[0]);
      return proxy;
    },
  });
}

/** Has a function's text be what the learner wrote. */
export function restoreSources(realm: Realm, source: string): void {
  replace(realm.Function.prototype, 'toString', (native, self) => {
    const text = Reflect.apply(native, self, []) as string;
    const [, from, to] = /\/\*\$\$(\d+)-(\d+)\*\/\}$/.exec(text) ?? [];
    return from ? source.slice(Number(from), Number(to)).replace(/^static\s+(?![\s(])/, '') : text;
  });
}
