import type { Mark } from '$lib/recording/recorded-drawing';
import { polygonArea, range } from 'd3';
import { countBy } from './marks';
import { pointText, type Projection } from './projection';

/** The marks after one time, up to and with another. */
export type Period = readonly [after: number, until: number];

/** A mark as part of a path: where the pen goes down, what it does, and where a stroke leaves it. */
function outlineOf(
  mark: Mark,
  projection: Projection,
): { start: string; rest: string; end?: string } {
  const { kind, points, width } = mark;
  const at = (index: number): [number, number] =>
    projection.point(points[index] as number, points[index + 1] as number);
  if (kind === 'stroke') {
    const end = pointText(at(2));
    return { start: pointText(at(0)), rest: `L${end}`, end };
  }
  if (kind === 'dot') {
    const [[x, y], radius] = [at(0), Math.max(1, (width * projection.zoom) / 2)];
    const [left, right] = [pointText([x - radius, y]), pointText([x + radius, y])];
    // An arc's radius grows until it reaches, so each of these is half a circle.
    return { start: left, rest: `A.1 .1 0 0 1 ${right}A.1 .1 0 0 1 ${left}Z` };
  }
  const corners = range(0, points.length, 2).map(at);
  // In one path, shapes that wind opposite ways would cancel where they overlap.
  if (polygonArea(corners) > 0) corners.reverse();
  const [start = '', ...rest] = corners.map(pointText);
  return { start, rest: `L${rest.join('L')}Z` };
}

/** Some marks as one path's text, which is made once. A step only cuts pieces out of it. */
export class Chunk {
  private readonly text: string;
  /** By mark: where its pen goes down, and where the rest of it begins and ends in the text. */
  private readonly places: { start: string; from: number; to: number }[] = [];

  constructor(
    private readonly key: string,
    private readonly marks: readonly Mark[],
    projection: Projection,
  ) {
    let text = '';
    let pen: string | undefined;
    for (const mark of marks) {
      const { start, rest, end } = outlineOf(mark, projection);
      if (start !== pen) text += `M${start}`;
      this.places.push({ start, from: text.length, to: (text += rest).length });
      pen = end;
    }
    this.text = text;
  }

  /** Its key names its marks, so that one piece never glides into the shape of another. */
  during([after, until]: Period): { key: string; d: string } | undefined {
    const { marks, places, text } = this;
    const [start, end] = [countBy(marks, after), countBy(marks, until)];
    const [first, last] = [places[start], places[end - 1]];
    if (start >= end || !first || !last) return undefined;
    return {
      key: `${this.key} ${marks[start]?.time} ${marks[end - 1]?.time}`,
      d: end - start === marks.length ? text : `M${first.start}${text.slice(first.from, last.to)}`,
    };
  }
}

export const chunksOf = (
  key: string,
  marks: readonly Mark[],
  size: number,
  projection: Projection,
): Chunk[] =>
  range(0, marks.length, size).map(
    (start) => new Chunk(key, marks.slice(start, start + size), projection),
  );
