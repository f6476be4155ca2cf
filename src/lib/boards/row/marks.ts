import { TAG_HEIGHT, type Shape, type Tag } from '$lib/player/board/shapes';
import { textWidth, truncate } from '$lib/player/layout/text';
import { groups, range } from 'd3';
import { placeTags } from '../tags';
import type { PlacedLane } from './cells';
import { MARGIN, type Columns } from './columns';
import type { Part } from './items';

export const INDEX_HEIGHT = 20;
export const TAG_ROW_HEIGHT = TAG_HEIGHT + 3;
export const BRACKET_HEIGHT = 6;
const INDEX_STEPS = [1, 2, 5, 10, 20];

/** The left and right of as much of a part as is in view. */
export function edgesOf([start, end]: Part, columns: Columns): [number, number] | undefined {
  if (end < columns.first || start > columns.end) return undefined;
  return [columns.xOf(Math.max(start, columns.first)), columns.xOf(Math.min(end, columns.end))];
}

function indexesOf({ columns, top, height }: PlacedLane, width: number): Shape[] {
  const needed = textWidth(String(columns.end - 1)) + 6;
  const step = INDEX_STEPS.find((each) => each * columns.pitch >= needed) ?? columns.count;
  const y = top + height + INDEX_HEIGHT / 2 + 3;
  return range(columns.first, columns.end).flatMap((index): Shape[] => {
    const x = columns.xOf(index + 0.5);
    if (index % step !== 0 || x < needed / 2 || x > width - needed / 2) return [];
    return [{ kind: 'text', key: `index ${index}`, tone: 'plain', x, y, text: String(index) }];
  });
}

/** Where there are too few rows for them all, tags of one item are joined, and the last are left out. */
function tagsOf({ lane, columns, tagRows }: PlacedLane, y: number, width: number): Tag[] {
  const { items, part, partName, pointers } = lane;
  const edges = part && partName ? edgesOf(part, columns) : undefined;
  const wanted = [
    ...pointers
      .filter(
        ({ index }) =>
          index >= columns.first &&
          index < Math.min(columns.end, Math.max(items.length, lane.extent.length)),
      )
      .map(({ name, index }) => ({ text: name, x: columns.xOf(index + 0.5) })),
    ...(edges && partName ? [{ text: partName, x: (edges[0] + edges[1]) / 2 }] : []),
  ];
  const place = (tags: typeof wanted): Tag[] =>
    placeTags(
      tags.map(({ text, x }) => ({ text: truncate(text, width / 2), x, y })),
      width,
    );
  const fits = (tag: Tag): boolean => tag.y < y + tagRows * TAG_ROW_HEIGHT - 1;
  const apart = place(wanted);
  const joined = groups(wanted, ({ x }) => x).map(([x, tags]) => ({
    x,
    text: tags.map(({ text }) => text).join(', '),
  }));
  return (apart.every(fits) ? apart : place(joined).filter(fits)).filter(
    (tag, index, all) => all.findIndex(({ key }) => key === tag.key) === index,
  );
}

/** Names the floor, under a stretch of it that has the room. */
function floorCaption(
  { lane, columns }: PlacedLane,
  tags: readonly Tag[],
  y: number,
  text: string,
): Shape[] {
  if (!lane.part) return [];
  const half = textWidth(text) / 2;
  const stretches: Part[] = [
    [0, lane.part[0]],
    [lane.part[1], lane.items.length],
  ];
  const middles = stretches.flatMap((stretch) => {
    const [left, right] = edgesOf(stretch, columns) ?? [0, 0];
    return right - left >= 2 * half ? [(left + right) / 2] : [];
  });
  const x = middles.find((middle) =>
    tags.every((tag) => Math.abs(tag.x - middle) > half + textWidth(tag.text) / 2 + 12),
  );
  return x === undefined
    ? []
    : [{ kind: 'text', key: `floor ${x < columns.xOf(lane.part[0])}`, tone: 'plain', x, y, text }];
}

/** What stands under a row: its indexes, a line along a part that has a name, and its tags. */
export function marksUnder(placed: PlacedLane, width: number, floor: string | undefined): Shape[] {
  const { lane, columns, top, height, hasIndexes, tagRows } = placed;
  const shapes = hasIndexes ? indexesOf(placed, width) : [];
  if (tagRows === 0) return shapes;
  const foot = top + height + (hasIndexes ? INDEX_HEIGHT : 0) + 4;
  const edges = lane.part && lane.partName ? edgesOf(lane.part, columns) : undefined;
  if (edges && edges[1] > edges[0]) {
    const d = `M${(edges[0] + 2).toFixed(1)} ${foot + 1}H${(edges[1] - 2).toFixed(1)}`;
    shapes.push({ kind: 'path', key: 'part', tone: 'accent', d });
  }
  const y = foot + (lane.partName ? BRACKET_HEIGHT : 0) + TAG_HEIGHT / 2;
  const tags = tagsOf(placed, y, width);
  return [...shapes, ...tags, ...(floor ? floorCaption(placed, tags, y, floor) : [])];
}

/** The whole of a long row as one line, with the current part and the stretch that is in view. */
export function overviewOf({ lane, columns }: PlacedLane, y: number, width: number): Shape[] {
  const xOf = (index: number): number =>
    MARGIN + ((width - 2 * MARGIN) * Math.min(index, columns.count)) / columns.count;
  const line = ([start, end]: Part): string =>
    `M${xOf(start).toFixed(1)} ${y}H${xOf(end).toFixed(1)}`;
  const [left, right] = [xOf(columns.first) - 3, xOf(columns.end) + 3];
  return [
    { kind: 'path', key: 'whole', tone: 'floor', d: line([0, columns.count]), width: 4 },
    ...(lane.part
      ? [{ kind: 'path', key: 'whole part', tone: 'own', d: line(lane.part), width: 4 } as const]
      : []),
    {
      kind: 'box',
      key: 'in view',
      tone: 'accent',
      x: left,
      y: y - 5,
      width: right - left,
      height: 10,
      radius: 3,
    },
  ];
}
