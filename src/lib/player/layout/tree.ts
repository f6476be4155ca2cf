import { isInside, type Step } from '$lib/trace/run';
import type { Moment } from '$lib/trace/moment';
import { hierarchy, sum, type HierarchyRectangularNode } from 'd3';
import { lerp } from './lerp';
import type { Size } from '$lib/ui/size';
import {
  EFFECT_PX,
  FOOT_PX,
  labelWeight,
  MARGIN_WEIGHT,
  type Branch,
  type NodeShape,
} from './window';

/** What changes when the tree is redrawn, and so what is tweened. */
interface Place {
  readonly x: number;
  readonly y: number;
}

export interface TreeNode extends Place {
  readonly step: Step;
  readonly shape: NodeShape;
  /** Its caller's index among the nodes, which are in the order of the run. -1 for the top. */
  readonly parent: number;
  readonly depth: number;
  /** Which step of which step it is, from the top. Paths sort in the order of the run. */
  readonly path: string;
  /** Its stretch of the timeline. */
  readonly left: number;
  readonly right: number;
  /** The width that its label may take. */
  readonly room: number;
  readonly opacity: number;
}

export interface TreeLayout {
  readonly nodes: readonly TreeNode[];
  readonly rowGap: number;
  readonly boxHeight: number;
  readonly effectY: number;
}

type Cell = HierarchyRectangularNode<Branch>;

export const EFFECT_HEIGHT = 20;
/** From the middle of an effect down to the middle of its caption. */
export const CAPTION_DROP = 22;
const LABEL_GAP = 6;
const WIDEST_EFFECT_SLOT = 150;

/** A helper that is taken as one step hides no recursion. */
export const hasTriangle = ({ shape, step }: Pick<Branch, 'shape' | 'step'>): boolean =>
  step.kind === 'call' && shape !== 'open' && !step.role;

/** How far a worker's label reaches to the left of its own stretch. */
function overhangOf({ x0, x1, data: { step, weight } }: Cell): number {
  const needed = step.kind === 'call' && step.role === 'worker' ? labelWeight(step) : 0;
  return needed > weight ? Math.max(needed * EFFECT_PX - (x1 - x0), 0) : 0;
}

/** A call sits over its middle step, so that a classic call is right above its own effect. */
function centreOf(cell: Cell): number {
  const { x0, x1, children = [] } = cell;
  const middle = children.length % 2 === 1 ? children[(children.length - 1) / 2] : undefined;
  return middle?.data.shape === 'effect' ? centreOf(middle) : (x0 - overhangOf(cell) + x1) / 2;
}

const pathOf = (cell: Cell): string =>
  cell.parent
    ? pathOf(cell.parent) + String.fromCharCode(48 + (cell.parent.children?.indexOf(cell) ?? 0))
    : '';

/** A label may reach past its own steps as far as the line of an effect that hangs from above. */
function roomOf(cell: Cell, leaves: readonly Cell[], width: number): number {
  if (cell.data.shape === 'effect') return cell.x1 - cell.x0;
  const first = leaves.findIndex((leaf) => leaf.data.step.start >= cell.data.step.start);
  const last = leaves.findLastIndex((leaf) => leaf.data.step.end <= cell.data.step.end);
  const reach = (beside: Cell | undefined, own: number, edge: number): number =>
    !beside
      ? edge
      : beside.data.shape === 'effect' && beside.depth <= cell.depth
        ? centreOf(beside)
        : own;
  const x = centreOf(cell);
  const siblings = cell.parent?.children ?? [];
  const next = siblings[siblings.indexOf(cell) + 1];
  const left = reach(leaves[first - 1], cell.x0 - overhangOf(cell), 0);
  const right = reach(leaves[last + 1], cell.x1 - (next ? overhangOf(next) : 0), width);
  return 2 * Math.min(x - left, right - x) - LABEL_GAP;
}

