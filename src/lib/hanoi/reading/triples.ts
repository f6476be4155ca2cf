import { Column } from './columns';
import type { MoveCursor } from './move-cursor';

/** A column with this many different numbers cannot hold pegs, so no more need be known. */
const MAX_RANGE = 5;

/** Which of three bare numbers is not a peg, if counting or their range leaves only one choice. */
export function oddColumn(move: MoveCursor, pegs?: readonly string[]): number | undefined {
  const columns = [0, 1, 2].map(() => ({ column: new Column(), range: [] as number[] }));
  while (move.advance()) {
    const { triple } = move.form;
    if (!triple) continue;
    columns.forEach(({ column, range }, place) => {
      const value = move.number(triple[place]?.index ?? 0);
      column.add(value, move);
      if (range.length < MAX_RANGE && !range.includes(value)) range.push(value);
    });
  }
  const namings = pegs
    ? [pegs.map(Number)]
    : [
        [1, 2, 3],
        [0, 1, 2],
      ];
  const possible = columns.filter((odd) => {
    const others = columns.filter((other) => other !== odd).flatMap(({ range }) => range);
    return namings.some((names) => others.every((value) => names.includes(value)));
  });
  const counting = possible.filter(({ column, range }) => column.countsUp && range.length > 2);
  const [only, another] = counting.length > 0 ? counting : possible;
  return only && !another ? columns.indexOf(only) : undefined;
}
