import { pairs, rollup } from 'd3';
import type { Row } from './slots';
import { masked, plainText } from './text';
import type { Token, Tokenizer } from './tokens';
import type { TextSource } from './types';

const MAX_LENGTH = 32_000;
const MAX_LINES = 300;
/** A longer line holds several moves, or none. */
const MAX_TOKENS = 80;

/** The beginning of a text, up to the end of a line. */
export function headOf(source: TextSource): string {
  let text = '';
  for (const chunk of source.chunks()) {
    text += chunk.slice(0, MAX_LENGTH - text.length);
    if (text.length === MAX_LENGTH) return text.slice(0, text.search(/[\n\r][^\n\r]*$/) + 1);
  }
  return text;
}

/** Makes one token of two unknown words that are never apart, as a peg's name may be. */
function joiningPhrases(tokenize: Tokenizer, lines: readonly Token[][]): Tokenizer {
  const phraseOf = (a: Token, b: Token): string =>
    a.kind === 'word' && b.kind === 'word' && a.end < b.start ? `${a.text} ${b.text}` : '';
  const words = lines.flat().map(({ text }) => text);
  const phrases = lines.flatMap((tokens) => pairs(tokens, phraseOf));
  const uses = rollup([...words, ...phrases], ({ length }) => length, String);
  const isFixed = (phrase: string, count = uses.get(phrase) ?? 0): boolean =>
    phrase !== '' && count > 1 && phrase.split(' ').every((word) => uses.get(word) === count);

  return (line) => {
    const tokens: Token[] = [];
    for (const token of tokenize(line)) {
      const last = tokens.at(-1);
      if (last && isFixed(phraseOf(last, token))) {
        const [text, written] = [phraseOf(last, token), `${last.written} ${token.written}`];
        tokens[tokens.length - 1] = { ...last, text, written, end: token.end };
      } else tokens.push(token);
    }
    return tokens;
  };
}

/** The first lines of a text, from which its layout is learned, and the tokenizer that they call for. */
export function sampleOf(
  source: TextSource,
  plain: Tokenizer,
): { rows: Row[]; tokenize: Tokenizer } {
  const lines = plainText(headOf(source)).split(/[\n\r\u2028\u2029]+/, MAX_LINES);
  const tokenize = joiningPhrases(plain, lines.map(masked).map(plain));
  const rows = lines.map((line) => {
    const [tokens, numbers] = [tokenize(masked(line)), line.match(/\d+/g) ?? []];
    const valueOf = ({ kind, text, index }: Token): string =>
      kind === 'number' ? String(Number(numbers[index])) : text;
    return { tokens, values: tokens.map(valueOf) };
  });
  return { rows: rows.filter(({ tokens }) => tokens.length <= MAX_TOKENS), tokenize };
}
