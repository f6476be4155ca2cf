import { compareBytes } from '../core/comparisons';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { wrong } from '../core/errors';
import {
  bytesOfCells,
  cellsOfBytes,
  checked,
  compare,
  placeOf,
  store,
  bytesAt,
  splice,
  type Cells,
  type Pointer,
  type Value,
} from '../core/values';
import { realText } from './c-formats';
import { at, between, ordered, SIZED } from './cpp-containers';
import { clamped, Input } from './input';

export const NOT_FOUND = 2n ** 64n - 1n;

/** A C++ string is a row of chars, like any other container. */
export function strings({ heap, raiseStandard: raise }: Machine): {
  string: TypeEntry;
  functions: FunctionTable;
} {
  const joined = (a: Cells, b: Cells): Cells => (heap.charge(a.length + b.length), a.concat(b));
  function edit(self: Cells, index: number, count: number, added: Cells = []): Pointer {
    heap.charge(added.length);
    splice(self, index, count, [...added]);
    return placeOf(self);
  }
  const append = (self: Cells, more: Cells): Pointer => edit(self, self.length, 0, more);
  const from = (self: Cells, start: bigint, name: string): number =>
    start <= self.length
      ? Number(start)
      : raise(
          'out_of_range',
          `basic_string::${name}: __pos (which is ${start}) > this->size() (which is ${self.length})`,
        );
  const found = (index: number): bigint => (index < 0 ? NOT_FOUND : BigInt(index));
  /** Each way to search, given the text, what is sought and where to begin. */
  const isAmong =
    (some: string, isIn: boolean) =>
    (byte: string, index: number, start: number, sign: number): boolean =>
      sign * (index - start) >= 0 && some.includes(byte) === isIn;
  const first =
    (isIn: boolean) =>
    (text: string, some: string, start = 0) =>
      [...text].findIndex((byte, index) => isAmong(some, isIn)(byte, index, start, 1));
  const last =
    (isIn: boolean) =>
    (text: string, some: string, start = Infinity) =>
      [...text].findLastIndex((byte, index) => isAmong(some, isIn)(byte, index, start, -1));
  const searches = Object.entries({
    find: (text: string, part: string, start = 0) =>
      start > text.length ? -1 : text.indexOf(part, start),
    rfind: (text: string, part: string, start?: number) => text.lastIndexOf(part, start),
    find_first_of: first(true),
    find_first_not_of: first(false),
    find_last_of: last(true),
    find_last_not_of: last(false),
  }).flatMap(([name, search]) =>
    ['string', 'char', 'string, size_t', 'char, size_t'].map((types) => [
      `${name}(${types}): size_t`,
      (self: Cells, part: Cells | number, start: unknown) =>
        found(
          search(
            bytesOfCells(self),
            bytesOfCells([part].flat()),
            typeof start === 'bigint' ? Number(start) : undefined,
          ),
        ),
    ]),
  );
  /** As `memcmp` has it, and then by their lengths. */
  function parser(
    name: string,
    type: string,
    read: (input: Input, base: number) => Value | undefined,
  ): FunctionTable {
    function parse(text: Cells, end: unknown, base: unknown): Value {
      const input = new Input(bytesOfCells(text));
      const value =
        read(input, typeof base === 'number' ? base : 10) ?? raise('invalid_argument', name);
      if (end && 'cells' in (end as Pointer)) store(end as Pointer, BigInt(input.at));
      return value;
    }
    return Object.fromEntries(
      ['string', 'string, size_t*', 'string, size_t*, int'].map((types) => [
        `${name}(${types}): ${type}`,
        parse,
      ]),
    );
  }
  const wholeParser = (name: string, type: string, bits: number, signed = true): FunctionTable =>
    parser(name, type, (input, base) => {
      const value = input.whole(base);
      if (value !== undefined && clamped(value, bits, signed) !== value)
        raise('out_of_range', name);
      return value === undefined
        ? value
        : bits === 32
          ? Number(value)
          : signed
            ? value
            : BigInt.asUintN(64, value);
    });
  const real =
    (round: (value: number) => number) =>
    (input: Input): number | undefined => {
      const text = input.real();
      return text === undefined ? undefined : round(Number(text));
    };

  const byteAt = (self: Cells, index: number): Pointer => (
    (self.isString = true),
    checked(at(self, index))
  );
  const copies = new WeakMap<Cells, Cells>();
  const members: FunctionTable = {
    ...SIZED,
    ...ordered('char'),
    'new()': () => [],
    'new(string)': (text: Cells) => [...text],
    'new(size_t, char)': (count: bigint, byte: number) => heap.row(Number(count), () => byte),
    'new(char*, size_t)': (text: Pointer, count: bigint) =>
      cellsOfBytes(bytesAt(text, Number(count))),
    'new(string, size_t)': (text: Cells, start: bigint) =>
      text.slice(from(text, start, 'basic_string')),
    'new(string, size_t, size_t)': (text: Cells, start: bigint, count: bigint) =>
      text.slice(Number(start), Number(start + count)),
    'new(initializer_list<char>)': (bytes: Cells) => bytes,
    'clear()': (self: Cells) => edit(self, 0, self.length),
    'reserve|shrink_to_fit(...)': () => null,
    ...Object.fromEntries(searches),
    'length(): size_t': (self: Cells) => BigInt(self.length),
    '[](long): char&': (self: Cells, index: bigint) =>
      Number(index) === self.length ? at([0], 0) : byteAt(self, Number(index)),
    'at(size_t): char&': (self: Cells, index: bigint) =>
      index < self.length
        ? at(self, Number(index))
        : raise(
            'out_of_range',
            `basic_string::at: __n (which is ${index}) >= this->size() (which is ${self.length})`,
          ),
    'front(): char&': (self: Cells) => byteAt(self, 0),
    '.npos(): size_t': () => NOT_FOUND,
    'back(): char&': (self: Cells) => checked(at(self, self.length - 1)),
    'c_str|data(): char*'(self: Cells) {
      // Two pointers into one string have to be into one row.
      const copy = [...self, 0];
      if (compare(copies.get(self) ?? [], copy) !== 0) copies.set(self, copy);
      return at(copies.get(self) ?? copy, 0);
    },
    '+=|append(string): string&': append,
    '+=|push_back(char): string&': (self: Cells, byte: number) => append(self, [byte]),
    'append(size_t, char): string&': (self: Cells, count: bigint, byte: number) =>
      append(
        self,
        heap.row(Number(count), () => byte),
      ),
    '=(char)': (self: Cells, byte: number) => edit(self, 0, self.length, [byte]),
    'pop_back()': (self: Cells) =>
      self.length > 0
        ? edit(self, self.length - 1, 1)
        : wrong('pop_back() is used on an empty string.'),
    'substr(size_t): string': (self: Cells, start: bigint) =>
      self.slice(from(self, start, 'substr')),
    'substr(size_t, size_t): string': (self: Cells, start: bigint, count: bigint) =>
      self.slice(from(self, start, 'substr'), Number(start + count)),
    'erase(size_t, size_t): string&': (self: Cells, start: bigint, count: bigint) =>
      edit(self, from(self, start, 'erase'), Number(count)),
    'erase(size_t): string&': (self: Cells, start: bigint) =>
      edit(self, from(self, start, 'erase'), self.length),
    'erase(char*): char*': (self: Cells, place: Pointer) => (
      edit(self, checked(place).index, 1),
      place
    ),
    'erase(char*, char*): char*': (self: Cells, start: Pointer, end: Pointer) => (
      edit(self, start.index, between(start, end).length),
      start
    ),
    'insert(size_t, string): string&': (self: Cells, start: bigint, text: Cells) =>
      edit(self, from(self, start, 'insert'), 0, text),
    'insert(char*, char): char*': (self: Cells, place: Pointer, byte: number) => (
      edit(self, place.index, 0, [byte]),
      place
    ),
    'replace(size_t, size_t, string): string&': (
      self: Cells,
      start: bigint,
      count: bigint,
      text: Cells,
    ) => edit(self, from(self, start, 'replace'), Number(count), text),
    'compare(string): int': compareBytes,
    'compare(size_t, size_t, string): int': (
      self: Cells,
      start: bigint,
      count: bigint,
      other: Cells,
    ) => compareBytes(self.slice(from(self, start, 'compare'), Number(start + count)), other),
  };

  const whole = (value: number | bigint): Cells => cellsOfBytes(`${value}`);
  const functions: FunctionTable = {
    '+(string, string): string': joined,
    '+(string, char): string': (text: Cells, byte: number) => joined(text, [byte]),
    '+(char, string): string': (byte: number, text: Cells) => joined([byte], text),
    ...Object.fromEntries(
      ['int', 'unsigned', 'long', 'unsigned long'].map((type) => [
        `to_string(${type}): string`,
        whole,
      ]),
    ),
    'to_string(double): string': (value: number) =>
      cellsOfBytes(realText(value, 'f', 6, { flags: '', width: 0 })),
    ...wholeParser('stoi', 'int', 32),
    ...wholeParser('stol', 'long', 64),
    ...wholeParser('stoll', 'long', 64),
    ...wholeParser('stoul', 'size_t', 64, false),
    ...wholeParser('stoull', 'size_t', 64, false),
    ...parser('stod', 'double', real(Number)),
    ...parser('stof', 'float', real(Math.fround)),
  };
  return { string: { item: 'char', members }, functions };
}
