import { range } from 'd3';
import { LABEL_PX, truncate } from '$lib/player/layout/text';

/** A number with its sign, or a word: camelCase is two. */
const WORD =
  /((?:(?<![\p{L}\d])[-−+])?\d+(?:\.\d+)?\p{M}*|\p{Lu}\p{M}*(?:\p{Ll}\p{M}*)+|(?:\p{Ll}\p{M}*)+|(?:\p{Lu}\p{M}*(?!\p{Ll}))+)/u;
const SEPARATOR = /^[\s\p{P}]$/u;
/** A beginning that needs more characters than this is no longer short. */
const LONGEST_BEGINNING = 5;

const SEGMENTER = new Intl.Segmenter();

/** As a reader sees them: an accent or an emoji is never cut in two. */
export const charactersOf = (text: string): string[] =>
  text.length < 2 ? [...text] : Array.from(SEGMENTER.segment(text), ({ segment }) => segment);

/** Outside words, as in Chinese, each character counts as one. */
const wordsOf = (name: string): string[] =>
  name.split(WORD).flatMap((piece, index) => (index % 2 === 1 ? [piece] : charactersOf(piece)));

/** The pieces that words may be cut into. A number stays whole: part of it is another number. */
const piecesOf = (words: readonly string[]): string[] =>
  words.flatMap((word) => (/\d/.test(word) ? [word] : charactersOf(word)));

const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

const beginsWith = (pieces: readonly string[], beginning: readonly string[]): boolean =>
  beginning.every((piece, index) => same(piece, pieces[index]));

/** What follows the words that all the names begin with, such as "Peg". */
function ownWordsOf(names: readonly string[]): string[][] {
  const split = names.map(wordsOf);
  const shared = split[0]?.findIndex((word, index) =>
    split.some((words) => index === words.length - 1 || !same(words[index], word)),
  );
  return split.map((words) => words.slice(shared));
}

interface Name {
  readonly words: readonly string[];
  readonly pieces: readonly string[];
  readonly own: readonly string[];
}

function initialOf({ pieces, own }: Name, others: readonly Name[]): string {
  const beginning = range(1, Math.min(own.length, LONGEST_BEGINNING) + 1)
    .map((length) => own.slice(0, length))
    .filter((start) => !SEPARATOR.test(start.at(-1) ?? ''))
    .find((start) =>
      others.every(
        (other) =>
          !beginsWith(other.own, start) &&
          !beginsWith(other.pieces, start) &&
          !other.words.some((word) => same(word, start.join(''))),
      ),
    );
  if (beginning) return beginning.join('');

  const backwards = pieces.toReversed();
  const ending = range(1, pieces.length - 2).find((length) =>
    others.every((other) => !beginsWith(other.pieces.toReversed(), backwards.slice(0, length))),
  );
  if (!ending || pieces.length <= LONGEST_BEGINNING) return pieces.join('');
  return `${pieces[0]}…${pieces.slice(-ending).join('')}`;
}

/**
 * The least of each peg's name that tells it from the others: `l` for "left", `0` for "Peg 0", `So`
 * and `Sp` for "Source" and "Spare", or `T…1` for "Tower 1" beside "Tower 2" and "Spare".
 */
export function initialsOf(names: readonly string[]): string[] {
  const ownWords = ownWordsOf(names);
  const parsed = names.map(wordsOf).map((words, peg) => ({
    words,
    pieces: piecesOf(words),
    own: piecesOf(ownWords[peg] ?? words),
  }));
  return parsed.map((name, peg) => initialOf(name, parsed.toSpliced(peg, 1)));
}

/**
 * Each peg's name where it has a place of its own: whole, or else cut, unless the cut would leave
 * only what another name begins with too.
 */
export function namesThatFit(names: readonly string[], room: number, fontPx = LABEL_PX): string[] {
  const initials = initialsOf(names);
  const endings = ownWordsOf(names).map((words) => words.join('').trim());
  const endingsFit = endings.every((ending) => truncate(ending, room, fontPx) === ending);
  return names.map((name, peg) => {
    const cut = truncate(name, room, fontPx);
    const kept = cut.slice(0, -1).trim().toLowerCase();
    const shared = names.some((other) => other !== name && other.toLowerCase().startsWith(kept));
    return cut !== name && shared ? ((endingsFit ? endings : initials)[peg] ?? cut) : cut;
  });
}
