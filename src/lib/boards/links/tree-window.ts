import type { Size } from '$lib/ui/size';
import { hierarchy, max, min, range, sort, tree, type HierarchyPointNode } from 'd3';
import { LEAST_RADIUS, nodeWidth, RADII, STUB_PX, TOP_PX, type Point } from './layout';
import type { Slot } from './tree-places';

/** The width of the text that a slot has to have room for, or undefined if it is never used. */
export type Rooms = (slot: Slot) => number | undefined;

/** Some slots, fitted into the panel. */
export interface SlotLayout {
  readonly points: ReadonlyMap<Slot, Point>;
  readonly radius: number;
}

/** A slot in view, or the space that is kept for a null child. */
interface Branch {
  readonly slot?: Slot;
  readonly room: number;
  readonly children: Branch[];
}

const MAX_SLOTS = 56;
const MAX_LEVELS = 12;
const SIDE_PX = 8;
const NODE_GAP = 8;
const MOST_SPREAD = 1.9;
const MOST_LEVEL_GAP = 40;
/** Beside and below the tree, where the panel can spare it. */
const TAG_PX = { side: 56, below: 26 };

/** Lays out as much of a tree as fits. */
export class TreeWindow {
  private readonly pages = new Map<Slot, Map<string, SlotLayout | undefined>>();

  constructor(
    private readonly rooms: Rooms,
    private readonly arity: number,
  ) {}

  whole(top: Slot, size: Size): SlotLayout | undefined {
    const branch = this.cut(top, MAX_LEVELS + 1);
    for (const radius of RADII) {
      const layout = branch && this.fit(branch, radius, size);
      if (layout) return layout;
    }
    return undefined;
  }

  /** The width that all of it needs, unless it is too large for any panel. */
  widthOf(top: Slot): number | undefined {
    const branch = this.cut(top, MAX_LEVELS + 1);
    return branch && this.spreadOut(branch, RADII[1]).width + 2 * SIDE_PX;
  }

  /** A few levels with the focus in them. They turn by pages, so that most steps move nothing. */
  around(focus: Slot, size: Size): SlotLayout {
    const path: Slot[] = [];
    for (let slot: Slot | undefined = focus; slot; slot = slot.parent) path.push(slot);
    const attempt = (levels: number, breadth?: number): SlotLayout | undefined => {
      const page = Math.max(1, levels - 2);
      const depth = Math.floor(Math.max(0, focus.depth - Number(levels > 1)) / page) * page;
      const root = path[focus.depth - depth] ?? focus;
      if (!breadth) return this.page(root, levels, size);
      const branch = this.cut(root, levels, { path: new Set(path), breadth }, true);
      return branch && this.fit(branch, LEAST_RADIUS, size);
    };
    const most = Math.min(
      MAX_LEVELS,
      1 + Math.floor(this.heightIn(size, LEAST_RADIUS) / this.leastLevel(LEAST_RADIUS)),
    );
    const attempts = [
      ...range(most, 2, -1).map((levels) => [levels] as const),
      ...[3, 2].flatMap((levels) => [16, 8, 5, 3, 2].map((breadth) => [levels, breadth] as const)),
    ];
    for (const [levels, breadth] of attempts) {
      const layout = attempt(levels, breadth);
      if (layout) return layout;
    }
    return {
      points: new Map([[focus, { x: size.width / 2, y: size.height / 2 }]]),
      radius: LEAST_RADIUS,
    };
  }

  /** Kept, because every step on a page tries the same ones. */
  private page(root: Slot, levels: number, size: Size): SlotLayout | undefined {
    const key = `${levels} ${size.width} ${size.height}`;
    const known = this.pages.get(root) ?? new Map<string, SlotLayout | undefined>();
    this.pages.set(root, known);
    if (!known.has(key)) {
      const branch = this.cut(root, levels, undefined, true);
      known.set(key, branch && this.fit(branch, LEAST_RADIUS, size));
    }
    return known.get(key);
  }

