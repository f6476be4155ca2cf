import { isLink, isPadding, isPeg, type Token } from './tokens';

/** The tokens that name one move's pegs. */
export interface Pair {
  readonly from: Token;
  readonly to: Token;
  readonly spare?: Token;
  /** The last of three bare numbers, any two of which may be the pegs. */
  readonly third?: Token;
}

const FAMILIES = ['letter', 'number', 'name'] as const;
/** How many words may stand between a link and its peg. */
const REACH = 4;
/** An unknown word beside the link loses to a peg that is one word further off. */
const GUESS_DISTANCE = 3.5;

/** The place where the words on one side of a link stop belonging to its move. */
function stopAt(tokens: readonly Token[], place: number, direction: 1 | -1): number {
  let [at, words] = [place + direction, 0];
  for (let token; (token = tokens[at]); at += direction) {
    if (isLink(token) || token.kind === 'from' || token.kind === 'using') break;
    if (direction > 0 && (token.kind === 'verb' || token.kind === 'disk')) break;
    if (!isPadding(token) && !token.label && ++words > REACH) break;
  }
  return at;
}

/** The words on that side, nearest first. */
function side(tokens: readonly Token[], place: number, direction: 1 | -1, floor: number): Token[] {
  const stop = stopAt(tokens, place, direction);
  const near =
    direction > 0
      ? tokens.slice(place + 1, stop)
      : tokens.slice(Math.max(stop + 1, floor), place).reverse();
  return near.filter((token) => !isPadding(token) && !token.label);
}

/** An unknown word on both sides of a link is the noun for a peg. */
const unshared = (words: Token[], others: Token[]): Token[] =>
  words.filter(({ kind, text }) => kind !== 'word' || !others.some((other) => other.text === text));

/** The nearest two pegs of one family. With `mayGuess`, any two words can be pegs. */
function nearest(left: Token[], right: Token[], mayGuess: boolean): Pair | undefined {
  const isWord = (token?: Token): token is Token =>
    token?.kind === 'word' || token?.kind === 'name';
  const [before, after] = [left[0], right[0]];
  let best = mayGuess && isWord(before) && isWord(after) ? { from: before, to: after } : undefined;
  let least = best ? GUESS_DISTANCE : Infinity;
  for (const family of FAMILIES) {
    const [from, to] = [left, right].map((words) => words.find(({ kind }) => kind === family));
    if (!from || !to) continue;
    // A role may come between, as in "source A", but a letter that is passed over is a lost peg.
    const passed = [...left.slice(0, left.indexOf(from)), ...right.slice(0, right.indexOf(to))];
    const distance = passed.length + 2;
    if (distance < least && !passed.some(({ kind }) => kind === 'letter')) {
      [best, least] = [{ from, to }, distance];
    }
  }
  return best;
}

/** "to C from A". */
function reversed(tokens: readonly Token[], place: number): Pair | undefined {
  const to = side(tokens, place, 1, 0).find(isPeg);
  const word = stopAt(tokens, place, 1);
  const next = tokens[stopAt(tokens, word, 1)];
  if (tokens[word]?.kind !== 'from' || (next && isLink(next))) return undefined;
  const from = side(tokens, word, 1, 0).find(isPeg);
  return from && to?.kind === from.kind ? { from, to } : undefined;
}

/** The moves that a link joins, and whether some link is left with a peg on one side only. */
export function linkedPairs(tokens: readonly Token[]): { pairs: Pair[]; dangling: boolean } {
  const pairs: Pair[] = [];
  let [floor, dangling] = [0, false];
  tokens.forEach((link, place) => {
    if (!isLink(link) || place < floor) return;
    const [before, after] = [side(tokens, place, -1, floor), side(tokens, place, 1, floor)];
    const [left, right] = [unshared(before, after), unshared(after, before)];
    const previous = pairs.at(-1);
    // In 1->31->2, the 31 ends one move and begins the next.
    if (previous?.to.kind === 'number' && previous.to === tokens[place - 1]) {
      left.push({ ...previous.to, digit: 1 });
      previous.to.digit = 0;
    }
    const afterFrom = left.length === 1 && tokens[stopAt(tokens, place, -1)]?.kind === 'from';
    const found = nearest(left, right, afterFrom || link.kind !== 'link');
    const turned = found && link.kind === 'back-arrow' ? { from: found.to, to: found.from } : found;
    const pair = (afterFrom ? undefined : reversed(tokens, place)) ?? turned;
    if (!pair) {
      const peg = left[0] ?? (link.kind === 'link' || pairs.length === 0 ? undefined : right[0]);
      dangling ||= pairs.length > 0 ? peg !== undefined && isPeg(peg) : peg?.kind === 'letter';
      return;
    }
    const last = Math.max(tokens.indexOf(pair.from, place), tokens.indexOf(pair.to, place));
    const using = stopAt(tokens, last, 1);
    const spare =
      tokens[using]?.kind === 'using'
        ? side(tokens, using, 1, floor).find(({ kind }) => kind === pair.to.kind)
        : undefined;
    pairs.push({ from: pair.from, to: pair.to, spare });
    floor = (spare ? tokens.indexOf(spare, last) : last) + 1;
  });
  return { pairs, dangling };
}
