import { blankOf } from '$lib/programs/compiled/core/blanks';
import { release } from '$lib/programs/compiled/core/expressions';
import type { Table, Tables, Use } from '$lib/programs/compiled/core/library';
import { Exit, type Machine } from '$lib/programs/compiled/core/machine';
import { unsupported, wrong } from '$lib/programs/compiled/core/mistake';
import { wrapper } from '$lib/programs/compiled/core/numbers';
import {
  BOOL,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  integer,
  layoutOf,
  LONG,
  nameOf,
  UNSIGNED,
  UNSIGNED_LONG,
  VOID,
  type Type,
} from '$lib/programs/compiled/core/types';
import {
  bytesAt,
  cellsOfBytes,
  checked,
  copied,
  placeOf,
  writeBytes,
  type Cells,
  type Pointer,
  type Tagged,
  type Value,
} from '$lib/programs/compiled/core/values';
import { pointerIn, printed, scanned } from './c-formats';
import { Input, REAL, WHOLE } from './input';
import { absolute, mathsTable, power } from './maths';

const UNSIGNED_CHAR = { ...integer('unsigned char', 8, false), isCharacter: true };
const [SHORT, UNSIGNED_SHORT] = [integer('short', 16), integer('unsigned short', 16, false)];

/** As gcc has them on 64-bit Linux. */
const PRIMITIVES = {
  ...{
    void: VOID,
    bool: BOOL,
    char: CHAR,
    short: SHORT,
    int: INT,
    long: LONG,
    float: FLOAT,
    double: DOUBLE,
  },
  ...{
    'unsigned char': UNSIGNED_CHAR,
    'unsigned short': UNSIGNED_SHORT,
    unsigned: UNSIGNED,
    'unsigned long': UNSIGNED_LONG,
  },
  ...{
    int8_t: CHAR,
    int16_t: SHORT,
    int32_t: INT,
    int64_t: LONG,
    size_t: UNSIGNED_LONG,
    clock_t: LONG,
    time_t: LONG,
  },
  ...{
    uint8_t: UNSIGNED_CHAR,
    uint16_t: UNSIGNED_SHORT,
    uint32_t: UNSIGNED,
    uint64_t: UNSIGNED_LONG,
  },
};

const STREAMS = { stdin: placeOf({}), stdout: placeOf({}), stderr: placeOf({}) };

export const LACKING_IN_C =
  /^(f(open|close|read|write|eof|reopen)|s?rand|(c|asc|local|gm|mk|clock_get)time|timespec|tm|(CLOCK|CLK|LC)_\w+|RAND_MAX|qsort|bsearch|str\w+|mem\w+|[a-z]+(cpy|printf|scanf)(_s)?|i?toa|va_\w+|perror|ungetc|gotoxy|text\w+|cprintf|kbhit|(a?(sin|cos|tan)h|log1p|exp2|l?l?rint|modf|frexp|ldexp|sqrt|pow|fabs)[fl]?|is(cntrl|print|graph|nan|inf)|U?INT\w+|(FLT|DBL|SHRT|CHAR)_\w+|PRI\w+|__\w+|[A-Z][a-z]+[A-Z]\w+|HANDLE|COORD|_tmain|_TCHAR)$/;

function output(write: (bytes: string) => void): Table {
  const print = (bytes: string): number => (write(bytes), bytes.length);
  const to = (stream: object, bytes: string): number =>
    stream === STREAMS.stdout ? print(bytes) : bytes.length;
  const putchar = (code: number): number => (print(String.fromCharCode(code & 255)), code);
  return {
    'printf|printf_s(char*, ...): int': (format: Pointer, values: Tagged[]) =>
      print(printed(bytesAt(format), values)),
    'fprintf(FILE*, char*, ...): int': (stream: object, format: Pointer, values: Tagged[]) =>
      to(stream, printed(bytesAt(format), values)),
    'sprintf(char*, char*, ...): int'(buffer: Pointer, format: Pointer, values: Tagged[]) {
      const text = printed(bytesAt(format), values);
      return (writeBytes(buffer, `${text}\0`), text.length);
    },
    'snprintf(char*, int, char*, ...): int'(
      buffer: Pointer,
      size: number,
      format: Pointer,
      values: Tagged[],
    ) {
      const text = printed(bytesAt(format), values);
      return (size > 0 && writeBytes(buffer, `${text.slice(0, size - 1)}\0`), text.length);
    },
    'puts(char*): int': (text: Pointer) => print(`${bytesAt(text)}\n`),
    'fputs(char*, FILE*): int': (text: Pointer, stream: object) => to(stream, bytesAt(text)),
    'putchar(int): int': putchar,
    'putc|fputc(int, FILE*): int': (code: number, stream: object) =>
      stream === STREAMS.stdout ? putchar(code) : code,
    'setbuf|setvbuf(FILE*, ...)': () => null,
    // As on a machine that has only the plain locale.
    'setlocale(int, char*): char*': () => null,
    'fflush(FILE*): int': () => 0,
  };
}

