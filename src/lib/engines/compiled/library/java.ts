import type { CallContext, Dialect } from '../core/scope';
import type { TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { Exit, unsupported } from '../core/errors';
import {
  DOUBLE,
  FLOAT,
  INT,
  integer,
  isNumber,
  libraryType,
  LONG,
  nameOf,
  VOID,
  type NumberType,
} from '../core/types';
import type { Cells, TypedValue } from '../core/values';
import { type Input } from './input';
import { bigIntegers } from './java-big-integer';
import { javaCollections } from './java-collections';
import { javaInputOutput } from './java-io';
import { javaStrings, textOfCharacters } from './java-strings';
import {
  BOOLEAN,
  CHARACTER,
  exceptionText,
  formatted,
  messageOf,
  textCodeOf,
  type Exception,
  type Raise,
} from './java-text';
import { numbers } from './java-numbers';

const PLAIN = {
  boolean: BOOLEAN,
  char: CHARACTER,
  byte: integer('byte', 8),
  short: integer('short', 16),
  int: INT,
  long: LONG,
  float: FLOAT,
  double: DOUBLE,
};
const BOXES = {
  Boolean: BOOLEAN,
  Character: CHARACTER,
  Byte: PLAIN.byte,
  Short: PLAIN.short,
  Integer: INT,
  Long: LONG,
  Float: FLOAT,
  Double: DOUBLE,
};
const boxed = Object.entries(BOXES).map(([name, type]): [string, NumberType] => [
  name,
  { ...type, name, boxed: true },
]);

/** Each standard exception, under the one that it is a kind of. */
const EXCEPTIONS: Readonly<Record<string, string>> = {
  '': 'Throwable',
  Throwable: 'Exception Error',
  Error: 'AssertionError',
  Exception: 'RuntimeException IOException InterruptedException',
  RuntimeException:
    'ArithmeticException IllegalArgumentException IllegalStateException IndexOutOfBoundsException NullPointerException NoSuchElementException EmptyStackException NegativeArraySizeException UnsupportedOperationException',
  IllegalArgumentException:
    'NumberFormatException IllegalFormatConversionException MissingFormatArgumentException',
  IndexOutOfBoundsException: 'ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException',
  NoSuchElementException: 'InputMismatchException',
};

const FAILURES = {
  null: ['NullPointerException'],
  zero: ['ArithmeticException', '/ by zero'],
  index: ['ArrayIndexOutOfBoundsException'],
  size: ['NegativeArraySizeException'],
} as const;

const LACKING =
  /^(Object|Objects|BigDecimal|Random|Optional|Collection|Collectors|\w*Iterator|Iterable|Compar(ator|able)|Runnable|Serializable|\w*(Function|Consumer|Supplier|Predicate|Operator|Stream|Reader|Writer|Format|Error|Exception)|PriorityQueue|BitSet|Hashtable|CharSequence|Number|StringJoiner|StreamTokenizer|Pattern|Locale|File\w*|Paths?|Console|Date|Instant|Duration|TimeUnit|Atomic\w+|J[A-Z]\w+|Graphics\w*|Color|Std(In|Out|Draw)|super)$/;

export function javaTables(machine: Machine, input: Input): Dialect {
  const raise: Raise = (name, message) => {
    const type = libraryType(name);
    return machine.raise({ type, value: { type, message: message ?? null } });
  };
  const exceptions = Object.entries(EXCEPTIONS).flatMap(([parent, names]) =>
    names.split(' ').map((name): [string, TypeEntry] => {
      const made = (message: string | null): Exception => ({ type: libraryType(name), message });
      const members = {
        'new()': () => made(null),
        'new(String)': made,
        'getMessage(): String': messageOf,
        'printStackTrace()': (self: Exception) => machine.printError(`${exceptionText(self)}\n`),
      };
      return [name, { parent: parent || undefined, family: 'exception', members }];
    }),
  );
  const [io, collections] = [
    javaInputOutput(machine, input, raise),
    javaCollections(machine, raise),
  ];
  const big = bigIntegers(machine, raise);
  const plain = ({ type, value }: TypedValue): TypedValue['value'] =>
    value === null
      ? raise('NullPointerException')
      : isNumber(type) || (type.kind === 'class' && type.constants)
        ? value
        : unsupported(`this method of ${nameOf(type)}`);

  return {
    language: 'java',
    primitives: { ...PLAIN, ...Object.fromEntries(boxed), void: VOID },
    types: {
      ...io.types,
      ...big.types,
      ...collections.types,
      ...javaStrings(machine, raise),
      ...Object.fromEntries(exceptions),
    },
    functions: {
      ...numbers(raise),
      ...collections.functions,
      ...big.functions,
      'String.valueOf|Character.toString|Double.toString|.toString|.name(text): String': (
        text: string,
      ) => text,
      'String.valueOf(char[]): String': (codes: Cells) => textOfCharacters(codes),
      *'String.format(String, ...): String'(
        format: string,
        values: TypedValue[],
        { scope }: CallContext,
      ) {
        return yield* formatted(format, values, scope, raise);
      },
      '.equals(any, any): boolean': (a: TypedValue, b: TypedValue) =>
        (a.type.kind === 'class' && a.value ? a.value : plain(a)) === b.value &&
        nameOf(a.type).slice(0, 3).toLowerCase() === nameOf(b.type).slice(0, 3).toLowerCase(),
      '.intValue(int): int': (value: number) => value,
      '.ordinal(any): int': plain,
      'System.lineSeparator(): String': () => '\n',
      'System.currentTimeMillis(): long': () => BigInt(Date.now()),
      'System.nanoTime(): long': () => BigInt(Math.round(performance.now() * 1e6)),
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
      'Integer.MAX_VALUE': ['int', 2 ** 31 - 1],
      'Integer.MIN_VALUE': ['int', -(2 ** 31)],
      'Long.MAX_VALUE': ['long', 2n ** 63n - 1n],
      'Long.MIN_VALUE': ['long', -(2n ** 63n)],
    },
    lacking: LACKING,
    fail: (what, detail) => raise(FAILURES[what][0], FAILURES[what][1] ?? detail),
    textOf: textCodeOf,
    uncaught: ({ value }) => `Exception in thread "main" ${exceptionText(value as Exception)}`,
  };
}
