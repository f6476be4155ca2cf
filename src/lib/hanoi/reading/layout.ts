import { greatest, group } from 'd3';
import type { Pair } from './links';
import { prefixOf, type Unprefix } from './prefix';
import { inferShape, type LineShape, type ShapeReader } from './shape';
import { slotsOf, type Row, type Slots } from './slots';
import { isLink, isWordy, type Token } from './tokens';

const INCOMPLETE: LineShape = { evidence: 'incomplete', moves: [] };

const layoutOf = (tokens: readonly Token[]): string =>
  tokens.map((token) => (isWordy(token) ? 'w' : isLink(token) ? token.kind : token.text)).join(' ');

const areLetters = ({ pegs }: Slots): boolean => [...pegs].every((peg) => /^[a-z]$/.test(peg));

const areNumbers = ({ model, places }: Slots): boolean => model[places.from]?.kind === 'number';

/** The pegs of a line, if it has the words that its fellows share. */
function pairIn(tokens: readonly Token[], slots: Slots): Pair | undefined {
  const { places, pegs, fixed } = slots;
  const [from, to] = [tokens[places.from], tokens[places.to]];
  if (!from || !to || tokens.some(({ text }, at) => text !== (fixed[at] ?? text))) return undefined;
  if (from.kind !== 'number') {
    if (!pegs.has(from.text) && !pegs.has(to.text)) return undefined;
    if (!areLetters(slots)) from.kind = to.kind = 'name';
    else if (from.kind !== 'letter' || to.kind !== 'letter') return undefined;
  }
  return { from, to, spare: tokens[places.spare ?? -1], third: tokens[places.third ?? -1] };
}

/** Reads the lines that are laid out like no others, by what the commonest layout has shown. */
function strayReader(main: Slots, model: Token[]): ShapeReader {
  const { from, to } = main.places;
  const written = new Set(
    main.rows.flatMap(({ tokens, values }) =>
      [from, to].map((at) => main.pegs.has(values[at] ?? '') && tokens[at]?.written),
    ),
  );
  const between = main.model.slice(Math.min(from, to) + 1, Math.max(from, to));
  const link = between[0]?.text;
  const numbered = areNumbers(main);
  const isPeg = (token: Token): boolean => written.has(token.written) && !token.stamp;
  const words = model.filter((token) => isWordy(token) && !isPeg(token));
  const unknown = between.some(isWordy) && !model.some(isLink);

  /** Whether a line is the beginning of a move, and no more. */
  const isCut = (tokens: readonly Token[]): boolean =>
    tokens.length < model.length &&
    tokens.some((token) => isWordy(token) && !isPeg(token)) &&
    tokens.every((token, at) => isPeg(token) || model[at]?.text.startsWith(token.text));

  return (tokens, partial) => {
    if (unknown && isCut(tokens)) return INCOMPLETE;
    const named = tokens.filter(isPeg);
    if (!numbered && !areLetters(main)) for (const token of named) token.kind = 'name';
    const shape = inferShape(tokens, partial);
    const settled = (numbered && !unknown) || !/none|bare|wordy|incomplete/.test(shape.evidence);
    if (settled || partial) return shape;

    // Of several numbers, the pegs are likeliest to be joined as they are elsewhere.
    const isJoined = (peg: Token): boolean => tokens[tokens.indexOf(peg) + 1]?.text === link;
    const joined = named.slice(0, -1).findLastIndex(isJoined);
    const [from, to] = named.slice(joined < 0 ? -2 : joined);
    if (from && to && (numbered || named.length === 2)) {
      const slotted = inferShape(tokens, false, { from, to });
      if (slotted.evidence === 'slotted') return slotted;
    }
    const alike = words.every(({ text }) => tokens.some((token) => token.text === text));
    return unknown && alike && named.length > 0 ? INCOMPLETE : shape;
  };
}

/** Learns from some lines what they share and what varies, to read the whole text by. */
export function learnLayout(
  rows: readonly Row[],
  pegCount: number,
): { read: ShapeReader; unprefix: Unprefix } {
  const known = new Map<string, Slots>();
  for (const [layout, alike] of group(rows, ({ tokens }) => layoutOf(tokens))) {
    const slots = slotsOf(alike, pegCount);
    if (slots) known.set(layout, slots);
  }
  const main = greatest(known.values(), (slots) => slots.rows.length);
  if (!main) return { read: inferShape, unprefix: (tokens) => tokens };

  // Beside pegs with names, numbers that vary alike do so by chance.
  for (const [layout, slots] of known)
    if (areNumbers(slots) && !areNumbers(main)) known.delete(layout);

  const model = [...main.model];
  const moves = [...known.values()].flatMap((slots) => slots.rows);
  const unprefix = prefixOf(model, Math.min(main.places.from, main.places.to), moves, rows);
  const readStray = strayReader(main, unprefix(model));
  const read: ShapeReader = (tokens, partial) => {
    const slots = partial ? undefined : known.get(layoutOf(tokens));
    const pair = slots && pairIn(tokens, slots);
    return pair ? inferShape(unprefix(tokens), false, pair) : readStray(unprefix(tokens), partial);
  };
  return { read, unprefix };
}
