import { greatest, least, pairs, rollups, sort } from 'd3';
import { barePairs } from './bare';
import { Column } from './columns';
import { label } from './labels';
import { linkedPairs } from './links';
import { isWordy, type Token } from './tokens';

/** A line of the text, with the value of each token: its text, or its number. */
export interface Row {
  readonly tokens: readonly Token[];
  readonly values: readonly string[];
}

/** Where the pegs stand in lines that are laid out alike. A place is a token's index. */
export interface Slots {
  readonly rows: readonly Row[];
  /** The most usual of them. */
  readonly model: readonly Token[];
  readonly places: { from: number; to: number; spare?: number; third?: number };
  readonly pegs: ReadonlySet<string>;
  /** The text at each place, if it is the same in every move. */
  readonly fixed: readonly (string | undefined)[];
}

/** Two places that take the same few values. */
interface Candidate {
  readonly from: number;
  readonly to: number;
  readonly pegs: ReadonlySet<string>;
  /** The rows that have one of those values in both. */
  readonly rows: readonly Row[];
}

/** The other lines may be headings, or mistakes. */
const MOST = 0.6;

export const valuesAt = (rows: readonly Row[], place: number): string[] =>
  rows.map(({ values }) => values[place] ?? '');

export const varies = (values: readonly string[]): boolean => new Set(values).size > 1;

/** The different values, commonest first. */
function byUse(values: readonly string[]): string[] {
  const counts = rollups(values, ({ length }) => length, String);
  return sort(counts, ([, uses]) => -uses).map(([value]) => value);
}

function candidateAt(all: readonly Row[], from: number, to: number, pegCount: number): Candidate[] {
  const both = [...valuesAt(all, from), ...valuesAt(all, to)];
  const pegs = new Set(byUse(both).slice(0, pegCount));
  const rows = all.filter(({ values }) => [from, to].every((at) => pegs.has(values[at] ?? '')));
  const [sources, targets] = [valuesAt(rows, from), valuesAt(rows, to)];
  const often = (found: unknown[]): boolean => 4 * found.length >= rows.length;
  const shares = (one: string[], other: Set<string>): boolean =>
    other.size > 1 && often(one.filter((peg) => other.has(peg)));
  const alike =
    shares(sources, new Set(targets)) &&
    shares(targets, new Set(sources)) &&
    often(sources.filter((peg, row) => peg !== targets[row]));
  return alike && rows.length >= MOST * all.length ? [{ from, to, pegs, rows }] : [];
}

/** Pegs fit every line and differ within one. A disk's number comes back on every other line. */
function unlikeness({ from, to, rows }: Candidate): number {
  const same = rows.filter(({ values }) => values[from] === values[to]).length;
  const returns = (place: number): number => Column.of(valuesAt(rows, place)).returns;
  return same - 2 * rows.length + returns(from) + returns(to) + (to - from) / 100;
}

function candidatesIn(
  rows: readonly Row[],
  tokens: readonly Token[],
  pegCount: number,
): Candidate[] {
  const open = tokens.flatMap(({ label }, place) =>
    label !== 'disk' && label !== 'step' && varies(valuesAt(rows, place)) ? [place] : [],
  );
  const isNumber = (place: number): boolean => tokens[place]?.kind === 'number';
  const all = open.flatMap((from) =>
    open
      .filter((to) => to > from && isNumber(to) === isNumber(from))
      .flatMap((to) => candidateAt(rows, from, to, pegCount)),
  );
  const worded = all.filter(({ from }) => !isNumber(from));
  const unstamped = all.filter(({ from, to }) => !tokens[from]?.stamp && !tokens[to]?.stamp);
  // Pegs are joined as a time is only in a bare 1-3.
  const bare = tokens.some(isWordy) ? [] : all;
  return [worded, unstamped].find(({ length }) => length > 0) ?? bare;
}

/** With no word that is known to join them, the likeliest two places are a source and its target. */
function unlinked(found: Candidate[], tokens: readonly Token[]): Slots['places'] | undefined {
  const best = least(found.toReversed(), unlikeness);
  const places = sort(new Set(found.flatMap(({ from, to }) => [from, to])));
  const numbers = tokens[best?.from ?? 0]?.kind === 'number';
  // More pegs are the trace of a call, and more numbers are a drawing.
  const drawn =
    numbers && /\ba[ :=[]+0.*\bb[ :=[]+0/.test(tokens.map(({ text }) => text).join(' '));
  if (!best || best.pegs.size < 3 || drawn || places.length > (numbers ? 4 : 2)) return undefined;

  const between = (from: number, to: number): Token[] => tokens.slice(from + 1, to);
  const [from = 0, to = 0, third] = places.slice(-3);
  const bare = pairs(places.slice(-3), between).every((gap) =>
    gap.every(({ text }) => /^[,|]$/.test(text)),
  );
  if (third !== undefined && bare) {
    // Four numbers are a step and a disk, then the pegs.
    const step = tokens.slice(0, from).findLast(({ text }) => !/^[,|]$/.test(text));
    return step?.kind === 'number' && !step.stamp ? { from: to, to: third } : { from, to, third };
  }
  const gap = between(best.from, best.to);
  if (gap.length > 0 && gap.every(({ kind }) => kind === 'number')) return undefined;
  const turned = gap.some(({ text }) => text === 'from');
  return turned ? { from: best.to, to: best.from } : { from: best.from, to: best.to };
}

function modelOf(rows: readonly Row[]): readonly Token[] {
  const usual = rows[0]?.values.map((_, place) => byUse(valuesAt(rows, place))[0]) ?? [];
  const likeness = ({ values }: Row): number =>
    values.filter((text, at) => text === usual[at]).length;
  return greatest(rows, likeness)?.tokens ?? [];
}

/** Finds the pegs of lines that are laid out alike, if each holds one move. */
export function slotsOf(rows: readonly Row[], pegCount: number): Slots | undefined {
  if (rows.length < 2) return undefined;
  const model = modelOf(rows);
  // A lone ">" may be a prompt or a quotation.
  const copy = (token: Token): Token => ({
    ...token,
    kind: token.text === '>' ? 'mark' : token.kind,
  });
  const tokens = label(model.map(copy));
  const found = candidatesIn(rows, tokens, pegCount);
  const joining = (one: number, other: number): Candidate | undefined =>
    found.find(({ from, to }) => from === Math.min(one, other) && to === Math.max(one, other));

  const call = tokens.findIndex(({ text }) => text === 'movesingledisc');
  const read = call < 0 ? linkedPairs(tokens).pairs : barePairs(tokens.slice(call), false);
  const linked = read.map(({ from, to, spare }) => ({
    from: tokens.indexOf(from),
    to: tokens.indexOf(to),
    spare: spare && tokens.indexOf(spare),
  }));
  // A link that seems to join other words is a mistake, as with the "o" of "para o pino C".
  const [known, another] = linked.filter(
    ({ from, to }) => joining(from, to) ?? !tokens.slice(to, to + 1).every(isWordy),
  );
  const places = known ?? unlinked(found, tokens);
  const chosen = places && (joining(places.from, places.to) ?? (known ? undefined : found[0]));
  if (!chosen || another) return undefined;
  const fixed = tokens.map((_, place) => {
    const [text, other] = new Set(chosen.rows.map((row) => row.tokens[place]?.text));
    return other === undefined ? text : undefined;
  });
  return { rows, model, places, pegs: chosen.pegs, fixed };
}
