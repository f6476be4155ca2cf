import { barePairs } from './bare';
import { endsInFragment, fragmentIn } from './fragments';
import { label } from './labels';
import { linkedPairs, type Pair } from './links';
import { patternsOf, type Pattern } from './pattern';
import { announces, isAboutTower, opening } from './preamble';
import { has, isLink, isPeg, isProse, isWordy, type Token } from './tokens';

/**
 * How surely a line holds moves.
 * - `linked`: an arrow or a word joins two pegs.
 * - `slotted`: unknown words join two pegs, which stand where they do in other lines.
 * - `guessed`: it joins two words that are not known as pegs.
 * - `counted`: as linked, but in Chinese that may count disks instead of naming one.
 * - `tower`: it seems to speak of a whole tower, as a heading does.
 * - `bare`: there are only pegs and numbers. `wordy`: there are unknown words too.
 * - `stub`: there are only pegs, but they do not pair up.
 * - `incomplete`: it is part of a move.
 */
export type Evidence =
  | 'linked'
  | 'slotted'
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
  /** The words around a line's only move. */
  readonly wording?: string;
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

/** Links are left out, and a colon ahead of the pegs is kept, since it may end a prompt. */
export function wordingOf(tokens: readonly Token[], { from, to, spare }: Pair): string {
  const pegs = [from.start, to.start, spare?.start];
  const wordOf = (token: Token): string => {
    if (/^[:?>]$/.test(token.text) && token.start < from.start) return ':';
    return isWordy(token) && !isLink(token) && !pegs.includes(token.start) ? ` ${token.text}` : '';
  };
  // What a log puts in brackets may differ on every line.
  const tag = tokens.findLastIndex(({ text, start }) => text === ']' && start < from.start);
  return tokens
    .slice(tag + 1)
    .map(wordOf)
    .join('')
    .replace(/^:+/, '');
}

function slotEvidence(tokens: readonly Token[], pair: Pair): Evidence {
  if (pair.spare || tokens.some(isLink)) return linkEvidence(tokens, pair);
  const [first = 0, last = 0] = [pair.from.start, pair.to.start].sort((a, b) => a - b);
  const joined = tokens.some(
    (token) => isWordy(token) && first < token.start && token.start < last,
  );
  const bare = bareEvidence(tokens, pair);
  const { kind } = pair.from;
  return joined || kind === 'name' || (kind === 'letter' && bare === 'wordy') ? 'slotted' : bare;
}

/** Reads a line with no format to go by. `slots` are its pegs, where other lines have shown them. */
export function inferShape(tokens: Token[], partial: boolean, slots?: Pair): LineShape {
  if (tokens.length === 0) return { evidence: 'blank', moves: [] };
  const opened = opening(tokens);
  const whole = slots && !opened.rest.includes(slots.from);
  const { head, rest } = whole ? { head: [], rest: tokens } : opened;
  // A peg may look like an article, so what is known to be one is kept from being relabelled.
  const kinds = [slots?.from, slots?.to].flatMap((peg) => (peg ? [{ peg, kind: peg.kind }] : []));
  label(rest);
  for (const { peg, kind } of kinds) peg.kind = kind;
  const { pairs: linked, dangling } = slots ? { pairs: [slots] } : linkedPairs(rest);
  const remark = rest.findIndex(({ kind }) => kind === 'disks' || kind === 'total');
  const listed = remark > 3 ? rest.slice(0, remark) : rest;
  const pairs = slots || rest.some(isLink) ? linked : barePairs(listed, partial);
  const [first] = pairs;

  const heading = headingOf(tokens);
  if (pairs.length < 2 && isAboutTower({ head, rest })) {
    return { evidence: 'tower', moves: patternsOf(rest, linked), heading };
  }
  if (!first) return { evidence: fragmentIn(rest) ?? 'none', moves: [], heading };
  const evidenceOf = slots ? slotEvidence : linked.length > 0 ? linkEvidence : bareEvidence;
  const evidence = evidenceOf(linked.length > 0 ? rest : listed, first);
  if (evidence === 'wordy' && pairs.length > 1 && listed.some(isProse)) {
    return { evidence: 'none', moves: [], heading };
  }

  const moves = patternsOf(rest, pairs);
  const mixed = pairs.some((pair) => familyOf(pair) !== familyOf(first));
  const secondDisk = moves.some(({ loose }) => loose.some(({ key }) => key === 'disk'));
  if (mixed || (!partial && (dangling || secondDisk || (!slots && endsInFragment(rest, linked))))) {
    return { evidence: 'incomplete', moves: [] };
  }
  const wording = pairs.length === 1 && !partial ? wordingOf(rest, first) : undefined;
  return { evidence, moves, heading: headingOf(head), wording };
}
