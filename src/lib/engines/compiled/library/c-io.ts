import type { FunctionTable } from '../core/library';
import { unsupported } from '../core/errors';
import { bytesAt, placeOf, writeBytes, type Pointer, type TypedValue } from '../core/values';
import { printed, scanned } from './c-formats';
import { Input } from './input';

export const STREAMS = { stdin: placeOf({}), stdout: placeOf({}), stderr: placeOf({}) };

export type Printer = (bytes: string) => void;

export function output(write: Printer, writeError: Printer): FunctionTable {
  const print = (bytes: string): number => (write(bytes), bytes.length);
  const to = (stream: object, bytes: string): number =>
    stream === STREAMS.stdout ? print(bytes) : (writeError(bytes), bytes.length);
  const putchar = (code: number): number => (print(String.fromCharCode(code & 255)), code);
  return {
    'printf|printf_s(char*, ...): int': (format: Pointer, values: TypedValue[]) =>
      print(printed(bytesAt(format), values)),
    'fprintf(FILE*, char*, ...): int': (stream: object, format: Pointer, values: TypedValue[]) =>
      to(stream, printed(bytesAt(format), values)),
    'sprintf(char*, char*, ...): int'(buffer: Pointer, format: Pointer, values: TypedValue[]) {
      const text = printed(bytesAt(format), values);
      return (writeBytes(buffer, `${text}\0`), text.length);
    },
    'snprintf(char*, int, char*, ...): int'(
      buffer: Pointer,
      size: number,
      format: Pointer,
      values: TypedValue[],
    ) {
      const text = printed(bytesAt(format), values);
      return (size > 0 && writeBytes(buffer, `${text.slice(0, size - 1)}\0`), text.length);
    },
    'puts(char*): int': (text: Pointer) => print(`${bytesAt(text)}\n`),
    'fputs(char*, FILE*): int': (text: Pointer, stream: object) => to(stream, bytesAt(text)),
    'putchar(int): int': putchar,
    'putc|fputc(int, FILE*): int': (code: number, stream: object) => (
      to(stream, String.fromCharCode(code & 255)),
      code
    ),
    'setbuf|setvbuf(FILE*, ...)': () => null,
    // As on a machine that has only the plain locale.
    'setlocale(int, char*): char*': () => null,
    'fflush(FILE*): int': () => 0,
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
  'getchar(): int': () => input.code(),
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
