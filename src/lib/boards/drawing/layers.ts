import type { Mark } from '$lib/recording/recorded-drawing';
import { groups, range, rgb, sort, sum } from 'd3';
import { extentOf, type Extent } from './marks';

// A path has one colour and one width, and a picture has a bounded number of paths. So marks that
// look alike share a layer, wherever that leaves the figure as it is.

export type Ink = Pick<Mark, 'kind' | 'colour' | 'width'>;

export interface Layer {
  readonly ink: Ink;
  /** In the order of time. */
  readonly marks: readonly Mark[];
}

/** Of layers that follow each other in time, of which a step splits few. */
const MAX_RUNS = 400;
/** Of layers that are drawn by turns, all of which a step may split. */
const MAX_MERGED = 120;
/** Ever coarser steps for red, green and blue. */
const COLOUR_STEPS = [1, 17, 51, 85];
const MAX_GRID = 512;
const CELLS_TO_VISIT = 2_000_000;

/** A dot is a filled circle, so its width is part of its outline. */
const inkOf = ({ kind, colour, width }: Mark): Ink => ({
  kind,
  colour,
  width: kind === 'stroke' ? width : 0,
});

const keyOf = ({ kind, colour, width }: Ink): string => `${kind} ${colour} ${width}`;

/** Undefined if the ink changes too often. */
function runsIn(marks: readonly Mark[]): Layer[] | undefined {
  const runs: { ink: Ink; marks: Mark[] }[] = [];
  for (const mark of marks) {
    const [ink, last] = [inkOf(mark), runs.at(-1)];
    const isSame =
      last?.ink.kind === ink.kind && last.ink.colour === ink.colour && last.ink.width === ink.width;
    if (isSame) last.marks.push(mark);
    else if (runs.push({ ink, marks: [mark] }) > MAX_RUNS) return undefined;
  }
  return runs;
}

/**
 * How high each mark has to lie to cover what it does, judged by boxes on a grid. Dots and fills have
 * even levels, and strokes odd ones, so strokes that only cross each other share a level.
 */
function levelsOf(marks: readonly Mark[], scale: readonly [number, number]): number[] {
  const whole = extentOf(marks, scale);
  const side = Math.max(whole.right - whole.left, whole.bottom - whole.top) || 1;
  const boxes = marks.map((mark) => extentOf([mark], scale));
  const area = sum(
    boxes,
    (box) => ((box.right - box.left) / side) * ((box.bottom - box.top) / side),
  );
  const cells = Math.ceil(Math.min(MAX_GRID, Math.sqrt(CELLS_TO_VISIT / area)));
  const grid = new Int32Array((cells + 1) ** 2);
  const cellAt = (offset: number): number => Math.floor((offset / side) * cells);

  return marks.map(({ kind }, index) => {
    const box = boxes[index] as Extent;
    const [left, right] = [cellAt(box.left - whole.left), cellAt(box.right - whole.left)];
    const [top, bottom] = [cellAt(box.top - whole.top), cellAt(box.bottom - whole.top)];
    // Neighbours share the cells at their edges, and do not cover each other.
    const [insetX, insetY] = [Number(right - left > 1), Number(bottom - top > 1)];
    let under = 0;
    for (let y = top + insetY; y <= bottom - insetY; y++)
      for (let x = left + insetX; x <= right - insetX; x++)
        under = Math.max(under, grid[y * (cells + 1) + x] as number);
    const level = kind === 'stroke' ? under | 1 : (under | 1) + 1;
    for (let y = top; y <= bottom; y++)
      for (let cell = y * (cells + 1) + left; cell <= y * (cells + 1) + right; cell++)
        grid[cell] = Math.max(level, grid[cell] as number);
    return level;
  });
}

function rounded(ink: Ink, step: number): Ink {
  if (step === 1) return ink;
  const { r, g, b } = rgb(ink.colour);
  const round = (part: number): number => Math.round(part / step) * step;
  const ratio = 1 + step / 100;
  const power = Math.round(Math.log(Math.min(Math.max(ink.width, 1), 1000)) / Math.log(ratio));
  return {
    kind: ink.kind,
    colour: rgb(round(r), round(g), round(b)).formatHex(),
    width: ink.width && ratio ** power,
  };
}

/** Where even the levels are too many, similar inks become one, and then so do neighbouring levels. */
function merged(marks: readonly Mark[], scale: readonly [number, number]): Layer[] {
  const levels = levelsOf(marks, scale);
  const exact = groups(
    sort(range(marks.length), (index) => levels[index]),
    (index) => `${levels[index]} ${keyOf(inkOf(marks[index] as Mark))}`,
  ).map(([, indexes]) => {
    const first = indexes[0] as number;
    const inks = COLOUR_STEPS.map((step) => rounded(inkOf(marks[first] as Mark), step));
    const own = indexes.map((index) => marks[index] as Mark);
    return { level: levels[first] as number, inks, keys: inks.map(keyOf), marks: own };
  });

  const highest = exact.at(-1)?.level ?? 0;
  for (let band = 1; ; band *= 2) {
    for (const step of COLOUR_STEPS.keys()) {
      const alike = groups(exact, ({ level, keys }) => `${Math.floor(level / band)} ${keys[step]}`);
      const isLast = band > highest && step === COLOUR_STEPS.length - 1;
      if (alike.length > MAX_MERGED && !isLast) continue;
      return alike.map(([, parts]) => ({
        ink: parts[0]?.inks[step] as Ink,
        marks: parts.flatMap((part) => part.marks),
      }));
    }
  }
}

/** In the order of painting. */
export function layersOf(marks: readonly Mark[], scale: readonly [number, number]): Layer[] {
  const painted = sort(marks, ({ order }) => order);
  return (runsIn(painted) ?? merged(painted, scale)).map(({ ink, marks: own }) => ({
    ink,
    marks: sort(own, ({ time }) => time),
  }));
}
