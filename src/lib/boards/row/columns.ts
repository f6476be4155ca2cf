import type { Part } from './items';
import { changedSpan, type Lane } from './lanes';

/** Which of a row's items are in view, and where. */
export interface Columns {
  readonly first: number;
  readonly end: number;
  /** Of the whole row. */
  readonly count: number;
  readonly pitch: number;
  /** They are too thin to carry their numbers. */
  readonly areThin: boolean;
  /** Of an item's left edge. */
  xOf(index: number): number;
}

export const MARGIN = 12;
const USUAL_PITCH = 64;
const LEAST_PITCH = 22;
const THIN_PITCH = 6;
const MOST_THIN = 100;
const MOST_LABELLED = 40;
/** So many spare cells at the end of an array are still shown. */
const MOST_SPARE = 8;

/** How many columns a lane needs. */
export function countOf(lane: Lane): number {
  const { length, used } = lane.extent;
  const outermost = length - used > MOST_SPARE ? [...lane.parts()].at(-1) : undefined;
  const isRoomy = length - used > MOST_SPARE && used > 0 && lane.items.length <= length;
  if (!isRoomy) return Math.max(length, lane.items.length + lane.removed.length, 1);
  return Math.max(used, outermost && outermost[1] < length ? outermost[1] : 0);
}

/** The item to keep in view, of a part that is too long to be seen whole. */
function focusOf(lane: Lane, [part, outer]: readonly Part[]): number {
  const changed = changedSpan(lane);
  if (changed) return changed[1] - changed[0] === 1 || !part ? changed[1] - 1 : changed[0];
  const inside = lane.pointers.findLast(
    ({ index }) => !part || (index > part[0] && index < part[1] - 1),
  );
  if (inside) return inside.index;
  if (!part) return lane.items.length < lane.extent.length ? lane.items.length : 0;
  return outer && part[0] === outer[0] && part[1] < outer[1] ? part[1] - 1 : part[0];
}

/** The largest part on the stack that fits is centred, so the view keeps still inside that call. */
function firstInView(lane: Lane, shown: number): number {
  let fitting: Part | undefined;
  const tooLong: Part[] = [];
  for (const part of lane.parts()) {
    if (part[1] - part[0] <= shown - 2) fitting = part;
    else if (tooLong.push(part) === 2) break;
  }
  if (fitting) return Math.round((fitting[0] + fitting[1] - shown) / 2);
  const page = Math.max(1, Math.floor(shown / 2));
  return Math.floor(focusOf(lane, tooLong) / page) * page - Math.floor(page / 2);
}

export function columnsFor(
  lane: Lane,
  { count, textWidth, mayBeThin }: { count: number; textWidth: number; mayBeThin: boolean },
  width: number,
): Columns {
  const room = width - 2 * MARGIN;
  const least = Math.min(Math.max(LEAST_PITCH, textWidth + 8), room);
  const fitting = Math.max(1, Math.min(Math.floor(room / least), MOST_LABELLED));
  const areThin = mayBeThin && count > fitting && count <= Math.min(room / THIN_PITCH, MOST_THIN);
  const shown = areThin ? count : Math.min(count, fitting);
  const pitch = Math.min(room / shown, Math.max(USUAL_PITCH, least + 12));
  const first = shown < count ? Math.max(0, Math.min(firstInView(lane, shown), count - shown)) : 0;
  const left = (width - shown * pitch) / 2;
  return {
    first,
    end: first + shown,
    count,
    pitch,
    areThin,
    xOf: (index) => left + (index - first) * pitch,
  };
}
