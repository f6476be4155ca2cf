import type { Run } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import type { Board } from '../board';
import { topOf } from './visible';
import { EFFECT_PX, MARGIN_WEIGHT, wholeOf } from './window';

/** The player's padding and the gap between the two panels, with a little to spare. */
const GAPS_PX = 36;

/**
 * The tree's share of the width, where the board's is 100. They share it evenly, unless the whole
 * tree would fit in what the board can spare. It depends on nothing that a step changes.
 */
export function shareOfTree(
  { first }: Run,
  board: Board | undefined,
  width: number,
): number | undefined {
  if (!first || board?.leastWidth === undefined) return undefined;
  const room = width - GAPS_PX;
  const most = room - board.leastWidth;
  const whole = wholeOf(topOf(first), trustBelow(Infinity), { width: most, height: 1000 });
  const needed = whole ? (whole.weight + MARGIN_WEIGHT) * EFFECT_PX : 0;
  const given = Math.min(Math.max(needed, room / 2), most);
  return Math.max((100 * given) / (room - given), 70);
}
