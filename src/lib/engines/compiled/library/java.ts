import { described, JAVA_NUMBERS, runtimeTypeOf } from '../core/boxes';
import { Exit, unsupported } from '../core/errors';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { converter, type Numeric } from '../core/numbers';
import type { CallContext, Dialect } from '../core/scope';
import {
  DOUBLE,
  FLOAT,
  INT,
  isNumber,
  keyOf,
  LONG,
  nameOf,
  VOID,
  type NumberType,
  type Type,
} from '../core/types';
import { likened, type Cells, type TypedValue, type Value } from '../core/values';
import { exactDecimal, fixed } from './decimal';
import type { Input } from './input';
import { javaArrays } from './java-arrays';
import { bigIntegers } from './java-big-integer';
import { javaCollections } from './java-collections';
import { exceptionText, fullNameOf, messageOf } from './java-exceptions';
import { javaInputOutput } from './java-io';
import { numbers } from './java-numbers';
import { hashOf, isEqual, orderOf } from './java-objects';
import { javaStrings, textOfCharacters } from './java-strings';
import { formatted, textCodeOf } from './java-text';

const FAILURES = {
  null: ['NullPointerException'],
  zero: ['ArithmeticException', '/ by zero'],
  index: ['ArrayIndexOutOfBoundsException'],
  size: ['NegativeArraySizeException'],
  cast: ['ClassCastException'],
} as const;

const LACKING =
  /^(.+\.class|Big\w+|Math\w+|Rounding\w+|Optional\w*|Collector|\w*Iterator|Runtime|Thread|Enum\w*|Abstract\w+|Identity\w+|Concurrent\w+|ThreadLocal\w*|Callable|Void|Class|Record|\w*(Function|Consumer|Supplier|Predicate|Operator|Stream|Reader|Writer|Format|Error|Exception|Statistics)|File\w*|Paths?|Console|Date|Local\w+|Instant|Duration|TimeUnit|Atomic\w+|J[A-Z]\w+|Graphics\w*|Color|Std(In|Out|Draw|Random)|Appendable|Base64|\w*Calendar|Currency|Data(In|Out)put|Dictionary|Formatter|Observ(er|able)|Process\w*|Properties|RandomAccess\w*|Split\w+|StackTraceElement|StrictMath|Time(r\w*|Zone)|UUID|WeakHashMap)$/;

/** Interfaces whose methods are looked for as the program runs, each with the one that marks it. */
const OPEN = {
  Object: '',
  Serializable: '',
  Cloneable: '',
  Comparable: 'compareTo',
  Number: 'doubleValue',
  AutoCloseable: 'close',
  Closeable: 'close',
};

/** What any object can do. A program's own method of the same name comes first. */
function anyObject(machine: Machine): FunctionTable {
  const present = (value: Value): Value => value ?? machine.raiseStandard('NullPointerException');
  const constantOf = (value: Cells): NonNullable<Cells['constant']> =>
    (present(value) as Cells).constant ?? unsupported('this method of an enum, on what is none');
  const numberAs =
    (to: NumberType) =>
    (value: Value): Numeric => {
      const { type, value: plain } = described({ type: runtimeTypeOf(present(value)), value });
      return isNumber(type)
        ? converter(type, to, true)(plain as Numeric)
        : unsupported(`this method of ${nameOf(type)}`);
    };
  const hash = (value: Value, { scope }: CallContext): number =>
    hashOf(value, scope, () => undefined);
  return {
    '.equals(Object, Object): boolean': (a: Value, b: Value, { scope }: CallContext) =>
      isEqual(present(a), b, scope),
    '$equal|Objects.equals(Object, Object): boolean': (
      a: Value,
      b: Value,
      { scope }: CallContext,
    ) => a === b || isEqual(a, b, scope),
    '.hashCode(Object): int': (value: Value, { scope }: CallContext) =>
      hashOf(present(value), scope, () =>
        machine.note(
          'A hash code that rests on an address is made up. A real run has another each time.',
        ),
      ),
    '$hash|Objects.hashCode|Integer.hashCode|Long.hashCode|Double.hashCode(Object): int': hash,
    '.compareTo(Object, Object): int': (a: Value, b: Value, { scope }: CallContext) =>
      orderOf(null, scope)(a, b),
    '.name(Object): String': (value: Cells) => constantOf(value).name,
    '.ordinal(Object): int': (value: Cells) => constantOf(value).ordinal,
    '.intValue(Number): int': numberAs(INT),
    '.longValue(Number): long': numberAs(LONG),
    '.floatValue(Number): float': numberAs(FLOAT),
    '.doubleValue(Number): double': numberAs(DOUBLE),

    '$copy(Object): Object': (value: Cells) =>
      Object.assign(likened([...value], value), { type: value.type }),
    '$message(Object): String': messageOf,
    '$describe(Object): String': exceptionText,
    'String.valueOf|Objects.toString|Character.toString|Double.toString|Boolean.toString|.toString(text): String':
      (text: string) => text,
  };
}

