import { Column } from './columns';
import type { MoveCursor } from './move-cursor';
import type { Order } from './types';

/** By which of the three numbers is not a peg. */
export const TRIPLES: readonly Order[] = ['disk-from-to', 'from-disk-to', 'from-to-disk'];

/** The orders of three bare numbers that their counting and their range leave open. */
export function possibleOrders(move: MoveCursor, pegs?: readonly string[]): Order[] {
  const columns = TRIPLES.map(() => new Column());
  while (move.advance()) {
    move.form.triple?.forEach(({ index }, at) => columns[at]?.add(move.number(index), move.index));
  }
  const namings = pegs ? [pegs] : ['123', '012'];
  const possible = columns.filter((odd) => {
    const others = columns.filter((other) => other !== odd).flatMap(({ range }) => range);
    return namings.some((names) => others.every((value) => [...names].includes(`${value}`)));
  });
  const counting = possible.filter(({ countsUp, range }) => countsUp && range.length > 2);
  const left = counting.length > 0 ? counting : possible;
  return TRIPLES.filter((_, place) => left.some((column) => column === columns[place]));
}
