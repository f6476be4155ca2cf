import { isReceiver, type Definition } from '$lib/recording/events';
import type { Recursion } from '$lib/recording/recursion';

/** A call as it is written: the text of the argument for each parameter. */
export interface WrittenCall {
  readonly callee: Definition;
  readonly passed: ReadonlyMap<string, string>;
}

export interface FunctionCode {
  readonly definition: Definition;
  /** Without comments, and without `self.` or `this.`. */
  readonly code: string;
  readonly calls: readonly WrittenCall[];
}

export const NAME = '[\\p{L}_$][\\p{L}\\d_$]*';

export const namesIn = (code: string): string[] => code.match(new RegExp(NAME, 'gu')) ?? [];

/** A pattern for one name, and for no longer name that holds it. */
export const wordFor = (name: string): string =>
  `(?<![\\p{L}\\d_$])${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\p{L}\\d_$])`;

export const matches = (code: string, pattern: string): boolean =>
  new RegExp(pattern, 'u').test(code);

/** The arguments of each call of what a pattern names. */
export function argumentsIn(code: string, pattern: string): string[][] {
  return [...code.matchAll(new RegExp(`${pattern}\\s*\\(`, 'gu'))].map(({ index, 0: opening }) => {
    const texts: string[] = [];
    for (let from = index + opening.length, at = from, depth = 1; depth > 0; at++) {
      const sign = code[at] ?? ')';
      if ('([{'.includes(sign)) depth++;
      else if (')]}'.includes(sign)) depth--;
      if (depth > 1 || (depth === 1 && sign !== ',')) continue;
      texts.push(code.slice(from, at).trim());
      from = at + 1;
    }
    return texts;
  });
}

function callsIn(code: string, callee: Definition): WrittenCall[] {
  const names = callee.parameters.map(({ name }) => name).filter((name) => !isReceiver(name));
  return argumentsIn(code, wordFor(callee.name))
    .filter((texts) => texts.length <= names.length)
    .map((texts) => {
      const passed = texts.map((text, index): [string, string] => {
        const [, keyword, rest = text] = /^(\w+)\s*=(?!=)\s*(.*)/s.exec(text) ?? [];
        return [keyword ?? names[index] ?? '', rest];
      });
      return { callee, passed: new Map(passed) };
    });
}

/** The recursive function's code, and then that of the functions that it calls. */
export function functionsOf({ recording, definition: recursive }: Recursion): FunctionCode[] {
  const { source, language } = recording.program;
  const lines = source.split('\n');
  const comments = language === 'python' ? /("""|''').*?\1|#[^\n]*/gs : /\/\*.*?\*\/|\/\/[^\n]*/gs;
  const named = recording.definitions.filter(({ name }) => name);
  const reached = new Set([recursive]);
  const functions: FunctionCode[] = [];
  for (const definition of reached) {
    const text = lines.slice(definition.line - 1, definition.lastLine).join('\n');
    const code = text.replace(comments, '').replace(/\b(self|this)(\.|->)/g, '');
    // The first mention of its own name is its heading.
    const body = code.replace(new RegExp(wordFor(definition.name), 'u'), '');
    const calls = named.flatMap((callee) => callsIn(body, callee));
    for (const { callee } of calls) reached.add(callee);
    functions.push({ definition, code, calls });
  }
  return functions;
}
