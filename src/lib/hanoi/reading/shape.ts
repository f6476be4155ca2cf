import { barePairs } from './bare';
import { endsInFragment, fragmentIn } from './fragments';
import { label } from './labels';
import { linkedPairs, type Pair } from './links';
import { patternsOf, type Pattern } from './pattern';
import { announces, isAboutTower, opening } from './preamble';
import { has, isLink, isPeg, isProse, type Token } from './tokens';

/**
 * How surely a line holds moves.
 * - `linked`: an arrow or a word joins two pegs.
 * - `guessed`: it joins two words that are not known as pegs.
 * - `counted`: as linked, but in Chinese that may count disks instead of naming one.
 * - `tower`: it seems to speak of a whole tower, as a heading does.
 * - `bare`: there are only pegs and numbers. `wordy`: there are unknown words too.
 * - `stub`: there are only pegs, but they do not pair up.
 * - `incomplete`: it is part of a move.
 */
export type Evidence =
  | 'linked'
  | 'guessed'
  | 'counted'
  | 'tower'
  | 'bare'
  | 'wordy'
  | 'stub'
  | 'incomplete'
  | 'none'
  | 'blank';

/** What all the lines have in common that differ only in their numbers. */
export interface LineShape {
  readonly evidence: Evidence;
  readonly moves: readonly Pattern[];
  /** A `route` is a heading that names pegs, as the trace of a call does too. */
  readonly heading?: 'title' | 'route';
}

/** A `partial` line is the beginning of a long one. */
export type ShapeReader = (tokens: Token[], partial: boolean) => LineShape;

/** Letters, numbers or names: the pegs of one list are all of one family. */
export const familyOf = ({ from }: Pair): string => (from.kind === 'word' ? 'name' : from.kind);

function linkEvidence(tokens: readonly Token[], { from, to }: Pair): Evidence {
  if (from.kind === 'word' && to.kind === 'word') return 'guessed';
  const count = tokens.findIndex(({ label }) => label === 'count');
  const counts = tokens[count + 1]?.text === '个' && tokens[count - 1]?.text !== '第';
  return counts ? 'counted' : 'linked';
}

function bareEvidence(tokens: readonly Token[], { from, spare }: Pair): Evidence {
  if (spare) return 'linked';
  if (from.kind !== 'name' && has(tokens, 'name')) return 'wordy';
  const word = tokens.findLastIndex(isProse);
  if (word < 0) return 'bare';
  // Words that are over before the pegs begin are a prompt or a label.
  const between = tokens.slice(word).filter(({ start }) => start < from.start);
  const setOff = from.kind !== 'number' || between.some(({ text }) => text === ':');
  return between.length > 0 && setOff ? 'bare' : 'wordy';
}

export function headingOf(tokens: readonly Token[]): LineShape['heading'] {
  if (!announces(tokens)) return undefined;
  return tokens.filter(isPeg).length > 2 ? 'route' : 'title';
}

/** Reads a line with no format to go by. */
export const inferShape: ShapeReader = (tokens, partial) => {
  if (tokens.length === 0) return { evidence: 'blank', moves: [] };
  const { head, rest } = opening(tokens);
  label(rest);
  const { pairs: linked, dangling } = linkedPairs(rest);
  const remark = rest.findIndex(({ kind }) => kind === 'disks' || kind === 'total');
  const listed = remark > 3 ? rest.slice(0, remark) : rest;
  const pairs = rest.some(isLink) ? linked : barePairs(listed, partial);
  const [first] = pairs;

  const heading = headingOf(tokens);
  if (pairs.length < 2 && isAboutTower({ head, rest })) {
    return { evidence: 'tower', moves: patternsOf(rest, linked), heading };
  }
  if (!first) return { evidence: fragmentIn(rest) ?? 'none', moves: [], heading };
  const evidence = linked.length > 0 ? linkEvidence(rest, first) : bareEvidence(listed, first);
  if (evidence === 'wordy' && pairs.length > 1 && listed.some(isProse)) {
    return { evidence: 'none', moves: [], heading };
  }

  const moves = patternsOf(rest, pairs);
  const mixed = pairs.some((pair) => familyOf(pair) !== familyOf(first));
  const secondDisk = moves.some(({ loose }) => loose.some(({ key }) => key === 'disk'));
  if (mixed || (!partial && (dangling || secondDisk || endsInFragment(rest, linked)))) {
    return { evidence: 'incomplete', moves: [] };
  }
  return { evidence, moves, heading: headingOf(head) };
};
