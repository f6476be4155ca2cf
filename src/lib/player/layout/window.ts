import {
  makesCalls,
  type Body,
  type Call,
  type CallNotes,
  type Span,
  type Step,
} from '$lib/trace/run';
import { isTrusted, trustsAny, type Trust } from '$lib/trace/trust';
import { sum } from 'd3';
import type { Size } from '$lib/ui/size';
import { textWidth } from './text';
import { visibleIn, visibleOf } from './visible';

/** A folded call is open, but lies below the window. */
export type NodeShape = 'effect' | 'open' | 'trusted' | 'folded';

export interface Branch {
  readonly step: Step;
  readonly shape: NodeShape;
  readonly children: readonly Branch[];
  /** The width that it needs, counted in effects. */
  readonly weight: number;
  readonly rows: number;
  /** Nothing in it is folded. */
  readonly whole: boolean;
  /** For a call with too many steps to draw: the stretch of the run that these are drawn for. */
  readonly slice?: Span;
}

const ROW_PX = 33;
/** Below the calls: the row of effects, and their captions. */
export const FOOT_PX = 44;
/** Half an effect at each end, so that the outermost calls have as much room as the others. */
export const MARGIN_WEIGHT = 1;

export const EFFECT_PX = 32;
/** A body this short is drawn whole, however tight that is. */
const ALWAYS_DRAWN = 7;
/** Slices are counted afresh after this many steps, so that a seek never walks a whole body. */
const SLICED_TOGETHER = 100;

/** What a node adds to its label: its sides, and the gap to the next. */
const LABEL_PADDING_PX = 15;
const TRIANGLE_WEIGHT = 1.9;
const NARROWEST_WORKER = 0.3;
const WIDEST_LABEL = 5;

/** The least that a call needs for its own label. */
export function labelWeight({ notes }: Call): number {
  const label = notes?.labels?.at(-1);
  if (label === undefined) return 0;
  const width = textWidth(`${signOf(notes)}${label}`) + LABEL_PADDING_PX;
  return Math.min(width / EFFECT_PX, WIDEST_LABEL);
}

export const signOf = ({ repeated, outcome }: Partial<CallNotes> = {}): string =>
  repeated ? '↻' : outcome ? { solution: '✓', 'dead-end': '✗' }[outcome] : '';

function leafWeight(step: Step, shape: NodeShape): number {
  if (step.kind === 'effect') return 1;
  const { effects, notes, role } = step;
  if (notes?.labels && effects === 0n)
    return Math.max(labelWeight(step), shape === 'open' || role ? 0.8 : TRIANGLE_WEIGHT);
  if (effects === 0n) return 0.25;
  return effects === 1n ? 1.2 : 2.6;
}

/** The narrowest readable effect. A run of size four or less is worth a squeeze. */
function capacityOf(root: Call, { width }: Size): number {
  const squeezedPx = root.effects <= 15n ? 14 : 23;
  return (
    width /
      (root.level === 1 && !root.notes && (root.size ?? Infinity) <= 4 ? squeezedPx : EFFECT_PX) -
    MARGIN_WEIGHT
  );
}

const leafOf = (step: Step, shape: NodeShape): Branch => ({
  step,
  shape,
  children: [],
  weight: leafWeight(step, shape),
  rows: shape === 'effect' ? 0 : 1,
  whole: shape !== 'folded',
});

/** A worker's label may stand above the steps of the call before it, where that call's own leaves room. */
function tuckedBehind(before: Branch | undefined, branch: Branch): Branch {
  const { step, children, weight } = branch;
  const isWorker = step.kind === 'call' && step.role === 'worker' && children.length === 0;
  if (!isWorker || before?.step.kind !== 'call') return branch;
  const spare = (before.weight - labelWeight(before.step)) / 2;
  return { ...branch, weight: Math.max(weight - Math.max(spare, 0), NARROWEST_WORKER) };
}

/**
 * A step with as many rows of calls below it as are allowed. Undefined once it is too wide, or once
 * it is too deep and may not be folded.
 */
