// Small figures in the boards' look, of which the gallery's pictures are made.
import type { Box, Bundle, Path, Shape, Tag, Text, Tone } from '$lib/player/board/shapes';
import { colourOf } from '$lib/ui/colours';
import type { Size } from '$lib/ui/size';

export const SIZE: Size = { width: 168, height: 104 };

type Unkeyed<Kind> = Kind extends Shape ? Omit<Kind, 'key'> : never;
/** A picture never moves, so its shapes need no keys of their own. */
export type Figure = Unkeyed<Shape>[];
export type Point = readonly [x: number, y: number];

const MIDDLE = SIZE.width / 2;
const NODE_RADIUS = 12;

const box = (
  [x, y]: Point,
  [width, height]: Point,
  tone: Tone,
  more: Partial<Box> = {},
): Unkeyed<Box> => ({ kind: 'box', x, y, width, height, tone, radius: 4, ...more });

export const path = (d: string, tone: Tone, more: Partial<Path> = {}): Unkeyed<Path> => ({
  kind: 'path',
  d,
  tone,
  ...more,
});

export const tag = ([x, y]: Point, text: string): Unkeyed<Tag> => ({ kind: 'tag', x, y, text });

export const bundle = ([x, y]: Point, [width, height]: Point): Unkeyed<Bundle> => ({
  kind: 'bundle',
  x,
  y,
  width,
  height,
  text: '',
});

/** Each peg's disks, from the bottom up. */
export const pegs = (towers: readonly (readonly number[])[], tone: Tone = 'own'): Figure => [
  ...towers.map((_, peg) => path(`M${30 + 54 * peg} 26V84`, 'floor', { width: 4 })),
  path('M6 87H162', 'floor', { width: 4 }),
  ...towers.flatMap((disks, peg) =>
    disks.map((disk, level) =>
      box([21 + 54 * peg - 5 * disk, 71 - 14 * level], [18 + 10 * disk, 13], peg ? tone : 'own', {
        colour: colourOf(disk),
        radius: 6,
      }),
    ),
  ),
];

/** The last line is the current one. */
export const unfolding = (...lines: string[]): Figure => [
  box([3, 65], [SIZE.width - 6, 26], 'plain'),
  ...lines.map((text, index): Unkeyed<Text> => {
    const tone = index === lines.length - 1 ? 'own' : 'plain';
    return { kind: 'text', x: 8, y: 26 + 26 * index, text, tone, anchor: 'start', isCode: true };
  }),
];

/** Bars for numbers, and tiles for text. `names` are tags, by the index that each points at. */
export function row(
  items: readonly (number | string)[],
  [start, end]: Point,
  names: Readonly<Record<number, string>>,
): Figure {
  const pitch = Math.min(30, (SIZE.width - 8) / items.length);
  const middleOf = (index: number): number => MIDDLE + (index + (1 - items.length) / 2) * pitch;
  const numbers = items.filter((item) => typeof item === 'number');
  const cells = items.map((item, index) => {
    const isBar = typeof item === 'number';
    const height = isBar ? 18 + (46 * item) / Math.max(...numbers) : 34;
    const tone = index >= start && index < end ? 'own' : 'floor';
    const corner: Point = [middleOf(index) - pitch / 2 + 1, (isBar ? 72 : 62) - height];
    const colour = colourOf(isBar ? numbers.filter((other) => other <= item).length : 1);
    return box(corner, [pitch - 2, height], tone, { text: `${item}`, isTextLow: isBar, colour });
  });
  const tags = Object.entries(names).map(([index, name]) =>
    tag([Math.min(middleOf(Number(index)), SIZE.width - 16), numbers.length > 0 ? 88 : 79], name),
  );
  return [...cells, ...tags];
}

/** `#` is a wall, `.` and `:` are light and dark, `*` and `Q` are set, and `@` is the current cell. */
export function grid(side: number, ...rows: string[]): Figure {
  const tones: Record<string, Tone> = { '#': 'floor', '.': 'empty', ':': 'shaded', '@': 'accent' };
  return rows.flatMap((cells, r) =>
    Array.from(cells, (cell, c) => {
      const x = MIDDLE + (c - cells.length / 2) * side;
      const y = SIZE.height / 2 + (r - rows.length / 2) * side;
      const text = /[A-Z]/.test(cell) ? cell : undefined;
      const colour = 'Q*'.includes(cell) ? colourOf(1) : undefined;
      return box([x + 1, y + 1], [side - 2, side - 2], tones[cell] ?? 'own', { text, colour });
    }),
  );
}

export const node = ([x, y]: Point, key: number, tone: Tone = 'own'): Unkeyed<Box> =>
  box([x - NODE_RADIUS, y - NODE_RADIUS], [2 * NODE_RADIUS, 2 * NODE_RADIUS], tone, {
    text: `${key}`,
    radius: NODE_RADIUS,
    colour: colourOf(1),
  });

/** Turns and strokes, as a turtle takes them. It starts facing right. */
export class Pen {
  d: string;
  private heading = 0;

  constructor([x, y]: Point) {
    this.d = `M${x} ${y}`;
  }

  left(degrees: number): void {
    this.heading -= (degrees * Math.PI) / 180;
  }

  forward(length: number): void {
    const [x, y] = [length * Math.cos(this.heading), length * Math.sin(this.heading)];
    this.d += `l${x.toFixed(2)} ${y.toFixed(2)}`;
  }
}
