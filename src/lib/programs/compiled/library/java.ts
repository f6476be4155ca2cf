import type { Table, Tables, TypeEntry, Use } from '$lib/programs/compiled/core/library';
import { Exit, type Machine } from '$lib/programs/compiled/core/machine';
import { unsupported } from '$lib/programs/compiled/core/mistake';
import { converter, type Numeric } from '$lib/programs/compiled/core/numbers';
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
} from '$lib/programs/compiled/core/types';
import type { Cells, Tagged } from '$lib/programs/compiled/core/values';
import { REAL, type Input } from './input';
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
  textOf,
  type Exception,
  type Raise,
} from './java-text';
import { absolute, mathsTable } from './maths';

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

const test = (pattern: RegExp) => (code: number) => pattern.test(String.fromCharCode(code));
const recased = (change: (text: string) => string) => (code: number) =>
  change(String.fromCharCode(code)).charCodeAt(0);

function numbers(raise: Raise): Table {
  function parsed(text: string | null, bits: number): bigint {
    const value = /^[-+]?\d+$/.test(text ?? '') ? BigInt(text?.replace('+', '') ?? 0) : undefined;
    if (value !== undefined && BigInt.asIntN(bits, value) === value) return value;
    return raise(
      'NumberFormatException',
      text === null ? 'Cannot parse null string: null' : `For input string: "${text}"`,
    );
  }
  const exact = (bits: number, value: bigint): bigint =>
    BigInt.asIntN(bits, value) === value
      ? value
      : raise('ArithmeticException', `${bits === 32 ? 'integer' : 'long'} overflow`);
  const wholes = ([type, box, bits]: readonly [string, string, number]): Table => {
    const from = (value: bigint): Numeric => (bits === 32 ? Number(value) : value);
    const unsigned = (value: Numeric, base: number): string =>
      BigInt.asUintN(bits, BigInt(value)).toString(base);
    return {
      [`${box}.parse${bits === 32 ? 'Int' : 'Long'}(String): ${type}`]: (text: string) =>
        from(parsed(text, bits)),
      [`${box}.valueOf(String): ${box}`]: (text: string) => from(parsed(text, bits)),
      [`${box}.valueOf(${type}): ${box}`]: (value: Numeric) => value,
      [`${box}.toString(${type}): String`]: (value: Numeric) => `${value}`,
      [`${box}.toString(${type}, int): String`]: (value: Numeric, base: number) =>
        value.toString(base),
      [`${box}.toBinaryString(${type}): String`]: (value: Numeric) => unsigned(value, 2),
      [`${box}.toHexString(${type}): String`]: (value: Numeric) => unsigned(value, 16),
      [`${box}.bitCount(${type}): int`]: (value: Numeric) =>
        unsigned(value, 2).replaceAll('0', '').length,
      [`${box}.numberOfTrailingZeros(${type}): int`]: (value: Numeric) =>
        value ? /0*$/.exec(unsigned(value, 2))?.[0].length : bits,
      [`${box}.compare(${type}, ${type}): int`]: (a: Numeric, b: Numeric) =>
        Number(a > b) - Number(a < b),
      [`Math.max|${box}.max(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        a > b ? a : b,
      [`Math.min|${box}.min(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        a < b ? a : b,
      [`Math.floorMod(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        b
          ? from(((BigInt(a) % BigInt(b)) + BigInt(b)) % BigInt(b))
          : raise('ArithmeticException', '/ by zero'),
      [`Math.addExact(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        from(exact(bits, BigInt(a) + BigInt(b))),
      [`Math.multiplyExact(${type}, ${type}): ${type}`]: (a: Numeric, b: Numeric) =>
        from(exact(bits, BigInt(a) * BigInt(b))),
    };
  };
  const reals = (type: string): Table => ({
    [`Math.abs(${type}): ${type}`]: Math.abs,
    [`Math.max(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.max(a, b),
    [`Math.min(${type}, ${type}): ${type}`]: (a: number, b: number) => Math.min(a, b),
  });
  return {
    ...{
      ...mathsTable('Math.'),
      ...wholes(['int', 'Integer', 32]),
      ...wholes(['long', 'Long', 64]),
      ...reals('float'),
      ...reals('double'),
    },
    'Math.abs(long): long': absolute,
    'Math.round(double): long': (value: number) => converter(DOUBLE, LONG, true)(Math.round(value)),
    'Math.round(float): int': (value: number) => converter(DOUBLE, INT, true)(Math.round(value)),
    'Double.parseDouble(String): double': (text: string) =>
      new RegExp(`^${REAL.source}$`, 'i').test(text.trim())
        ? Number(text)
        : raise('NumberFormatException', `For input string: "${text}"`),
    'Character.isDigit(char): boolean': test(/\p{Nd}/u),
    'Character.isLetter|Character.isAlphabetic(char): boolean': test(/\p{L}/u),
    'Character.isLetterOrDigit(char): boolean': test(/[\p{L}\p{Nd}]/u),
    'Character.isUpperCase(char): boolean': test(/\p{Lu}/u),
    'Character.isLowerCase(char): boolean': test(/\p{Ll}/u),
    'Character.isWhitespace(char): boolean': test(/[\t-\r ]/),
    'Character.toUpperCase(char): char': recased((text) => text.toUpperCase()),
    'Character.toLowerCase(char): char': recased((text) => text.toLowerCase()),
    'Character.getNumericValue(char): int': (code: number) =>
      test(/[a-z\d]/i)(code) ? parseInt(String.fromCharCode(code), 36) : -1,
  };
}

export function javaTables(machine: Machine, input: Input): Tables {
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
        'printStackTrace()': () => null,
      };
      return [name, { parent: parent || undefined, family: 'exception', members }];
    }),
  );
  const [io, collections] = [
    javaInputOutput(machine, input, raise),
    javaCollections(machine, raise),
  ];
  const big = bigIntegers(machine, raise);
  const plain = ({ type, value }: Tagged): Tagged['value'] =>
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
      ...{ ...numbers(raise), ...collections.functions, ...big.functions },
      'String.valueOf|Character.toString|Double.toString|.toString|.name(text): String': (
        text: string,
      ) => text,
      'String.valueOf(char[]): String': (codes: Cells) => textOfCharacters(codes),
      'String.format(String, ...): String': (format: string, values: Tagged[], { scope }: Use) =>
        formatted(format, values, scope, raise),
      '.equals(any, any): boolean': (a: Tagged, b: Tagged) =>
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
      ...{
        'Math.PI': ['double', Math.PI],
        'Math.E': ['double', Math.E],
        'Double.MAX_VALUE': ['double', Number.MAX_VALUE],
      },
      ...{ 'Integer.MAX_VALUE': ['int', 2 ** 31 - 1], 'Integer.MIN_VALUE': ['int', -(2 ** 31)] },
      ...{ 'Long.MAX_VALUE': ['long', 2n ** 63n - 1n], 'Long.MIN_VALUE': ['long', -(2n ** 63n)] },
    },
    lacking: LACKING,
    fail: (what, detail) => raise(FAILURES[what][0], FAILURES[what][1] ?? detail),
    textOf:
      ({ type, get }, scope) =>
      (frame) =>
        textOf({ type, value: get(frame) }, scope),
    uncaught: ({ value }) => `Exception in thread "main" ${exceptionText(value as Exception)}`,
  };
}
