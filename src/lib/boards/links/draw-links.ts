import type { Path, Rectangle, Shape, Tone } from '$lib/player/board/shapes';
import type { Size } from '$lib/ui/size';
import { sort } from 'd3';
import { around, curve, loop, overlap, route, type Curve } from './geometry';
import type { Layout, Point } from './layout';
import type { Link, LinkedNode } from './node';
import { isStub } from './structure';
import type { View } from './view';

export const MARK_PX = 14;
/** A dense graph has far more. Those of the nodes on the stack come first. */
const MAX_LINES = 130;
/** Two arrows between the same nodes swing apart by this. */
const PAIR_BEND = 6;

/** The links of the nodes in view. */
export class LinkDrawing {
  readonly shapes: Shape[] = [];
  /** The marks for null, and for what is out of view. */
  readonly marks: {
    readonly from?: LinkedNode;
    readonly rank?: number;
    readonly box: Rectangle;
  }[] = [];
  /** Points along the lines, which tags would rather not cover. */
  readonly points: Point[] = [];
  private readonly obstacles: Rectangle[];
  private readonly joined = new Set<string>();
  private lines = 0;

  constructor(
    private readonly view: View,
    private readonly layout: Layout,
    private readonly boxes: ReadonlyMap<LinkedNode, Rectangle>,
    private readonly size: Size,
  ) {
    const { time, path, form } = view;
    this.obstacles = [...boxes.values()];
    const leadsTo = (from: LinkedNode, to: LinkedNode): boolean =>
      from.at(time).links.some((link) => link.to === to);
    const isUndirected =
      form === 'graph' &&
      [...boxes.keys()].every((node) =>
        node.at(time).links.every(({ to }) => !to || !boxes.has(to) || leadsTo(to, node)),
      );
    const onPath = new Map(path.map((node, index) => [node, path[index + 1]]));

    for (const [node, box] of sort(boxes, ([one]) => !onPath.has(one))) {
      const { links, backLinks = [] } = node.at(time);
      for (const link of links) {
        const { to } = link;
        const target = to && boxes.get(to);
        if (!to || !target) continue;
        const isPath = onPath.get(node) === to;
        const pair = [node.key, to.key].sort().join(' ');
        if (isUndirected && (this.joined.has(pair) || (!isPath && onPath.get(to) === node)))
          continue;
        this.joined.add(pair);
        const isPaired =
          leadsTo(to, node) || !!to.at(time).backLinks?.some((back) => back.to === node);
        const line = this.lineOf(box, target, isPaired && !isUndirected);
        const key = isUndirected ? `edge ${pair}` : `link ${node.key} ${link.name}`;
        const isFloor = isUndirected && view.part && !view.part.has(to);
        const tone = isPath ? 'accent' : isFloor ? 'floor' : this.toneOf(node, link, 'links');
        this.add(line, { key, tone, hasArrow: isPath || !isUndirected });
      }
      for (const link of backLinks) {
        const target = link.to && boxes.get(link.to);
        if (!target) continue;
        const tone = this.toneOf(node, link, 'backLinks');
        this.add(this.lineOf(box, target, true), {
          key: `link ${node.key} ${link.name}`,
          tone: tone === 'own' ? 'plain' : tone,
          hasArrow: true,
          isDashed: true,
        });
      }
      this.addStubs(node, box, links);
    }
    for (const [index, point] of layout.gaps.entries()) {
      const box = around(point, MARK_PX, MARK_PX);
      if (!this.isFree(box)) continue;
      this.marks.push({ box });
      this.shapes.push({ kind: 'text', key: `gap ${index}`, tone: 'plain', text: '…', ...point });
    }
  }

  private lineOf(from: Rectangle, to: Rectangle, isPaired: boolean): Curve {
    return from === to
      ? loop(from)
      : route(from, to, this.obstacles, this.size, isPaired ? PAIR_BEND : 0);
  }

  private toneOf(node: LinkedNode, link: Link, among: 'links' | 'backLinks'): Tone {
    const { earlier, part } = this.view;
    const old = node.made <= earlier ? (node.at(earlier)[among] ?? []) : undefined;
    // An item of a list is the same link when it only moves along.
    const isSame = (other: Link): boolean =>
      other.to === link.to && (link.isListed || other.name === link.name);
    if (old && !old.some(isSame)) return 'changed';
    return part && !part.has(node) ? 'floor' : 'own';
  }

  private add({ d, points }: Curve, path: Omit<Path, 'kind' | 'd'>): void {
    if (++this.lines > MAX_LINES) return;
    const isMarked = path.tone === 'changed' || path.tone === 'accent';
    this.shapes.push({ kind: 'path', d, width: isMarked ? 2.75 : 1.75, ...path });
    this.points.push(...points);
  }

  private isFree(box: Rectangle): boolean {
    const isClear = (other: Rectangle): boolean => overlap(box, other) < MARK_PX;
    return this.obstacles.every(isClear) && this.marks.every((mark) => isClear(mark.box));
  }

  /** For null links, and those that lead out of view. A list of children has one for them all. */
  private addStubs(node: LinkedNode, box: Rectangle, links: readonly Link[]): void {
    const { current, bundle } = this.view;
    const isAt = (spots: typeof current, link: Link): boolean =>
      spots.some((spot) => isStub(spot) && spot.from === node && spot.rank === link.rank);
    const trusted = bundle && bundle.spots.size <= 2 ? [...bundle.spots] : [];
    const ends = links.filter(({ to }) => !to || !this.boxes.has(to));
    const listed =
      ends.find((link) => link.isListed && isAt([...current, ...trusted], link)) ??
      ends.find((link) => link.isListed && link.to);
    for (const link of ends.filter((one) => !one.isListed || one === listed)) {
      const point = this.layout.stubOf(node, link.rank);
      const mark = around(point, MARK_PX, MARK_PX);
      if (!this.isFree(mark)) continue;
      this.marks.push({ from: node, rank: link.rank, box: mark });
      const own = this.toneOf(node, link, 'links');
      const tone = isAt(current, link) ? 'accent' : own === 'own' ? 'plain' : own;
      const name = `${node.key} ${link.name}`;
      this.add(curve(box, around(point, MARK_PX - 4, MARK_PX - 4)), { key: `link ${name}`, tone });
      this.shapes.push({
        kind: 'text',
        key: `end ${name}`,
        tone: tone === 'floor' ? 'faint' : tone,
        text: link.to ? '…' : '∅',
        ...point,
      });
    }
  }
}
