import type { Box, Path, Rectangle, Shape, Tone } from '$lib/player/board/shapes';
import { LABEL_PX, textWidth, truncate } from '$lib/player/layout/text';
import { colourOf } from '$lib/ui/colours';
import { inset, rectangleOf, type Layout } from './layout';
import { cellAt, type Cell, type Point } from './sheet';
import { isSet, type View } from './view';

/** What lies on a cell. */
interface Piece {
  readonly tone: Tone;
  readonly colour?: Box['colour'];
  readonly cell: Cell;
}

const OWN = colourOf(1);
const LAND = colourOf(7);
const FLOOR = { fill: 'var(--floor)', ink: 'var(--text)' };
const LOW: readonly Cell[] = [0, '0', false, '.', '-', '~'];
const MAX_FONT_PX = 24;

/** `isBundled` leaves the marking of changes to the bundle's outline. */
function pieceOn(view: View, point: Point, isBundled: boolean): Piece | undefined {
  const { look, marks, sheet } = view;
  const [mark, was, cell] = [
    cellAt(marks.now, point),
    cellAt(marks.before, point),
    cellAt(sheet, point),
  ];
  const isBeside = marks.now !== sheet;
  if (isSet(view, point)) {
    const isOwn = mark !== cellAt(marks.atCall, point);
    if (mark !== was && !isBundled) return { tone: 'changed', colour: isOwn ? OWN : FLOOR, cell };
    return isOwn ? { tone: 'own', colour: OWN, cell } : { tone: 'floor', cell };
  }
  if (isSet(view, point, marks.before)) return { tone: 'undone', cell: isBeside ? cell : was };
  if (look.blanks.has(cell) || look.walls.has(cell)) return undefined;
  if (look.style !== 'map') return { tone: cell === '.' ? 'empty' : 'plain', cell };
  return LOW.includes(cell)
    ? { tone: 'empty', cell }
    : { tone: 'plain', colour: cell === look.land ? LAND : undefined, cell };
}

function groundOf({ look, sheet, isRagged }: View, point: Point): Tone | undefined {
  const [row, column] = point;
  if (isRagged && column >= (sheet[row]?.length ?? 0)) return undefined;
  if (look.walls.has(cellAt(sheet, point))) return 'plain';
  const isChequered = look.style === 'queens' || look.style === 'knight';
  return isChequered && (row + column) % 2 === 1 ? 'shaded' : 'empty';
}

const outline = ({ x, y, width, height }: Rectangle): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** One path for each kind of cell. Where no gap parts them, neighbours in a row are one rectangle. */
function areas<Kind>(
  layout: Layout,
  kindOf: (point: Point) => Kind | undefined,
  gapOf: (kind: Kind) => number,
): Map<Kind, string> {
  const { rows, columns, cell } = layout;
  const paths = new Map<Kind, string>();
  for (let row = rows[0]; row < rows[1]; row++) {
    const kinds: (Kind | undefined)[] = [];
    for (let column = columns[0]; column < columns[1]; column++) kinds.push(kindOf([row, column]));
    for (let start = 0, end = 1; start < kinds.length; start = end++) {
      const kind = kinds[start];
      if (kind === undefined) continue;
      const gap = gapOf(kind);
      while (gap === 0 && kinds[end] === kind) end++;
      const first = rectangleOf(layout, [row, columns[0] + start]);
      const run = inset({ ...first, width: (end - start) * cell.width }, gap);
      paths.set(kind, (paths.get(kind) ?? '') + outline(run));
    }
  }
  return paths;
}

function boxLines({ extent }: View, layout: Layout): Path {
  const { x, y, width, height, rows, columns, cell } = layout;
  const side = Math.sqrt(extent.rows[1] - extent.rows[0]);
  let d = '';
  for (let index = extent.rows[0]; index <= extent.rows[1]; index += side) {
    if (index >= rows[0] && index <= rows[1])
      d += `M${x} ${y + (index - rows[0]) * cell.height}h${width}`;
    if (index >= columns[0] && index <= columns[1])
      d += `M${x + (index - columns[0]) * cell.width} ${y}v${height}`;
  }
  return { kind: 'path', key: 'boxes', tone: 'plain', d };
}

function boxOf({ look }: View, layout: Layout, point: Point, { tone, colour, cell }: Piece): Box {
  const square = rectangleOf(layout, point);
  const isMark = tone !== 'plain' && tone !== 'empty';
  const isRound =
    look.style === 'queens' || look.style === 'knight' || (look.style === 'maze' && isMark);
  // A mark leaves a margin, so that the ring round its cell can be told from its own edge.
  const margin = isRound ? square.height * 0.16 : isMark ? Math.min(4, square.height / 10) : 1;
  const room = Math.min(square.height - LABEL_PX - 2, square.width - look.textWidth - 4) / 2;
  const box = inset(square, Math.max(0.5, Math.min(margin, room)));
  const fitting = (LABEL_PX * (box.width - 8)) / Math.max(look.textWidth, 1);
  const fontSize = Math.max(
    LABEL_PX,
    Math.floor(Math.min(square.height * 0.42, fitting, MAX_FONT_PX)),
  );
  const text = look.blanks.has(cell) ? '' : look.textOf(cell);
  return {
    kind: 'box',
    key: `cell ${point}`,
    ...box,
    tone,
    colour,
    radius: isRound ? box.height / 2 : 3,
    text: text.length > 1 && textWidth(text) > square.width ? truncate(text, square.width) : text,
    fontSize,
  };
}

/** The cells in view, and what lies on them. */
export function drawCells(view: View, layout: Layout, isBundled: boolean, time: number): Shape[] {
  const gap = layout.isDense ? 0 : 1;
  const ground = areas(
    layout,
    (point) => groundOf(view, point),
    (tone) => (tone === 'plain' ? 0 : gap),
  );
  // A path that kept its key would bend into its new outline.
  const window = `${layout.rows[0]} ${layout.columns[0]}`;
  const shapes: Shape[] = [...ground].map(([tone, d]) => ({
    kind: 'path',
    key: `${tone} ground ${window}`,
    tone,
    d,
    isFilled: true,
  }));

  if (layout.isDense) {
    const fillOf = (point: Point): string | undefined => {
      const piece = pieceOn(view, point, isBundled);
      if (!piece || piece.tone === 'empty') return undefined;
      return piece.colour?.fill ?? (piece.tone === 'plain' ? 'accent' : piece.tone);
    };
    for (const [fill, d] of areas(layout, fillOf, () => 0)) {
      const tone = (['floor', 'undone', 'accent'] as const).find((one) => one === fill);
      const colour = tone ? undefined : fill;
      shapes.push({
        kind: 'path',
        key: `${fill} ${time}`,
        tone: tone ?? 'own',
        colour,
        d,
        isFilled: true,
      });
    }
    return shapes;
  }

  let strikes = '';
  for (let row = layout.rows[0]; row < layout.rows[1]; row++) {
    for (let column = layout.columns[0]; column < layout.columns[1]; column++) {
      const piece = pieceOn(view, [row, column], isBundled);
      if (!piece) continue;
      const box = boxOf(view, layout, [row, column], piece);
      shapes.push(box);
      if (piece.tone !== 'undone') continue;
      const { x, y, width, height } = inset(box, box.height * 0.15);
      strikes += `M${x} ${y + height}l${width} ${-height}`;
    }
  }
  if (view.look.style === 'sudoku') shapes.push(boxLines(view, layout));
  if (strikes) shapes.push({ kind: 'path', key: `strikes ${time}`, tone: 'undone', d: strikes });
  return shapes;
}
