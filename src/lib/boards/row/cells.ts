import type { Box, Tone } from '$lib/player/board/shapes';
import { LABEL_PX, textWidth, truncate } from '$lib/player/layout/text';
import type { Snapshot } from '$lib/recording/snapshot';
import { colourOf, type Colour } from '$lib/ui/colours';
import { range } from 'd3';
import type { Columns } from './columns';
import { itemText, numberIn } from './extent';
import type { Lane } from './lanes';

/** A lane with its place in the panel. */
export interface PlacedLane {
  readonly lane: Lane;
  readonly columns: Columns;
  readonly top: number;
  readonly height: number;
  readonly hasBars: boolean;
  /** The least and greatest numbers, where an item's colour tells its size. */
  readonly scale: readonly [number, number] | undefined;
  /** The colour of items that have no size. */
  readonly colour: Colour;
  readonly hasIndexes: boolean;
  readonly tagRows: number;
}

/** The first colours run from light to dark. */
const SHADES = 4;
/** A bar is never too short for its number. */
const SHORTEST_BAR = 23;

function colourFor(number: number | undefined, { scale, colour }: PlacedLane): Colour {
  if (number === undefined || !scale) return colour;
  const share = (number - scale[0]) / (scale[1] - scale[0] || 1);
  return colourOf(1 + Math.max(0, Math.min(Math.floor(share * SHADES), SHADES - 1)));
}

/** Bars stand on the line of zero, and those of negative numbers hang from it. */
function barsIn({
  scale = [0, 0],
  columns,
  top,
  height,
}: PlacedLane): (number: number) => { y: number; height: number } {
  const [below, above] = [Math.max(-scale[0], 0), Math.max(scale[1], 0)];
  const shortest = columns.areThin ? 3 : SHORTEST_BAR;
  const unit = (height - shortest * (below > 0 ? 2 : 1)) / (above + below || 1);
  const zero = top + height - (below > 0 ? shortest + below * unit : 0);
  return (number) => {
    const hangs = number < 0 && below > 0;
    const length =
      shortest + Math.max(0, Math.min(hangs ? -number : number, hangs ? below : above)) * unit;
    return { y: hangs ? zero : zero - length, height: length };
  };
}

/** A box for each column in view. Those that hold an item have its text, and get their keys later. */
export function cellsOf(
  placed: PlacedLane,
  now: Snapshot,
): { index: number; item?: string; box: Omit<Box, 'key'> }[] {
  const { lane, columns, top, height, hasBars } = placed;
  const { items, part, removed, extent } = lane;
  const gap = Math.min(6, columns.pitch / 7);
  const width = columns.pitch - gap;
  const barOf = barsIn(placed);
  const roomy = Math.min(
    hasBars ? 17 : 22,
    height / 2,
    (LABEL_PX * (width - 10)) / (extent.textWidth || 1),
  );
  const fontSize = Math.max(LABEL_PX, Math.floor(roomy));
  const fitted = (text: string): string =>
    columns.areThin
      ? ''
      : textWidth(text, fontSize) <= width
        ? text
        : truncate(text, width - 2, fontSize);

  return range(columns.first, columns.end).map((index) => {
    const item = items[index];
    const x = columns.xOf(index) + gap / 2;
    const frame = {
      kind: 'box',
      x,
      y: top,
      width,
      height,
      fontSize,
      radius: Math.min(6, width / 4),
    } as const;
    const number = numberIn(item ?? removed[index - items.length]);
    const shape = hasBars ? { ...frame, ...barOf(number ?? 0), isTextLow: true } : frame;
    if (item === undefined) {
      const gone = removed[index - items.length];
      const tone = gone === undefined ? 'empty' : 'undone';
      return { index, box: { ...shape, tone, text: fitted(itemText(gone, now)) } };
    }
    const isFloor = !!part && (index < part[0] || index >= part[1]);
    const tone: Tone = lane.isChanged(index) ? 'changed' : isFloor ? 'floor' : 'own';
    const text = itemText(item, now);
    const colour = isFloor ? undefined : colourFor(number, placed);
    return { index, item: text, box: { ...shape, tone, colour, text: fitted(text) } };
  });
}
