import type { Table, TypeEntry, Use } from '../core/library';
import type { Machine } from '../core/machine';
import { unsupported } from '../core/mistake';
import type { Cells, Tagged } from '../core/values';
import { formatted, type Raise } from './java-text';

interface Builder {
  text: string;
}

const character = String.fromCharCode;

export const textOfCharacters = (codes: Cells): string =>
  codes.map((code) => character(Number(code))).join('');

export function compareText(a: string, b: string): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    if (a[index] !== b[index]) return a.charCodeAt(index) - b.charCodeAt(index);
  }
  return a.length - b.length;
}

/** Java's patterns and JavaScript's mean the same, as long as they keep to the basics. */
const patternOf = (source: string, whole = false): RegExp =>
  /\\[pPQhRAZz]|\(\?[a-z>]|&&|[*+?]\+/.test(source)
    ? unsupported(`the pattern ${source}`)
    : new RegExp(whole ? `^(?:${source})$` : source, 'g');

function split(text: string, source: string): string[] {
  if (/\((?!\?)/.test(source)) unsupported(`the pattern ${source}`);
  const parts = text === '' ? [''] : text.split(patternOf(source));
  while (text !== '' && parts.at(-1) === '') parts.pop();
  return parts;
}

export function javaStrings({ heap, recorder }: Machine, raise: Raise): Record<string, TypeEntry> {
  const within = (text: string, index: number): number =>
    index >= 0 && index < text.length
      ? index
      : raise('StringIndexOutOfBoundsException', `String index out of range: ${index}`);
  const part = (text: string, start: number, end: number): string =>
    start >= 0 && start <= end && end <= text.length
      ? text.slice(start, end)
      : raise(
          'StringIndexOutOfBoundsException',
          `begin ${start}, end ${end}, length ${text.length}`,
        );

  const string: Table = {
    'new()': () => '',
    'new(String)': (text: string) => text,
    'new(char[])': textOfCharacters,
    'length(): int': (self: string) => self.length,
    'isEmpty(): boolean': (self: string) => self === '',
    'isBlank(): boolean': (self: string) => self.trim() === '',
    'charAt(int): char': (self: string, index: number) => self.charCodeAt(within(self, index)),
    'substring(int): String': (self: string, start: number) => part(self, start, self.length),
    'substring(int, int): String': part,
    'equals(any): boolean': (self: string, { value }: Tagged) => self === value,
    'equalsIgnoreCase(String): boolean': (self: string, other: string | null) =>
      self.toLowerCase() === other?.toLowerCase(),
    'compareTo(String): int': compareText,
    'contains(text): boolean': (self: string, other: string) => self.includes(other),
    'startsWith(String): boolean': (self: string, other: string) => self.startsWith(other),
    'endsWith(String): boolean': (self: string, other: string) => self.endsWith(other),
    'indexOf(String): int': (self: string, other: string) => self.indexOf(other),
    'indexOf(int): int': (self: string, code: number) => self.indexOf(character(code)),
    'indexOf(String, int): int': (self: string, other: string, start: number) =>
      self.indexOf(other, start),
    'indexOf(int, int): int': (self: string, code: number, start: number) =>
      self.indexOf(character(code), start),
    'lastIndexOf(String): int': (self: string, other: string) => self.lastIndexOf(other),
    'lastIndexOf(int): int': (self: string, code: number) => self.lastIndexOf(character(code)),
    'toUpperCase(): String': (self: string) => self.toUpperCase(),
    'toLowerCase(): String': (self: string) => self.toLowerCase(),
    'trim|strip(): String': (self: string) => self.replace(/^[\0- ]+|[\0- ]+$/g, ''),
    'concat(String): String': (self: string, other: string) => heap.text(self + other),
    'repeat(int): String': (self: string, count: number) =>
      count < 0
        ? raise('IllegalArgumentException', `count is negative: ${count}`)
        : (heap.charge((self.length * count) / 8), self.repeat(count)),
    'replace(text, text): String': (self: string, old: string, fresh: string) =>
      heap.text(self.replaceAll(old, () => fresh)),
    'replaceAll(String, String): String': (self: string, source: string, fresh: string) =>
      /[$\\]/.test(fresh)
        ? unsupported('$ or \\ in a replacement')
        : heap.text(self.replace(patternOf(source), fresh)),
    'matches(String): boolean': (self: string, source: string) =>
      patternOf(source, true).test(self),
    'split(String): String[]': split,
    'toCharArray(): char[]': (self: string) =>
      heap.row(self.length, (index) => self.charCodeAt(index)),
    'formatted(...): String': (self: string, values: Tagged[], { scope }: Use) =>
      formatted(self, values, scope, raise),
  };

  const set = (self: Builder, text: string): Builder =>
    Object.assign(self, { text: heap.text(text) });
  /** A line that is added to a builder may be a move. */
  function append(self: Builder, text: string): Builder {
    if (text.includes('\n'))
      recorder.changed('append', self, self.text.slice(self.text.lastIndexOf('\n') + 1) + text);
    return set(self, self.text + text);
  }
  const cut = (self: Builder, start: number, end: number, text = ''): Builder =>
    set(self, part(self.text, 0, start) + text + self.text.slice(end));
  const builder: Table = {
    'new()': () => ({ text: '' }),
    'new(int)': () => ({ text: '' }),
    'new(text)': (text: string) => ({ text }),
    'append(text): Self': append,
    'append(char[]): Self': (self: Builder, codes: Cells) => append(self, textOfCharacters(codes)),
    'insert(int, text): Self': (self: Builder, index: number, text: string) =>
      cut(self, index, index, text),
    'delete(int, int): Self': (self: Builder, start: number, end: number) => cut(self, start, end),
    'deleteCharAt(int): Self': (self: Builder, index: number) =>
      cut(self, within(self.text, index), index + 1),
    'setCharAt(int, char)': (self: Builder, index: number, code: number) =>
      cut(self, within(self.text, index), index + 1, character(code)),
    'setLength(int)': (self: Builder, length: number) =>
      set(self, part(self.text.padEnd(length, '\0'), 0, length)),
    'reverse(): Self': (self: Builder) => set(self, [...self.text].reverse().join('')),
    'length(): int': ({ text }: Builder) => text.length,
    'charAt(int): char': ({ text }: Builder, index: number) => text.charCodeAt(within(text, index)),
    'substring(int): String': ({ text }: Builder, start: number) => part(text, start, text.length),
    'substring(int, int): String': ({ text }: Builder, start: number, end: number) =>
      part(text, start, end),
  };

  return {
    String: { members: string },
    StringBuilder: { family: 'builder', members: builder },
    StringBuffer: { family: 'builder', members: builder },
  };
}
