import {
  TAG_HEIGHT,
  type Box,
  type Bundle,
  type Rectangle,
  type Shape,
} from '$lib/player/board/shapes';
import { textWidth } from '$lib/player/layout/text';
import { colourOf } from '$lib/ui/colours';
import type { Size } from '$lib/ui/size';
import { max, min } from 'd3';
import { LinkDrawing } from './draw-links';
import { drawTags } from './draw-tags';
import { around, overlap } from './geometry';
import { nodeText, nodeWidth, roomFor, type Layout } from './layout';
import type { LinkedNode } from './node';
import { isStub, type Spot } from './structure';
import type { View } from './view';

const COLOURS = { own: colourOf(1), current: colourOf(2), visited: colourOf(5) };
const BUNDLE_PAD = { side: 5, top: 13, bottom: 4 };
const EMPTY_PX = 28;

function drawNode(node: LinkedNode, box: Rectangle, view: View): Box {
  const { time, earlier, part, current, isVisited } = view;
  const isOwn = !part || part.has(node);
  const isCurrent = current.includes(node);
  const isChanged =
    node.made > earlier
      ? view.form !== 'graph' && !!part
      : node.textAt(earlier) !== node.textAt(time);
  const colour = isCurrent ? COLOURS.current : isVisited?.(node) ? COLOURS.visited : COLOURS.own;
  const text = nodeText(node, time);
  const isBlank = node.at(time).isBlank;
  return {
    kind: 'box',
    key: `node ${node.key}`,
    tone: isBlank
      ? 'faint'
      : isCurrent
        ? 'accent'
        : isChanged
          ? 'changed'
          : isOwn
            ? 'own'
            : 'floor',
    colour,
    radius: box.height / 2,
    text,
    fontSize: box.height >= 40 && textWidth(text, 17) < box.width - 10 ? 17 : undefined,
    ...box,
  };
}

function drawBundle(text: string, boxes: readonly Rectangle[], size: Size): Bundle[] {
  if (boxes.length === 0) return [];
  const x = Math.max(1, (min(boxes, (box) => box.x) ?? 0) - BUNDLE_PAD.side);
  const y = Math.max(TAG_HEIGHT / 2, (min(boxes, (box) => box.y) ?? 0) - BUNDLE_PAD.top);
  const right = Math.min(
    size.width - 1,
    (max(boxes, (box) => box.x + box.width) ?? 0) + BUNDLE_PAD.side,
  );
  const bottom = Math.min(
    size.height - 1,
    (max(boxes, (box) => box.y + box.height) ?? 0) + BUNDLE_PAD.bottom,
  );
  return [{ kind: 'bundle', key: 'bundle', text, x, y, width: right - x, height: bottom - y }];
}

export function draw(view: View, layout: Layout, size: Size): Shape[] {
  const [{ time }, { radius }] = [view, layout];
  const boxes = new Map<LinkedNode, Rectangle>();
  for (const [node, point] of layout.points)
    boxes.set(node, around(point, nodeWidth(roomFor(node, time), radius), 2 * radius));
  const links = new LinkDrawing(view, layout, boxes, size);
  const shapes = [...links.shapes, ...[...boxes].map(([node, box]) => drawNode(node, box, view))];
  const taken = [...boxes.values(), ...links.marks.map(({ box }) => box)];

  for (const [node, box] of boxes) {
    if (!view.isVisited?.(node)) continue;
    const point = { x: Math.min(box.x + box.width + 3, size.width - 7), y: box.y - 1 };
    shapes.push({ kind: 'text', key: `visited ${node.key}`, tone: 'plain', text: '✓', ...point });
    taken.push(around(point, 10, 10));
  }

  // A call on an empty list or tree has only its null to show.
  const isEmpty = boxes.size === 0 && (view.current.includes(null) || view.bundle?.spots.has(null));
  const middle = { x: size.width / 2, y: size.height / 2 };
  const empty = isEmpty ? around(middle, EMPTY_PX, EMPTY_PX) : undefined;
  if (empty)
    shapes.push({ kind: 'text', key: 'empty', tone: 'accent', text: '∅', fontSize: 22, ...middle });

  const boxOf = (spot: Spot): Rectangle | undefined => {
    if (!isStub(spot)) return spot ? boxes.get(spot) : empty;
    return links.marks.find(({ from, rank }) => from === spot.from && rank === spot.rank)?.box;
  };

  if (view.bundle) {
    const { spots, text } = view.bundle;
    const inside = [...spots].flatMap((spot) => boxOf(spot) ?? []);
    const ends = links.marks.flatMap(({ from, box }) => (from && spots.has(from) ? [box] : []));
    for (const bundle of drawBundle(text, [...inside, ...ends], size)) {
      const labelAt = (y: number): Rectangle => ({
        x: bundle.x,
        y: y - TAG_HEIGHT / 2,
        width: textWidth(text) + 42,
        height: TAG_HEIGHT,
      });
      const [above, below] = [labelAt(bundle.y), labelAt(bundle.y + bundle.height)];
      const hides = (label: Rectangle): number =>
        [...boxes.values()].filter((box) => overlap(box, label)).length;
      const isLabelBelow = hides(below) < hides(above) && below.y + TAG_HEIGHT <= size.height;
      shapes.push({ ...bundle, isLabelBelow });
      taken.push(isLabelBelow ? below : above);
    }
  }

  const pointed = new Map<Rectangle, string[]>();
  for (const [name, spot] of view.names) {
    const box = boxOf(spot);
    if (box) pointed.set(box, [...(pointed.get(box) ?? []), name]);
  }
  const picture = { boxes: taken, lines: links.points, isRow: view.form === 'chain' };
  return [...shapes, ...drawTags(pointed, picture, size)];
}
