import { tagged } from '../core/boxes';
import { unsupported } from '../core/errors';
import { libraryType } from '../core/types';
import { textHolder } from '../core/inspector';
import type { FunctionTable, Tables, TypeEntry } from '../core/library';
import type { CallContext } from '../core/scope';
import type { Machine } from '../core/machine';
import type { Cells, TypedValue } from '../core/values';
import { Input, REAL, WHOLE } from './input';
import { patternOf } from './java-patterns';
import { textOfCharacters } from './java-strings';
import { formatted, type Raise } from './java-text';

/** Java's buffer, in characters. */
const BUFFER = 8192;

interface Writer {
  readonly flushesLines?: boolean;
  write(text: string): void;
  flush(): void;
}

export function javaInputOutput(
  { tracer, print, printError }: Machine,
  input: Input,
  raise: Raise,
): Pick<Tables, 'types' | 'values'> {
  const direct = (write: (text: string) => void): Writer => ({ write, flush: () => undefined });

  /** What is never flushed is never printed, as many a beginner has found. */
  function buffered(inner: Writer, flushesLines = false): Writer {
    const self = {
      ...textHolder(),
      flushesLines,
      write(text: string): void {
        tracer.editText(self, text);
        if (self.text.length > 2 * BUFFER) self.flush(self.text.lastIndexOf('\n') + 1 || Infinity);
      },
      flush(count = Infinity): void {
        inner.write(self.text.slice(0, count));
        tracer.editText(self, '', 0, Math.min(count, self.text.length));
        inner.flush();
      },
    };
    return self;
  }

  /** Autoflush is for `println` and `printf` alone, whatever is in the text. */
  const writeLine = (self: Writer, text: string): Writer => (
    self.write(text),
    self.flushesLines && self.flush(),
    self
  );
  const write = (self: Writer, text: string): Writer => (self.write(text), self);
  const writing: FunctionTable = {
    'write|append(String): Self': write,
    'append(text): Self': write,
    'write(int)': (self: Writer, code: number) => self.write(String.fromCharCode(code)),
    'newLine()': (self: Writer) => self.write('\n'),
    'flush|close()': (self: Writer) => self.flush(),
  };
  const printing: FunctionTable = {
    ...writing,
    'print(text)': write,
    'print(char[])': (self: Writer, codes: Cells) => self.write(textOfCharacters(codes)),
    'println(text)': (self: Writer, text: string) => writeLine(self, `${text}\n`),
    'println(char[])': (self: Writer, codes: Cells) =>
      writeLine(self, `${textOfCharacters(codes)}\n`),
    'println()': (self: Writer) => writeLine(self, '\n'),
    *'printf|format(String, ...): Self'(
      self: Writer,
      format: string,
      values: TypedValue[],
      { scope }: CallContext,
    ) {
      return writeLine(self, yield* formatted(format, values, scope, raise));
    },
  };
  const writer = (members: FunctionTable): TypeEntry => ({ family: 'writer', members });

  const delimiters = new WeakMap<Input, RegExp>();
  /** The next word, and where it begins. */
  function token(self: Input): [text: string | undefined, start: number] {
    const delimiter = delimiters.get(self);
    const start = self.at + (self.peek(delimiter ?? /\s*/)?.length ?? 0);
    if (!delimiter) return [self.peek(/\s*\S+/)?.trim(), start];
    const stopFrom = (lastIndex: number): RegExpExecArray | null =>
      Object.assign(delimiter, { lastIndex }).exec(self.text);
    const first = stopFrom(start);
    const stop = first?.index === start && first[0] === '' ? stopFrom(start + 1) : first;
    return [start < self.text.length ? self.text.slice(start, stop?.index) : undefined, start];
  }
  const word = (self: Input): string | undefined => token(self)[0];
  /** A Scanner reads a number with a comma between its thousands. */
  const ungrouped = (text = ''): string =>
    /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(',', '') : text;
  function isWhole(text: string | undefined, bits: number): boolean {
    const value = new RegExp(`^${WHOLE.source}$`).test(ungrouped(text)) && BigInt(ungrouped(text));
    return value !== false && BigInt.asIntN(bits, value) === value;
  }
  const isReal = (text: string | undefined): boolean =>
    new RegExp(`^${REAL.source}$`, 'i').test(ungrouped(text));
  const isBoolean = (text = ''): boolean => /^(true|false)$/i.test(text);
  function next(self: Input, suits: (text: string) => boolean = () => true): string {
    const [text = raise('NoSuchElementException'), start] = token(self);
    // What stands in front is gone even if the word does not suit.
    self.at = start;
    return suits(text) ? ((self.at += text.length), text) : raise('InputMismatchException');
  }
  const nextWhole = (self: Input, bits: number): bigint =>
    BigInt(ungrouped(next(self, (text) => isWhole(text, bits))));
  const nextReal = (self: Input): number => Number(ungrouped(next(self, isReal)));
  const lineOf = (self: Input): string | undefined => self.line()?.replace(/\r$/, '');
  const passing = (source: Input): Input => source;
  const reader = (members: FunctionTable): TypeEntry => ({
    family: 'reader',
    members: {
      'new(InputStream)': passing,
      'close()': (self: Input) => (self.isClosed = true),
      ...members,
    },
  });
  const buffering: FunctionTable = {
    'new(InputStream, int)': passing,
    'read(): int': (self: Input) => self.code(),
    'readLine(): String': (self: Input) => lineOf(self) ?? null,
    'ready(): boolean': (self: Input) => !self.isOver,
  };
  const decoding: FunctionTable = {
    'new(InputStream, String)': (source: Input, charset: string) =>
      /^utf-?8$/i.test(charset) ? source : unsupported(`the encoding ${charset}`),
  };

  return {
    types: {
      PrintStream: writer({ ...printing, 'new(PrintStream)': (inner: Writer) => inner }),
      OutputStream: writer(writing),
      Writer: writer(writing),
      OutputStreamWriter: writer({ ...writing, 'new(PrintStream)': (inner: Writer) => inner }),
      BufferedOutputStream: writer({
        ...writing,
        'new(PrintStream)': (inner: Writer) => buffered(inner),
      }),
      BufferedWriter: writer({
        ...writing,
        'new(PrintStream)': (inner: Writer) => buffered(inner),
      }),
      PrintWriter: writer({
        ...printing,
        'new(PrintStream)': (inner: Writer) => buffered(inner),
        'new(PrintStream, boolean)': (inner: Writer, flushes: number) => buffered(inner, !!flushes),
      }),
      InputStream: reader(buffering),
      Reader: reader(buffering),
      InputStreamReader: reader({ ...buffering, ...decoding }),
      StringReader: reader({ ...buffering, 'new(String)': (text: string) => new Input(text) }),
      BufferedInputStream: reader(buffering),
      DataInputStream: reader(buffering),
      BufferedReader: reader(buffering),
      Scanner: reader({
        ...decoding,
        'new(String)': (text: string) => new Input(text),
        'next(): String': (self: Input) => next(self),
        'nextInt(): int': (self: Input) => Number(nextWhole(self, 32)),
        'nextBoolean(): boolean': (self: Input) => /^t/i.test(next(self, isBoolean)),
        'skip(String): Self': (self: Input, source: string) =>
          self.take(patternOf(source)) === undefined ? raise('NoSuchElementException') : self,
        'nextShort(): short': (self: Input) => Number(nextWhole(self, 16)),
        'nextByte(): byte': (self: Input) => Number(nextWhole(self, 8)),
        'nextLong(): long': (self: Input) => nextWhole(self, 64),
        'nextDouble(): double': nextReal,
        'useDelimiter(String): Self': (self: Input, source: string) => (
          delimiters.set(self, patternOf(source)),
          self
        ),
        'useLocale(Object): Self': passing,
        'nextFloat(): float': (self: Input) => Math.fround(nextReal(self)),
        'nextLine(): String': (self: Input) =>
          lineOf(self) ?? raise('NoSuchElementException', 'No line found'),
        'hasNext(): boolean': (self: Input) => word(self) !== undefined,
        'hasNextInt(): boolean': (self: Input) => isWhole(word(self), 32),
        'hasNextLong(): boolean': (self: Input) => isWhole(word(self), 64),
        'hasNextDouble|hasNextFloat(): boolean': (self: Input) => isReal(word(self)),
        'hasNextBoolean(): boolean': (self: Input) => isBoolean(word(self)),
        'hasNext(String): boolean'(self: Input, source: string) {
          const text = word(self);
          return text !== undefined && patternOf(source, true).test(text);
        },
        'hasNextLine(): boolean': (self: Input) => !self.isOver,
      }),
    },
    values: {
      'System.out': ['PrintStream', tagged(direct(print), libraryType('PrintStream'))],
      'System.err': ['PrintStream', tagged(direct(printError), libraryType('PrintStream'))],
      'System.in': ['InputStream', input],
    },
  };
}
