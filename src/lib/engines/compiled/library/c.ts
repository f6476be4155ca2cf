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
  INT128,
  integer,
  LONG,
  nameOf,
  UNSIGNED,
  UNSIGNED_INT128,
  UNSIGNED_LONG,
  VOID,
} from '../core/types';
import { read, splice, placeOf, store, type Pointer } from '../core/values';
import type { Input } from './input';
import { absolute, mathsTable } from './maths';
import { log2 } from './rounded-maths';
import { COMPLEX_NUMBERS } from './c-complex';
import { output, reading, STREAMS } from './c-io';
import { memory } from './c-memory';
import { parsing, TEXT } from './c-strings';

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
  'long double': { ...DOUBLE, name: 'long double' },
  'unsigned char': UNSIGNED_CHAR,
  'unsigned short': UNSIGNED_SHORT,
  unsigned: UNSIGNED,
  'unsigned long': UNSIGNED_LONG,
  int8_t: CHAR,
  int16_t: SHORT,
  int32_t: INT,
  int64_t: LONG,
  size_t: UNSIGNED_LONG,
  ssize_t: LONG,
  ptrdiff_t: LONG,
  intptr_t: LONG,
  intmax_t: LONG,
  uintmax_t: UNSIGNED_LONG,
  uintptr_t: UNSIGNED_LONG,
  uint: UNSIGNED,
  ulong: UNSIGNED_LONG,
  int_fast32_t: LONG,
  int_fast64_t: LONG,
  uint_fast64_t: UNSIGNED_LONG,
  jmp_buf: { kind: 'array', of: INT, length: 50 } as const,
  __int128: INT128,
  __int128_t: INT128,
  __uint128_t: UNSIGNED_INT128,
  clock_t: LONG,
  time_t: LONG,
  uint8_t: UNSIGNED_CHAR,
  uint16_t: UNSIGNED_SHORT,
  uint32_t: UNSIGNED,
  uint64_t: UNSIGNED_LONG,
};

