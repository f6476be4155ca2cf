import { isObject, ownValue, type Realm } from './inspector';
import { replace } from './library';

// A call that goes through the library takes several of the host's frames, and 500 of those can
// overflow its stack. So once a program is deep, the library moves to a new stack now and then.

const CALLS_A_STACK = 16;

const ITERATION =
  'every filter find findIndex findLast findLastIndex flatMap forEach map some reduce reduceRight';

/** The methods that may call the program's code, with what holds them. */
export const callingMethodsOf = (realm: Realm): [holder: object, names: string][] => [
  [realm.Array.prototype, `${ITERATION} sort toSorted join toLocaleString fill splice copyWithin`],
  [Object.getPrototypeOf(realm.Int8Array.prototype), `${ITERATION} sort toSorted`],
  [realm.Map.prototype, 'forEach getOrInsertComputed'],
  [realm.Set.prototype, 'forEach'],
  [realm.String.prototype, 'replace replaceAll concat'],
  [realm.Function.prototype, 'apply call'],
  [realm.Array, 'from'],
  [realm.Map, 'groupBy'],
  [realm.Object, 'assign entries fromEntries groupBy values'],
  [realm.Reflect, 'apply construct get set'],
  [realm.JSON, 'parse stringify'],
];

/** `onNewStack` returns once the action has ended, or has been cut short, which is `fail`. */
export function spreadOverStacks(
  methods: ReturnType<typeof callingMethodsOf>,
  onNewStack: (action: () => void) => void,
  fail: () => never,
): void {
  let nested = 0;

  function moved(action: () => unknown): unknown {
    let outcome: { result: unknown } | { error: unknown } | undefined;
    onNewStack(() => {
      try {
        outcome = { result: action() };
      } catch (error) {
        outcome = { error };
      }
    });
    if (!outcome) return fail();
    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  for (const [holder, names] of methods) {
    for (const name of names.split(' ')) {
      if (!isObject(holder) || typeof ownValue(holder, name) !== 'function') continue;
      replace(holder, name, (native, self, values) => {
        try {
          return ++nested % CALLS_A_STACK === 0
            ? moved(() => Reflect.apply(native, self, values))
            : Reflect.apply(native, self, values);
        } finally {
          nested--;
        }
      });
    }
  }
}
