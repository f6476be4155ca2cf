import { Column } from './columns';
import { valuesAt, varies, type Row } from './slots';
import { isWordy, type Token } from './tokens';

/** Takes the prefix off a line that has it. */
export type Unprefix = (tokens: Token[]) => Token[];

/** Headings that repeat may lack it. */
const NEARLY_ALL = 0.75;

const isTelling = ({ kind }: Token): boolean => /^(?:verb|disks?|step|from|link)$/.test(kind);

/** Beside a number, words may change too, as the names of days and months do. */
function keyOf(lead: readonly Token[]): string {
  const dated = lead.some(({ kind }) => kind === 'number');
  return lead
    .map((token) => (dated && isWordy(token) && !isTelling(token) ? 'w' : token.text))
    .join();
}

/** Whether a prefix can end before this place. */
function endsAt(tokens: readonly Token[], place: number): boolean {
  const [last, next] = [tokens[place - 1], tokens[place]];
  const lead = tokens.slice(0, place);
  const brackets = (kind: RegExp): number => lead.filter(({ text }) => kind.test(text)).length;
  if (!last || !next || lead.some(isTelling) || brackets(/[([{]/) > brackets(/[)\]}]/))
    return false;
  // A number after a word may be a disk after its noun.
  const before = tokens[place - 2];
  if (last.kind === 'number' && before && isWordy(before)) return false;
  return /[:\]>]$/.test(last.text) || (!isWordy(last) && next.start > last.end);
}

/** Which of a prefix's tokens stay: a number that may be a step or a disk, and all that it touches. */
function keptOf(lead: readonly Token[], rows: readonly Row[]): boolean[] {
  let piece = 0;
  const pieces = lead.map(({ start }, place) => (start === lead[place - 1]?.end ? piece : ++piece));
  const counting = pieces.filter((_, place) => {
    const values = valuesAt(rows, place);
    const { countsUp, mayBeDisks } = Column.of(values);
    return !lead[place]?.stamp && varies(values) && (countsUp || mayBeDisks);
  });
  return pieces.map((own) => counting.includes(own));
}

/** Finds what nearly all of the `moves` begin with, in the first `reach` tokens of `model`. */
export function prefixOf(
  model: readonly Token[],
  reach: number,
  moves: readonly Row[],
  all: readonly Row[],
): Unprefix {
  for (let length = reach; length > 0; length--) {
    const lead = model.slice(0, length);
    const key = keyOf(lead);
    const hasIt = ({ tokens }: Pick<Row, 'tokens'>): boolean =>
      keyOf(tokens.slice(0, length)) === key;
    if (!endsAt(model, length) || moves.filter(hasIt).length < NEARLY_ALL * moves.length) continue;
    const kept = keptOf(lead, all.filter(hasIt));
    if (kept.at(-1)) continue;
    return (tokens) => (hasIt({ tokens }) ? tokens.filter((_, at) => kept[at] ?? true) : tokens);
  }
  return (tokens) => tokens;
}
