import type { Dialect } from '../core/scope';
import type { FunctionTable } from '../core/library';
import type { Machine } from '../core/machine';
import { Exit, wrong } from '../core/errors';
import {
  BOOL,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  integer,
  LONG,
  nameOf,
  UNSIGNED,
  UNSIGNED_LONG,
  VOID,
} from '../core/types';
import { store, type Pointer } from '../core/values';
import { Input } from './input';
import { absolute, mathsTable, power } from './maths';
import { output, reading, STREAMS } from './c-io';
import { memory } from './c-memory';
import { TEXT } from './c-strings';

const UNSIGNED_CHAR = { ...integer('unsigned char', 8, false), isCharacter: true };
const [SHORT, UNSIGNED_SHORT] = [integer('short', 16), integer('unsigned short', 16, false)];

/** As gcc has them on 64-bit Linux. */
const PRIMITIVES = {
  void: VOID,
  bool: BOOL,
  char: CHAR,
  short: SHORT,
  int: INT,
  long: LONG,
  float: FLOAT,
  double: DOUBLE,
  'unsigned char': UNSIGNED_CHAR,
  'unsigned short': UNSIGNED_SHORT,
  unsigned: UNSIGNED,
  'unsigned long': UNSIGNED_LONG,
  int8_t: CHAR,
  int16_t: SHORT,
  int32_t: INT,
  int64_t: LONG,
  size_t: UNSIGNED_LONG,
  clock_t: LONG,
  time_t: LONG,
  uint8_t: UNSIGNED_CHAR,
  uint16_t: UNSIGNED_SHORT,
  uint32_t: UNSIGNED,
  uint64_t: UNSIGNED_LONG,
};

export const LACKING_IN_C =
  /^(f(open|close|read|write|eof|reopen)|s?rand|(c|asc|local|gm|mk|clock_get)time|timespec|tm|(CLOCK|CLK|LC)_\w+|RAND_MAX|qsort|bsearch|str\w+|mem\w+|[a-z]+(cpy|printf|scanf)(_s)?|i?toa|va_\w+|perror|ungetc|gotoxy|text\w+|cprintf|kbhit|(a?(sin|cos|tan)h|log1p|exp2|l?l?rint|modf|frexp|ldexp|sqrt|pow|fabs)[fl]?|is(cntrl|print|graph|nan|inf)|U?INT\w+|(FLT|DBL|SHRT|CHAR)_\w+|PRI\w+|__\w+|[A-Z][a-z]+[A-Z]\w+|HANDLE|COORD|_tmain|_TCHAR)$/;

const rounded = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

const NUMBERS: FunctionTable = {
  ...mathsTable(''),
  'labs|llabs(long): long': absolute,
  'fabs(double): double': Math.abs,
  'log2(double): double': Math.log2,
  'trunc(double): double': Math.trunc,
  'round(double): double': rounded,
  'lround|llround(double): long': (value: number) => BigInt(rounded(value)),
  'powf(float, float): float': (base: number, exponent: number) =>
    Math.fround(power(base, exponent)),
  'fmod(double, double): double': (a: number, b: number) => a % b,
  'fmax(double, double): double': (a: number, b: number) => Math.max(a, b),
  'fmin(double, double): double': (a: number, b: number) => Math.min(a, b),
};

function clocks(): FunctionTable {
  const start = performance.now();
  return {
    'clock(): long': () => BigInt(Math.round((performance.now() - start) * 1000)),
    'time(long*): long'(place: Pointer | null) {
      const seconds = BigInt(Math.floor(Date.now() / 1000));
      return place ? store(place, seconds) : seconds;
    },
    'difftime(long, long): double': (end: bigint, begin: bigint) => Number(end - begin),
  };
}

export function cTables(machine: Machine, input: Input, print = machine.print): Dialect {
  return {
    language: 'c',
    primitives: PRIMITIVES,
    types: { FILE: { members: {} } },
    functions: {
      ...output(print, machine.printError),
      ...reading(input),
      ...TEXT,
      ...memory(machine),
      ...NUMBERS,
      ...clocks(),
      'exit(int)'() {
        throw new Exit();
      },
      'abort()': () => wrong('The program called abort().'),
      'assert(bool)': (holds: number) => holds || wrong('This assertion has failed.'),
    },
    values: {
      ...Object.fromEntries(
        Object.entries(STREAMS).map(([name, stream]) => [name, ['FILE*', stream]]),
      ),
      EOF: ['int', -1],
      CLOCKS_PER_SEC: ['long', 1_000_000n],
      LC_ALL: ['int', 6],
      LC_CTYPE: ['int', 0],
      _IONBF: ['int', 2],

      EXIT_SUCCESS: ['int', 0],
      EXIT_FAILURE: ['int', 1],
      M_PI: ['double', Math.PI],
      INT_MAX: ['int', 2 ** 31 - 1],
      INT_MIN: ['int', -(2 ** 31)],
      UINT_MAX: ['unsigned', 2 ** 32 - 1],
      LONG_MAX: ['long', 2n ** 63n - 1n],
      LLONG_MAX: ['long', 2n ** 63n - 1n],
      LONG_MIN: ['long', -(2n ** 63n)],
      LLONG_MIN: ['long', -(2n ** 63n)],
      ULONG_MAX: ['unsigned long', 2n ** 64n - 1n],
      ULLONG_MAX: ['unsigned long', 2n ** 64n - 1n],
    },
    lacking: LACKING_IN_C,
    fail: (what, detail) =>
      wrong(
        {
          null: 'This follows a null pointer.',
          zero: 'This divides by zero.',
          index: 'This index is out of range.',
          size: `An array cannot have ${detail} elements.`,
        }[what],
      ),
    textOf: ({ line }) => wrong('This cannot be joined to text.', line),
    uncaught: ({ type }) => `terminate called after throwing an instance of '${nameOf(type)}'`,
  };
}
