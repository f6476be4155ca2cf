import { groups } from 'd3';
import { NUMBERED_HEIGHT, type PegLayout, type DiskBox, type Point } from './layout';
import { textWidth } from '$lib/player/layout/text';

/** A number beside a disk that is too thin to carry it, with a line from one to the other. */
export interface Callout {
  readonly disk: number;
  readonly onDisk: Point;
  /** The middle of the number's left edge. */
  readonly at: Point;
}

const LINE_PX = 13;
const LEADER_PX = 10;
/** Even the widest disk leaves this much of its peg's share of the floor free. */
const OVERHANG_PX = 7;

/** For those of the named disks that have no number on them. `boxes` are largest first. */
export function calloutsFor(
  board: PegLayout,
  boxes: readonly DiskBox[],
  named: readonly number[],
): Callout[] {
  const thin = boxes.filter(({ disk, height }) => height < NUMBERED_HEIGHT && named.includes(disk));
  return groups(thin, ({ x }) => x).flatMap(([x, tower]) => {
    // From the floor up, each number as near its disk as the one below allows.
    let y = board.floor + LINE_PX / 2 - 1;
    return tower.map(({ disk, width, y: middle }) => {
      y = Math.min(middle, y - LINE_PX);
      const edge = x + width / 2;
      const furthest = x + board.spacing / 2 + OVERHANG_PX - textWidth(`${disk}`);
      return {
        disk,
        onDisk: { x: edge - 5, y: middle },
        at: { x: Math.min(edge + LEADER_PX, furthest), y },
      };
    });
  });
}
