import type { FunctionTable, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { wrong } from '../core/errors';
import {
  bytesOfCells,
  cellsOfBytes,
  checked,
  compare,
  placeOf,
  splice,
  type Cells,
  type Pointer,
} from '../core/values';
import { realText } from './c-formats';
import { at, between, ordered, SIZED } from './cpp-containers';
import { Input, REAL, WHOLE } from './input';

export const NOT_FOUND = 2n ** 64n - 1n;

/** A C++ string is a row of chars, like any other container. */
export function strings(
  { heap }: Machine,
  raise: (type: string, what: string) => never,
): { string: TypeEntry; functions: FunctionTable } {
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
  const find = (self: Cells, part: Cells, start: bigint): bigint =>
    found(bytesOfCells(self).indexOf(bytesOfCells(part), Number(start)));
  function number(text: Cells, name: string, pattern: RegExp, bits = Infinity): string {
    const digits =
      new Input(bytesOfCells(text)).next(pattern)?.replace('+', '') ??
      raise('invalid_argument', name);
    return Math.abs(Number(digits) + 0.5) > 2 ** (bits - 1) ? raise('out_of_range', name) : digits;
  }

  const members: FunctionTable = {
    ...SIZED,
    ...ordered('char'),
    'new()': () => [],
    'new(string)': (text: Cells) => [...text],
    'new(size_t, char)': (count: bigint, byte: number) => heap.row(Number(count), () => byte),
    'new(char*, char*)': between,
    'of()': (bytes: Cells) => bytes,
    'length(): size_t': (self: Cells) => BigInt(self.length),
    '[](long): char&': (self: Cells, index: bigint) =>
      Number(index) === self.length ? at([0], 0) : checked(at(self, Number(index))),
    'at(size_t): char&': (self: Cells, index: bigint) =>
      index < self.length
        ? at(self, Number(index))
        : raise(
            'out_of_range',
            `basic_string::at: __n (which is ${index}) >= this->size() (which is ${self.length})`,
          ),
    'front(): char&': (self: Cells) => checked(at(self, 0)),
    'back(): char&': (self: Cells) => checked(at(self, self.length - 1)),
    'c_str(): char*': (self: Cells) => at([...self, 0], 0),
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
    'erase(char*)': (self: Cells, place: Pointer) => edit(self, checked(place).index, 1),
    'insert(size_t, string): string&': (self: Cells, start: bigint, text: Cells) =>
      edit(self, from(self, start, 'insert'), 0, text),
    'find(string): size_t': (self: Cells, part: Cells) => find(self, part, 0n),
    'find(string, size_t): size_t': find,
    'find(char): size_t': (self: Cells, byte: number) => found(self.indexOf(byte)),
    'find(char, size_t): size_t': (self: Cells, byte: number, start: bigint) =>
      found(self.indexOf(byte, Number(start))),
    'compare(string): int': (self: Cells, other: Cells) => compare(self, other),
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
    'stoi(string): int': (text: Cells) => Number(number(text, 'stoi', WHOLE, 32)) | 0,
    'stol|stoll(string): long': (text: Cells) => BigInt(number(text, 'stoll', WHOLE, 64)),
    'stod(string): double': (text: Cells) => Number(number(text, 'stod', REAL)),
  };
  return { string: { item: 'char', members }, functions };
}
