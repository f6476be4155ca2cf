import { textWidth } from '$lib/player/layout/text';
import { clipped } from '$lib/recording/text';
import { max } from 'd3';
import { atPeace, QUEENS } from './columns';
import type { Extent } from './extent';
import type { Grid } from './grid';
import { cellAt, differences, type Cell } from './sheet';
import type { Survey } from './survey';

/** How a teacher would draw a grid. */
export interface Look {
  /** `map` has two kinds of cell, such as land and water. `table` is everything else. */
  readonly style: 'queens' | 'knight' | 'maze' | 'sudoku' | 'map' | 'table';
  /** The values that mean that a cell is free. */
  readonly blanks: ReadonlySet<Cell>;
  readonly walls: ReadonlySet<Cell>;
  /** On a map, the kind of cell that the calls cross. */
  readonly land: Cell | undefined;
  /** Whether the stack is drawn as a path. */
  readonly hasPath: boolean;
  /** Of the widest value. */
  readonly textWidth: number;
  textOf(cell: Cell): string;
}

const MAX_TEXT = 9;
/** More kinds of cell than this are values to be read, and no scenery. */
const MAX_KINDS = 6;
const FREE: readonly Cell[] = [0, -1, false, '0', '.', '-', '_', '∞', '-∞', '0.0', '-1.0'];
const FLAGS: readonly Cell[] = [0, 1, true, false, '0', '1'];
const WALL = /^[#█▓■*Xx+|@%W-]$|^wall$/i;
const MAZE = /maze|wall|obstacle|labyrinth|path|迷宫|墙/i;
const BOXES = /sudoku|数独|[/%]\s*[234]\b/i;

function plainText(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'T' : 'F';
  return clipped(String(cell ?? '').trim(), MAX_TEXT);
}

export function lookOf(grid: Grid, survey: Survey, extent: Extent, source: string): Look {
  const { given, later, moves } = survey;
  const size = extent.rows[1] - extent.rows[0];
  const isSquare = size === extent.columns[1] - extent.columns[0];
  const kinds = new Set(given.slice(...extent.rows).flatMap((row) => row.slice(...extent.columns)));
  const changed = later.map((sheet) => differences(given, sheet));
  const [written, overwritten] = [new Set<Cell>(), new Set<Cell>()];
  for (const [index, sheet] of later.entries()) {
    for (const point of changed[index] ?? []) {
      written.add(cellAt(sheet, point));
      overwritten.add(cellAt(given, point));
    }
  }

  const steps = moves.flatMap(({ from, to }) =>
    to ? [{ down: to[0] - from[0], across: to[1] - from[1] }] : [],
  );
  const walks = !!grid.place?.moves && steps.length > 0;
  // A search that takes the cells in reading order goes nowhere that a path would explain.
  const scans =
    steps.some(({ down, across }) => down > 0 && across < -1) &&
    steps.every(({ down, across }) => (down === 0 ? across >= 0 : down > 0 && across < 0));
  const passed = new Set(moves.map(({ from }) => cellAt(given, from)));
  const isWall = (cell: Cell): boolean =>
    !passed.has(cell) &&
    !overwritten.has(cell) &&
    (WALL.test(String(cell)) ||
      (FLAGS.includes(cell) &&
        MAZE.test(source) &&
        [...passed].some((one) => FLAGS.includes(one))));
  const isScenery = kinds.size > 1 && kinds.size <= MAX_KINDS;
  const letters = [...kinds].filter((cell) => /^\p{L}$/u.test(String(cell))).length;
  const numbers = [...passed].filter((cell) => typeof cell === 'number').length;
  const mayHaveWalls = walks && isScenery && letters <= 3 && numbers <= 2;
  const walls = new Set(mayHaveWalls ? [...kinds].filter(isWall) : []);

  function styleOf(): Look['style'] {
    if (grid.chessboard) return 'queens';
    if (isSquare && kinds.size === 1 && written.size === 1 && !walks) {
      const areApart = changed.some(({ length }) => length > 1) && changed.every(atPeace);
      if (areApart || QUEENS.test(source)) return 'queens';
    }
    if (walks && steps.every(({ down, across }) => Math.abs(down * across) === 2)) return 'knight';
    if (walls.size > 0) return 'maze';
    const areDigits = [...written].every((cell) => Number(cell) >= 1 && Number(cell) <= size);
    const mayBeSudoku = isSquare && [4, 9, 16].includes(size) && kinds.size > 2;
    if (mayBeSudoku && written.size > 1 && areDigits && BOXES.test(source)) return 'sudoku';
    return kinds.size === 2 && written.size <= 1 ? 'map' : 'table';
  }
  const style = styleOf();

  const free =
    style === 'maze'
      ? [...passed].filter((cell) => FREE.includes(cell) || FLAGS.includes(cell))
      : [...overwritten].filter((cell) => FREE.includes(cell) || style === 'queens');
  const textOf = (cell: Cell): string => {
    if (style === 'queens') return 'Q';
    return style === 'maze' && FLAGS.includes(cell) ? '' : plainText(cell);
  };
  const blanks = new Set([null, '', ' ', ...free]);
  const shown = [...kinds, ...written].filter((cell) => !blanks.has(cell));
  return {
    style,
    blanks,
    walls,
    land: [...passed][0],
    hasPath: walks && !scans && style !== 'sudoku',
    textWidth: max(shown, (cell) => textWidth(textOf(cell))) ?? 0,
    textOf,
  };
}
