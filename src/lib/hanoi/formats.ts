import { otherPegs, type Move } from './tower';

/** The shapes in which courses and online judges want a move printed. */
export const FORMATS: ReadonlyMap<string, string> = new Map([
  ['move', 'Move disk {disk} from {from} to {to}'],
  ['moved', 'Disk {disk} moved from {from} to {to}'],
  ['arrow', '{from}->{to}'],
  ['to', '{from} To {to}'],
  ['pair', '{from} {to}'],
  ['numbered', '{step}. {from} → {to}'],
  ['lab', 'moveSingleDisc({from}, {to}, {spare})'],
]);

export const FIELDS = ['step', 'disk', 'from', 'to', 'spare'];

const FIELD = /\{\s*(\w+)\s*\}/;

/** A format's text at even places, and the names of its fields at odd ones. */
export const piecesOf = (format: string): string[] =>
  (FORMATS.get(format) ?? format)
    .split(FIELD)
    .map((piece, index) => (index % 2 === 1 ? piece.toLowerCase() : piece));

export const fieldsOf = (format: string): string[] =>
  piecesOf(format).filter((_, index) => index % 2 === 1);

/** Only such a format can be read back as moves. */
export const hasRoute = (format: string): boolean =>
  ['from', 'to'].every((field) => fieldsOf(format).includes(field));

/** A move's line, split wherever its number goes: all of it that repeats from move to move. */
export type Wording = (move: Move) => string[];

export function wordingOf(format: string, pegs: readonly string[]): Wording {
  const pieces = piecesOf(format);
  return ({ disk, from, to }) => {
    const [spare = 0] = otherPegs(pegs.length, from, to);
    const values: Record<string, unknown> = {
      disk,
      from: pegs[from],
      to: pegs[to],
      spare: pegs[spare],
    };
    const parts = [''];
    pieces.forEach((piece, index) => {
      if (index % 2 === 1 && piece === 'step') parts.push('');
      else parts[parts.length - 1] += index % 2 === 1 ? String(values[piece]) : piece;
    });
    return parts;
  };
}
