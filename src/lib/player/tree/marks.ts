import type { Moment } from '$lib/trace/moment';
import { edgeOf, statusOf, type Status, type TreeLayout } from '../layout/tree';
import type { Figure } from './figures';

/** A node as it is drawn just now: its figure, its place and its state. */
export interface Mark {
  /** Its way down from the window's top. Another window of that shape reuses the same elements. */
  readonly key: string;
  /** Among the layout's nodes. */
  readonly index: number;
  readonly figure: Figure | undefined;
  readonly transform: string;
  /** The line from its caller. */
  readonly edge: string | undefined;
  readonly opacity: number;
  readonly level: number;
  readonly expanded: boolean | undefined;
  readonly status: Status;
  readonly next: boolean;
  readonly selected: boolean;
}

export function marksOf(
  layout: TreeLayout,
  figures: readonly (Figure | undefined)[],
  moment: Moment,
  selectedIndex: number,
): Mark[] {
  return layout.nodes.map((node, index) => {
    const caller = layout.nodes[node.parent];
    return {
      key: node.path,
      index,
      figure: figures[index],
      transform: `translate(${Math.round(node.x)} ${Math.round(node.y)})`,
      edge: caller && edgeOf(caller, node, layout),
      opacity: node.opacity,
      level: node.depth + 1,
      expanded: node.shape === 'effect' ? undefined : node.shape === 'open',
      status: statusOf(node.step, moment),
      next: moment.next?.start === node.step.start,
      selected: index === selectedIndex,
    };
  });
}
