import { escaped } from './text';
import type { Vocabulary, WordKind } from './vocabulary';

export interface Token {
  kind: WordKind | 'letter' | 'number' | 'arrow' | 'back-arrow' | 'word' | 'mark';
  /** In lower case. */
  readonly text: string;
  readonly written: string;
  readonly start: number;
  readonly end: number;
  /** How many numbers come before it in the line, which for a number is its index. */
  readonly index: number;
  /** What a number's neighbours call it. `count` is the 2 of "2 disk", which may be either. */
  label?: 'disk' | 'step' | 'count';
  /** Whether a number is joined to another, as in a time or a date. */
  stamp?: boolean;
  /** The T of T1. */
  prefix?: string;
  /** Which of a number's two digits is meant, where two pegs have run together. */
  digit?: 0 | 1;
}

export type Tokenizer = (line: string) => Token[];

const ARROW = /[-=~–—─]{0,80}(?:>+|[→⇒⟶⟹➔➜➝➞➡⇨↦►▶])\ufe0f?/u.source;
const BACK_ARROW = /<[-=]+(?![-=]*>)|[←⟵]/u.source;
const EUROPEAN = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}`;
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\p{sc=Thai}`;
const SPACED = String.raw`[${EUROPEAN}][${EUROPEAN}\p{M}]*|(?:(?![${EUROPEAN}${UNSPACED}])[\p{L}\p{M}])+`;
/** Where a console says that a line came from, such as hanoi.js:4. */
const SOURCE_LINE = String.raw`(?<![\w-])[\w-]{2,}\.[a-z]{1,4}(?::0)+`;
/** Turkish joins "from" and "to" to a name with an apostrophe: A'dan C'ye. */
const SUFFIX = String.raw`(?<=[\p{L}0])['\u2019](?:[dt][ae]n|y?[ae])(?!\p{Ll}|')`;
const ABLATIVE = /^['’][dt][ae]n$|[^aeo]n[dt][ae]n$|^(?:çubuktan|kuleden|direkten)$/;

/** What a word may be made of where a program prints no spaces. */
const GLUED =
  /moved|move|moving|dis[kc]|from|tower|top|to|using|step|peg|rod|pole|left|middle|right|[a-dx-z]/gi;
const PEG_PAIRS = /^(?:(?:[A-D]{2})+|(?:[X-Z]{2})+|[a-d]{2}|[x-z]{2})$/;

/** An unknown word's parts, if it is known words and peg letters with no spaces between. */
function partsOf(word: string, betweenArrows: boolean): string[] {
  if (PEG_PAIRS.test(word) || (betweenArrows && word.length === 2)) return [...word];
  const parts = word.match(GLUED) ?? [];
  const sizes = parts.map(({ length }) => (length > 1 ? 'w' : 'l')).join('');
  // Short words, such as "toy", are more likely to be themselves.
  const telling = word.length > 3 || /[A-Z]$|^[A-Z]to$/.test(word);
  if (parts.join('') === word && telling && !sizes.includes('lll')) return parts;
  return /^([A-Z])([A-Z]\p{Ll}+)$/u.exec(word)?.slice(1) ?? [word];
}

/** Splits a masked line into tokens. */
export function tokenizerOf(vocabulary: Vocabulary): Tokenizer {
  const oneWord = new RegExp(`^(?:${SPACED})$`, 'u');
  const unspaced = [...vocabulary.keys()]
    .filter((word) => !oneWord.test(word))
    .sort((a, b) => b.length - a.length);
  const known = unspaced.map(escaped).join('|');
  // Where there are no spaces, an unknown word lasts until a known one begins.
  const unknown = String.raw`(?:(?!${known})(?=[${UNSPACED}])[\p{L}\p{M}])+`;
  const pattern = new RegExp(
    `(${SOURCE_LINE})|(${ARROW})|(${BACK_ARROW})|(${known}|${SUFFIX}|${SPACED}|${unknown})|[^\\s\\p{Cc}\\p{Cf}]`,
    'giu',
  );

  function kindOf(word: string): Token['kind'] {
    if (/^[a-z]$/.test(word)) return vocabulary.get(word) ?? 'letter';
    if (/^['’]y?[ae]$/.test(word)) return 'filler';
    return vocabulary.get(word) ?? (ABLATIVE.test(word) ? 'link' : 'word');
  }

  return (line) => {
    const tokens: Token[] = [];
    let index = 0;
    function add(written: string, start: number, kind?: Token['kind']): number {
      const [text, end] = [written.toLowerCase(), start + written.length];
      tokens.push({ kind: kind ?? kindOf(text), text, written, start, end, index });
      return end;
    }

    // Not matchAll, which copies this long pattern for every line.
    for (let match; (match = pattern.exec(line));) {
      const { 0: found, 1: source, 2: arrow, 3: back, 4: word, index: start } = match;
      const last = tokens.at(-1);
      if (source) index += source.split('0').length - 1;
      else if (word) {
        const after = line.slice(start + word.length, start + word.length + 2).trim();
        const betweenArrows = last?.kind === 'arrow' && /^[-=>→]/.test(after);
        // DA is a move on four pegs, and "da" is Portuguese.
        const whole =
          vocabulary.has(word.toLowerCase()) && (word !== 'DA' || /\p{L}{3}/u.test(line));
        const parts = whole ? [word] : partsOf(word, betweenArrows);
        parts.reduce((at, part) => add(part, at), start);
      } else if (found === '0') {
        const prefix = last?.end === start && /^(?:[tpr]|peg|rod|pole|tower)$/.test(last.text);
        if (prefix) tokens.pop();
        const number = { kind: 'number', text: found, written: found, end: start + 1 } as const;
        tokens.push({
          ...number,
          index: index++,
          stamp:
            /(?:0[:/.-]|:0,)$/.test(line.slice(0, start).slice(-3)) ||
            /^[:/.-]0/.test(line.slice(start + 1, start + 3)),
          start: prefix ? last.start : start,
          ...(prefix && { prefix: last.written }),
        });
      } else add(found, start, arrow ? 'arrow' : back ? 'back-arrow' : 'mark');
    }
    return tokens;
  };
}

export const isLink = ({ kind }: Token): boolean =>
  kind === 'link' || kind === 'arrow' || kind === 'back-arrow';

export const isPeg = ({ kind, label }: Token): boolean =>
  kind === 'letter' || kind === 'name' || (kind === 'number' && !label);

export const isWordy = ({ kind }: Token): boolean => !/^(?:number|mark|.*arrow)$/.test(kind);

export const isPadding = ({ kind }: Token): boolean =>
  kind === 'mark' || kind === 'filler' || kind === 'ordinal';

/** The place of the nearest token in a direction that is not padding, or a place off the end. */
export function beside(tokens: readonly Token[], place: number, direction: 1 | -1): number {
  let at = place + direction;
  for (let token; (token = tokens[at]) && isPadding(token);) at += direction;
  return at;
}

export const has = (tokens: readonly Token[], ...kinds: Token['kind'][]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));

export const isProse = ({ kind }: Token): boolean =>
  /^(?:word|disks|heading|listing|total|prompt)$/.test(kind);