  /**
   * Some levels of the tree under a slot, or undefined if that is too much. With `narrow`, only the
   * slots on a path show their children, and only so many each.
   */
  private cut(
    root: Slot,
    levels: number,
    narrow?: { path: ReadonlySet<Slot>; breadth: number },
    mayBeDeeper = false,
  ): Branch | undefined {
    const branchOf = (slot: Slot): Branch => ({ slot, room: this.rooms(slot) ?? 0, children: [] });
    const queue = [branchOf(root)];
    for (const { slot = root, children } of queue) {
      let used = [...slot.children.values()].filter((child) => this.rooms(child) !== undefined);
      used = sort(used, ({ rank }) => rank);
      if (slot.depth - root.depth + 1 >= levels || (narrow && !narrow.path.has(slot))) {
        if (used.length > 0 && !mayBeDeeper) return undefined;
        used = [];
      }
      if (narrow) {
        const index = Math.max(
          0,
          used.findIndex((child) => narrow.path.has(child)),
        );
        used = used.slice(index - (index % narrow.breadth)).slice(0, narrow.breadth);
      }
      if (queue.length + used.length > MAX_SLOTS) return undefined;
      const branches = used.map(branchOf);
      queue.push(...branches);
      // A missing child keeps its side, so that a lone left child is on the left.
      const arity = slot.parent ? this.arity : 0;
      const fields = range(arity).map(
        (rank) => branches.find((one) => one.slot?.rank === rank) ?? { room: 0, children: [] },
      );
      children.push(...fields, ...branches.filter((one) => (one.slot?.rank ?? 0) >= arity));
    }
    return queue[0];
  }

  private spreadOut(
    branch: Branch,
    radius: number,
  ): Record<'left' | 'span' | 'widest' | 'width', number> & {
    nodes: HierarchyPointNode<Branch>[];
  } {
    const widthOf = ({ slot, room }: Branch): number =>
      slot ? nodeWidth(room, radius) : radius - 4;
    const root = tree<Branch>()
      .nodeSize([1, 1])
      .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + NODE_GAP)(hierarchy(branch));
    const nodes = root.descendants().filter(({ data }) => data.slot?.parent);
    const left = min(nodes, ({ x }) => x) ?? 0;
    const span = (max(nodes, ({ x }) => x) ?? 0) - left;
    const widest = max(nodes, ({ data }) => widthOf(data)) ?? 0;
    return { nodes, left, span, widest, width: span + widest };
  }

  private leastLevel(radius: number): number {
    return 2 * radius + (radius > LEAST_RADIUS ? radius + 2 : 5);
  }

  /** From the middle of the first level to the middle of the last. */
  private heightIn(size: Size, radius: number): number {
    return size.height - TOP_PX - 2 * radius - STUB_PX - 10;
  }

  private fit(branch: Branch, radius: number, size: Size): SlotLayout | undefined {
    const { nodes, left, span, widest, width } = this.spreadOut(branch, radius);
    const first = min(nodes, ({ depth }) => depth) ?? 0;
    const steps = (max(nodes, ({ depth }) => depth) ?? 0) - first;
    const [height, least] = [this.heightIn(size, radius), this.leastLevel(radius)];
    if (width > size.width - 2 * SIDE_PX || steps * least > height) return undefined;

    const spare = (size.width - widest - 2 * TAG_PX.side) / Math.max(1, span);
    const spread = Math.max(1, Math.min(MOST_SPREAD, spare));
    const below = Math.min(TAG_PX.below, height - steps * least);
    const level = Math.min(2 * radius + MOST_LEVEL_GAP, (height - below) / Math.max(1, steps));
    const top = TOP_PX + radius + (height - below - steps * level) / 2;
    const points = new Map<Slot, Point>();
    for (const { data, x, depth } of nodes) {
      const point = {
        x: size.width / 2 + (x - left - span / 2) * spread,
        y: top + (depth - first) * level,
      };
      if (data.slot) points.set(data.slot, point);
    }
    return { points, radius };
  }
}
