import type { FunctionTable } from '../core/library';
import { wrapper } from '../core/numbers';
import { INT, UNSIGNED_LONG } from '../core/types';
import { bytesAt, cellsOfBytes, store, writeBytes, type Pointer } from '../core/values';
import { clamped, Input } from './input';

function difference(a: string, b: string): number {
  const at = [...`${a}\0`].findIndex((byte, index) => byte !== (b[index] ?? '\0'));
  return at < 0 ? 0 : (a.charCodeAt(at) || 0) - (b.charCodeAt(at) || 0);
}

const offset = ({ cells, index }: Pointer, by: number): Pointer | null =>
  by < 0 ? null : { cells, index: index + by };
const wholeAt = (text: Pointer): bigint => clamped(new Input(bytesAt(text)).whole() ?? 0n, 64);

/** How many characters at the start are among some, or with `isIn` false, are not. */
const spanOf = (text: Pointer, some: Pointer, isIn: boolean): number =>
  [...`${bytesAt(text)}\0`].findIndex(
    (byte) => byte === '\0' || bytesAt(some).includes(byte) !== isIn,
  );

const lower = (text: Pointer): string =>
  bytesAt(text).replace(/[A-Z]/g, (letter) => letter.toLowerCase());

const ERANGE = 34;

const ERRORS: Readonly<Record<number, string>> = {
  0: 'Success',
  12: 'Cannot allocate memory',
  22: 'Invalid argument',
  33: 'Numerical argument out of domain',
  [ERANGE]: 'Numerical result out of range',
};

/** What keeps something from one call to the next. */
export function parsing(errno: Pointer): FunctionTable {
  let rest: Pointer | null = null;
  function parsed<V>(
    text: Pointer,
    end: Pointer | null,
    read: (input: Input) => V | undefined,
  ): V | undefined {
    const input = new Input(bytesAt(text));
    const value = read(input);
    if (end) store(end, offset(text, value === undefined ? 0 : input.at));
    return value;
  }
  const whole = (signed: boolean) => (text: Pointer, end: Pointer | null, base: number) => {
    const value = parsed(text, end, (input) => input.whole(base)) ?? 0n;
    const kept = clamped(value, 64, signed);
    if (kept !== value) store(errno, ERANGE);
    return signed ? kept : wrapper(UNSIGNED_LONG)(kept);
  };
  return {
    '__errno(): int*': () => errno,
    'strtol|strtoll(char*, char**, int): long': whole(true),
    'strtoul|strtoull(char*, char**, int): unsigned long': whole(false),
    'strtod(char*, char**): double': (text: Pointer, end: Pointer | null) =>
      Number(parsed(text, end, (input) => input.real()) ?? 0),
    'strtok(char*, char*): char*'(text: Pointer | null, stops: Pointer) {
      const from = text ?? rest;
      const start = from && offset(from, spanOf(from, stops, true));
      if (!start || bytesAt(start) === '') return (rest = null);
      const end = offset(start, spanOf(start, stops, false)) as Pointer;
      rest = bytesAt(end) === '' ? null : offset(writeBytes(end, '\0'), 1);
      return start;
    },
  };
}

const test = (pattern: RegExp, mask: number) => (code: number) =>
  code >= 0 && code < 128 && pattern.test(String.fromCharCode(code)) ? mask : 0;

export const TEXT: FunctionTable = {
  'strlen(char*): size_t': (text: Pointer) => BigInt(bytesAt(text).length),
  'strcmp(char*, char*): int': (a: Pointer, b: Pointer) => difference(bytesAt(a), bytesAt(b)),
  '$literals(char*, char*): int': (a: Pointer, b: Pointer) =>
    Math.sign(difference(bytesAt(a), bytesAt(b))),
  'strncmp(char*, char*, int): int': (a: Pointer, b: Pointer, n: number) =>
    difference(bytesAt(a, n), bytesAt(b, n)),
  'strcpy(char*, char*): char*': (to: Pointer, from: Pointer) =>
    writeBytes(to, `${bytesAt(from)}\0`),
  'strncpy(char*, char*, int): char*': (to: Pointer, from: Pointer, n: number) =>
    writeBytes(to, bytesAt(from, n).padEnd(n, '\0')),
  'strcat(char*, char*): char*': (to: Pointer, from: Pointer) =>
    writeBytes(to, `${bytesAt(to)}${bytesAt(from)}\0`),
  'strchr(char*, int): char*': (text: Pointer, code: number) =>
    offset(text, `${bytesAt(text)}\0`.indexOf(String.fromCharCode(code & 255))),
  'strstr(char*, char*): char*': (text: Pointer, part: Pointer) =>
    offset(text, bytesAt(text).indexOf(bytesAt(part))),
  'strncat(char*, char*, int): char*': (to: Pointer, from: Pointer, n: number) =>
    writeBytes(to, `${bytesAt(to)}${bytesAt(from, n)}\0`),
  'strcasecmp(char*, char*): int': (a: Pointer, b: Pointer) => difference(lower(a), lower(b)),
  'strrchr(char*, int): char*': (text: Pointer, code: number) =>
    offset(text, `${bytesAt(text)}\0`.lastIndexOf(String.fromCharCode(code & 255))),
  'strcspn(char*, char*): size_t': (text: Pointer, stops: Pointer) =>
    BigInt(spanOf(text, stops, false)),
  'strspn(char*, char*): size_t': (text: Pointer, some: Pointer) =>
    BigInt(spanOf(text, some, true)),
  'strerror(int): char*': (code: number) => ({
    cells: cellsOfBytes(`${ERRORS[code] ?? `Unknown error ${code}`}\0`),
    index: 0,
  }),
  'atoi(char*): int': (text: Pointer) => wrapper(INT)(wholeAt(text)),
  'atol|atoll(char*): long': wholeAt,
  'atof(char*): double': (text: Pointer) => Number(new Input(bytesAt(text)).real() ?? 0),
  // The values are glibc's.
  'isalpha(int): int': test(/[a-z]/i, 1024),
  'isdigit(int): int': test(/\d/, 2048),
  'isalnum(int): int': test(/[a-z\d]/i, 8),
  'isupper(int): int': test(/[A-Z]/, 256),
  'islower(int): int': test(/[a-z]/, 512),
  'isspace(int): int': test(/\s/, 8192),
  'ispunct(int): int': test(/[!-/:-@[-`{-~]/, 4),
  'isxdigit(int): int': test(/[\da-f]/i, 4096),
  'isprint(int): int': test(/[ -~]/, 16384),
  'isgraph(int): int': test(/[!-~]/, 32768),
  'iscntrl(int): int': test(/[^ -~]/, 2),
  'isblank(int): int': test(/[ \t]/, 1),
  'toupper(int): int': (code: number) => (code >= 97 && code <= 122 ? code - 32 : code),
  'tolower(int): int': (code: number) => (code >= 65 && code <= 90 ? code + 32 : code),
};