const reading = (input: Input): Table => ({
  'scanf|scanf_s(char*, ...): int': (format: Pointer, values: Tagged[]) =>
    scanned(input, bytesAt(format), values),
  'sscanf(char*, char*, ...): int': (text: Pointer, format: Pointer, values: Tagged[]) =>
    scanned(new Input(bytesAt(text)), bytesAt(format), values),
  'fscanf(FILE*, char*, ...): int': (_: object, format: Pointer, values: Tagged[]) =>
    scanned(input, bytesAt(format), values),
  'getc|fgetc(FILE*): int': () => input.take(/[^]/)?.charCodeAt(0) ?? -1,
  'getchar(): int': () => input.take(/[^]/)?.charCodeAt(0) ?? -1,
  'gets(char*): char*': (buffer: Pointer) =>
    input.isOver ? null : writeBytes(buffer, `${input.line()}\0`),
  'fgets(char*, int, FILE*): char*': (buffer: Pointer, size: number) =>
    input.isOver
      ? null
      : writeBytes(buffer, `${input.take(new RegExp(`[^\\n]{0,${Math.max(size - 2, 0)}}[^]?`))}\0`),
  // There is no console to wait for, clear or colour.
  'getch|_getch|getche|clrscr(): int': () => 0,
  'system(char*): int': (command: Pointer) =>
    /^(pause|cls|clear|color|chcp|title)\b/i.test(bytesAt(command))
      ? 0
      : unsupported('system(), other than to pause or clear'),
  'sleep|Sleep|usleep|delay(long)': () => null,
});

function difference(a: string, b: string): number {
  const at = [...`${a}\0`].findIndex((byte, index) => byte !== (b[index] ?? '\0'));
  return at < 0 ? 0 : (a.charCodeAt(at) || 0) - (b.charCodeAt(at) || 0);
}

const offset = ({ cells, index }: Pointer, by: number): Pointer | null =>
  by < 0 ? null : { cells, index: index + by };
const leading = (text: Pointer, pattern: RegExp): string =>
  new Input(bytesAt(text)).next(pattern)?.replace('+', '') ?? '0';
const test = (pattern: RegExp, mask: number) => (code: number) =>
  code >= 0 && code < 128 && pattern.test(String.fromCharCode(code)) ? mask : 0;

