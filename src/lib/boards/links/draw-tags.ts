import { TAG_HEIGHT, type Rectangle, type Tag } from '$lib/player/board/shapes';
import { textWidth, truncate } from '$lib/player/layout/text';
import type { Size } from '$lib/ui/size';
import { least, sum } from 'd3';
import { around, contains, middleOf, overlap } from './geometry';
import type { Point } from './layout';

const MAX_TAGS = 6;
const MAX_TAG_PX = 130;
const GAP = 4;
/** What it costs to cover a point of a line, where a square pixel of a node costs 1. */
const LINE_COST = 6;

/** Directions from the thing that is pointed at, the best first. A 2 leaves room for a stub. */
const IN_ROWS = [
  [0, 1],
  [0, -1],
  [0, 2],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
const IN_TREES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, 2],
] as const;

/** One tag for each thing that is pointed at, on whichever side covers least. */
export function drawTags(
  pointed: ReadonlyMap<Rectangle, readonly string[]>,
  picture: { boxes: readonly Rectangle[]; lines: readonly Point[]; isRow: boolean },
  size: Size,
): Tag[] {
  const taken = [...picture.boxes];
  return [...pointed].slice(0, MAX_TAGS).flatMap(([target, names]): Tag[] => {
    const text = truncate(names.join(', '), MAX_TAG_PX);
    const width = textWidth(text) + 16;
    const { x, y } = middleOf(target);
    const outwards = x < size.width / 2 ? -1 : 1;
    const within = (at: number, half: number, room: number): number =>
      Math.max(half, Math.min(at, room - half));
    const boxes = (picture.isRow ? IN_ROWS : IN_TREES).map(([across, down]) => {
      const near = across && down ? -GAP : GAP;
      const dx = outwards * across * ((target.width + width) / 2 + near);
      const dy =
        Math.sign(down) * ((target.height + TAG_HEIGHT) / 2 + (across ? 0 : GAP)) +
        (down > 1 ? 20 : 0);
      const point = {
        x: within(x + dx, width / 2, size.width),
        y: within(y + dy, TAG_HEIGHT / 2, size.height),
      };
      return around(point, width, TAG_HEIGHT);
    });
    const costOf = (box: Rectangle): number =>
      sum(taken, (other) => overlap(box, other)) +
      LINE_COST * picture.lines.filter((point) => contains(box, point)).length;
    const best = least(boxes, (box) => costOf(box) + 2 * boxes.indexOf(box));
    if (!best) return [];
    taken.push(best);
    return [{ kind: 'tag', key: `tag ${names[0]}`, text, ...middleOf(best) }];
  });
}
