import { BUNDLE_LABEL_PX, TAG_HEIGHT, type Shape } from '$lib/player/board/shapes';
import { truncate } from '$lib/player/layout/text';
import type { Snapshot } from '$lib/recording/snapshot';
import { colourOf } from '$lib/ui/colours';
import type { Size } from '$lib/ui/size';
import { sort } from 'd3';
import { cellsOf, type PlacedLane } from './cells';
import { columnsFor, countOf, MARGIN, type Columns } from './columns';
import { itemText } from './extent';
import type { Part } from './items';
import type { ItemKeys } from './keys';
import type { Lane } from './lanes';
import {
  BRACKET_HEIGHT,
  edgesOf,
  INDEX_HEIGHT,
  marksUnder,
  overviewOf,
  TAG_ROW_HEIGHT,
} from './marks';

/** All that the board shows at one moment. */
export interface Picture {
  readonly main: Lane;
  /** Whether the main row is data, whose numbers have sizes, and not a list of choices made. */
  readonly isData: boolean;
  /** Another `input`, what is being `built`, or the `results` of calls. Its lane is absent until it exists. */
  readonly second?: {
    readonly role: 'input' | 'built' | 'results';
    readonly lane: Lane | undefined;
  };
  readonly bundle?: { readonly part: Part; readonly text: string };
  readonly floorCaption: string;
  readonly now: Snapshot;
}

/** Above the row, for a bundle's outline and label. */
const HEADROOM = BUNDLE_LABEL_PX + TAG_HEIGHT / 2 + 2;
const OVERVIEW_HEIGHT = 14;
const CAPTION_HEIGHT = 20;
const TILE = { least: 22, most: 60 };
const BARS = { least: 56, most: 260 };
/** From this height on, there is room for every mark. */
const ROOMY = 260;
const BUILT_COLOUR = colourOf(5);

/** Rows of much the same length share their columns, so that equal indexes line up. */
function columnsIn({ main, second, isData }: Picture, width: number): [Columns, Columns] {
  const needsOf = (lane: Lane): Parameters<typeof columnsFor>[1] => ({
    count: countOf(lane),
    textWidth: lane.extent.textWidth,
    mayBeThin: isData && !!lane.extent.numbers,
  });
  const other = second?.lane ?? main;
  const [a, b] = [needsOf(main), needsOf(other)];
  if (b.count > 2 * a.count || b.textWidth > a.textWidth + 24)
    return [columnsFor(main, a, width), columnsFor(other, { ...b, mayBeThin: false }, width)];
  const shared = {
    count: Math.max(a.count, b.count),
    textWidth: Math.max(a.textWidth, b.textWidth),
    mayBeThin: a.mayBeThin && b.mayBeThin,
  };
  const columns = columnsFor(main, shared, width);
  const followsMain =
    second?.role === 'results' ||
    (a.count === b.count && !other.part && other.items.length === b.count);
  return [columns, followsMain ? columns : columnsFor(other, shared, width)];
}

/** Heights depend on the panel and on the kind of picture, and never on the moment. */
function placeLanes(
  picture: Picture,
  { width, height }: Size,
): { lanes: PlacedLane[]; top: number } {
  const { main, second, isData } = picture;
  const [columns, otherColumns] = columnsIn(picture, width);
  const isRoomy = height >= ROOMY;
  const isInput = second?.role === 'input';
  const isWindowed = columns.end - columns.first < columns.count;
  const marks = {
    hasIndexes: isRoomy || !isInput,
    tagRows: height >= (second ? ROOMY + 40 : 200) ? 2 : 1,
  };
  const otherMarks = { hasIndexes: isRoomy && isInput, tagRows: isInput ? 1 : 0 };
  const under = ({ hasIndexes, tagRows }: typeof marks): number =>
    (hasIndexes ? INDEX_HEIGHT : 0) +
    (tagRows > 0 ? 2 + BRACKET_HEIGHT + tagRows * TAG_ROW_HEIGHT : 3);
  const above = HEADROOM + (isWindowed && (isRoomy || !second) ? OVERVIEW_HEIGHT : 0);
  const fixed = above + under(marks) + (second ? CAPTION_HEIGHT + under(otherMarks) : 0);
  const room = height - fixed - (isRoomy ? 12 : 0);

  const scale = isData ? main.extent.numbers : undefined;
  const tile = Math.max(
    TILE.least,
    Math.min(TILE.most, columns.pitch * 1.15, room / (second ? 2 : 1)),
  );
  const barRoom = room - (second ? Math.min(tile, Math.max(TILE.least, room / 4)) : 0);
  const hasBars = !!scale && barRoom >= BARS.least;
  const own = hasBars ? Math.min(barRoom, BARS.most) : tile;
  const others = second ? (hasBars ? room - barRoom : tile) : 0;
  const top = Math.max(0, Math.floor((height - fixed - own - others) / 2));
  const lanes: PlacedLane[] = [
    {
      ...marks,
      lane: main,
      columns,
      top: top + above,
      height: own,
      hasBars,
      scale,
      colour: colourOf(1),
    },
  ];
  if (second?.lane)
    lanes.push({
      ...otherMarks,
      lane: second.lane,
      columns: otherColumns,
      top: top + above + own + under(marks) + CAPTION_HEIGHT,
      height: others,
      hasBars: false,
      scale: second.role === 'results' ? scale : undefined,
      colour: isInput ? colourOf(1) : BUILT_COLOUR,
    });
  return { lanes, top: above > HEADROOM ? top : NaN };
}

