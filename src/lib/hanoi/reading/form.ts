import { patternOf, type Pattern } from './pattern';
import type { Token } from './tokens';

/** A peg as it is written. Only a number has an `index`. */
export interface PegWord extends Pick<Token, 'text' | 'written' | 'prefix' | 'digit'> {
  readonly index: number | undefined;
}

/** Its text, or the key of the column whose number stands there. */
type Piece = string | { readonly column: string };

/** How a move is written, wherever in a line it stands. An index counts the move's own numbers. */
export interface Form {
  /** The same for equal forms. */
  readonly key: string;
  readonly from: PegWord;
  readonly to: PegWord;
  readonly spare: PegWord | undefined;
  readonly disk: number | undefined;
  readonly loose: readonly { readonly key: string; readonly index: number }[];
  readonly pieces: readonly Piece[];
  /** For each of three bare numbers: its index, and the form if the other two are the pegs. */
  readonly triple: readonly { readonly index: number; readonly form: Form }[] | undefined;
}

function piecesOf({ from, to, spare, disk, loose, tokens }: Pattern): Piece[] {
  function pieceOf({ start, kind, written }: Token): Piece {
    if (start === from.start && start === to.start) return '{from}{to}';
    if (start === disk?.start) return '{disk}';
    if (start === spare?.start) return '{spare}';
    if (start === to.start) return '{to}';
    if (start === from.start) return '{from}';
    if (kind !== 'number') return written;
    const column = loose.find(({ token }) => token.start === start)?.key;
    return column ? { column } : '…';
  }

  const pieces: Piece[] = [];
  let text = '';
  tokens.forEach((token, place) => {
    if (token.start > (tokens[place - 1]?.end ?? Infinity)) text += ' ';
    const piece = pieceOf(token);
    if (typeof piece === 'string') text += piece;
    else {
      pieces.push(text, piece);
      text = '';
    }
  });
  return [...pieces, text];
}

const pegKey = (peg?: PegWord): string =>
  peg ? `${peg.prefix ?? ''}${peg.written}\t${peg.index ?? ''}\t${peg.digit ?? ''}` : '';

/** No part has a tab or a line break of its own. */
const keyOf = ({ from, to, spare, disk, loose, pieces, triple }: Form): string =>
  [
    pegKey(from),
    pegKey(to),
    pegKey(spare),
    disk,
    loose.map(({ key, index }) => `${key}\t${index}`),
    pieces.map((piece) => (typeof piece === 'string' ? piece : piece.column)).join('\t'),
    triple?.map(({ form }) => form.key),
  ].join('\n');

export function formOf(pattern: Pattern): Form {
  const { from, to, spare, third, disk, loose, tokens } = pattern;
  const indexOf = ({ index }: Token): number => index - (tokens[0] ?? from).index;
  function pegWord(token: Token): PegWord {
    const { kind, text, written, prefix, digit } = token;
    return { text, written, prefix, digit, index: kind === 'number' ? indexOf(token) : undefined };
  }

  const triple =
    third &&
    (
      [
        [from, { from: to, to: third }],
        [to, { from, to: third }],
        [third, { from, to }],
      ] as const
    ).map(([odd, pegs]) => ({ index: indexOf(odd), form: formOf(patternOf(pegs, tokens)) }));
  const form = {
    key: '',
    from: pegWord(from),
    to: pegWord(to),
    spare: spare && pegWord(spare),
    disk: disk && indexOf(disk),
    loose: loose.map(({ key, token }) => ({ key, index: indexOf(token) })),
    pieces: piecesOf(pattern),
    triple,
  };
  form.key = keyOf(form);
  return form;
}

/** The move as a format, given the field that each column turned out to be. */
export function templateOf(pieces: Form['pieces'], fields: ReadonlyMap<string, string>): string {
  const textOf = (column: string): string => (fields.has(column) ? `{${fields.get(column)}}` : '…');
  return pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece.column))).join('');
}
