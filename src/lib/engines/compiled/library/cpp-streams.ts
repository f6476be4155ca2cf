import { textHolder, type TextHolder } from '../core/inspector';
import type { FunctionTable, Tables, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { unsupported, wrong } from '../core/errors';
import { wrapper } from '../core/numbers';
import {
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  libraryType,
  nameOf,
  targetOf,
} from '../core/types';
import {
  bytesAt,
  bytesOfCells,
  cellsOfBytes,
  overwrite,
  placeOf,
  store,
  writeBytes,
  type Pointer,
  type TypedValue,
} from '../core/values';
import { pointerIn, readInto, realText } from './c-formats';
import type { Printer } from './c-io';
import { WORD, type Input } from './input';

interface Format {
  width: number;
  fill: string;
  precision: number;
  real: 'g' | 'f' | 'e';
  left: boolean;
  words: boolean;
  showsPoint: boolean;
  base: number;
}

/** What `<<` does to a stream's format, and any text that it adds. */
type Manipulator = Partial<Format> & { readonly text?: string };

class OutputStream {
  readonly format: Format = {
    width: 0,
    fill: ' ',
    precision: 6,
    real: 'g',
    left: false,
    words: false,
    showsPoint: false,
    base: 10,
  };

  constructor(private readonly print: (bytes: string) => void) {}

  set({ text = '', ...changes }: Manipulator): this {
    Object.assign(this.format, changes);
    this.print(text);
    return this;
  }

  put(given: TypedValue): this {
    if (isLibrary(given.type, 'manipulator')) return this.set(given.value as Manipulator);
    const { width, fill, left } = this.format;
    const text = this.textOf(given);
    return this.set({
      width: 0,
      text: left ? text.padEnd(width, fill) : text.padStart(width, fill),
    });
  }

  private textOf(given: TypedValue): string {
    const { type, value } = given;
    const { real, precision, words, showsPoint, base } = this.format;
    if (isLibrary(type, 'string')) return bytesOfCells(value as []);
    if (isCharacter(targetOf(type))) return bytesAt(pointerIn(given));
    if (isCharacter(type)) return String.fromCharCode(Number(value) & 255);
    if (isTruth(type)) return words ? `${value === 1}` : `${value}`;
    if (type.kind === 'real')
      return realText(Number(value), real, precision, { flags: showsPoint ? '#' : '', width: 0 });
    if (type.kind === 'integer')
      return (
        base === 10 ? (value as number) : wrapper({ ...type, signed: false })(value as number)
      ).toString(base);
    return targetOf(type)
      ? unsupported('printing an address')
      : wrong(`<< cannot print ${nameOf(type)}.`);
  }
}

interface InputStream {
  failed: boolean;
}

const MANIPULATORS: Readonly<Record<string, Manipulator>> = {
  endl: { text: '\n' },
  flush: {},
  left: { left: true },
  right: { left: false },
  fixed: { real: 'f' },
  scientific: { real: 'e' },
  defaultfloat: { real: 'g' },
  showpoint: { showsPoint: true },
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

export function streams(
  { tracer, heap, printError }: Machine,
  print: Printer,
  unsync: () => void,
  input: Input,
): Pick<Tables, 'primitives' | 'types' | 'functions' | 'values'> {
  const sync = (values: TypedValue[]): unknown => values[0]?.value === 0 && unsync();

  function stringStream(): OutputStream & TextHolder {
    const append = (bytes: string): void => {
      tracer.editText(stream, bytes);
      heap.text(stream.text);
    };
    const stream = Object.assign(new OutputStream(append), textHolder());
    return stream;
  }

  /** Once one read has failed, all later ones do. */
  const reading = (stream: InputStream, action: () => unknown): InputStream =>
    Object.assign(stream, { failed: stream.failed || !action() });
  const storeText = (place: Pointer, text: string | undefined): boolean =>
    text !== undefined && (overwrite(place, cellsOfBytes(text)), true);

  function extract({ type, value }: TypedValue): boolean {
    const place = value as Pointer;
    if (isLibrary(type, 'string')) return storeText(place, input.next(WORD));
    if (isNumber(type) && !isCharacter(type)) {
      // Text that is no number gives zero. The end of the input leaves the variable alone.
      if (!input.next(/(?=[^])/) && !input.isOver)
        store(place, type.kind === 'integer' ? wrapper(type)(0) : 0);
      return readInto(input, type, place);
    }
    const isOne = isCharacter(type);
    if (!isOne && !isCharacter(targetOf(type))) wrong(`>> cannot read ${nameOf(type)}.`);
    const text = input.next(isOne ? /[^]/ : WORD);
    const target = isOne ? place : pointerIn({ type, value: place.cells[place.index] ?? null });
    return text !== undefined && (writeBytes(target, isOne ? text : `${text}\0`), true);
  }

  const ostream: TypeEntry = {
    members: {
      'precision(int)': (self: OutputStream, precision: number) => self.set({ precision }),
      'width(int)': (self: OutputStream, width: number) => self.set({ width }),
      'setf(manipulator)': (self: OutputStream, flag: Manipulator) => self.set(flag),
      'put(char): Self': (self: OutputStream, code: number) =>
        self.set({ text: String.fromCharCode(code & 255) }),
      'tie|flush(...): Self': (self: OutputStream) => self,
      'sync_with_stdio(...)': (_: OutputStream, values: TypedValue[]) => sync(values),
      'new()': stringStream,
      'str(): string': ({ text = '' }: Partial<TextHolder>) => cellsOfBytes(text),
    },
  };
  const istream: TypeEntry = {
    members: {
      'tie(any): Self*': (self: InputStream) => placeOf(self),
      'sync_with_stdio(...)': (_: InputStream, values: TypedValue[]) => sync(values),
      'sync()': () => null,
      'get|ignore(): int': () => input.code(),
      'ignore(long, char)'(_: InputStream, most: bigint, end: number) {
        for (let count = 0; count < most && !input.isOver; count++) {
          if (input.take(/[^]/)?.charCodeAt(0) === end) break;
        }
      },
      'fail(): bool': ({ failed }: InputStream) => failed,
      'good(): bool': ({ failed }: InputStream) => !failed,
      'clear()': (self: InputStream) => (self.failed = false),
    },
  };

  const functions: FunctionTable = {
    '<<(ostream, any): ostream&': (stream: OutputStream, value: TypedValue) =>
      placeOf(stream.put(value)),
    '>>(istream, any&): istream': (stream: InputStream, place: TypedValue) =>
      reading(stream, () => extract(place)),
    'getline(istream, string&): istream': (stream: InputStream, place: Pointer) =>
      reading(stream, () => storeText(place, input.line())),
    'ios.sync_with_stdio|ios_base.sync_with_stdio(...)': sync,
    'setw(int): manipulator': (width: number) => ({ width }),
    'setprecision(int): manipulator': (precision: number) => ({ precision }),
    'setfill(char): manipulator': (code: number) => ({ fill: String.fromCharCode(code & 255) }),
    'setiosflags(manipulator): manipulator': (flag: Manipulator) => flag,
  };

  const named = Object.entries(MANIPULATORS).flatMap(([name, change]) =>
    [name, `ios.${name}`].map((key) => [key, ['manipulator', change]]),
  );
  return {
    primitives: { ostringstream: libraryType('ostream'), stringstream: libraryType('ostream') },
    types: { ostream, istream, manipulator: { members: {} } },
    functions,
    values: {
      ...Object.fromEntries(named),
      cout: ['ostream', new OutputStream(print)],
      cerr: ['ostream', new OutputStream(printError)],
      cin: ['istream', { failed: false }],
    },
  };
}
