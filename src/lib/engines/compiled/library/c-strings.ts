import type { FunctionTable } from '../core/library';
import { wrapper } from '../core/numbers';
import { INT, LONG } from '../core/types';
import { bytesAt, writeBytes, type Pointer } from '../core/values';
import { Input, REAL, WHOLE } from './input';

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

export const TEXT: FunctionTable = {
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
