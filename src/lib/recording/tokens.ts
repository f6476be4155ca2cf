import type { ProgramLanguage } from './events';

// Tells a program's code from its strings and comments. It is no parser, because it has to read
// text that a parser refuses, such as a string between curly quotes.

export interface Token {
  /** A `verbatim` one is a regular expression or a raw string. */
  readonly kind: 'code' | 'comment' | 'string' | 'verbatim';
  readonly text: string;
}

/** Each straight quote, and what word processors and input methods put in its place. */
export const QUOTES = { '"': '“”„‟″＂«»', "'": '‘’‚‛′´＇' } as const;

const { raw } = String;

/** In order of preference, so that a curly quote inside a real string stays inside it. */
const STRINGS = Object.entries(QUOTES).flatMap(([straight, curly]) => {
  const quote = `[${straight}${curly}]`;
  const loose = raw`${quote}(?:\\.|[^\\\n]){0,500}?${quote}`;
  return [
    raw`${straight}(?:\\[^]|[^${straight}${curly}\\\n])*${straight}`,
    raw`${straight}(?:\\[^]|[^${straight}\\\n])*${straight}(?![\p{L}\p{N}])`,
    // The apostrophe in ‘it’s’ does not end it.
    raw`${loose}(?![\p{L}\p{N}]|${quote})`,
    loose,
  ];
});

const LONG_STRINGS = Object.entries(QUOTES).flatMap(([straight, curly]) => [
  raw`${straight}{3}(?:\\[^]|[^\\])*?${straight}{3}`,
  raw`(?:${straight}{3}|[${curly}][${straight}${curly}]{2})[^]*?(?:[${straight}${curly}]{3}|$)`,
]);

const TEMPLATE = raw`\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]*\x60|\{[^{}]*\})*\}|[^\x60])*\x60?`;
/** A slash starts one only where no value comes before it. */
const REGULAR_EXPRESSION = raw`/(?<=(?:^|[(,=:[!&|?{};>+]|\breturn)\s*/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/[\\\n])+/`;
const RAW_STRING = raw`\bR"(?<mark>\w*)\([^]*?\)\k<mark>"`;
const SLASH_COMMENT = raw`[/\uff0f]{2}[^\n]*|/\*[^]*?(?:\*/|$)`;
/** The `#` of an HTML entity starts none. */
const HASH_COMMENT = raw`(?!(?<=&)#x?[\da-fA-F]+;)[#\uff03][^\n]*`;

const grammar = (comment: string, strings: readonly string[], verbatim = '(?!)'): RegExp =>
  new RegExp(`(?<comment>${comment})|(?<verbatim>${verbatim})|${strings.join('|')}`, 'gu');

const GRAMMARS: Record<ProgramLanguage, RegExp> = {
  python: grammar(HASH_COMMENT, [...LONG_STRINGS, ...STRINGS]),
  javascript: grammar(SLASH_COMMENT, [TEMPLATE, ...STRINGS], REGULAR_EXPRESSION),
  c: grammar(SLASH_COMMENT, STRINGS),
  cpp: grammar(SLASH_COMMENT, STRINGS, RAW_STRING),
  java: grammar(SLASH_COMMENT, [...LONG_STRINGS, ...STRINGS]),
};

/** Joined, their texts are the source. Every other token is code, starting with the first. */
export function tokensOf(source: string, language: ProgramLanguage): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, index, groups } of source.matchAll(GRAMMARS[language])) {
    const kind = groups?.comment ? 'comment' : groups?.verbatim ? 'verbatim' : 'string';
    tokens.push({ kind: 'code', text: source.slice(end, index) }, { kind, text });
    end = index + text.length;
  }
  return [...tokens, { kind: 'code', text: source.slice(end) }];
}

/** The source with spaces for its comments and a row of `"` for each string, so that nothing moves. */
export const maskedSource = (source: string, language: ProgramLanguage): string =>
  tokensOf(source, language)
    .map(({ kind, text }) =>
      kind === 'code' ? text : text.replace(/[^\n]/g, kind === 'comment' ? ' ' : '"'),
    )
    .join('');
