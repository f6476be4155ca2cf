import type { RecordedCall } from '$lib/recording/recorded-call';
import { escaped } from '../reading/text';

/** Small edits to a program's text. They are guesses, and each is tried before it is offered. */

export const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? '';

export const wordPattern = (...names: string[]): RegExp =>
  new RegExp(String.raw`(?<![\w$.])(?:${names.map(escaped).join('|')})(?![\w$])`, 'g');

/** The line with the words of its strings blanked out. What a string has filled into it stays. */
export const codeOf = (line: string): string =>
  line.replace(/(["'`])(?:\\.|(?!\1).)*\1/g, (text) =>
    text.replace(/\{[^{}]*\}|./g, (part) => (part.length > 1 ? part : ' ')),
  );

/** Replaces each use of some names in a line's code. */
export function renamed(
  line: string,
  names: string[],
  rename: (name: string, index: number) => string,
): string {
  const uses = [...codeOf(line).matchAll(wordPattern(...names))];
  return uses.reduceRight(
    (text, { 0: name, index: at }, index) =>
      text.slice(0, at) + rename(name, index) + text.slice(at + name.length),
    line,
  );
}

/** The line once for each call of a function in it, with that call's arguments changed. */
export function withArguments(
  line: string,
  name: string,
  change: (values: string[]) => string[],
): string[] {
  const code = codeOf(line);
  return [...code.matchAll(new RegExp(String.raw`\b${escaped(name)}\s*\(`, 'g'))].flatMap(
    ({ 0: opening, index }) => {
      const cuts = [index + opening.length];
      for (let at = index + opening.length, depth = 0; at < code.length; at++) {
        const character = code.charAt(at);
        if (depth === 0 && ',)'.includes(character)) cuts.push(at + 1);
        if ('([{'.includes(character)) depth++;
        else if (')]}'.includes(character) && --depth < 0) {
          const values = cuts.slice(1).map((end, place) => line.slice(cuts[place], end - 1).trim());
          return [line.slice(0, cuts[0]) + change(values).join(', ') + line.slice(at)];
        }
      }
      return [];
    },
  );
}

/** The arguments of each call of a function in a line. */
export function argumentsIn(line: string, name: string): string[][] {
  const found: string[][] = [];
  withArguments(line, name, (values) => (found.push(values), values));
  return found;
}

/** The lines of a call's function, with its own heading and any comments blanked out. */
export function bodyLines({ recording: { program }, definition }: RecordedCall): string[] {
  const { name, line, lastLine } = definition;
  const comment = program.language === 'python' ? /#.*/ : /\/\/.*/;
  const body = program.source
    .split('\n')
    .slice(line - 1, lastLine)
    .join('\n');
  return body
    .replace(new RegExp(String.raw`\b${escaped(name)}\b`), '')
    .split('\n')
    .map((text) => text.slice(0, comment.exec(codeOf(text))?.index));
}

/** Such as `6 - source - target`. */
export const worksOutSpare = (line: string, pegs: readonly string[]): boolean =>
  new RegExp(String.raw`\b\d\s*-\s*\(?\s*${wordPattern(...pegs).source}\s*[-+]`).test(codeOf(line));

/** The lines of a call's function that use its pegs, other than to call it again or to find the spare. */
export const pegLinesOf = (call: RecordedCall, pegs: readonly string[]): number[] =>
  bodyLines(call).flatMap((text, index) => {
    const isCall = index === 0 || argumentsIn(text, call.name).length > 0;
    const isUse = wordPattern(...pegs).test(codeOf(text)) && !worksOutSpare(text, pegs);
    return isUse && !isCall ? call.definition.line + index : [];
  });

export const isTest = (line: string): boolean =>
  /\b(if|while|switch|match)\b|\?|&&/.test(codeOf(line));
