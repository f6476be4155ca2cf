import type { LinkedNode } from './node';
import type { Spot, Structure } from './structure';

/** What a picture has to say at one moment, wherever its nodes are put. */
export interface View {
  readonly form: Structure['form'];
  readonly time: number;
  /** Of the stop before. */
  readonly earlier: number;
  /** Undefined outside the recursion, where nothing is floor. */
  readonly part: ReadonlySet<LinkedNode> | undefined;
  /** Where the current call is. */
  readonly current: readonly Spot[];
  readonly names: ReadonlyMap<string, Spot>;
  /** In a graph, the nodes of the calls on the stack. */
  readonly path: readonly LinkedNode[];
  readonly isVisited: ((node: LinkedNode) => boolean) | undefined;
  readonly bundle: { readonly text: string; readonly spots: ReadonlySet<Spot> } | undefined;
}
