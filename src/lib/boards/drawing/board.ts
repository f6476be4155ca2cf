import type { BoardState, DataBoard, Scene } from '$lib/player/board/data-board';
import type { Shape } from '$lib/player/board/shapes';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Mark, RecordedDrawing } from '$lib/recording/recorded-drawing';
import type { Recording } from '$lib/recording/recording';
import type { Recursion } from '$lib/recording/recursion';
import type { Size } from '$lib/ui/size';
import { bisectRight } from 'd3';
import { Figure } from './figure';
import { labellerFor, rounded } from './labels';
import { layersOf, type Layer } from './layers';
import { countBy, extentOf, rangeOf } from './marks';
import { Palette, WHITE } from './palette';
import { Projection } from './projection';
import { posesIn, turtlePaths } from './turtles';
import { drawingWordsFor } from './words';

/** What is on the screen from one clearing to the next, whether it has been drawn yet or not. */
interface Page {
  readonly number: number;
  readonly marks: readonly Mark[];
  readonly strokes: readonly Mark[];
  /** These two are made when it is first drawn. */
  layers?: readonly Layer[];
  figure?: Figure;
}

const strokesIn = (marks: readonly Mark[]): Mark[] => marks.filter(({ kind }) => kind === 'stroke');

function pageOf({ marks: all, erasures }: RecordedDrawing, number: number): Page {
  const end = erasures[number] ?? Infinity;
  const marks = all.filter(({ time, erased }) => time < end && erased >= end);
  return { number, marks, strokes: strokesIn(marks) };
}

export function drawingBoard(
  { drawing, cuts }: Recording,
  recursion: Recursion | undefined,
): DataBoard {
  const { scale, backgrounds } = drawing;
  const extent = extentOf(drawing.marks, scale);
  const allStrokes = strokesIn(drawing.marks);
  const posesAt = posesIn(drawing.poses);
  let page = pageOf(drawing, 0);
  let palette = new Palette(WHITE);

  function pageAt(time: number): Page {
    const number = bisectRight(drawing.erasures, time);
    return page.number === number ? page : (page = pageOf(drawing, number));
  }

  function paletteAt(time: number): Palette {
    const colour = backgrounds[countBy(backgrounds, time) - 1]?.colour ?? WHITE;
    return palette.background === colour ? palette : (palette = new Palette(colour));
  }

  function figureOf(shown: Page, size: Size): Figure {
    const known = shown.figure?.projection.size;
    if (shown.figure && known?.width === size.width && known.height === size.height)
      return shown.figure;
    shown.layers ??= layersOf(shown.marks, scale);
    return (shown.figure = new Figure(
      shown.marks,
      shown.layers,
      new Projection(extent, scale, { ...size }),
    ));
  }

  function bundleOf({ bundle, returned, now }: Scene, projection: Projection): Shape[] {
    const { marks } = pageAt(now.time);
    const own = returned && bundle !== undefined ? marks.slice(...rangeOf(marks, returned)) : [];
    if (own.length === 0) return [];
    const outline = projection.bundleRound(extentOf(own, scale));
    return [{ kind: 'bundle', key: `bundle ${returned?.number}`, text: bundle ?? '', ...outline }];
  }

  function draw(scene: Scene, size: Size): Shape[] {
    const { time } = scene.now;
    const [figure, colours] = [figureOf(pageAt(time), size), paletteAt(time)];
    const colour = { fill: colours.paper, ink: colours.contrast };
    const { width, height } = size;
    const paper: Shape = {
      kind: 'box',
      key: 'paper',
      tone: 'plain',
      x: 0,
      y: 0,
      width,
      height,
      colour,
    };
    return [
      ...(colours.isPainted ? [paper] : []),
      ...figure.paths(scene, colours),
      ...bundleOf(scene, figure.projection),
      ...posesAt(time).flatMap((pose, index, { length }) =>
        turtlePaths(pose, index === length - 1, figure.projection, colours),
      ),
    ];
  }

  function stateAt({ now, stack }: Scene): BoardState {
    const [{ strokes }, call] = [pageAt(now.time), stack.at(-1)];
    return {
      value: strokes.slice(0, countBy(strokes, now.time)).map(({ points }) => points),
      part: call ? rangeOf(strokes, call) : null,
    };
  }

  function describe({ now, stack, lang }: Scene): string {
    const say = drawingWordsFor(lang);
    const [{ marks, strokes }, call] = [pageAt(now.time), stack.at(-1)];
    const drawn = countBy(strokes, now.time);
    const filled = countBy(marks, now.time) - drawn;
    const [start = 0, end = 0] = call?.caller ? rangeOf(strokes, call) : [];
    const pose = posesAt(now.time).at(-1);
    const near = (number: number): number => rounded(Math.round(number * 1000) / 1000);
    return [
      strokes.length > 0 && say.strokes(drawn, strokes.length),
      marks.length > strokes.length && say.filled(filled, marks.length - strokes.length),
      end > start && say.part(start + 1, end),
      pose && say.turtle(near(pose.x), near(pose.y), near(pose.heading) % 360),
    ]
      .filter(Boolean)
      .join(' ');
  }

  function changesBy(call: RecordedCall, lang: string): string | undefined {
    const [start, end] = rangeOf(allStrokes, call);
    return end > start && call.end < cuts.calls
      ? drawingWordsFor(lang).drew(end - start)
      : undefined;
  }

  return { stateAt, draw, describe, changesBy, labelsOf: labellerFor(recursion), leastWidth: 380 };
}
