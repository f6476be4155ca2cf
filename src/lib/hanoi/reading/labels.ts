import { beside, has, isLink, isPeg, type Token } from './tokens';

/** Marks the numbers that the words beside them call a disk or a step. */
function labelNumbers(tokens: Token[]): void {
  const spent = new Set<Token | undefined>();
  tokens.forEach((token, place) => {
    if (token.kind !== 'number' || token.prefix) return;
    const [left, right] = [beside(tokens, place, -1), beside(tokens, place, 1)];
    const [before, after, next] = [tokens[left], tokens[right], tokens[place + 1]];
    const owner = spent.has(before) ? undefined : before;
    const dashed = /^[-=]$/.test(tokens[place - 1]?.text ?? '');
    const inArrow = dashed && next?.kind === 'arrow' && before && isPeg(before);
    const shortDisk = before?.text === 'd' && before.end === token.start && left === 0;
    if (shortDisk) before.kind = 'disk';

    if (owner?.kind === 'disk' || inArrow) token.label = 'disk';
    else if (owner?.kind === 'step') token.label = 'step';
    else if (next?.kind === 'ordinal' && after?.kind === 'disk') token.label = 'disk';
    else if (next?.kind === 'step' && /[步次계]/.test(next.text)) token.label = 'step';
    else if (after?.kind === 'disk' && !/[,;]/.test(next?.text ?? '')) {
      if (tokens[beside(tokens, right, 1)]?.kind !== 'number') token.label = 'count';
    }
    if (token.label && owner?.kind !== token.label) spent.add(after);
  });
}

/** In `a->1->c` the number is the disk, and the two arrows are one. */
function joinArrows(tokens: Token[]): void {
  tokens.forEach((token, place) => {
    if (token.kind !== 'letter' || tokens[place + 2]?.kind !== 'number') return;
    const kinds = String(tokens.slice(place, place + 5).map(({ kind }) => kind));
    const [first, disk] = [tokens[place + 1], tokens[place + 2]];
    if (kinds !== 'letter,arrow,number,arrow,letter') return;
    if (first && disk) [first.kind, disk.label] = ['mark', 'disk'];
  });
}

/** The "a" of "move a disk" and the "o" of "para o pino C" are not pegs. */
function dropArticles(tokens: Token[]): void {
  tokens.forEach((token, place) => {
    if (token.text !== 'a' && token.text !== 'o') return;
    const [before, next] = [tokens[place - 1], tokens[place + 1]];
    const ofDisk = next?.kind === 'disk' && (!before || before.kind === 'verb');
    if (ofDisk || (before?.text === 'para' && next?.kind === 'word')) token.kind = 'filler';
  });
}

/** A word that stands beside every peg is the noun for one, and says nothing. */
function dropNouns(tokens: Token[]): void {
  const places = tokens.flatMap((token, place) => (isPeg(token) ? [place] : []));
  for (const side of places.length > 1 ? [-1, 1] : []) {
    const [noun, ...others] = places.map((place) => tokens[place + side]);
    if (noun?.kind !== 'word' || others.some((word) => word?.text !== noun.text)) continue;
    for (const token of tokens) if (token.text === noun.text) token.kind = 'filler';
  }
}

/** Spanish "a" is a link between two pegs, in a line that has no other link and is no list of pairs. */
function findWeakLinks(tokens: Token[]): void {
  if (tokens.some((token) => isLink(token) && token.text !== 'al')) return;
  const sentence = has(tokens, 'from');
  let target = -1;
  tokens.forEach((token, place) => {
    if (token.text !== 'a' || token.kind !== 'letter') return;
    const [left, right] = [beside(tokens, place, -1), beside(tokens, place, 1)];
    const [before, after] = [tokens[left], tokens[right]];
    if (!before || left === target || !isPeg(before)) return;
    const standsOut = token.written === 'a' && !/^[a-z]$/.test(before.written);
    if (!sentence && !(standsOut && after?.kind === before.kind && !/^[a-z]$/.test(after.written)))
      return;
    token.kind = 'link';
    target = right;
  });
}

/** "I" is a name among Roman numerals, and so is "via" where a peg has to be. */
export function findNames(tokens: Token[]): void {
  const roman = tokens.some(({ text }) => /^i(?:ii?|v)$/.test(text));
  tokens.forEach((token, place) => {
    if (roman && token.text === 'i') token.kind = 'name';
    if (token.text !== 'via') return;
    const around = [tokens[beside(tokens, place, -1)], tokens[beside(tokens, place, 1)]];
    if (around.some((other) => other && isLink(other))) token.kind = 'name';
  });
}

/** Settles the tokens whose meaning depends on their neighbours. */
export function label(tokens: Token[]): Token[] {
  joinArrows(tokens);
  labelNumbers(tokens);
  dropArticles(tokens);
  dropNouns(tokens);
  findNames(tokens);
  findWeakLinks(tokens);
  return tokens;
}
