import type { FunctionTable } from '../core/library';
import type { Machine } from '../core/machine';
import type { CallContext } from '../core/scope';
import { unsupported } from '../core/errors';
import {
  bytesAt,
  checked,
  placeOf,
  writeBytes,
  type Pointer,
  type TypedValue,
} from '../core/values';
import { printed, scanned } from './c-formats';
import { Input } from './input';

export const STREAMS = { stdin: placeOf({}), stdout: placeOf({}), stderr: placeOf({}) };

export type Printer = (bytes: string) => void;

type Printed = [format: Pointer, values: TypedValue[], context: CallContext];

const textOf = (...[format, values, context]: Printed): string =>
  printed(bytesAt(format), values, context);

const into = (buffer: Pointer, size: number, text: string): number => (
  size > 0 && writeBytes(buffer, `${text.slice(0, size - 1)}\0`),
  text.length
);

export function output(write: Printer, machine: Machine): FunctionTable {
  const writeError = machine.printError;
  const ways = new Set<boolean>();
  function print(bytes: string, isBuffered = true): number {
    if (ways.add(isBuffered).size > 1)
      machine.note('write() has no buffer, so in a real run its text may come before printf’s.');
    return (write(bytes), bytes.length);
  }
  const to = (stream: Pointer | null, bytes: string): number =>
    checked(stream).cells === STREAMS.stdout.cells
      ? print(bytes)
      : (writeError(bytes), bytes.length);
  const putchar = (code: number): number => (print(String.fromCharCode(code & 255)), code & 255);
  return {
    ...Object.fromEntries(
      ['...', 'va_list'].flatMap((rest) => {
        const v = rest === '...' ? '' : 'v';
        return Object.entries({
          [`${v}printf|${v}printf_s(char*, ${rest}): int`]: (...given: Printed) =>
            print(textOf(...given)),
          [`${v}fprintf(FILE*, char*, ${rest}): int`]: (stream: Pointer, ...given: Printed) =>
            to(stream, textOf(...given)),
          [`${v}sprintf(char*, char*, ${rest}): int`]: (buffer: Pointer, ...given: Printed) =>
            into(buffer, Infinity, textOf(...given)),
          [`${v}snprintf(char*, int, char*, ${rest}): int`]: (
            buffer: Pointer,
            size: number,
            ...given: Printed
          ) => into(buffer, size, textOf(...given)),
        });
      }),
    ),
    'puts(char*): int': (text: Pointer) => print(`${bytesAt(text)}\n`),
    'fputs(char*, FILE*): int': (text: Pointer, stream: Pointer) => to(stream, bytesAt(text)),
    'fwrite(char*, size_t, size_t, FILE*): size_t': (
      text: Pointer,
      size: bigint,
      count: bigint,
      stream: Pointer,
    ) => (to(stream, bytesAt(text, Number(size * count))), count),
    'write(int, char*, long): long'(file: number, text: Pointer, count: bigint) {
      const bytes = bytesAt(text, Number(count));
      if (bytes.length < count) unsupported('writing a zero byte');
      return (file === 1 ? print(bytes, false) : writeError(bytes), count);
    },
    'putchar|putchar_unlocked(int): int': putchar,
    'putc|fputc(int, FILE*): int': (code: number, stream: Pointer) => (
      to(stream, String.fromCharCode(code & 255)),
      code & 255
    ),
    'setbuf|setvbuf(FILE*, ...)': () => null,
    // As on a machine that has only the plain locale.
    'setlocale(int, char*): char*': () => null,
    'fflush(FILE*): int': () => 0,
    'perror(char*)': (text: Pointer) => writeError(`${bytesAt(text)}\n`),
  };
}

export const reading = (input: Input): FunctionTable => ({
  'scanf|scanf_s(char*, ...): int': (format: Pointer, values: TypedValue[]) =>
    scanned(input, bytesAt(format), values),
  'sscanf(char*, char*, ...): int': (text: Pointer, format: Pointer, values: TypedValue[]) =>
    scanned(new Input(bytesAt(text)), bytesAt(format), values),
  'fscanf(FILE*, char*, ...): int': (_: object, format: Pointer, values: TypedValue[]) =>
    scanned(input, bytesAt(format), values),
  'getc|fgetc(FILE*): int': () => input.code(),
  'ungetc(int, FILE*): int': (code: number) => (code >= 0 && input.at--, code),
  'feof(FILE*): int': () => input.hasMetEnd,
  'getchar|getchar_unlocked(): int': () => input.code(),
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
