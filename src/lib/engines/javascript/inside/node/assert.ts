import type { Util } from '../bridge';

type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override name = 'AssertionError';
  readonly code = 'ERR_ASSERTION';
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isLooselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

/** What an object holds besides its members. */
function innerValueOf(object: object): unknown {
  if (object instanceof RegExp || object instanceof Error) return String(object);
  return [Date, Number, String, Boolean].some((type) => object instanceof type)
    ? object.valueOf()
    : 0;
}

function deepComparison(isStrict: boolean): Comparison {
  const open: [object, object][] = [];
  const tagOf = (object: object): unknown =>
    isStrict ? Object.getPrototypeOf(object) : Object.prototype.toString.call(object);

  function haveSameItems(a: Iterable<unknown>, b: Iterable<unknown>): boolean {
    const unmatched = [...b];
    for (const item of a) {
      const index = unmatched.findIndex((other) => isEqual(item, other));
      if (index < 0) return false;
      unmatched.splice(index, 1);
    }
    return unmatched.length === 0;
  }

  function isEqual(a: unknown, b: unknown): boolean {
    if (!isObject(a) && !isObject(b)) return isStrict ? Object.is(a, b) : isLooselyEqual(a, b);
    if (!isObject(a) || !isObject(b)) return false;
    if (a === b || open.some(([left, right]) => left === a && right === b)) return true;
    const keys = Object.keys(a);
    if (tagOf(a) !== tagOf(b) || keys.length !== Object.keys(b).length) return false;
    if (!Object.is(innerValueOf(a), innerValueOf(b))) return false;
    if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
    open.push([a, b]);
    const isSame =
      keys.every(
        (key) => Object.hasOwn(b, key) && isEqual(Reflect.get(a, key), Reflect.get(b, key)),
      ) &&
      (!(a instanceof Map || a instanceof Set) || haveSameItems(a, b as Set<unknown>));
    open.pop();
    return isSame;
  }
  return isEqual;
}

export const isDeepStrictEqual: Comparison = (a, b) => deepComparison(true)(a, b);
const isDeepEqual: Comparison = (a, b) => deepComparison(false)(a, b);

function isExpectedError(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    const isClass = expected === Error || expected.prototype instanceof Error;
    return isClass ? error instanceof expected : expected(error) === true;
  }
  return Object.entries(isObject(expected) ? expected : {}).every(([key, value]) => {
    const found = Reflect.get(Object(error), key);
    return value instanceof RegExp ? value.test(found) : isDeepStrictEqual(found, value);
  });
}

/** Node's `assert`. Its messages show both values, and not their differences. */
export function assertOf(util: () => Util): { strict: object } {
  function fail(message: unknown = 'Failed', details?: object): never {
    throw message instanceof Error
      ? message
      : Object.assign(new AssertionError(String(message)), details);
  }
  const comparing =
    (holds: Comparison, heading: string, sign: string) =>
    (actual: unknown, expected: unknown, message?: unknown): void => {
      if (holds(actual, expected)) return;
      const [left, right] = [actual, expected].map((value) => util().inspect(value));
      const text = `${left} ${sign} ${right}`;
      fail(message ?? (heading ? `Expected values to be ${heading}:\n\n${text}\n` : text), {
        actual,
        expected,
      });
    };
  const not =
    (holds: Comparison): Comparison =>
    (a, b) =>
      !holds(a, b);
  const matches: Comparison = (text, pattern) => (pattern as RegExp).test(text as string);
  function ok(
    value: unknown,
    message: unknown = 'The expression evaluated to a falsy value',
  ): void {
    if (!value) fail(message, { actual: value, expected: true });
  }
  const strictly = {
    equal: comparing(Object.is, 'strictly equal', '!=='),
    notEqual: comparing(not(Object.is), 'strictly unequal', '==='),
    deepEqual: comparing(isDeepStrictEqual, 'strictly deep-equal', '!=='),
    notDeepEqual: comparing(not(isDeepStrictEqual), 'not strictly deep-equal', '==='),
  };
  const common = {
    AssertionError,
    ok,
    fail,
    strictEqual: strictly.equal,
    notStrictEqual: strictly.notEqual,
    deepStrictEqual: strictly.deepEqual,
    notDeepStrictEqual: strictly.notDeepEqual,
    match: comparing(matches, '', 'does not match'),
    doesNotMatch: comparing(not(matches), '', 'matches'),
    throws(action: () => unknown, expected?: unknown): void {
      try {
        action();
      } catch (error) {
        if (isExpectedError(error, expected)) return;
        fail(`The error is not the one expected: ${String(error)}`);
      }
      fail('Missing expected exception.');
    },
    doesNotThrow(action: () => unknown): void {
      try {
        action();
      } catch (error) {
        fail(`Got unwanted exception: ${String(error)}`);
      }
    },
  };
  return Object.assign(ok.bind(undefined), common, {
    strict: Object.assign(ok.bind(undefined), common, strictly),
    equal: comparing(isLooselyEqual, '', '=='),
    notEqual: comparing(not(isLooselyEqual), '', '!='),
    deepEqual: comparing(isDeepEqual, 'loosely deep-equal', '!='),
    notDeepEqual: comparing(not(isDeepEqual), 'not loosely deep-equal', '=='),
  });
}
