import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Mark } from '$lib/recording/recorded-drawing';
import { bisector } from 'd3';

/** How many of a list, which is in the order of time, have happened by a time. */
export const countBy = bisector(({ time }: { readonly time: number }) => time).right;

/** Where a call's own lie in such a list. */
export const rangeOf = (marks: readonly Mark[], { start, end }: RecordedCall): [number, number] => [
  countBy(marks, start),
  countBy(marks, end),
];

export interface Extent {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A pen of this width or less is drawn as thick as suits the figure. A wider one is drawn to scale. */
export const THIN_PEN = 1;

export const isThin = ({ kind, width }: Pick<Mark, 'kind' | 'width'>): boolean =>
  kind === 'stroke' && width <= THIN_PEN;

/** What some marks cover, in the pixels of the turtle's window, where y points down. */
export function extentOf(
  marks: readonly Mark[],
  [scaleX, scaleY]: readonly [number, number],
): Extent {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const mark of marks) {
    const { points } = mark;
    const radius = isThin(mark) ? 0 : mark.width / 2;
    for (let index = 0; index < points.length; index += 2) {
      const x = (points[index] as number) * scaleX;
      const y = -(points[index + 1] as number) * scaleY;
      left = Math.min(left, x - radius);
      right = Math.max(right, x + radius);
      top = Math.min(top, y - radius);
      bottom = Math.max(bottom, y + radius);
    }
  }
  return { left, right, top, bottom };
}
