import type { Pair } from './links';
import { beside, isPeg, type Token } from './tokens';

/** The pegs of each bracketed item of a list, or of the whole line if it has no brackets. */
function groupsOf(tokens: readonly Token[], pegs: readonly Token[]): Token[][] {
  const wanted = new Set(pegs);
  const groups: Token[][] = [[]];
  for (const token of tokens) {
    if (wanted.has(token)) groups.at(-1)?.push(token);
    else if (/^[)\]};]$/.test(token.text)) groups.push([]);
  }
  const filled = groups.filter(({ length }) => length > 0);
  // Pegs may each have brackets of their own: [A] [C].
  return filled.every(({ length }) => length === 1) ? [[...pegs]] : filled;
}

function inTwos(pegs: readonly Token[]): Pair[] {
  return pegs.flatMap((from, place) => {
    const to = pegs[place + 1];
    return place % 2 === 0 && to ? [{ from, to }] : [];
  });
}

/** Each peg once and in order, as above or below a drawing. */
export const isCaption = (pegs: readonly Token[]): boolean =>
  pegs.length > 2 &&
  pegs.length <= 4 &&
  pegs.every(({ text }, place) => place === 0 || text > (pegs[place - 1]?.text ?? ''));

function numberPairs(group: readonly Token[]): Pair[] | undefined {
  const [from, to, third] = group;
  if (group.length === 3 && from && to) return [{ from, to, third }];
  // Four numbers are a step and a disk, then the pegs.
  if (group.length === 4) return inTwos(group.slice(2));
  return group.length % 2 === 0 ? inTwos(group) : undefined;
}

/** The tokens that can be pegs in a line with no link: letters if it has any, else names, else numbers. */
export function barePegs(tokens: readonly Token[]): Token[] {
  const all = tokens.filter(
    // The 1 of "1: 1 3" and of "1. 1 3" numbers the line.
    (token, place) =>
      isPeg(token) && !(token.kind === 'number' && /^[:.]$/.test(tokens[place + 1]?.text ?? '')),
  );
  const of = (family: Token['kind']): Token[] => all.filter(({ kind }) => kind === family);
  const prefixed = all.filter(({ prefix }) => prefix);
  const numbers = tokens.filter((token) => token.kind === 'number' && !token.label);
  // A full stop may also end the line.
  const ending = numbers.filter((token) => all.includes(token) || token === tokens.at(-2));
  return [of('letter'), of('name'), prefixed].find(({ length }) => length > 0) ?? ending;
}

/** The moves in a line with no link. A `partial` line may stop in the middle of one. */
export function barePairs(tokens: readonly Token[], partial: boolean): Pair[] {
  const pegs = barePegs(tokens);
  const groups = groupsOf(tokens, pegs);
  if (tokens.some(({ text }) => text === 'movesingledisc')) {
    return groups.flatMap(([from, to, spare]) =>
      from && to && spare ? [{ from, to, spare }] : [],
    );
  }
  if (partial && groups.length > 1) groups.pop();
  else if (partial && pegs.length % 2 === 1) groups[0]?.pop();

  const [first] = pegs;
  if (!first || isCaption(pegs) || groups.some(({ length }) => length !== groups[0]?.length)) {
    return [];
  }
  // "On C, from A".
  const word = tokens.findIndex(({ text }) => text === 'from');
  const source = word < 0 ? undefined : tokens[beside(tokens, word, 1)];
  if (source && pegs.length === 2 && source === pegs[1]) return [{ from: source, to: first }];
  if (first.kind === 'number' && !first.prefix) {
    return groups.flatMap((group) => numberPairs(group) ?? []);
  }
  return groups.flatMap((group) => (group.length % 2 === 0 ? inTwos(group) : []));
}
