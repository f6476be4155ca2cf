import type { Rectangle } from '$lib/player/board/shapes';
import type { Size } from '$lib/ui/size';
import { least } from 'd3';
import type { Point } from './layout';

/** How far the middle of an arrow may swing aside, to pass a node. */
const BENDS = [0, 16, -16, 30, -30, 44, -44];
const SAMPLES = [0.15, 0.25, 0.35, 0.42, 0.5, 0.58, 0.65, 0.75, 0.85];

export const around = ({ x, y }: Point, width: number, height: number): Rectangle => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const middleOf = ({ x, y, width, height }: Rectangle): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The area that two rectangles share. */
export const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Where a line from the middle of a box with round ends leaves it, and a little further. */
function edgeOf(box: Rectangle, towards: Point, gap: number): Point {
  const { x, y } = middleOf(box);
  const length = Math.hypot(towards.x - x, towards.y - y) || 1;
  const [dx, dy] = [(towards.x - x) / length, (towards.y - y) / length];
  const [radius, flat] = [box.height / 2, Math.max(0, box.width - box.height) / 2];
  const isOnFlat = Math.abs(dx) * radius < Math.abs(dy) * flat;
  const distance = isOnFlat
    ? radius / Math.abs(dy)
    : flat * Math.abs(dx) + Math.sqrt(Math.max(0, radius ** 2 - (flat * dy) ** 2));
  return { x: x + dx * (distance + gap), y: y + dy * (distance + gap) };
}

const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A line's path, and some points along it. */
export interface Curve {
  readonly d: string;
  readonly points: readonly Point[];
}

/** It is always one quadratic curve, so that a browser can turn one into another. */
export function curve(from: Rectangle, to: Rectangle, bend = 0): Curve {
  const [a, b] = [middleOf(from), middleOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const control = {
    x: (a.x + b.x) / 2 + (2 * bend * (b.y - a.y)) / length,
    y: (a.y + b.y) / 2 - (2 * bend * (b.x - a.x)) / length,
  };
  const [start, end] = [edgeOf(from, bend ? control : b, 1), edgeOf(to, bend ? control : a, 2)];
  const via = bend ? control : { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const at = (t: number, axis: 'x' | 'y'): number =>
    (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * via[axis] + t ** 2 * end[axis];
  return {
    d: `M${written(start)}Q${written(via)} ${written(end)}`,
    points: SAMPLES.map((t) => ({ x: at(t, 'x'), y: at(t, 'y') })),
  };
}

export function loop(box: Rectangle): Curve {
  const { x, y } = middleOf(box);
  const [start, end] = [-1, 1].map((side) => edgeOf(box, { x: x + side, y: y - 1.5 }, 1));
  return {
    d: `M${written(start ?? box)}Q${written({ x, y: box.y - 34 })} ${written(end ?? box)}`,
    points: [{ x, y: box.y - 12 }],
  };
}

export const contains = (box: Rectangle, { x, y }: Point, margin = 0): boolean =>
  x > box.x - margin &&
  x < box.x + box.width + margin &&
  y > box.y - margin &&
  y < box.y + box.height + margin;

/** The straightest curve that stays in the panel and passes through no other node. */
export function route(
  from: Rectangle,
  to: Rectangle,
  boxes: readonly Rectangle[],
  size: Size,
  leastBend: number,
): Curve {
  const panel = { x: 0, y: 0, ...size };
  const isBlocked = (point: Point): boolean =>
    !contains(panel, point) ||
    boxes.some((box) => box !== from && box !== to && contains(box, point, 2));
  const tried: [Curve, number][] = [];
  for (const bend of BENDS) {
    const one = curve(from, to, bend || leastBend);
    const blocked = one.points.filter(isBlocked).length;
    if (blocked === 0) return one;
    if (one.points.every((point) => contains(panel, point))) tried.push([one, blocked]);
  }
  return least(tried, ([, blocked]) => blocked)?.[0] ?? curve(from, to);
}
