import type { Size } from '$lib/ui/size';
import { max } from 'd3';
import {
  LEAST_RADIUS,
  nodeWidth,
  RADII,
  roomFor,
  STUB_PX,
  TOP_PX,
  type Arrangement,
  type Layout,
  type Point,
} from './layout';
import { parentCounts, type LinkedNode } from './node';
import type { Instant, Outermost } from './outermost';

type Rows = LinkedNode[][];

const LEAST_ARROW_PX = 17;
const MOST_ARROW_PX = 48;
/** At each end of a row, for a null or a mark that more follows. */
const END_PX = 36;
const LEAST_ROW_GAP = 36;
const MOST_ROW_GAP = 64;
const MAX_COLUMNS = 20;
const MAX_ROWS = 4;

/** Rows with the nodes that they lacked, each after the node that leads to it or in a new row. */
function withNodes(known: Rows, nodes: ReadonlySet<LinkedNode>, time: number): Rows {
  const rows = known.map((row) => [...row]);
  const rowOf = new Map(rows.flatMap((row) => row.map((node) => [node, row] as const)));
  const next = (node: LinkedNode): LinkedNode | null | undefined => node.at(time).links[0]?.to;
  const runFrom = (first: LinkedNode | null | undefined): LinkedNode[] => {
    const run = new Set<LinkedNode>();
    for (let node = first; node && !rowOf.has(node) && !run.has(node); node = next(node))
      run.add(node);
    return [...run];
  };
  const insert = (run: LinkedNode[], row: LinkedNode[], index: number): void => {
    row.splice(index, 0, ...run);
    for (const node of run) rowOf.set(node, row);
  };

  for (const node of nodes) {
    const [row, run] = [rowOf.get(node), rowOf.has(node) ? runFrom(next(node)) : []];
    if (row && run.length > 0) insert(run, row, row.indexOf(node) + 1);
  }
  const parents = parentCounts(nodes, time);
  for (const first of [...[...nodes].filter((node) => !parents.has(node)), ...nodes]) {
    const run = runFrom(first);
    if (run.length === 0) continue;
    const headed = rows.find(([head]) => head === next(first));
    const row = headed ?? [];
    if (!headed) rows.push(row);
    insert(run, row, 0);
  }
  return rows;
}

function rowsOf(outermost: Outermost): Rows {
  const { start, end } = outermost;
  const first = withNodes([], outermost.shownAt(start), start.time);
  return withNodes(first, outermost.shownAt(end), end.time);
}

/** Linked lists, one to a row. A node stays where it is, however its links change. */
export class ChainArrangement implements Arrangement {
  private readonly rows: Rows;
  private readonly placed: Set<LinkedNode>;
  private readonly room: number;
  /** The most columns that these nodes ever need. */
  private readonly columns: number;

  constructor(
    private readonly outermost: Outermost,
    /** The calls that work on the same nodes. */
    related: readonly Outermost[],
  ) {
    this.rows = rowsOf(outermost);
    this.placed = new Set(this.rows.flat());
    const all = [outermost, ...related];
    this.columns = max(all.flatMap(rowsOf), (row) => row.length) ?? 0;
    const rooms = all.flatMap((one) =>
      [one.start, one.end].map((at) => max(one.shownAt(at), (node) => roomFor(node, at.time))),
    );
    this.room = max(rooms, (room) => room) ?? 0;
  }

  get width(): number {
    return this.widthOf(this.columns, RADII[1]);
  }

  layout(instant: Instant, foci: readonly LinkedNode[], size: Size): Layout {
    const shown = this.outermost.shownAt(instant);
    const isPlaced = [...shown].every((node) => this.placed.has(node));
    const all = isPlaced ? this.rows : withNodes(this.rows, shown, instant.time);
    const height = size.height - 2 * TOP_PX;
    const mostRows = Math.floor((height + LEAST_ROW_GAP) / (2 * LEAST_RADIUS + LEAST_ROW_GAP));
    const rowCount = Math.max(1, Math.min(all.length, mostRows, MAX_ROWS));
    const focusRow = all.findIndex((row) => foci[0] && row.includes(foci[0]));
    const rows = all.slice(Math.max(0, focusRow + 1 - rowCount)).slice(0, rowCount);

    const longest = max(rows, (row) => row.length) ?? 0;
    const fits = (columns: number, radius: number): boolean =>
      columns <= MAX_COLUMNS &&
      this.widthOf(columns, radius) <= size.width &&
      rowCount * (2 * radius + LEAST_ROW_GAP) - LEAST_ROW_GAP <= height;
    let columns = Math.min(Math.max(longest, this.columns), MAX_COLUMNS);
    if (!fits(columns, LEAST_RADIUS)) columns = Math.min(longest, MAX_COLUMNS);
    while (columns > 1 && !fits(columns, LEAST_RADIUS)) columns--;
    const radius = RADII.find((one) => fits(columns, one)) ?? LEAST_RADIUS;

    const width = nodeWidth(this.room, radius);
    const spread = (room: number, count: number, most: number): number =>
      Math.min(most, room / Math.max(1, count - 1));
    const across = spread(size.width - 2 * END_PX - width, columns, width + MOST_ARROW_PX);
    const down = spread(height - 2 * radius, rowCount, 2 * radius + MOST_ROW_GAP);
    const left = (size.width - across * (columns - 1)) / 2;
    const top = (size.height - down * (rowCount - 1)) / 2;

    const points = new Map<LinkedNode, Point>();
    const sides = new Map<LinkedNode, number>();
    const gaps: Point[] = [];
    for (const [index, row] of rows.entries()) {
      const y = top + index * down;
      // The window turns by pages, so that most steps move nothing.
      const focus = foci.map((node) => row.indexOf(node)).find((at) => at >= 0) ?? 0;
      const page = Math.max(1, columns - 2);
      const paged = Math.floor(Math.max(0, focus - Number(columns > 2)) / page) * page;
      const first = Math.max(0, Math.min(paged, row.length - columns));
      for (const [column, node] of row.slice(first, first + columns).entries()) {
        if (!shown.has(node)) continue;
        points.set(node, { x: left + column * across, y });
        const isFree = (side: number): boolean => {
          const beside = row[first + column + side];
          const isInView = column + side >= 0 && column + side < columns;
          const { to } = node.at(instant.time).links[0] ?? {};
          return !beside || !shown.has(beside) || (!isInView && to === beside);
        };
        sides.set(node, [1, -1].find(isFree) ?? 0);
      }
      const reachOut = width / 2 + STUB_PX + 8;
      if (first > 0) gaps.push({ x: left - reachOut, y });
      if (first + columns < row.length) gaps.push({ x: size.width - left + reachOut, y });
    }

    const stubOf = (node: LinkedNode): Point => {
      const [{ x = 0, y = 0 } = {}, side = 0] = [points.get(node), sides.get(node)];
      return side === 0
        ? { x, y: y - radius - STUB_PX }
        : { x: x + side * (width / 2 + STUB_PX + 8), y };
    };
    return { points, radius, stubOf, gaps };
  }

  private widthOf(columns: number, radius: number): number {
    const arrow = LEAST_ARROW_PX + radius - LEAST_RADIUS;
    return columns * (nodeWidth(this.room, radius) + arrow) - arrow + 2 * END_PX;
  }
}