/** With those that we have, these cover C's standard headers. */
export const LACKING_IN_C = new RegExp(
  `^(${[
    /f(open|close|read|reopen|seek|tell|[gs]etpos)|clearerr|re(wind|move|name)|tmp(file|nam)|L_tmpnam|getline|read|getpid|[a-z]+(cpy|printf|scanf)(_s)?/,
    /s?random|[dl]rand48|rand_r|(get|set)env|atexit|(at_)?quick_exit|aligned_alloc|(ll?|imax)(div|abs)|localeconv|(mb|wc)(len|s?to\w+)|i?toa/,
    /timeval|gettimeofday|(c|asc|local|gm|mk|clock_get)time|timespec(_get)?|tm/,
    /str(n?len|rev|[lu][wp]r|to\w+|sep|coll|xfrm|ftime|i?cmpi?|\w+_[rs])|mem(rchr|ccpy|mem)/,
    /(a?(sin|cos|tan)h?|atan2|(log|exp)(2|10|1p|m1|b)?|ilogb|l?l?(rint|round)|modf|frexp|ldexp|sqrt|cbrt|pow|hypot|ceil|floor|trunc)[fl]?/,
    /(f(abs|dim|max?|min|mod)|copysign|erfc?|[lt]gamma|nan|nearbyint|next(after|toward)|remainder|remquo|scalbl?n)[fl]?/,
    /fpclassify|signbit|is(greater|less)\w*|is(normal|unordered)|math_errhandling/,
    /E[A-Z\d]{2,}|(U?INT|PRI|SCN|HUGE_VAL)\w+|(FLT|L?DBL|DECIMAL|CLOCK|CLK|LC|FP|MATH|MB|SEEK|SIG|TIME)_\w+|(PTRDIFF|WCHAR|WINT|FILENAME|FOPEN|TMP)_M(AX|IN)/,
    /\w+_t|_?(sig)?(set|long)jmp|sigjmp_buf|offsetof|static_assert|va_\w+|__\w+/,
    // Turbo C's and Windows's.
    /gotoxy|text\w+|cprintf|kbhit|[A-Z][a-z]+[A-Z]\w+|HANDLE|COORD|_tmain|_TCHAR/,
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);

const bitCount = (bits: number | bigint): number => bits.toString(2).replaceAll('0', '').length;

const lengthOf = (bits: number | bigint): number =>
  bits ? bits.toString(2).length : wrong('This has no answer for 0.');

const rounded = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

const NUMBERS: FunctionTable = {
  ...mathsTable(''),
  'labs|llabs(long): long': absolute,
  // glibc's is not rounded once, and JavaScript's is nearer to it.
  'log10(double): double': Math.log10,
  'fabs(double): double': Math.abs,
  'log2(double): double': log2,
  'ldexp(double, int): double': (value: number, exponent: number) => value * 2 ** exponent,
  'copysign(double, double): double': (value: number, sign: number) =>
    sign < 0 || Object.is(sign, -0) ? -Math.abs(value) : Math.abs(value),
  'trunc(double): double': Math.trunc,
  'round(double): double': rounded,
  'lround|llround(double): long': (value: number) => BigInt(rounded(value)),
  '__builtin_popcount(unsigned): int': bitCount,
  '__builtin_popcountll(unsigned long): int': bitCount,
  '__builtin_clz(unsigned): int': (bits: number) => 32 - lengthOf(bits),
  '__builtin_clzll(unsigned long): int': (bits: bigint) => 64 - lengthOf(bits),
  '__builtin_ctz|__builtin_ctzll(unsigned long): int': (bits: bigint) => lengthOf(bits & -bits) - 1,
  '__lg(long): int': (bits: bigint) => lengthOf(bits) - 1,
  'isnan(double): int': Number.isNaN,
  'isinf(double): int': (value: number) => (Number.isFinite(value) ? 0 : Math.sign(value) || 0),
  'fmod(double, double): double': (a: number, b: number) => a % b,
  'fmax(double, double): double': (a: number, b: number) => (a > b || Number.isNaN(b) ? a : b),
  'fmin(double, double): double': (a: number, b: number) => (a < b || Number.isNaN(b) ? a : b),
};

/** `sqrtl` and its like, which are run as `sqrt` is. */
const LONG_DOUBLES = Object.fromEntries(
  Object.entries(NUMBERS)
    .filter(([signature]) => signature.endsWith('double): double'))
    .map(([signature, native]) => [signature.replace('(', 'l('), native]),
);

/** Each function of doubles, for floats. */
const forFloats = (suffix: string, parameter: string): FunctionTable =>
  Object.fromEntries(
    Object.entries(NUMBERS)
      .filter(([signature]) => /\(double(, double)?\): double$/.test(signature))
      .map(([signature, native]) => [
        signature
          .replace('(', `${suffix}(`)
          .replace(/double(?=.)/g, parameter)
          .replace('double', 'float'),
        (a: number, b: number) => Math.fround((native as (a: number, b: number) => number)(a, b)),
      ]),
  );

/** `sqrtf` and its like. */
const FLOATS = forFloats('f', 'float');

/** C++ also has a `sqrt` for floats. */
export const FLOAT_OVERLOADS = forFloats('', 'only float');

/** A `jmp_buf` holds the number of its landing. */
const jumps = (machine: Machine): FunctionTable => ({
  'setjmp(int*): int'({ cells }: Pointer) {
    const { id, value } = machine.landings.set();
    return (splice(cells, 0, cells.length, Array(cells.length).fill(id)), value);
  },
  'longjmp(int*, int)': (buffer: Pointer, value: number) =>
    machine.raise({
      type: VOID,
      value: machine.landings.aim(read(buffer, 'This jmp_buf') as number, value),
    }),
});

function clocks(machine: Machine): FunctionTable {
  return {
    'clock(): long': () => BigInt(Math.round(machine.elapsed() * 1000)),
    'time(long*): long'(place: Pointer | null) {
      const seconds = BigInt(
        Math.floor(machine.clock / 1000) + Math.floor(machine.elapsed() / 1000),
      );
      return place ? store(place, seconds) : seconds;
    },
    'difftime(long, long): double': (end: bigint, begin: bigint) => Number(end - begin),
  };
}

/** glibc's generator: each number is the sum of those 3 and 31 before it. */
function randomNumbers(): FunctionTable {
  let last: number[] = [];
  const next = (): number => (
    last.push(((last.shift() ?? 0) + (last.at(-3) ?? 0)) | 0),
    (last.at(-1) ?? 0) >>> 1
  );
  function seed(value: number): void {
    last = [value | 0 || 1];
    while (last.length < 31)
      last.push((((16807 * (last.at(-1) ?? 0)) % RAND_MAX) + RAND_MAX) % RAND_MAX);
    last.push(...last.splice(0, 3));
    for (let unused = 0; unused < 310; unused++) next();
  }
  const draw = (): number => (last.length > 0 || seed(1), next());
  return {
    'srand|srandom(unsigned)': seed,
    'rand(): int': draw,
    'random(): long': () => BigInt(draw()),
  };
}

const RAND_MAX = 2 ** 31 - 1;

function limits(names: string, type: string, bits: number): Dialect['values'] {
  const [top, value] = [2n ** BigInt(bits - 1), bits === 64 ? BigInt : Number];
  return Object.fromEntries(
    names.split(' ').flatMap((name) => [
      [`${name}_MAX`, [type, value(top - 1n)]],
      [`${name}_MIN`, [type, value(-top)]],
      [
        `U${name}_MAX`,
        [bits < 32 ? type : `unsigned${bits === 64 ? ' long' : ''}`, value(2n * top - 1n)],
      ],
    ]),
  );
}

/** What C and C++ share. */
export function sharedTables(machine: Machine, input: Input, print = machine.print): Dialect {
  return {
    language: 'c',
    primitives: PRIMITIVES,
    types: {
      FILE: { members: {} },
      _Complex: { members: { 'new()': () => [0, 0] } },
      va_list: { members: { 'new()': () => [] } },
    },
    functions: {
      ...output(print, machine),
      ...reading(input),
      ...TEXT,
      ...memory(machine),
      ...NUMBERS,
      ...LONG_DOUBLES,
      ...FLOATS,
      ...jumps(machine),
      ...clocks(machine),
      ...randomNumbers(),
      ...parsing(placeOf(0)),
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
      $I: ['_Complex', [0, 1]],
      EOF: ['int', -1],
      CLOCKS_PER_SEC: ['long', 1_000_000n],
      CLOCK_REALTIME: ['int', 0],
      CLOCK_MONOTONIC: ['int', 1],
      LC_ALL: ['int', 6],
      LC_CTYPE: ['int', 0],
      _IONBF: ['int', 2],
      EXIT_SUCCESS: ['int', 0],
      EXIT_FAILURE: ['int', 1],
      M_PI: ['double', Math.PI],
      M_E: ['double', Math.E],
      INFINITY: ['float', Infinity],
      NAN: ['float', NaN],
      DBL_MIN: ['double', 2 ** -1022],
      FLT_MIN: ['float', 2 ** -126],
      FLT_EPSILON: ['float', 2 ** -23],
      HUGE_VAL: ['double', Infinity],
      DBL_MAX: ['double', Number.MAX_VALUE],
      DBL_EPSILON: ['double', Number.EPSILON],
      FLT_MAX: ['float', (2 - 2 ** -23) * 2 ** 127],
      RAND_MAX: ['int', RAND_MAX],
      CHAR_BIT: ['int', 8],
      BUFSIZ: ['int', 8192],
      ENOMEM: ['int', 12],
      EINVAL: ['int', 22],
      EDOM: ['int', 33],
      ERANGE: ['int', 34],
      ...limits('CHAR SCHAR INT8', 'int', 8),
      ...limits('SHRT INT16', 'int', 16),
      ...limits('INT INT32', 'int', 32),
      ...limits('LONG LLONG LONG_LONG INT64', 'long', 64),
      SIZE_MAX: ['unsigned long', 2n ** 64n - 1n],
    },
    lacking: LACKING_IN_C,
    fail: (what, detail) =>
      wrong(
        {
          null: 'This follows a null pointer.',
          zero: 'This divides by zero.',
          index: 'This index is out of range.',
          cast: 'This cast is to the wrong type.',
          size: `An array cannot have ${detail} elements.`,
        }[what],
      ),
    textOf: ({ line }) => wrong('This cannot be joined to text.', line),
    uncaught: ({ type }) => `terminate called after throwing an instance of '${nameOf(type)}'`,
  };
}

export function cTables(machine: Machine, input: Input): Dialect {
  const shared = sharedTables(machine, input);
  return { ...shared, functions: { ...shared.functions, ...COMPLEX_NUMBERS } };
}