const simpleNameOf = (type: Type): string => ('name' in type ? type.name : nameOf(type));

const classNameOf = (type: Type): string =>
  type.kind === 'class' ? fullNameOf(type) : unsupported('the full name of this class');

export function javaTables(machine: Machine, input: Input): Dialect {
  const raise = machine.raiseStandard;
  const [io, collections, big] = [
    javaInputOutput(machine, input, raise),
    javaCollections(machine),
    bigIntegers(machine, raise),
  ];
  const open = Object.entries(OPEN).map(([name, admits]): [string, TypeEntry] => [
    name,
    { admits, parameters: ['T'], members: { 'new()': () => ({}) } },
  ]);
  const classes = new Map<string, object>();
  const objects = anyObject(machine);
  return {
    language: 'java',
    primitives: { ...JAVA_NUMBERS, void: VOID },
    types: {
      ...Object.fromEntries(open),
      ...io.types,
      ...big.types,
      ...collections.types,
      ...javaStrings(machine, raise),

      Class: {
        parameters: ['T'],
        members: {
          'getSimpleName(): String': ({ of }: { of: Type }) => simpleNameOf(of),
          'getName(): String': ({ of }: { of: Type }) => classNameOf(of),
        },
      },
    },
    functions: {
      ...numbers(raise),
      ...objects,
      ...collections.functions,
      ...javaArrays(machine),
      ...big.functions,
      '.getClass(Object): Class'(value: Value) {
        const of = runtimeTypeOf(value ?? raise('NullPointerException'));
        return classes.get(keyOf(of)) ?? classes.set(keyOf(of), { of }).get(keyOf(of));
      },
      // For `T.class.getName()`.
      '$getName(): String': ({ T }: CallContext) => classNameOf(T),
      '$getSimpleName(): String': ({ T }: CallContext) => simpleNameOf(T),
      'String.valueOf(char[]): String': (codes: Cells) => textOfCharacters(codes),
      *'String.format(String, ...): String'(
        format: string,
        values: TypedValue[],
        { scope }: CallContext,
      ) {
        return yield* formatted(format, values, scope, raise);
      },
      // As DecimalFormat rounds: the exact value, with ties to even.
      '$rounded(double, int): String': (value: number, places: number) =>
        fixed(exactDecimal(value), places, 'even'),
      '$refuse(String)': (what: string) => unsupported(what),
      '$clock(): long': () => BigInt(machine.clock),
      'System.lineSeparator(): String': () => '\n',
      'System.currentTimeMillis(): long': () =>
        BigInt(machine.clock + Math.floor(machine.elapsed())),
      'System.nanoTime(): long': () => machine.nanoseconds(),
      'System.exit(int)'() {
        throw new Exit();
      },
      'Thread.sleep(long)': () => null,
    },
    values: {
      ...io.values,
      ...big.values,
      'Math.PI': ['double', Math.PI],
      'Math.E': ['double', Math.E],
      'Double.MAX_VALUE': ['double', Number.MAX_VALUE],
      'Double.MIN_VALUE': ['double', Number.MIN_VALUE],
      'Double.POSITIVE_INFINITY': ['double', Infinity],
      'Double.NEGATIVE_INFINITY': ['double', -Infinity],
      'Float.MAX_VALUE': ['float', (2 - 2 ** -23) * 2 ** 127],
      'Double.NaN': ['double', NaN],
      'Integer.MAX_VALUE': ['int', 2 ** 31 - 1],
      'Integer.MIN_VALUE': ['int', -(2 ** 31)],
      'Long.MAX_VALUE': ['long', 2n ** 63n - 1n],
      'Long.MIN_VALUE': ['long', -(2n ** 63n)],
      'Integer.SIZE': ['int', 32],
      'Integer.BYTES': ['int', 4],
      'Long.SIZE': ['int', 64],
      'Long.BYTES': ['int', 8],
      'Float.MIN_VALUE': ['float', 2 ** -149],
      'Float.POSITIVE_INFINITY': ['float', Infinity],
      'Float.NEGATIVE_INFINITY': ['float', -Infinity],
      'Byte.MIN_VALUE': ['byte', -128],
      'Short.MIN_VALUE': ['short', -32768],
      'StandardCharsets.UTF_8': ['String', 'UTF-8'],
      'Byte.MAX_VALUE': ['byte', 127],
      'Short.MAX_VALUE': ['short', 32767],
      'Character.MIN_RADIX': ['int', 2],
      'Character.MAX_RADIX': ['int', 36],
      'Character.MIN_VALUE': ['char', 0],
      'Character.MAX_VALUE': ['char', 65535],
      'Boolean.TRUE': ['boolean', 1],
      'Boolean.FALSE': ['boolean', 0],
    },
    lacking: LACKING,
    fail: (what, detail) => raise(FAILURES[what][0], FAILURES[what][1] ?? detail),
    textOf: textCodeOf,
    uncaught: ({ value }) => `Exception in thread "main" ${exceptionText(value as Cells)}`,
  };
}
