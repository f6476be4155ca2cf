import { TAG_HEIGHT, type Rectangle } from '$lib/player/board/shapes';
import { textWidth } from '$lib/player/layout/text';
import type { Size } from '$lib/ui/size';
import type { Extent, Span } from './extent';
import type { Look } from './look';
import type { Point } from './sheet';

/** Where a grid's cells go. `rows` and `columns` are those in view. */
export interface Layout extends Extent, Rectangle {
  readonly cell: Size;
  /** The cells are too small or too many to have a shape each. */
  readonly isDense: boolean;
  readonly hasIndices: boolean;
  /** The room beside the grid, which holds the indices and a place that is off the grid. */
  readonly gutter: Size;
}

const MAX_BOXES = 256;
const MAX_DENSE_CELLS = 2600;
/** Sides of a cell. */
const PX = { dense: 4, text: 15, window: 24, roomy: 24, most: 64 };
const EDGE = 2;
export const TAG_PADDING = 16;

const lengthOf = ([start, end]: Span): number => end - start;

/** It moves by half its length at a time, so that it stays still for most steps. */
function windowOn([start, end]: Span, length: number, focus: number): Span {
  const stride = Math.max(1, Math.floor(length / 2));
  const wanted = start + Math.round((focus - start - (length - 1) / 2) / stride) * stride;
  const first = Math.max(start, Math.min(wanted, end - length));
  return [first, first + length];
}

export function layOut(
  extent: Extent,
  look: Look,
  rowTag: string | undefined,
  hasColumnTag: boolean,
  focus: Point,
  size: Size,
): Layout {
  const [rows, columns] = [lengthOf(extent.rows), lengthOf(extent.columns)];
  const leastWidth = Math.max(PX.text, look.textWidth + (look.textWidth > 12 ? 10 : 4));

  /** With so many rows and columns in view, or as many as fit if those are not given. */
  function fit(hasIndices: boolean, isWindow = false): Layout {
    const spare = look.hasPath ? 9 : 2;
    const gutter = hasIndices
      ? { width: Math.max(20, textWidth(`${extent.rows[1]}`) + 8), height: 20 }
      : { width: spare, height: spare };
    const left = EDGE + gutter.width + (rowTag ? textWidth(rowTag) + TAG_PADDING + EDGE : 0);
    const top = EDGE + gutter.height + (hasColumnTag ? TAG_HEIGHT : 0);
    const room = {
      width: size.width - left - gutter.width - EDGE,
      height: size.height - top - (look.hasPath ? gutter.height : spare) - EDGE,
    };
    let [down, across] = [rows, columns];
    if (isWindow) {
      const count = (px: number, each: number, most: number): number =>
        Math.max(1, Math.min(most, Math.floor(px / each)));
      across = count(room.width, Math.max(leastWidth, PX.window), columns);
      down = count(room.height, PX.window, Math.min(rows, Math.max(12, MAX_BOXES / across) | 0));
      across = Math.min(across, Math.floor(MAX_BOXES / down));
    }
    const side = Math.max(1, Math.min(room.width / across, room.height / down, PX.most));
    const cell = {
      width: Math.max(
        1,
        Math.floor(
          Math.min(
            room.width / across,
            side < PX.text ? side : Math.max(side, leastWidth + (look.style === 'table' ? 6 : 0)),
          ),
        ),
      ),
      height: Math.floor(side),
    };
    const [width, height] = [across * cell.width, down * cell.height];
    return {
      rows: windowOn(extent.rows, down, focus[0]),
      columns: windowOn(extent.columns, across, focus[1]),
      x: Math.round(Math.max(left, (size.width - width) / 2)),
      y: Math.round(top + (room.height - height) / 2),
      width,
      height,
      cell,
      isDense:
        down * across > MAX_BOXES || cell.height < PX.text || cell.width < Math.floor(leastWidth),
      hasIndices,
      gutter,
    };
  }

  const [roomy, tight] = [fit(true), fit(false)];
  if (!roomy.isDense && roomy.cell.height >= PX.roomy) return roomy;
  if (!tight.isDense) return tight;
  // Walls, land and queens can be seen at a size at which values could not be read.
  const isPicture = look.style === 'maze' || look.style === 'map' || look.style === 'queens';
  const isClear = rows * columns <= MAX_DENSE_CELLS && tight.cell.height >= PX.dense;
  return isPicture && isClear ? tight : fit(true, true);
}

/** A cell's square. One that is out of view lies in the gutter on its side. */
export function rectangleOf(layout: Layout, [row, column]: Point): Rectangle {
  const { cell, gutter } = layout;
  const along = (index: number, [start, end]: Span, side: number, spare: number): Span => {
    const thickness = Math.min(side, spare - 1);
    if (index < start) return [-thickness, thickness];
    return [(Math.min(index, end) - start) * side, index < end ? side : thickness];
  };
  const [x, width] = along(column, layout.columns, cell.width, gutter.width);
  const [y, height] = along(row, layout.rows, cell.height, gutter.height);
  return { x: layout.x + x, y: layout.y + y, width, height };
}

export const centreOf = ({ x, y, width, height }: Rectangle): { x: number; y: number } => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** A negative inset makes it larger. */
export const inset = ({ x, y, width, height }: Rectangle, by: number): Rectangle => ({
  x: x + by,
  y: y + by,
  width: Math.max(width - 2 * by, 0),
  height: Math.max(height - 2 * by, 0),
});

export const holds = ({ rows, columns }: Extent, [row, column]: Point): boolean =>
  row >= rows[0] && row < rows[1] && column >= columns[0] && column < columns[1];
