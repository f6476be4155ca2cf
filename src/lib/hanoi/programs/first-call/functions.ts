import { maskedSource } from '$lib/recording/tokens';
import { isReceiver, type Definition } from '$lib/recording/events';
import type { Recording } from '$lib/recording/recording';
import { escaped } from '$lib/hanoi/reading/text';
import { itemsIn, linesOf, matchesIn, spanUntil, type TextRange } from '$lib/recording/spans';

export interface Parameter {
  readonly name: string;
  /** As the compiler names it, or as Python's annotation does. Otherwise it is empty. */
  readonly type: string;
  readonly isReference: boolean;
  /** What the function passes in its place, each time that it calls itself. */
  readonly passed: readonly string[];
}

/** A function as its text shows it, with strings and comments masked. */
export interface FunctionText {
  readonly definition: Definition;
  /** What comes before its name: in C, C++ and Java, the type that it returns. */
  readonly prefix: string;
  /** Those that a call has to give: not its own object, nor those with a default. */
  readonly parameters: readonly Parameter[];
  readonly body: string;
}

export const namePattern = (name: string): string =>
  String.raw`(?<![\p{L}\w$])${escaped(name)}(?![\p{L}\w$])`;

export const callPattern = (name: string): RegExp =>
  new RegExp(String.raw`${namePattern(name)}\s*\(`, 'gu');

/** What is between the brackets of each call of a function. */
export const argumentListsIn = (code: string, name: string): TextRange[] =>
  Array.from(code.matchAll(callPattern(name)), ({ 0: opening, index }) =>
    spanUntil(code, index + opening.length, ''),
  );

const isGiven = ({ name }: { name: string }): boolean => !isReceiver(name) && name !== 'cls';

function textOf(definition: Definition, code: string, isPython: boolean): FunctionText | undefined {
  const { text } = linesOf(code, definition.line, definition.lastLine);
  const heading = String.raw`${namePattern(definition.name)}\s*(=\s*(function\b[^(]*)?)?\(?`;
  const [name] = matchesIn({ from: 0, to: text.length, text }, new RegExp(heading, 'gu'));
  if (!name) return undefined;
  const list = spanUntil(text, name.to, name.text.endsWith('(') ? '' : '=');
  const body = text.slice(list.to + 1);
  const calls = argumentListsIn(body, definition.name).map(itemsIn);
  const parameters = definition.parameters.filter(isGiven).flatMap(({ name, type }, index) => {
    const own = new RegExp(namePattern(name), 'u');
    const declared = itemsIn(list).find((item) => own.test(item.text))?.text ?? '';
    if (declared.includes('=')) return [];
    return {
      name,
      type: (isPython ? declared.split(':')[1]?.trim() : type) ?? '',
      isReference: declared.includes('&'),
      passed: calls.map((values) => values[index]?.text.trim() ?? ''),
    };
  });
  return { definition, prefix: text.slice(0, name.from), parameters, body };
}

export function functionsIn({ program, definitions }: Recording): FunctionText[] {
  const code = maskedSource(program.source, program.language);
  return definitions
    .filter(({ name }) => /^[\p{L}\w$]+$/u.test(name))
    .flatMap((definition) => textOf(definition, code, program.language === 'python') ?? []);
}

/** Those that it calls, however indirectly. It is among them if it is recursive. */
export function reachedFrom(first: FunctionText, all: readonly FunctionText[]): Set<FunctionText> {
  const calledBy = ({ body }: FunctionText): FunctionText[] =>
    all.filter(({ definition }) => callPattern(definition.name).test(body));
  const reached = new Set(calledBy(first));
  for (const caller of reached) for (const called of calledBy(caller)) reached.add(called);
  return reached;
}

/** Whether a line at the end of the program can name it. */
export function isInScope(own: FunctionText, all: readonly FunctionText[]): boolean {
  const { line, lastLine } = own.definition;
  return !all.some(({ definition }) => definition.line < line && definition.lastLine >= lastLine);
}

/** Whether it is a method whose object cannot be made without arguments. */
export function needsObject({ definition }: FunctionText, all: readonly FunctionText[]): boolean {
  const { owner, isStatic } = definition;
  if (!owner || isStatic) return false;
  const constructors = all.filter(
    ({ definition: other }) =>
      other.owner === owner && [owner, '__init__', 'constructor'].includes(other.name),
  );
  return constructors.length > 0 && constructors.every(({ parameters }) => parameters.length > 0);
}
