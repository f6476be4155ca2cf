import { range } from 'd3';
import type { Grid } from './grid';
import { holds } from './layout';
import { cellAt, differences, type Point } from './sheet';
import { isSet, partOf, type View } from './view';
import type { en } from './words/en';

/** More than this would take too long to hear. */
const MAX_CELLS = 100;
const MAX_LISTED = 8;

function contentsOf(view: View, say: typeof en): string[] {
  const { extent, look, sheet, marks, isRagged } = view;
  const [rows, columns] = [range(...extent.rows), range(...extent.columns)];
  if (look.style === 'queens') {
    const queens = differences(marks.given, marks.now).filter((point) => isSet(view, point));
    return [say.queens(queens.map(say.cell))];
  }
  if (rows.length * columns.length > MAX_CELLS) return [];
  const wordFor = (point: Point): string => {
    const cell = cellAt(sheet, point);
    const word = look.walls.has(cell) ? say.wall : look.blanks.has(cell) ? say.blank : `${cell}`;
    return marks.now !== sheet && isSet(view, point) ? say.marked(word) : word;
  };
  return rows.map((row) => {
    const own = isRagged ? columns.slice(0, sheet[row]?.length) : columns;
    return say.row(
      row,
      own.map((column) => wordFor([row, column])),
    );
  });
}

/** The picture in words. */
export function describe({ variable }: Grid, view: View | undefined, say: typeof en): string {
  if (!view) return say.absent(variable.name);
  const { extent, marks, place } = view;
  const { rows, columns } = extent;
  const [row, column] = place;
  const sentences = [
    say.size(variable.name, rows[1] - rows[0], columns[1] - columns[0]),
    ...contentsOf(view, say),
  ];
  if (row !== undefined && column !== undefined)
    sentences.push(say.place(say.cell([row, column]), holds(extent, [row, column])));
  const listed = (points: readonly Point[]): string[] =>
    points.length > MAX_LISTED ? [say.cells(points.length)] : points.map(say.cell);
  const part = view.call ? partOf(view) : [];
  if (part.length > 0) sentences.push(say.part(listed(part)));
  const undone = differences(marks.before, marks.now).filter(
    (point) => isSet(view, point, marks.before) && !isSet(view, point),
  );
  if (undone.length > 0) sentences.push(say.undone(listed(undone)));
  return sentences.join(say.between);
}
