import type { Size } from '$lib/ui/size';
import { carries, type Peg, type Pegs, type Transfer } from '../tower';
import { range, sum } from 'd3';
import { lerp } from '$lib/player/layout/lerp';
import { sineInOut } from 'svelte/easing';
import { textWidth } from '$lib/player/layout/text';

export interface PegLayout {
  readonly width: number;
  readonly spacing: number;
  readonly floor: number;
  readonly pegTop: number;
  diskHeight(disk: number): number;
  pegX(peg: Peg): number;
  diskWidth(disk: number): number;
}

/** By its centre. */
export interface DiskBox extends Size {
  readonly disk: number;
  readonly x: number;
  readonly y: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Thinner disks go without a number. */
export const NUMBERED_HEIGHT = 13;
const THICKEST = 34;
const MARGIN = 10;
/** Kept free at the top, for the words above a flying disk. */
const CEILING = 24;
/** A flight passes this far above the pegs' tips, and arches this much higher. */
const CLEARANCE = 7;
const ARCH = 14;

/** Nearly every move is one of the smallest few disks, so in a tall tower they stay thick. */
function thicknesses(n: number, average: number): (disk: number) => number {
  const smallest = Math.min(11, 0.08 * n * average);
  if (average >= smallest) return () => average;
  const share = (disk: number): number => 0.8 ** (disk - 1);
  const shares = sum(range(1, n + 1), share);
  const thinnest = (n * average - smallest * shares) / (n - shares);
  return (disk) => thinnest + (smallest - thinnest) * share(disk);
}

const spacingOf = (width: number, pegCount: number): number =>
  Math.min((width - 2 * MARGIN) / pegCount, 260);

export function layOutPegs(
  { width, height }: Size,
  disks: number,
  pegCount: number,
  footer: number,
): PegLayout {
  const floor = Math.max(height - footer, 1);
  const room = Math.max(floor - CEILING - CLEARANCE - ARCH, floor * 0.62);
  const spacing = spacingOf(width, pegCount);
  const n = Math.max(disks, 1);
  // Ideally a trusted tower clears the pegs at full height. Taller ones are squeezed in flight.
  const unsqueezed = room / Math.max(2 * n - 0.4, 2.6);
  const squeezed = Math.min(
    n > 5 ? 18 : NUMBERED_HEIGHT + 2,
    (room * (n > 6 ? 0.82 : 0.9)) / (n + 0.6),
  );
  const average = Math.min(THICKEST, spacing / 4.5, Math.max(unsqueezed, squeezed));
  const pegHeight = Math.max(
    (n + 0.6) * average,
    Math.min(room * 0.6, room - Math.max(n - 1, 1) * average),
  );

  const widest = spacing - 16;
  // Most of the action is among the smallest disks, so in a tall tower they differ the most.
  const grown = (disk: number): number => disk ** (n > 8 ? 0.6 : 1) - 1;
  const narrowest = Math.max(22, widest * (n > 8 ? 0.16 : n > 4 ? 0.28 : 0.38));
  const diskWidth = (disk: number): number =>
    lerp(narrowest, widest, grown(disk) / grown(Math.max(n, 3)));

  return {
    width,
    spacing,
    floor,
    pegTop: floor - pegHeight,
    diskHeight: thicknesses(n, average),
    pegX: (peg) => width / 2 + (peg - (pegCount - 1) / 2) * spacing,
    diskWidth,
  };
}

export const NAME_PX = 18;
export const ROLE_WIDTH = 62;
/** Between a name and its role, and on both sides of the pair. */
const NAME_GAPS = 18;

/** A board with room under it for the pegs' names. Long ones take a line above the roles. */
export function boardFor(
  size: Size,
  disks: number,
  names: readonly string[],
): PegLayout & { readonly twoLines: boolean } {
  const room = spacingOf(size.width, names.length) - ROLE_WIDTH - NAME_GAPS;
  const twoLines = names.some((name) => textWidth(name, NAME_PX) > room);
  return { ...layOutPegs(size, disks, names.length, twoLines ? 62 : 42), twoLines };
}

/** The least height at which every disk has its number on it, if the picture is wide enough for that. */
export function numberedHeight(
  width: number,
  disks: number,
  names: readonly string[],
): number | undefined {
  return range(100, 400, 2).find(
    (height) => boardFor({ width, height }, disks, names).diskHeight(disks) >= NUMBERED_HEIGHT,
  );
}

/** Where the underside of a load is: straight up, over in an arch above every peg, straight down. */
function flightPoint(board: PegLayout, start: Point, end: Point, progress: number): Point {
  const clear = board.pegTop - CLEARANCE;
  const [lift, cross, drop] = [start.y - clear, Math.abs(end.x - start.x), end.y - clear];
  const travelled = sineInOut(progress) * (lift + cross + drop);
  if (travelled <= lift) return { x: start.x, y: start.y - travelled };
  if (travelled >= lift + cross) return { x: end.x, y: clear + travelled - lift - cross };
  const angle = (Math.PI * (travelled - lift)) / cross;
  return {
    x: lerp(start.x, end.x, (1 - Math.cos(angle)) / 2),
    y: clear - ARCH * Math.sin(angle),
  };
}

/** The arch of a flight, as an SVG path. */
export function archOf(board: PegLayout, { from, to }: Transfer): string {
  const [x0, x1, y] = [board.pegX(from), board.pegX(to), board.pegTop - CLEARANCE];
  return `M${x0},${y}A${Math.abs(x1 - x0) / 2},${ARCH + board.diskHeight(1) / 2} 0 0 ${x1 > x0 ? 1 : 0} ${x1},${y}`;
}

/** The arrowhead where a flight's arch comes down. */
export const archTipOf = (board: PegLayout, { to }: Transfer): string =>
  `M${board.pegX(to)},${board.pegTop - CLEARANCE + 3}l-4.5,-8h9z`;

/**
 * Every disk's box, largest first, with the disks of one transfer part of the way along. A load
 * that a hand has lifted sets out from there.
 */
export function diskBoxes(
  board: PegLayout,
  pegs: Pegs,
  flying?: Transfer,
  progress = 1,
  hand?: Peg | Point,
): DiskBox[] {
  function stack(disks: number[], { x, y }: Point, squeeze = 1): DiskBox[] {
    let top = y;
    return disks.map((disk) => {
      const height = board.diskHeight(disk) * squeeze;
      top -= height;
      return { disk, x, y: top + height / 2, width: board.diskWidth(disk), height };
    });
  }

  const resting = pegs.map((disks) => disks.filter((disk) => !flying || !carries(flying, disk)));
  const boxes = resting.flatMap((disks, peg) =>
    stack(disks, { x: board.pegX(peg), y: board.floor }),
  );
  if (flying) {
    const topOf = (peg: Peg): Point => ({
      x: board.pegX(peg),
      y: board.floor - sum(resting[peg] ?? [], board.diskHeight),
    });
    const load = pegs.flat().filter((disk) => carries(flying, disk));
    const clear = board.pegTop - CLEARANCE;
    const held = typeof hand === 'number' ? { x: board.pegX(hand), y: clear } : hand;
    const start = held ? { x: held.x, y: clear } : topOf(flying.from);
    const underside =
      held && progress === 0 ? held : flightPoint(board, start, topOf(flying.to), progress);
    const headroom = Math.max(underside.y - CEILING, underside.y / 2) / sum(load, board.diskHeight);
    boxes.push(...stack(load, underside, load.length > 1 ? Math.min(headroom, 1) : 1));
  }
  return boxes.sort((a, b) => b.disk - a.disk);
}
