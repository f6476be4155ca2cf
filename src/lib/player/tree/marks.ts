import type { Task } from '$lib/hanoi/tower';
import type { Moment } from '$lib/trace/moment';
import { edgeOf, statusOf, type Status, type TreeLayout } from '../layout/tree';

/** Where a node is drawn and in what state: all that a step or a tween changes. */
export interface Mark {
  /** "The third call", not which call: another window then reuses the same elements. */
  readonly key: string;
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

export function marksOf(layout: TreeLayout, moment: Moment<Task>, selectedIndex: number): Mark[] {
  const seen = { call: 0, move: 0 };
  return layout.nodes.map((node, index) => {
    const caller = layout.nodes[node.parent];
    return {
      key: `${node.step.kind} ${seen[node.step.kind]++}`,
      transform: `translate(${Math.round(node.x)} ${Math.round(node.y)})`,
      edge: caller && edgeOf(caller, node, layout),
      opacity: node.opacity,
      level: node.depth + 1,
      expanded: node.shape === 'move' ? undefined : node.shape === 'open',
      status: statusOf(node.step, moment),
      next: moment.next?.start === node.step.start,
      selected: index === selectedIndex,
    };
  });
}
