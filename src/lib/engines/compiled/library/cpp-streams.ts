import { textHolder, type TextHolder } from '../core/inspector';
import type { FunctionTable, Tables, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import type { CallContext, Scope } from '../core/scope';
import { unsupported, wrong } from '../core/errors';
import { wrapper } from '../core/numbers';
import {
  CHAR,
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  libraryType,
  LONG,
  nameOf,
  pointerTo,
  targetOf,
} from '../core/types';
import {
  bytesAt,
  bytesOfCells,
  cellsOfBytes,
  overwrite,
  placeOf,
  read,
  store,
  writeBytes,
  type Cells,
  type Pointer,
  type TypedValue,
} from '../core/values';
import { addressText, pointerIn, readInto, realText } from './c-formats';
import type { Printer } from './c-io';
import { Input, WORD } from './input';

interface Format {
  width: number;
  fill: string;
  precision: number;
  real: 'g' | 'f' | 'e';
  left: boolean;
  words: boolean;
  showsPoint: boolean;
  showsSign: boolean;
  showsBase: boolean;
  isUpper: boolean;
  base: number;
}

/** What `<<` does to a stream's format, and any text that it adds. */
type Manipulator = Partial<Format> & { readonly text?: string };

const PLAIN: Format = {
  width: 0,
  fill: ' ',
  precision: 6,
  real: 'g',
  left: false,
  words: false,
  showsPoint: false,
  showsSign: false,
  showsBase: false,
  isUpper: false,
  base: 10,
};

/** `cout`, `cin`, or a string stream, which goes both ways. */
class Stream {
  readonly format = { ...PLAIN };
  failed = false;

  constructor(
    private readonly print: (bytes: string) => void,
    readonly input = new Input(''),
  ) {}

  set({ text = '', ...changes }: Manipulator): this {
    Object.assign(this.format, changes);
    this.print(text);
    return this;
  }

  put(given: TypedValue, scope: Scope): this {
    if (isLibrary(given.type, 'manipulator')) return this.set(given.value as Manipulator);
    const { width, fill, left } = this.format;
    const text = this.textOf(given, scope);
    return this.set({
      width: 0,
      text: left ? text.padEnd(width, fill) : text.padStart(width, fill),
    });
  }

  private textOf(given: TypedValue, scope: Scope): string {
    const { type, value } = given;
    const { real, precision, words, showsPoint, showsSign, showsBase, isUpper, base } = this.format;
    if (isLibrary(type, 'string')) return bytesOfCells(value as []);
    if (isNumber(type) && type.bits === 128) return wrong(`<< cannot print ${type.name}.`);
    if (type.kind === 'null') return unsupported('printing NULL or nullptr');
    if (isCharacter(targetOf(type))) return bytesAt(pointerIn(given));
    if (isCharacter(type)) return String.fromCharCode(Number(value) & 255);
    if (isTruth(type)) return words ? `${value === 1}` : `${value}`;
    if (type.kind === 'real')
      return realText(Number(value), isUpper ? real.toUpperCase() : real, precision, {
        flags: `${showsPoint ? '#' : ''}${showsSign ? '+' : ''}`,
        width: 0,
      });
    if (type.kind === 'integer' && base === 10)
      return `${showsSign && type.signed && Number(value) >= 0 ? '+' : ''}${value}`;
    if (type.kind === 'integer') {
      const text = `${showsBase && value ? (base === 16 ? '0x' : '0') : ''}${wrapper({ ...type, signed: false })(value as number).toString(base)}`;
      return isUpper ? text.toUpperCase() : text;
    }
    return !targetOf(type)
      ? wrong(`<< cannot print ${nameOf(type)}.`)
      : value
        ? addressText(given, scope)
        : '0';
  }

  /** Once one read has failed or met the end, all later ones fail, even if the stream has a new text. */
  read(action: (input: Input) => unknown): Pointer {
    this.failed ||= (this.input.hasMetEnd && !this.input.isOver) || !action(this.input);
    return placeOf(this);
  }
}

const MANIPULATORS: Readonly<Record<string, Manipulator>> = {
  endl: { text: '\n' },
  flush: {},
  ends: { text: '\0' },
  left: { left: true },
  right: { left: false },
  fixed: { real: 'f' },
  scientific: { real: 'e' },
  defaultfloat: { real: 'g' },
  showpoint: { showsPoint: true },
  noshowpoint: { showsPoint: false },
  showpos: { showsSign: true },
  noshowpos: { showsSign: false },
  showbase: { showsBase: true },
  noshowbase: { showsBase: false },
  uppercase: { isUpper: true },
  nouppercase: { isUpper: false },
  floatfield: { real: 'g' },
  adjustfield: { left: false },
  ws: {},
  boolalpha: { words: true },
  noboolalpha: { words: false },
  hex: { base: 16 },
  oct: { base: 8 },
  dec: { base: 10 },
} as const;

/** Out of sync, cout and printf have a buffer each, and which is emptied first depends on the terminal. */
export function sharedOutput(print: Printer): { printer(): Printer; unsync(): void } {
  let users: Set<Printer> | undefined;
  return {
    unsync: () => void (users ??= new Set()),
    printer: () =>
      function own(bytes) {
        if (users && users.add(own).size > 1)
          unsupported('cout and printf together, after sync_with_stdio(false)');
        print(bytes);
      },
  };
}

/** Fills a buffer, and stops in front of the character that ends a line. */
function readUpTo(
  input: Input,
  buffer: Pointer,
  size: bigint,
  end: TypedValue | undefined,
): { count: number; isAtEnd: boolean } {
  const stop = String.fromCharCode(Number(end?.value ?? 10) & 255);
  const [text = ''] = input.text.slice(input.at, input.at + Number(size) - 1).split(stop);
  input.at += text.length;
  input.hasMetEnd = input.isOver;
  writeBytes(buffer, `${text}\0`);
  return { count: text.length, isAtEnd: input.text[input.at] === stop };
}

export function streams(
  { tracer, heap, printError }: Machine,
  print: Printer,
  unsync: () => void,
  input: Input,
): Pick<Tables, 'primitives' | 'types' | 'functions' | 'values'> {
  const sync = (values: TypedValue[]): unknown => values[0]?.value === 0 && unsync();

  function stringStream(first: unknown): Stream & TextHolder {
    const append = (bytes: string): void => {
      if (stream.failed || stream.input.hasMetEnd) return;
      if (bytes && isGiven) unsupported('writing to a string stream that was given a text');
      tracer.editText(stream, bytes);
      stream.input.text = heap.text(stream.text);
    };
    const text = Array.isArray(first) ? bytesOfCells(first) : '';
    let isGiven = text !== '';
    const stream = Object.assign(new Stream(append, new Input(text)), textHolder(text), {
      replace(fresh: string): void {
        tracer.editText(stream, fresh, 0, stream.text.length);
        isGiven = Object.assign(stream.input, { text: fresh, at: 0 }).text !== '';
      },
    });
    return stream;
  }

  const storeText = (place: Pointer, text: string | undefined): boolean =>
    text !== undefined && (overwrite(place, cellsOfBytes(text)), true);

  function extract(input: Input, { type, value }: TypedValue, { base, words }: Format): boolean {
    const place = value as Pointer;
    if (isLibrary(type, 'manipulator')) return (input.next(/(?:)/), true);
    if (isLibrary(type, 'string')) return storeText(place, input.next(WORD));
    if (isTruth(type) && words) {
      const word = input.next(/true|false/);
      return (store(place, Number(word === 'true')), word !== undefined);
    }
    if (isNumber(type) && !isCharacter(type)) {
      // Text that is no number gives zero. The end of the input leaves the variable alone.
      if (!input.next(/(?=[^])/) && !input.isOver)
        store(place, type.kind === 'integer' ? wrapper(type)(0) : 0);
      return readInto(input, type, place, base, true);
    }
    const isOne = isCharacter(type);
    if (!isOne && !isCharacter(targetOf(type))) wrong(`>> cannot read ${nameOf(type)}.`);
    const text = input.next(isOne ? /[^]/ : WORD);
    const target = isOne ? place : pointerIn({ type, value: place.cells[place.index] ?? null });
    return text !== undefined && (writeBytes(target, isOne ? text : `${text}\0`), true);
  }
  const lineInto = (self: Stream, place: Pointer, end: unknown): Pointer =>
    self.read(
      (input) =>
        storeText(
          place,
          input.line(typeof end === 'number' ? String.fromCharCode(end & 255) : undefined),
        ) || (storeText(place, ''), false),
    );
  const plainOf = (flags: Manipulator): Manipulator =>
    Object.fromEntries(Object.keys(flags).map((key) => [key, PLAIN[key as keyof Format]]));

  const writing: FunctionTable = {
    'precision(int): int': (self: Stream, precision: number) =>
      [self.format.precision, self.set({ precision })][0],
    'precision(): int': (self: Stream) => self.format.precision,
    'width(int)': (self: Stream, width: number) => self.set({ width }),
    'fill(char): char': (self: Stream, code: number) =>
      [self.format.fill.charCodeAt(0), self.set({ fill: String.fromCharCode(code & 255) })][0],
    'copyfmt(ostream)': (self: Stream, other: Stream) => self.set(other.format),
    'setf(manipulator, ...)': (self: Stream, flags: Manipulator) => self.set(flags),
    'unsetf(manipulator)': (self: Stream, flags: Manipulator) => self.set(plainOf(flags)),
    'put(char): Self': (self: Stream, code: number) =>
      self.set({ text: String.fromCharCode(code & 255) }),
    'tie|flush(...): Self': (self: Stream) => self,
    'sync_with_stdio(...)': (_: Stream, values: TypedValue[]) => sync(values),
  };
  const reading: FunctionTable = {
    'tie(any): Self*': (self: Stream) => placeOf(self),
    'sync_with_stdio(...)': (_: Stream, values: TypedValue[]) => sync(values),
    'sync()': () => null,
    'get|ignore(): int': (self: Stream) => (self.failed ? -1 : self.input.code()),
    'get(char&): istream&': (self: Stream, place: Pointer) =>
      self.read((input) => {
        const byte = input.take(/[^]/);
        return byte && writeBytes(place, byte);
      }),
    'peek(): int': ({ input, failed }: Stream) =>
      failed || input.isOver ? input.code() && -1 : input.peek(/[^]/)?.charCodeAt(0),
    'unget|putback(...): Self'(self: Stream, [byte]: TypedValue[]) {
      const { input } = self;
      if (self.failed) return self;
      if (byte && input.text.charCodeAt(input.at - 1) !== (Number(byte.value) & 255))
        unsupported('putting back another character than was read');
      return (Object.assign(input, { at: input.at - 1, hasMetEnd: false }), self);
    },
    'get(char*, long, ...): istream&': (
      self: Stream,
      buffer: Pointer,
      size: bigint,
      [end]: TypedValue[],
    ) => self.read((input) => readUpTo(input, buffer, size, end).count > 0),
    'getline(char*, long, ...): istream&': (
      self: Stream,
      buffer: Pointer,
      size: bigint,
      [end]: TypedValue[],
    ) =>
      self.read((input) => {
        const { count, isAtEnd } = readUpTo(input, buffer, size, end);
        if (isAtEnd) input.at++;
        return isAtEnd || (count > 0 && input.isOver);
      }),
    'ignore(long, ...)'({ input }: Stream, most: bigint, [end]: TypedValue[]) {
      for (let count = 0; count < most && !input.isOver; count++)
        if (input.code() === end?.value) break;
    },
    'eof(): bool': ({ input }: Stream) => input.hasMetEnd,
    'bad(): bool': () => false,
    'fail(): bool': ({ failed }: Stream) => failed,
    'good(): bool': ({ failed, input }: Stream) => !failed && !input.hasMetEnd,
    'clear()': (self: Stream) => (self.failed = self.input.hasMetEnd = false),
  };
  const stringstream: TypeEntry = {
    parents: ['ostream', 'istream'],
    members: {
      ...writing,
      ...reading,
      'new()': stringStream,
      'new(string)': stringStream,
      'str(): string': ({ text }: TextHolder) => cellsOfBytes(text),
      'str(string)': (self: { replace(text: string): void }, text: Cells) =>
        self.replace(bytesOfCells(text)),
    },
  };
  const functions: FunctionTable = {
    '<<(ostream, any): ostream&': (stream: Stream, value: TypedValue, { scope }: CallContext) =>
      placeOf(stream.put(value, scope)),
    '>>(istream, any&): istream&'(stream: Stream, place: TypedValue) {
      if (
        isLibrary(place.type, 'manipulator') &&
        Object.keys(read(place.value as Pointer) as object).length > 0
      )
        return placeOf(stream.set(read(place.value as Pointer) as Manipulator));
      return stream.read((source) => extract(source, place, stream.format));
    },
    '>>(istream, char*): istream&': (stream: Stream, place: Pointer) =>
      stream.read((source) =>
        extract(source, { type: pointerTo(CHAR), value: placeOf(place) }, PLAIN),
      ),
    '|(manipulator, manipulator): manipulator': (a: Manipulator, b: Manipulator) => ({
      ...a,
      ...b,
    }),
    'getline(istream, string&): istream&': lineInto,
    'getline(istream, string&, char): istream&': lineInto,
    'ios.sync_with_stdio|ios_base.sync_with_stdio(...)': sync,
    'setw(int): manipulator': (width: number) => ({ width }),
    'setprecision(int): manipulator': (precision: number) => ({ precision }),
    'setbase(int): manipulator': (base: number) => ({
      base: base === 8 || base === 16 ? base : 10,
    }),
    'setfill(char): manipulator': (code: number) => ({ fill: String.fromCharCode(code & 255) }),
    'setiosflags(manipulator): manipulator': (flags: Manipulator) => flags,
    'resetiosflags(manipulator): manipulator': plainOf,
  };
  const named = Object.entries(MANIPULATORS).flatMap(([name, change]) =>
    [name, `ios.${name}`, `ios_base.${name}`].map((key) => [key, ['manipulator', change]]),
  );
  return {
    primitives: {
      ostringstream: libraryType('stringstream'),
      istringstream: libraryType('stringstream'),
      streamsize: LONG,
    },
    types: {
      ostream: { members: writing },
      istream: { members: reading },
      stringstream,
      manipulator: { members: {} },
    },
    functions,
    values: {
      ...Object.fromEntries(named),
      cout: ['ostream', new Stream(print)],
      cerr: ['ostream', new Stream(printError)],
      clog: ['ostream', new Stream(printError)],
      cin: ['istream', new Stream(() => undefined, input)],
    },
  };
}