function bundleOver(
  { columns, top, height }: PlacedLane,
  { part, text }: NonNullable<Picture['bundle']>,
  width: number,
): Shape[] {
  const [left, right] = edgesOf(part, columns) ?? [];
  if (left === undefined || right === undefined) return [];
  const spread = right > left ? 1 : 4;
  const [x, y] = [left - spread, top - BUNDLE_LABEL_PX];
  const label = truncate(text, width - 44);
  return [
    {
      kind: 'bundle',
      key: `bundle ${part}`,
      x,
      y,
      width: right + spread - x,
      height: top + height + 4 - y,
      text: label,
    },
  ];
}

/** In the order of their keys: a shape that changes its place in the list is not animated. */
function boxesIn(lanes: readonly PlacedLane[], now: Snapshot, keys: ItemKeys): Shape[] {
  const cells = lanes.flatMap((placed, lane) =>
    cellsOf(placed, now).map((cell) => ({ ...cell, lane })),
  );
  const filled = cells.flatMap(({ item, ...cell }) =>
    item === undefined ? [] : [{ ...cell, text: item }],
  );
  const numbers = keys.for(filled, ({ lane, index, text }) => {
    const item = lanes[lane]?.lane.items[index];
    return item !== undefined && itemText(item, now) === text;
  });
  const keyed = filled.map(({ box }, at) => ({ box, number: numbers[at] ?? 0 }));
  return [
    ...cells
      .filter(
        ({ item, lane, index }) =>
          item === undefined && index < countOf((lanes[lane] as PlacedLane).lane),
      )
      .map(({ box, lane, index }) => ({ ...box, key: `cell ${lane} ${index}` })),
    ...sort(keyed, ({ number }) => number).map(({ box, number }) => ({
      ...box,
      key: `item ${number}`,
    })),
  ];
}

export function drawRows(picture: Picture, size: Size, keys: ItemKeys): Shape[] {
  const { width } = size;
  const { lanes, top } = placeLanes(picture, size);
  const [main, second] = lanes as [PlacedLane, PlacedLane?];
  const shapes = [
    ...boxesIn(lanes, picture.now, keys),
    ...(Number.isNaN(top) ? [] : overviewOf(main, top + OVERVIEW_HEIGHT / 2, width)),
    ...marksUnder(main, width, picture.second ? undefined : picture.floorCaption),
  ];
  if (second) {
    const { lane, columns } = second;
    const x = Math.min(columns.xOf(columns.first) + 2, width / 2);
    const text = truncate(lane.name, width - x - MARGIN);
    shapes.push(
      {
        kind: 'text',
        key: 'second name',
        tone: 'plain',
        x,
        y: second.top - CAPTION_HEIGHT / 2 - 1,
        text,
        anchor: 'start',
      },
      ...marksUnder(second, width, undefined).map((shape) => ({
        ...shape,
        key: `second ${shape.key}`,
      })),
    );
  }
  return picture.bundle ? [...shapes, ...bundleOver(main, picture.bundle, width)] : shapes;
}
