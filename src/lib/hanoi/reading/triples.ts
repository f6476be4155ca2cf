import { countsUp } from './columns';
import { patternOf, type Pattern } from './pattern';
import type { Stretch } from './scan';
import type { Numbers } from './text';

/** Which of three bare numbers is not a peg, if counting or their range leaves only one choice. */
export function oddColumn(
  stretches: readonly Stretch[],
  numbers: Numbers,
  pegs?: readonly string[],
): number | undefined {
  const columns: number[][] = [[], [], []];
  for (const { shape, start, stop } of stretches) {
    const { values } = numbers.load(start, stop);
    for (const { from, to, third } of shape.moves) {
      if (!third) continue;
      [from, to, third].forEach(({ index }, place) => columns[place]?.push(values[index] ?? 0));
    }
  }
  const ranges = columns.map((column) => [...new Set(column)]);
  const namings = pegs
    ? [pegs.map(Number)]
    : [
        [1, 2, 3],
        [0, 1, 2],
      ];
  const possible = [0, 1, 2].filter((odd) => {
    const others = ranges.filter((_, place) => place !== odd).flat();
    return namings.some((names) => others.every((value) => names.includes(value)));
  });
  const counting = possible.filter((odd) => {
    const column = columns[odd] ?? [];
    return column.length > 2 && countsUp(column) && (ranges[odd]?.length ?? 0) > 2;
  });
  const [only, another] = counting.length > 0 ? counting : possible;
  return another === undefined ? only : undefined;
}

/** Three numbers as two pegs and a loose number. */
export function withOddColumn(pattern: Pattern, odd: number): Pattern {
  const [from, to] = [pattern.from, pattern.to, pattern.third].filter((_, place) => place !== odd);
  return from && to ? patternOf({ from, to }, pattern.tokens) : pattern;
}
