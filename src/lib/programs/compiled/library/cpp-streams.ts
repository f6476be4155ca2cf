import type { Table, Tables, TypeEntry } from '$lib/programs/compiled/core/library';
import { unsupported, wrong } from '$lib/programs/compiled/core/mistake';
import { wrapper } from '$lib/programs/compiled/core/numbers';
import {
  isCharacter,
  isLibrary,
  isNumber,
  isTruth,
  nameOf,
  targetOf,
} from '$lib/programs/compiled/core/types';
import {
  bytesAt,
  bytesOfCells,
  cellsOfBytes,
  overwrite,
  writeBytes,
  type Pointer,
  type Tagged,
} from '$lib/programs/compiled/core/values';
import { pointerIn, readInto, realText } from './c-formats';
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

  put(given: Tagged): this {
    if (isLibrary(given.type, 'manipulator')) return this.set(given.value as Manipulator);
    const { width, fill, left } = this.format;
    const text = this.textOf(given);
    return this.set({
      width: 0,
      text: left ? text.padEnd(width, fill) : text.padStart(width, fill),
    });
  }

  private textOf(given: Tagged): string {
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
  ...{ endl: { text: '\n' }, flush: {}, left: { left: true }, right: { left: false } },
  ...{
    fixed: { real: 'f' },
    scientific: { real: 'e' },
    defaultfloat: { real: 'g' },
    showpoint: { showsPoint: true },
  },
  ...{
    boolalpha: { words: true },
    noboolalpha: { words: false },
    hex: { base: 16 },
    oct: { base: 8 },
    dec: { base: 10 },
  },
} as const;

export function streams(
  print: (bytes: string) => void,
  input: Input,
): Pick<Tables, 'types' | 'functions' | 'values'> {
  /** Once one read has failed, all later ones do. */
  const reading = (stream: InputStream, action: () => unknown): InputStream =>
    Object.assign(stream, { failed: stream.failed || !action() });
  const store = (place: Pointer, text: string | undefined): boolean =>
    text !== undefined && (overwrite(place, cellsOfBytes(text)), true);

  function extract({ type, value }: Tagged): boolean {
    const place = value as Pointer;
    if (isLibrary(type, 'string')) return store(place, input.next(WORD));
    if (isNumber(type) && !isCharacter(type)) {
      // Text that is no number gives zero. The end of the input leaves the variable alone.
      if (!input.next(/(?=[^])/) && !input.isOver)
        place.cells[place.index] = type.kind === 'integer' ? wrapper(type)(0) : 0;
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
      'tie|sync_with_stdio|flush(...): Self': (self: OutputStream) => self,
    },
  };
  const istream: TypeEntry = {
    members: {
      'tie(any): Self*': (self: InputStream) => ({ cells: [self], index: 0 }),
      'sync_with_stdio|sync(...)': () => null,
      'get|ignore(): int': () => input.take(/[^]/)?.charCodeAt(0) ?? -1,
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

  const functions: Table = {
    '<<(ostream, any): ostream': (stream: OutputStream, value: Tagged) => stream.put(value),
    '>>(istream, any&): istream': (stream: InputStream, place: Tagged) =>
      reading(stream, () => extract(place)),
    'getline(istream, string&): istream': (stream: InputStream, place: Pointer) =>
      reading(stream, () => store(place, input.line())),
    'ios.sync_with_stdio|ios_base.sync_with_stdio(...)': () => null,
    'setw(int): manipulator': (width: number) => ({ width }),
    'setprecision(int): manipulator': (precision: number) => ({ precision }),
    'setfill(char): manipulator': (code: number) => ({ fill: String.fromCharCode(code & 255) }),
    'setiosflags(manipulator): manipulator': (flag: Manipulator) => flag,
  };

  const named = Object.entries(MANIPULATORS).flatMap(([name, change]) =>
    [name, `ios.${name}`].map((key) => [key, ['manipulator', change]]),
  );
  return {
    types: { ostream, istream, manipulator: { members: {} } },
    functions,
    values: {
      ...Object.fromEntries(named),
      cout: ['ostream', new OutputStream(print)],
      cerr: ['ostream', new OutputStream(() => undefined)],
      cin: ['istream', { failed: false }],
    },
  };
}