function branchOf(
  step: Step,
  trust: Trust,
  rows: number,
  capacity: number,
  mayFold = true,
): Branch | undefined {
  if (step.kind === 'effect') return leafOf(step, 'effect');
  if (isTrusted(trust, step)) return leafOf(step, 'trusted');
  if (step.effects === 0n && !makesCalls(step)) return leafOf(step, 'open');
  const isLeaf = (): boolean => step.effects === 0n && !!visibleIn(step, trust).next().done;
  if (rows === 1 && (makesCalls(step) || step.effects > ALWAYS_DRAWN) && !isLeaf())
    return mayFold ? leafOf(step, 'folded') : undefined;

  const children: Branch[] = [];
  let weight = 0;
  for (const inner of visibleIn(step, trust)) {
    const own = branchOf(inner, trust, rows - 1, capacity - weight, mayFold);
    const child = own && tuckedBehind(children.at(-1), own);
    if (!child || weight + child.weight > capacity) return undefined;
    children.push(child);
    weight += child.weight;
  }
  if (children.length === 0) return leafOf(step, 'open');
  return {
    step,
    shape: 'open',
    children,
    weight: Math.max(weight, labelWeight(step)),
    rows: 1 + Math.max(...children.map((child) => child.rows)),
    whole: children.every((child) => child.whole),
  };
}

function rowsIn(root: Call, { height }: Size): number {
  const rowPx = (root.level === 1 || root.notes) && root.effects <= 15n ? 24 : ROW_PX;
  return Math.max(2, Math.floor((height - FOOT_PX) / rowPx));
}

/** A call's whole tree, if it fits. */
export function wholeOf(root: Call, trust: Trust, room: Size): Branch | undefined {
  const capacity = capacityOf(root, room);
  // Most calls that are asked about are far too large, and trying them makes much garbage.
  if (root.effects > capacity && !trustsAny(trust, Infinity)) return undefined;
  return branchOf(root, trust, rowsIn(root, room), capacity, false);
}

/** As many steps as fit side by side, from one on, and the index of the next. */
function rowOf(steps: Body, from: number, trust: Trust, capacity: number): [Branch[], number] {
  const row: Branch[] = [];
  let [weight, index] = [0, from];
  for (let step; (step = steps.at(index)) && index < from + SLICED_TOGETHER; index++) {
    const branches = [...visibleOf(step, trust)].flatMap(
      (one) => branchOf(one, trust, 1, Infinity) ?? [],
    );
    weight += sum(branches, (branch) => branch.weight);
    if (row.length > 2 && weight > capacity) break;
    row.push(...branches);
  }
  return [row, index];
}

/** A loop may make thousands of steps. They are cut into slices, and this is the one at a position. */
function sliceOf(root: Call, steps: Body, trust: Trust, room: Size, position: bigint): Branch {
  const here = Math.max(steps.begunAt(position) - 1, 0);
  const origin = here - (here % SLICED_TOGETHER);
  for (let first = origin; ;) {
    // With the step just before, unless that printed, so that there is something to come from.
    const from = steps.at(first - 1)?.end === steps.at(first)?.start ? first - 1 : first;
    const [children, after] = rowOf(steps, from, trust, capacityOf(root, room));
    const next = Math.min(after, origin + SLICED_TOGETHER);
    if (here < next) {
      const start = (first > 0 ? steps.at(first)?.start : undefined) ?? root.start;
      const slice = { start, end: steps.at(next)?.start ?? root.end };
      const weight = Math.max(
        sum(children, (child) => child.weight),
        labelWeight(root),
      );
      return { step: root, shape: 'open', children, weight, rows: 2, whole: false, slice };
    }
    first = next;
  }
}

/** As many rows as stay readable, and never fewer than a call with its own steps. */
export function windowAt(root: Call, trust: Trust, room: Size, position: bigint): Branch {
  let branch = wholeOf(root, trust, room);
  // One row fewer than would fit, to leave the triangles some height.
  for (let rows = rowsIn(root, room) - 1; !branch; rows--) {
    if (rows <= 2 && root.body && root.body.length > ALWAYS_DRAWN) {
      return (
        branchOf(root, trust, 2, capacityOf(root, room)) ??
        sliceOf(root, root.body, trust, room, position)
      );
    }
    const capacity = rows <= 2 ? Infinity : room.width / EFFECT_PX - MARGIN_WEIGHT;
    branch = branchOf(root, trust, Math.max(rows, 2), capacity);
  }
  return branch;
}
