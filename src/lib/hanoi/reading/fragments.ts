import { barePegs, isCaption } from './bare';
import type { Pair } from './links';
import { has, isLink, isPadding, isPeg, isProse, type Token } from './tokens';

/** More numbers than this in a row are a list of moves, and not a drawing. */
const MAX_DRAWN = 8;

const wordsIn = (tokens: readonly Token[]): Token[] =>
  tokens.filter((token) => !isPadding(token) && token.kind !== 'number');

/** "A -> [3, 2]" draws a peg. */
function drawsPeg(tokens: readonly Token[]): boolean {
  const link = tokens.findIndex(isLink);
  const beyond = link < 0 ? [] : tokens.slice(link + 1);
  return beyond[0]?.text === '[' || beyond.filter(({ kind }) => kind === 'number').length > 1;
}

/** Whether tokens that make no move are part of one. */
function isIncomplete(tokens: readonly Token[]): boolean {
  const text = tokens.map((token) => token.text).join(' ');
  // Node shortens a long array, and a table may put the target first.
  if (/0 more items?\b|\bto [,;|]? ?from\b/.test(text)) return true;
  const directed = tokens.some(isLink) || has(tokens, 'from');
  const namesDisk = tokens.some(({ label }) => label === 'disk');
  if (namesDisk && (directed || tokens[0]?.kind === 'verb')) return true;
  if (has(tokens, 'verb') && has(tokens, 'from') && has(tokens, 'letter')) return true;

  const words = wordsIn(tokens);
  const misspelt = words.length === 3 && words[1]?.kind === 'arrow' && has(words, 'letter');
  if (drawsPeg(tokens) || (tokens.some(isProse) && !misspelt)) return false;
  if (!directed) return has(tokens, 'verb') && has(tokens, 'disk', 'letter', 'name');
  // "=> 7" is a result.
  const result = tokens[0]?.kind === 'arrow';
  return tokens.some((token) => isPeg(token) && !(result && token.kind === 'number'));
}

/** What a line that holds no move has of one. A stub matters only among moves that have no link. */
export function fragmentIn(tokens: readonly Token[]): 'incomplete' | 'stub' | undefined {
  const [pegs, words] = [barePegs(tokens), wordsIn(tokens)];
  const call = tokens.some(({ text }) => text === 'movesingledisc');
  const oddList = pegs.length > 4 && pegs.length === tokens.length && !has(pegs, 'number');
  if (call || oddList || isIncomplete(tokens)) return 'incomplete';
  if (words.length === 0) return pegs.length > MAX_DRAWN ? 'stub' : undefined;
  const drawn = tokens.some(({ text }) => text === ':' || text === '|') || isCaption(pegs);
  return words.every(isPeg) && !drawn ? 'stub' : undefined;
}

/** Whether another move begins after the last whole one. */
export function endsInFragment(tokens: readonly Token[], pairs: readonly Pair[]): boolean {
  const last = pairs.at(-1);
  if (!last) return false;
  const end = Math.max(last.from.end, last.to.end, last.spare?.end ?? 0);
  const tail = tokens.filter(({ start }) => start >= end);
  if (tail.some(isLink) || has(tail, 'from')) return isIncomplete(tail);
  if (pairs.length === 1) return false;
  const lonePeg = tail.length === 1 && has(tail, 'letter', 'name');
  return lonePeg || (has(tail, 'verb') && has(tail, 'disk') && isIncomplete(tail));
}
