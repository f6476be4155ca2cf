import { textHolder, type TextHolder } from '../core/inspector';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { CallContext } from '../core/scope';
import type { Machine } from '../core/machine';
import type { Cells, TypedValue } from '../core/values';
import { compareText } from './java-objects';
import { patternOf, replacing, split } from './java-patterns';
import { formatted, type Raise } from './java-text';

const character = String.fromCharCode;

/** What `Character.isWhitespace` accepts, which leaves out the spaces that do not break. */
// eslint-disable-next-line no-control-regex -- Java counts the four separators
export const SPACE = /[\t-\r\x1c- \u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000]/;

const stripLeading = (text: string): string => text.replace(new RegExp(`^${SPACE.source}+`), '');
const stripTrailing = (text: string): string => text.replace(new RegExp(`${SPACE.source}+$`), '');

export const textOfCharacters = (codes: Cells): string =>
  codes.map((code) => character(Number(code))).join('');

export function javaStrings({ heap, tracer }: Machine, raise: Raise): Record<string, TypeEntry> {
  const within = (text: string, index: number): number =>
    index >= 0 && index < text.length
      ? index
      : raise('StringIndexOutOfBoundsException', `String index out of range: ${index}`);
  const inBuilder = ({ text }: TextHolder, index: number): number =>
    index >= 0 && index < text.length
      ? index
      : raise('StringIndexOutOfBoundsException', `index ${index}, length ${text.length}`);
  const part = (text: string, start: number, end: number): string =>
    start >= 0 && start <= end && end <= text.length
      ? text.slice(start, end)
      : raise(
          'StringIndexOutOfBoundsException',
          `begin ${start}, end ${end}, length ${text.length}`,
        );

  const string: FunctionTable = {
    'new()': () => '',
    'new(String)': (text: string) => text,
    'new(char[])': textOfCharacters,
    'length(): int': (self: string) => self.length,
    'isEmpty(): boolean': (self: string) => self === '',
    'isBlank(): boolean': (self: string) => stripLeading(self) === '',
    'charAt(int): char': (self: string, index: number) => self.charCodeAt(within(self, index)),
    'substring(int): String': (self: string, start: number) => part(self, start, self.length),
    'substring(int, int): String': part,
    'new(char[], int, int)': (codes: Cells, start: number, count: number) =>
      part(textOfCharacters(codes), start, start + count),
    'new(StringBuilder)': ({ text }: TextHolder) => text,
    'contentEquals(text): boolean': (self: string, other: string) => self === other,
    'equals(any): boolean': (self: string, { value }: TypedValue) => self === value,
    'equalsIgnoreCase(String): boolean': (self: string, other: string | null) =>
      self.toLowerCase() === other?.toLowerCase(),
    'compareTo(String): int': compareText,
    'contains(text): boolean': (self: string, other: string) => self.includes(other),
    'startsWith(String): boolean': (self: string, other: string) => self.startsWith(other),
    'startsWith(String, int): boolean': (self: string, other: string, start: number) =>
      start >= 0 && self.startsWith(other, start),
    'compareToIgnoreCase(String): int': (self: string, other: string) =>
      compareText(self.toLowerCase(), other.toLowerCase()),
    'stripTrailing(): String': stripTrailing,
    'stripLeading(): String': stripLeading,
    'split(String, int): String[]': split,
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
    'strip(): String': (self: string) => stripLeading(stripTrailing(self)),
    'trim(): String': (self: string) => self.replace(/^[\0- ]+|[\0- ]+$/g, ''),
    'concat(String): String': (self: string, other: string) => heap.text(self + other),
    'repeat(int): String': (self: string, count: number) =>
      count < 0
        ? raise('IllegalArgumentException', `count is negative: ${count}`)
        : (heap.charge((self.length * count) / 8), self.repeat(count)),
    'replace(text, text): String': (self: string, old: string, fresh: string) =>
      heap.text(self.replaceAll(old, () => fresh)),
    'replaceAll(String, String): String': replacing('g'),
    'replaceFirst(String, String): String': replacing(''),
    'matches(String): boolean': (self: string, source: string) =>
      patternOf(source, true).test(self),
    'split(String): String[]': split,
    // Where the match and each of its groups begin and end.
    '$find(String, int): int[]'(self: string, source: string, lastIndex: number) {
      const pattern = Object.assign(new RegExp(patternOf(source), 'dg'), { lastIndex });
      return pattern.exec(self)?.indices?.flatMap((edges) => edges ?? [-1, -1]) ?? null;
    },
    'codePointAt(int): int': (self: string, index: number) => self.codePointAt(within(self, index)),
    'toCharArray(): char[]': (self: string) =>
      heap.row(self.length, (index) => self.charCodeAt(index)),
    *'formatted(...): String'(self: string, values: TypedValue[], { scope }: CallContext) {
      return yield* formatted(self, values, scope, raise);
    },
  };

  function replace(self: TextHolder, start: number, end: number, text = ''): TextHolder {
    const { length } = self.text;
    if (start < 0 || start > length || end < start) part(self.text, start, end);
    tracer.editText(self, text, start, Math.min(end, length) - start);
    heap.text(self.text);
    return self;
  }
  const append = (self: TextHolder, text: string): TextHolder =>
    replace(self, self.text.length, self.text.length, text);
  const builder: FunctionTable = {
    'new()': () => textHolder(),
    'new(int)': () => textHolder(),
    'new(text)': (text: string) => textHolder(text),
    'append(text): Self': append,
    'append(char[]): Self': (self: TextHolder, codes: Cells) =>
      append(self, textOfCharacters(codes)),
    'insert(int, text): Self': (self: TextHolder, index: number, text: string) =>
      replace(self, index, index, text),
    'insert(int, char[]): Self': (self: TextHolder, index: number, codes: Cells) =>
      replace(self, index, index, textOfCharacters(codes)),
    'delete(int, int): Self': (self: TextHolder, start: number, end: number) =>
      replace(self, start, end),
    'deleteCharAt(int): Self': (self: TextHolder, index: number) =>
      replace(self, inBuilder(self, index), index + 1),
    'setCharAt(int, char)': (self: TextHolder, index: number, code: number) =>
      replace(self, inBuilder(self, index), index + 1, character(code)),
    'setLength(int)': (self: TextHolder, length: number) =>
      length > self.text.length
        ? append(self, '\0'.repeat(length - self.text.length))
        : replace(self, length, self.text.length),
    'reverse(): Self': (self: TextHolder) =>
      replace(self, 0, self.text.length, [...self.text].reverse().join('')),
    'replace(int, int, String): Self': replace,
    'compareTo(Self): int': (a: TextHolder, b: TextHolder) => compareText(a.text, b.text),
    'indexOf(String, int): int': ({ text }: TextHolder, other: string, start: number) =>
      text.indexOf(other, start),
    'isEmpty(): boolean': ({ text }: TextHolder) => text === '',
    'indexOf(String): int': ({ text }: TextHolder, other: string) => text.indexOf(other),
    'lastIndexOf(String): int': ({ text }: TextHolder, other: string) => text.lastIndexOf(other),
    'length(): int': ({ text }: TextHolder) => text.length,
    'charAt(int): char': (self: TextHolder, index: number) =>
      self.text.charCodeAt(inBuilder(self, index)),
    'substring(int): String': ({ text }: TextHolder, start: number) =>
      part(text, start, text.length),
    'substring(int, int): String': ({ text }: TextHolder, start: number, end: number) =>
      part(text, start, end),
  };

  return {
    CharSequence: { admits: 'charAt', members: {} },
    String: { parents: ['CharSequence', 'Comparable'], members: string },
    StringBuilder: { family: 'builder', parents: ['CharSequence'], members: builder },
    StringBuffer: { family: 'builder', parents: ['CharSequence'], members: builder },
  };
}
