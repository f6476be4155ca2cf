import { FORMATS, piecesOf } from '$lib/hanoi/formats';
import { findNames } from './labels';
import { patternOf, type Pattern } from './pattern';
import { isAboutTower, opening } from './preamble';
import { headingOf, wordingOf, type ShapeReader } from './shape';
import { masked, plainText } from './text';
import { isLink, isPeg, type Token, type Tokenizer } from './tokens';

/** A field's name, or a token that must be there. */
type Part = string | Token;

function partsOf(template: string, tokenize: Tokenizer): Part[] {
  // A suffix is known by what it follows, so a number stands in for the field before.
  const tokensOf = (piece: string): Token[] => tokenize(`0${masked(plainText(piece))}`).slice(1);
  return piecesOf(template).flatMap<Part>((piece, index) =>
    index % 2 === 1 ? piece : tokensOf(piece),
  );
}

/** Reads lines by a format. Spacing and letter case need not match. */
export function formatReader(format: string, tokenize: Tokenizer): ShapeReader {
  const template = FORMATS.get(format) ?? format;
  const parts = partsOf(template, tokenize);
  const fixed = parts.filter((part) => typeof part !== 'string');
  const telling = fixed.filter(({ kind }) => kind !== 'mark');
  // "{from} to {to}" would match any sentence, if any word could be a peg.
  const anyWord = telling.length > 1 || telling.some(({ kind }) => kind === 'arrow');
  const joined = /\{\s*from\s*\}\{\s*to\s*\}/i.test(template);

  function fits(part: Part, token: Token): boolean {
    if (typeof part !== 'string') {
      return part.text === token.text || (part.kind === 'arrow' && token.kind === 'arrow');
    }
    if (part === 'disk' || part === 'step') return token.kind === 'number';
    return isPeg(token) || (anyWord && token.kind === 'word');
  }

  /** The move that starts here, or else how many tokens fit before one does not. */
  function matchAt(tokens: readonly Token[], start: number): Pattern | number {
    const fields: Partial<Record<string, Token>> = {};
    let at = start;
    for (const part of parts) {
      if (joined && part === 'to' && fields.from?.kind === 'number' && !fields.from.prefix) {
        [fields.from, fields.to] = [
          { ...fields.from, digit: 0 },
          { ...fields.from, digit: 1 },
        ];
        continue;
      }
      const token = tokens[at];
      if (!token || !fits(part, token)) return at - start;
      if (typeof part === 'string') fields[part] = token;
      at++;
    }
    const { from, to, spare, disk, step } = fields;
    if (!from || !to) return 0;
    const pattern = patternOf({ from, to, spare }, tokens.slice(start, at), disk);
    return { ...pattern, loose: step ? [{ key: 'step', token: step }] : [] };
  }

  return (tokens, partial) => {
    if (tokens.length === 0) return { evidence: 'blank', moves: [] };
    findNames(tokens);
    const first = matchAt(tokens, 0);
    const exact = typeof first !== 'number' && first.tokens.length === tokens.length;
    const { head, rest } = exact ? { head: [], rest: tokens } : opening(tokens);
    const moves: Pattern[] = [];
    const spare: Token[] = [];
    let begun = false;
    for (let at = 0, token; (token = rest[at]);) {
      const match = matchAt(rest, at);
      if (typeof match === 'number') {
        const fitted = rest.slice(at, at + match);
        const toTheEnd = at + match === rest.length && fitted.some(isLink);
        begun ||= match > 1 && (toTheEnd || (match > 2 && telling.length > 1));
        spare.push(token);
        at++;
      } else {
        moves.push(match);
        at += match.tokens.length;
      }
    }

    const none = { moves: [], heading: headingOf(tokens) };
    const aboutTower = moves.length < 2 && isAboutTower({ head, rest: spare });
    if (!exact && aboutTower && !moves[0]?.disk) return { evidence: 'none', ...none };
    if (begun && !partial) return { evidence: 'incomplete', moves: [] };
    // With no word or arrow to go by, only a line with nothing else in it is safe to read.
    const crowded = telling.length === 0 && !partial && spare.some(({ kind }) => kind !== 'mark');
    if (crowded && moves.length > 2) return { evidence: 'incomplete', moves: [] };
    if (moves.length === 0 || crowded) return { evidence: 'none', ...none };
    const wording = moves.length === 1 && moves[0] ? wordingOf(rest, moves[0]) : undefined;
    return { evidence: 'linked', moves, heading: headingOf(head), wording };
  };
}
