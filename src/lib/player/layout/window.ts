import type { HanoiCall, HanoiStep } from '$lib/hanoi/tower';
import { bodyOf, makesCalls, type Span } from '$lib/trace/run';
import { isTrusted, type Trust } from '$lib/trace/trust';
import type { Size } from './pegs';
import { textWidth } from './text';

/** A folded call is open, but lies below the window. */
export type Shape = 'move' | 'open' | 'trusted' | 'folded';

export interface Branch {
  readonly step: HanoiStep;
  readonly shape: Shape;
  readonly children: readonly Branch[];
  /** The width that it needs, counted in moves. */
  readonly weight: number;
  readonly rows: number;
  /** Nothing in it is folded. */
  readonly whole: boolean;
  /** For a call with too many steps to draw: the stretch of them that is. */
  readonly slice?: Span;
}

const ROW_PX = 33;
/** Below the calls: the row of moves, and their captions. */
export const FOOT_PX = 44;
/** Half a move at each end, so that the outermost calls have as much room as the others. */
export const MARGIN_WEIGHT = 1;

const MOVE_PX = 32;
/** A body this short is drawn whole, however tight that is. */
const ALWAYS_DRAWN = 7;

/** A caption without the function's name: `(3)` for `fib(3)`. */
export const shortCaption = (caption: string): string => caption.replace(/^[^(]+(?=\(.+\))/, '');

function leafWeight(step: HanoiStep, shape: Shape): number {
  if (step.kind === 'move') return 1;
  const { moves, notes } = step;
  if (notes?.caption !== undefined && moves === 0n) {
    const label = `${notes.repeated ? '↻' : ''}${shortCaption(notes.caption)}=${notes.result ?? ''}`;
    return Math.min(Math.max((textWidth(label) + 16) / MOVE_PX, shape === 'open' ? 1 : 2.6), 5);
  }
  if (moves === 0n) return 0.25;
  return moves === 1n ? 1.2 : 2.6;
}

/** The narrowest readable move. A run of four classic disks or fewer is worth a squeeze. */
function capacityOf(root: HanoiCall, { width }: Size): number {
  const squeezedPx = root.moves <= 15n ? 14 : 23;
  return (
    width / (root.level === 1 && root.task.n <= 4 && !root.notes ? squeezedPx : MOVE_PX) -
    MARGIN_WEIGHT
  );
}

/** A step with as many rows of calls below it as are allowed. Undefined once it is too wide. */
function branchOf(
  step: HanoiStep,
  trust: Trust,
  rows: number,
  capacity: number,
): Branch | undefined {
  const leaf = (shape: Shape): Branch => ({
    step,
    shape,
    children: [],
    weight: leafWeight(step, shape),
    rows: shape === 'move' ? 0 : 1,
    whole: shape !== 'folded',
  });
  if (step.kind === 'move') return leaf('move');
  if (isTrusted(trust, step)) return leaf('trusted');
  if (step.moves === 0n && !makesCalls(step)) return leaf('open');
  if (rows === 1 && (makesCalls(step) || step.moves > ALWAYS_DRAWN)) return leaf('folded');

  const children: Branch[] = [];
  let weight = 0;
  for (const inner of bodyOf(step)) {
    const child = branchOf(inner, trust, rows - 1, capacity - weight);
    if (!child || weight + child.weight > capacity) return undefined;
    children.push(child);
    weight += child.weight;
  }
  return {
    step,
    shape: 'open',
    children,
    weight,
    rows: 1 + Math.max(...children.map((child) => child.rows)),
    whole: children.every((child) => child.whole),
  };
}

function rowsIn(root: HanoiCall, { height }: Size): number {
  const rowPx = root.level === 1 && root.moves <= 15n ? 24 : ROW_PX;
  return Math.max(2, Math.floor((height - FOOT_PX) / rowPx));
}

/** A call's whole tree, if it fits. */
export function wholeOf(root: HanoiCall, trust: Trust, room: Size): Branch | undefined {
  const branch = branchOf(root, trust, rowsIn(root, room), capacityOf(root, room));
  return branch?.whole ? branch : undefined;
}

/** A call with only those of its steps that are around a position. A loop may make thousands. */
function sliceOf(root: HanoiCall, trust: Trust, room: Size, position: bigint): Branch {
  const children: Branch[] = [];
  let weight = 0;
  // From one step back, so that there is something to come from.
  const here = root.stepAt(position) ?? root.stepAt(root.start + 2n);
  const first = position === root.end ? root.stepAt(root.end - 1n) : here;
  const start = (first && (root.stepAt(first.start) ?? first).start) ?? root.start;
  let step = root.stepAt(start + 1n);
  for (; step; step = root.stepAt(step.end + 1n)) {
    const child = step.kind === 'output' ? undefined : branchOf(step, trust, 1, Infinity);
    if (!child) continue;
    if (children.length > 2 && weight + child.weight > capacityOf(root, room)) break;
    children.push(child);
    weight += child.weight;
  }
  const slice = { start, end: step?.start ?? root.end };
  return { step: root, shape: 'open', children, weight: weight || 4, rows: 2, whole: false, slice };
}

function isShort(call: HanoiCall): boolean {
  const body = bodyOf(call);
  for (let count = 0; count < ALWAYS_DRAWN; count++) body.next();
  return body.next().done === true;
}

/** As many rows as stay readable, and never fewer than a call with its own steps. */
function windowAt(root: HanoiCall, trust: Trust, room: Size, position: bigint): Branch {
  let branch = wholeOf(root, trust, room);
  // One row fewer than would fit, to leave the triangles some height.
  for (let rows = rowsIn(root, room) - 1; !branch; rows--) {
    if (rows <= 2 && root.notes && !isShort(root)) {
      return (
        branchOf(root, trust, 2, capacityOf(root, room)) ?? sliceOf(root, trust, room, position)
      );
    }
    const capacity = rows <= 2 ? Infinity : room.width / MOVE_PX - MARGIN_WEIGHT;
    branch = branchOf(root, trust, Math.max(rows, 2), capacity);
  }
  return branch;
}

export function showsOpen({ step, shape, children }: Branch, call: HanoiCall): boolean {
  if (step.start === call.start) return shape === 'open';
  return children.some(
    (child) =>
      child.step.end > call.start && child.step.start <= call.start && showsOpen(child, call),
  );
}

/**
 * The part of the tree to draw around the current call, which is the last of `calls`. It is the
 * largest subtree that fits whole. Failing that it stays at `rootBefore`, or starts at the caller.
 */
export function chooseWindow(
  calls: readonly HanoiCall[],
  trust: Trust,
  room: Size,
  rootBefore?: bigint,
  position = 0n,
): Branch | undefined {
  const current = calls.at(-1);
  if (!current) return undefined;

  let largest: Branch | undefined;
  for (const call of calls.toReversed()) {
    const whole = wholeOf(call, trust, room);
    if (!whole) break;
    largest = whole;
  }
  if (largest?.step === calls[0]) return largest;

  const around = (root: HanoiCall | undefined): Branch | undefined => {
    const branch = root && windowAt(root, trust, room, position);
    return branch && showsOpen(branch, current) ? branch : undefined;
  };
  const kept = around(calls.find(({ start }) => start === rootBefore));
  return kept ?? largest ?? around(calls.at(-2)) ?? around(current);
}