const TEXT: Table = {
  'strlen(char*): size_t': (text: Pointer) => BigInt(bytesAt(text).length),
  'strcmp(char*, char*): int': (a: Pointer, b: Pointer) => difference(bytesAt(a), bytesAt(b)),
  'strncmp(char*, char*, int): int': (a: Pointer, b: Pointer, n: number) =>
    difference(bytesAt(a).slice(0, n), bytesAt(b).slice(0, n)),
  'strcpy(char*, char*): char*': (to: Pointer, from: Pointer) =>
    writeBytes(to, `${bytesAt(from)}\0`),
  'strncpy(char*, char*, int): char*': (to: Pointer, from: Pointer, n: number) =>
    writeBytes(to, bytesAt(from).slice(0, n).padEnd(n, '\0')),
  'strcat(char*, char*): char*': (to: Pointer, from: Pointer) =>
    writeBytes(to, `${bytesAt(to)}${bytesAt(from)}\0`),
  'strchr(char*, int): char*': (text: Pointer, code: number) =>
    offset(text, `${bytesAt(text)}\0`.indexOf(String.fromCharCode(code & 255))),
  'strstr(char*, char*): char*': (text: Pointer, part: Pointer) =>
    offset(text, bytesAt(text).indexOf(bytesAt(part))),
  'strcspn(char*, char*): size_t': (text: Pointer, stops: Pointer) =>
    BigInt([...`${bytesAt(text)}\0`].findIndex((byte) => `${bytesAt(stops)}\0`.includes(byte))),
  'atoi(char*): int': (text: Pointer) => wrapper(INT)(BigInt(leading(text, WHOLE))),
  'atol|atoll(char*): long': (text: Pointer) => wrapper(LONG)(BigInt(leading(text, WHOLE))),
  'atof(char*): double': (text: Pointer) => Number(leading(text, REAL)),
  // The values are glibc's.
  'isalpha(int): int': test(/[a-z]/i, 1024),
  'isdigit(int): int': test(/\d/, 1),
  'isalnum(int): int': test(/[a-z\d]/i, 8),
  'isupper(int): int': test(/[A-Z]/, 256),
  'islower(int): int': test(/[a-z]/, 512),
  'isspace(int): int': test(/\s/, 8192),
  'ispunct(int): int': test(/[!-/:-@[-`{-~]/, 4),
  'toupper(int): int': (code: number) => (code >= 97 && code <= 122 ? code - 32 : code),
  'tolower(int): int': (code: number) => (code >= 65 && code <= 90 ? code + 32 : code),
};

/** The cells that a number of bytes from a pointer cover, and their type. */
function span(given: Tagged, bytes: bigint): { start: Pointer; count: number; type: Type } {
  const start = checked(pointerIn(given));
  const type =
    'to' in given.type
      ? given.type.to
      : 'of' in given.type
        ? given.type.of
        : wrong('This needs a pointer.');
  const count = Number(bytes) / (layoutOf(type)?.size ?? NaN);
  if (!Number.isInteger(count)) unsupported(`filling or copying part of a ${nameOf(type)}`);
  if (count > 0) checked({ ...start, index: start.index + count - 1 });
  return { start, count, type };
}

function filled(type: Type, byte: number, use: Use): Value | undefined {
  if (byte === 0 && type.kind !== 'library') return blankOf(type, use.scope, true)();
  if (type.kind === 'array')
    return Array.from({ length: type.length ?? 0 }, () => filled(type.of, byte, use));
  return type.kind === 'integer'
    ? wrapper(type)(BigInt(byte & 255) * 0x0101010101010101n)
    : unsupported(`memset on a ${nameOf(type)}`);
}

function memory(machine: Machine): Table {
  function block(bytes: bigint, zeroed: boolean): Pointer {
    machine.heap.charge(Number(bytes) / 8);
    return {
      cells: Object.assign([], { bytes: Number(bytes), zeroed, heap: 'live' } as const),
      index: 0,
    };
  }
  return {
    'malloc(size_t): void*': (bytes: bigint) => block(bytes, false),
    'calloc(size_t, size_t): void*': (count: bigint, size: bigint) => block(count * size, true),
    'realloc(void*, size_t): void*'(old: Pointer | null, bytes: bigint) {
      const fresh = block(bytes, false);
      const size = old?.cells.type && layoutOf(old.cells.type)?.size;
      if (old && size)
        old.cells.slice(0, Number(bytes) / size).forEach((item) => fresh.cells.push(item));
      return (release(old), fresh);
    },
    'strdup(char*): char*'(text: Pointer) {
      const cells = cellsOfBytes(`${bytesAt(text)}\0`);
      machine.heap.charge(cells.length);
      return { cells: Object.assign(cells, { heap: 'live' } as const), index: 0 };
    },
    'free(void*)': release,
    'memset(any, int, size_t)'(target: Tagged, byte: number, bytes: bigint, use: Use) {
      const { start, count, type } = span(target, bytes);
      for (let index = 0; index < count; index++)
        start.cells[start.index + index] = filled(type, byte, use);
    },
    'memcpy|memmove(any, any, size_t)'(target: Tagged, source: Tagged, bytes: bigint) {
      const [to, from] = [span(target, bytes), span(source, bytes)];
      if (nameOf(to.type) !== nameOf(from.type)) unsupported('memcpy between different types');
      const items: Cells = copied(
        from.start.cells.slice(from.start.index, from.start.index + from.count),
      );
      items.forEach((item, index) => (to.start.cells[to.start.index + index] = item));
    },
  };
}

const rounded = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

const NUMBERS: Table = {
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

function clocks(): Table {
  const start = performance.now();
  return {
    'clock(): long': () => BigInt(Math.round((performance.now() - start) * 1000)),
    'time(long*): long'(place: Pointer | null) {
      const seconds = BigInt(Math.floor(Date.now() / 1000));
      return place ? (place.cells[place.index] = seconds) : seconds;
    },
    'difftime(long, long): double': (end: bigint, begin: bigint) => Number(end - begin),
  };
}

export function cTables(
  machine: Machine,
  input: Input,
  print = (bytes: string): void => machine.recorder.print(bytes),
): Tables {
  return {
    language: 'c',
    primitives: PRIMITIVES,
    types: { FILE: { members: {} } },
    functions: {
      ...{
        ...output(print),
        ...reading(input),
        ...TEXT,
        ...memory(machine),
        ...NUMBERS,
        ...clocks(),
      },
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
      ...{
        EOF: ['int', -1],
        CLOCKS_PER_SEC: ['long', 1_000_000n],
        LC_ALL: ['int', 6],
        LC_CTYPE: ['int', 0],
        _IONBF: ['int', 2],

        EXIT_SUCCESS: ['int', 0],
        EXIT_FAILURE: ['int', 1],
        M_PI: ['double', Math.PI],
      },
      ...{
        INT_MAX: ['int', 2 ** 31 - 1],
        INT_MIN: ['int', -(2 ** 31)],
        UINT_MAX: ['unsigned', 2 ** 32 - 1],
      },
      ...{
        LONG_MAX: ['long', 2n ** 63n - 1n],
        LLONG_MAX: ['long', 2n ** 63n - 1n],
        LONG_MIN: ['long', -(2n ** 63n)],
        LLONG_MIN: ['long', -(2n ** 63n)],
      },
      ...{
        ULONG_MAX: ['unsigned long', 2n ** 64n - 1n],
        ULLONG_MAX: ['unsigned long', 2n ** 64n - 1n],
      },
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
