import {
  TAG_HEIGHT,
  type Box,
  type Bundle,
  type Path,
  type Tag,
  type Text,
} from '$lib/player/board/shapes';
import { textWidth } from '$lib/player/layout/text';
import type { Size } from '$lib/ui/size';
import { range } from 'd3';
import { placeTags } from '../tags';
import type { Extent, Span } from './extent';
import { centreOf, holds, inset, rectangleOf, TAG_PADDING, type Layout } from './layout';
import { cellAt, type Point } from './sheet';
import type { PartialPoint, View } from './view';

/** The numbers of the rows and columns. An ellipsis stands where the grid goes on out of view. */
export function drawIndices({ extent, place }: View, layout: Layout): Text[] {
  if (!layout.hasIndices) return [];
  const { x, y, rows, columns, cell, gutter } = layout;

  function along(axis: 0 | 1, [start, end]: Span, whole: Span, stride: number): Text[] {
    // The ring of a place that is off the grid takes an index's room.
    const isCovered = (place[1 - axis] ?? Infinity) < (axis ? rows : columns)[0];
    return range(start, end).flatMap((index): Text[] => {
      const isCut = (index === start && start > whole[0]) || (index === end - 1 && end < whole[1]);
      const isHere = index === place[axis];
      if ((!isCut && index % stride !== 0) || (isHere && isCovered)) return [];
      const centre = centreOf(rectangleOf(layout, [index, index]));
      return [
        {
          kind: 'text',
          key: `index ${axis} ${index}`,
          tone: isHere ? 'accent' : 'plain',
          text: isCut && !isHere ? '…' : `${index}`,
          x: axis ? centre.x : x - gutter.width / 2,
          y: axis ? y - gutter.height / 2 : centre.y,
        },
      ];
    });
  }
  const stride = Math.ceil((textWidth(`${columns[1] - 1}`) + 4) / cell.width);
  return [...along(0, rows, extent.rows, 1), ...along(1, columns, extent.columns, stride)];
}

export function drawTags(
  [row, column]: PartialPoint,
  [rowTag, columnTag]: readonly (string | undefined)[],
  layout: Layout,
  size: Size,
): Tag[] {
  const centre = centreOf(rectangleOf(layout, [row ?? 0, column ?? 0]));
  const wanted = [];
  if (rowTag && row !== undefined) {
    const x = layout.x - layout.gutter.width - (textWidth(rowTag) + TAG_PADDING) / 2 - 1;
    wanted.push({ text: rowTag, x, y: Math.min(centre.y, size.height - TAG_HEIGHT / 2) });
  }
  if (columnTag && column !== undefined) {
    const y = layout.y - layout.gutter.height - TAG_HEIGHT / 2 - 1;
    wanted.push({ text: columnTag, x: centre.x, y });
  }
  return wanted.flatMap((tag) => placeTags([tag], size.width));
}

export function drawRing({ place: [row, column], look }: View, layout: Layout): Box[] {
  if (row === undefined || column === undefined) return [];
  // A loop that has run past the last cell has not gone anywhere.
  if (!look.hasPath && !holds(layout, [row, column])) return [];
  const square = rectangleOf(layout, [row, column]);
  return [{ kind: 'box', key: 'ring', tone: 'accent', radius: 4, ...square }];
}

/** The stack, from cell to cell. It stops short of a cell's text, and its last move is an arrow. */
export function drawPath({ path, look, sheet }: View, layout: Layout): Path[] {
  const { height } = layout.cell;
  const clearance = (point: Point): number => {
    const cell = cellAt(sheet, point);
    const isBare = look.blanks.has(cell) || look.walls.has(cell) || !look.textOf(cell);
    if (isBare || layout.isDense || !holds(layout, point)) return 0;
    return look.style === 'knight' ? 0.36 : 0.27;
  };
  const moves = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    if (!holds(layout, from) && !holds(layout, to)) return '';
    const [a, b] = [centreOf(rectangleOf(layout, from)), centreOf(rectangleOf(layout, to))];
    // In cells, which may be wider than they are high.
    const length = Math.hypot((b.x - a.x) / layout.cell.width, (b.y - a.y) / height);
    const at = (share: number): string =>
      `${Math.round(a.x + (b.x - a.x) * share)} ${Math.round(a.y + (b.y - a.y) * share)}`;
    return length > 0 ? `M${at(clearance(from) / length)}L${at(1 - clearance(to) / length)}` : '';
  });
  const line = { kind: 'path', tone: 'accent', width: height < 24 ? 2 : 3 } as const;
  const [last, earlier] = [moves.pop(), moves.join('')];
  return [
    ...(earlier ? [{ ...line, key: 'path', d: earlier }] : []),
    ...(last ? [{ ...line, key: `move ${path.length}`, d: last, hasArrow: !layout.isDense }] : []),
  ];
}

export function drawBundle({ rows, columns }: Extent, text: string, layout: Layout): Bundle {
  const first = rectangleOf(layout, [rows[0], columns[0]]);
  const last = rectangleOf(layout, [rows[1] - 1, columns[1] - 1]);
  const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
  return { kind: 'bundle', key: 'bundle', text, ...inset({ ...first, width, height }, -2) };
}
