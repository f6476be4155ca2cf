import { barePairs, barePegs, isCaption } from './bare';
import { label } from './labels';
import { linkedPairs, type Pair } from './links';
import { patternsOf, type Pattern } from './pattern';
import { announces, isAboutTower, opening } from './preamble';
import { has, isLink, isPadding, isPeg, type Token } from './tokens';

/**
 * How surely a line holds moves.
 * - `linked`: an arrow or a word joins two pegs.
 * - `guessed`: it joins two words that are not known as pegs.
 * - `counted`: as linked, but in Chinese that may count disks instead of naming one.
 * - `bare`: there are only pegs and numbers. `wordy`: there are unknown words too.
 * - `stub`: there are only pegs, but they do not pair up.
 * - `incomplete`: it is part of a move.
 */
export type Evidence =
  'linked' | 'guessed' | 'counted' | 'bare' | 'wordy' | 'stub' | 'incomplete' | 'none' | 'blank';

/** What all the lines have in common that differ only in their numbers. */
export interface Shape {
  readonly evidence: Evidence;
  readonly moves: readonly Pattern[];
  /** A `route` is a heading that names pegs, as the trace of a call does too. */
  readonly heading?: 'title' | 'route';
}

/** A `partial` line is the beginning of a long one. */
export type ShapeReader = (tokens: Token[], partial: boolean) => Shape;

const isProse = ({ kind }: Token): boolean =>
  /^(?:word|disks|heading|listing|total|prompt)$/.test(kind);

/** Whether tokens that make no move are part of one. */
export function isIncomplete(tokens: readonly Token[]): boolean {
  // Node shortens a long array.
  if (/0 more items?\b/.test(tokens.map(({ text }) => text).join(' '))) return true;
  const namesDisk = tokens.some(({ label }) => label === 'disk');
  const link = tokens.findIndex(isLink);
  const directed = link >= 0 || has(tokens, 'from');
  if (namesDisk && (directed || tokens[0]?.kind === 'verb')) return true;
  if (has(tokens, 'verb') && has(tokens, 'from') && has(tokens, 'letter')) return true;
  if (tokens.some(isProse)) return false;
  if (!directed) return has(tokens, 'verb') && has(tokens, 'disk', 'letter', 'name');
  const beyond = tokens.slice(link + 1);
  const drawn =
    beyond[0]?.text === '[' || beyond.filter(({ kind }) => kind === 'number').length > 1;
  if (link >= 0 && drawn) return false;
  return tokens.some(
    (token, place) => isPeg(token) && (token.kind !== 'number' || link !== 0 || place === 0),
  );
}

function linkEvidence(tokens: readonly Token[], [pair]: readonly Pair[]): Evidence {
  if (pair?.from.kind === 'word' && pair.to.kind === 'word') return 'guessed';
  const count = tokens.findIndex(({ label }) => label === 'count');
  return tokens[count + 1]?.text === '个' && tokens[count - 1]?.text !== '第'
    ? 'counted'
    : 'linked';
}

function bareEvidence(tokens: readonly Token[], pairs: readonly Pair[]): Evidence {
  if (pairs[0]?.spare) return 'linked';
  const roles = pairs[0]?.from.kind !== 'name' && has(tokens, 'name');
  return roles || (pairs.length === 1 && tokens.some(isProse)) ? 'wordy' : 'bare';
}

function withoutMoves(tokens: readonly Token[]): Evidence {
  if (isIncomplete(tokens)) return 'incomplete';
  const pegs = barePegs(tokens);
  const words = tokens.filter((token) => !isPadding(token) && token.kind !== 'number');
  const drawn = tokens.some(({ text }) => text === ':' || text === '|') || isCaption(pegs);
  const onlyPegs = words.length > 0 && words.every(isPeg) && !drawn;
  const longList = words.length === 0 && pegs.length > 8;
  const call = tokens.some(({ text }) => text === 'movesingledisc');
  if (call || (onlyPegs && pegs.length > 4 && pegs.length === tokens.length)) return 'incomplete';
  return onlyPegs || longList ? 'stub' : 'none';
}

export function headingOf(tokens: readonly Token[]): Shape['heading'] {
  if (!announces(tokens)) return undefined;
  return tokens.filter(isPeg).length > 2 ? 'route' : 'title';
}

/** Reads a line with no format to go by. */
export const inferShape: ShapeReader = (tokens, partial) => {
  if (tokens.length === 0) return { evidence: 'blank', moves: [] };
  const { head, rest } = opening(tokens);
  label(rest);
  const { pairs: linked, dangling } = linkedPairs(rest);
  const aside = rest.findIndex(({ kind }) => kind === 'disks' || kind === 'total');
  const listed = aside > 3 ? rest.slice(0, aside) : rest;
  const pairs = linked.length > 0 || rest.some(isLink) ? linked : barePairs(listed, partial);

  const prose = linked.length === 0 && pairs.length > 1 && listed.some(isProse) && !pairs[0]?.spare;
  if (prose || (pairs.length < 2 && isAboutTower({ head, rest }))) {
    return { evidence: 'none', moves: [], heading: headingOf(tokens) };
  }
  if (pairs.length === 0) {
    return { evidence: withoutMoves(rest), moves: [], heading: headingOf(tokens) };
  }

  const moves = patternsOf(rest, pairs);
  const { to, spare, from } = pairs.at(-1) ?? {};
  const lastPeg = Math.max(...[from, to, spare].map((peg) => peg?.end ?? 0));
  const tail = rest.filter(({ start }) => start >= lastPeg);
  const cutShort =
    tail.some(isLink) ||
    has(tail, 'from') ||
    (has(tail, 'verb') && has(tail, 'disk') && pairs.length > 1)
      ? isIncomplete(tail)
      : linked.length > 1 && tail.length === 1 && has(tail, 'letter', 'name');
  const doubled = moves.some(({ loose }) => loose.some(({ key }) => key === 'disk'));
  const mixed = pairs.some((pair) => familyOf(pair) !== familyOf(pairs[0] ?? pair));
  if (mixed || (!partial && (dangling || cutShort || doubled))) {
    return { evidence: 'incomplete', moves: [] };
  }
  const evidence = linked.length > 0 ? linkEvidence(rest, pairs) : bareEvidence(listed, pairs);
  return { evidence, moves, heading: headingOf(head) };
};

/** Letters, numbers or names: the pegs of one list are all of one family. */
export const familyOf = ({ from }: Pair): string => (from.kind === 'word' ? 'name' : from.kind);