/** The tree as a timeline: each step has its stretch, left to right. */
export function layOutTree(window: Branch, { width, height }: Size): TreeLayout {
  const unit = Math.min(width / (window.weight + MARGIN_WEIGHT), WIDEST_EFFECT_SLOT);
  const span = unit * window.weight;
  // A call whose label is wider than its steps gives them the room to spare.
  const root = hierarchy(window, (branch) => branch.children) as Cell;
  [root.x0, root.x1] = [0, span];
  root.eachBefore(({ x0, x1, children = [] }) => {
    const scale = (x1 - x0) / sum(children, ({ data }) => data.weight);
    for (const child of children)
      [child.x0, child.x1, x0] = [
        x0,
        x0 + scale * child.data.weight,
        x0 + scale * child.data.weight,
      ];
  });
  const cells: Cell[] = [];
  root.eachBefore((cell) => {
    cell.x0 += (width - span) / 2;
    cell.x1 += (width - span) / 2;
    cells.push(cell);
  });
  const leaves = root.leaves();

  const effectY = height - FOOT_PX + EFFECT_HEIGHT / 2 + 2;
  const triangleInLastRow = leaves.some(
    ({ data, depth }) => hasTriangle(data) && depth === window.rows - 1,
  );
  const rows = window.rows + (triangleInLastRow ? 0.6 : 0);
  const boxHeight = Math.max(20, Math.min(32, (effectY - 16) / rows - 10));
  const top = boxHeight / 2 + 3;
  // With nothing on the row of effects, the calls may have that row too.
  const isBare = cells.every(({ data }) => data.shape !== 'effect' && !hasTriangle(data));
  const gaps = isBare ? Math.max(rows - 1, 1) : rows;
  const rowGap = Math.min((effectY - top) / gaps, triangleInLastRow || isBare ? 72 : 110);

  const nodes = cells.map((cell) => ({
    step: cell.data.step,
    shape: cell.data.shape,
    parent: cell.parent ? cells.indexOf(cell.parent) : -1,
    depth: cell.depth,
    path: pathOf(cell),
    x: centreOf(cell),
    y: cell.data.shape === 'effect' ? effectY : top + cell.depth * rowGap,
    left: cell.x0,
    right: cell.x1,
    room: roomOf(cell, leaves, width),
    opacity: 1,
  }));
  return { nodes, rowGap, boxHeight, effectY };
}

/** Part of the way from one drawing to the next. New nodes grow out of their callers. */
export function blend(
  before: readonly TreeNode[],
  after: readonly TreeNode[],
  t: number,
): readonly TreeNode[] {
  if (t >= 1) return after;
  const placed = new Map<bigint, Place>(before.map((node) => [node.step.start, node]));
  const origins: (Place | undefined)[] = [];
  return after.map((node) => {
    const own = placed.get(node.step.start);
    const inherited = origins[node.parent];
    origins.push(own ?? inherited);
    const origin =
      own ??
      (inherited && { ...inherited, y: node.shape === 'effect' ? node.y : inherited.y }) ??
      node;
    const at = (key: keyof Place): number => lerp(origin[key], node[key], t);
    return {
      ...node,
      x: at('x'),
      y: at('y'),
      opacity: own ? 1 : t * t,
    };
  });
}

/** An effect's line swings out within one row and then hangs straight, clear of the calls beside it. */
export function edgeOf(
  caller: TreeNode,
  node: TreeNode,
  { rowGap, boxHeight }: TreeLayout,
): string {
  // Whole pixels keep lines sharp, and are far quicker to print than fractions.
  const { round } = Math;
  const [x0, x1] = [round(caller.x), round(node.x)];
  const y0 = round(caller.y + boxHeight / 2);
  const y1 = round(Math.min(caller.y + rowGap, node.y) - boxHeight / 2);
  const middle = round((y0 + y1) / 2);
  const curve = `M${x0},${y0}C${x0},${middle} ${x1},${middle} ${x1},${y1}`;
  return node.shape === 'effect' ? `${curve}V${round(node.y - EFFECT_HEIGHT / 2)}` : curve;
}

export type Status = 'done' | 'waiting' | 'current' | 'future';

export function statusOf(step: Step, { position, stack, arrival }: Moment): Status {
  if (arrival?.step.start === step.start && arrival.kind !== 'return') return 'current';
  if (isInside(step, position))
    return stack.at(-1)?.call.start === step.start ? 'current' : 'waiting';
  return step.end <= position ? 'done' : 'future';
}
