import type { Pair } from './links';
import { beside, type Token } from './tokens';

/** A number that may be the disk or the step. The numbers with one key form a column. */
export interface Loose {
  readonly key: string;
  readonly token: Token;
}

/** One move of a masked line. */
export interface Pattern extends Pair {
  readonly disk?: Token;
  readonly loose: readonly Loose[];
  /** All that belongs to the move, to show how it was read. */
  readonly tokens: readonly Token[];
  readonly end: number;
  readonly numbersBefore: number;
}

export function patternOf(pair: Pair, tokens: readonly Token[], disk?: Token): Pattern {
  const pegs = new Set([pair.from, pair.to, pair.spare, pair.third].map((peg) => peg?.start));
  const numbers = tokens.filter(({ kind, start }) => kind === 'number' && !pegs.has(start));
  const named = disk ?? numbers.find(({ label }) => label === 'disk');
  const loose = numbers
    // Where the pegs are joined as a time is, as in 1-1-3, that is no sign of a time.
    .filter((token) => token !== named && (!token.stamp || token.label || pair.from.stamp))
    .map((token, _, others) => {
      // Counted outward from the pegs, so that a number which a prompt left behind is on its own.
      const ahead = token.start < pair.from.start;
      const nearer = others.filter(({ start }) =>
        ahead
          ? token.start < start && start < pair.from.start
          : pair.from.start < start && start < token.start,
      );
      // A line's own number keeps its column, however many others its wording has.
      const next = tokens[tokens.indexOf(token) + 1]?.kind;
      const opens =
        ahead &&
        (token === tokens[0] ? next !== 'number' : token === numbers[0] && next === 'mark');
      const key = opens ? 'opening' : `${ahead ? 'before' : 'after'} ${nearer.length}`;
      return { token, key: token.label ?? (named ? `${key} with disk` : key) };
    });
  const last = tokens.at(-1) ?? pair.to;
  const numbersBefore = last.index + Number(last.kind === 'number');
  const { from, to, spare, third } = pair;
  return { from, to, spare, third, disk: named, loose, tokens, end: last.end, numbersBefore };
}

const CLOSING = /^[)\]}'"’”.。]$/;
const SEPARATOR = /^[,;|、]$/;

const asideAfter = (tokens: readonly Token[], place: number): number =>
  tokens.findIndex(({ kind }, at) => at > place && /total|disks|listing/.test(kind));

/** Shares a line's tokens out among its moves. */
export function patternsOf(tokens: readonly Token[], pairs: readonly Pair[]): Pattern[] {
  const placeAt = new Map(tokens.map(({ start }, place) => [start, place]));
  const spans = pairs.map(({ from, to, spare, third }) => {
    const pegs = [from, to, spare, third].filter((peg) => peg !== undefined);
    const places = pegs.map(({ start }) => placeAt.get(start) ?? -1);
    return { first: Math.min(...places), last: Math.max(...places) };
  });
  const numbersIn = (start: number, stop: number): number[] =>
    tokens.slice(start, stop).flatMap(({ kind }, at) => (kind === 'number' ? [start + at] : []));
  // Each move has as many numbers ahead of its pegs as the first has. Any others trail the one before.
  const leading = numbersIn(0, spans[0]?.first ?? 0).length;
  let [start, trailing] = [0, Infinity];

  return pairs.map((pair, index) => {
    const { first = 0, last = 0 } = spans[index] ?? {};
    const next = spans[index + 1]?.first;
    const aside = next === undefined ? asideAfter(tokens, last) : -1;
    const limit = next ?? (aside < 0 ? tokens.length : aside);
    const numbers = numbersIn(last + 1, limit);
    if (next !== undefined) trailing = Math.max(numbers.length - leading, 0);
    let stop = (numbers.slice(0, trailing).at(-1) ?? last) + 1;
    if (pairs.length === 1 && aside < 0) stop = limit;
    const padded = Math.min(beside(tokens, stop - 1, 1), limit);
    for (let token; stop < padded && (token = tokens[stop]); stop++) {
      if (!CLOSING.test(token.text) && !/\p{sc=Han}|\p{sc=Hangul}/u.test(token.text)) break;
      if (token.text === '第') break;
    }
    while (SEPARATOR.test(tokens[stop - 1]?.text ?? '')) stop--;
    while (SEPARATOR.test(tokens[start]?.text ?? '')) start++;
    const own = tokens.slice(Math.min(start, first), stop);
    start = stop;
    return patternOf(pair, own);
  });
}
