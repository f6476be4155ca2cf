import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Value } from '$lib/recording/values';
import type { LinkedNode } from './node';

/** A null link, which is drawn as a short line. */
export interface Stub {
  readonly from: LinkedNode;
  readonly rank: number;
}

/** Where a variable points. Null is a null that hangs from no known node. */
export type Spot = LinkedNode | Stub | null;

/** A program's linked data, and how its calls go through it. */
export interface Structure {
  /** A `chain` is drawn in a row. */
  readonly form: 'chain' | 'tree' | 'graph';
  /** How many links each node has in fields of its own: 2 in a binary tree. */
  readonly arity: number;
  /** Whether its nodes can be told from the program's other values, wherever they are held. */
  readonly isTyped: boolean;
  /** Whether a call is one of those that go through it. */
  follows(call: RecordedCall): boolean;
  /** Where each parameter that goes through it pointed as the call began. */
  spotsOf(call: RecordedCall): ReadonlyMap<string, Spot>;
  /** The nodes to draw for an outermost call, along with all that they lead to. */
  givenTo(call: RecordedCall, time: number): LinkedNode[];
  /** Where any call's variables point. */
  namesIn(call: RecordedCall, time: number): Map<string, Spot>;
  /** The nodes that a value is, or that it holds in its own fields, as a `Tree` holds its root. */
  nodesIn(value: Value | undefined, time: number): LinkedNode[];
  /** What a call can reach, given what another has just returned to it. */
  partOf(call: RecordedCall, time: number, result?: Value): Set<LinkedNode>;
  /** The shown variable, as an outermost call was given it. */
  valueOf(call: RecordedCall): Value;
  /** The nodes that a search has been to. */
  visitedBy?(outermost: RecordedCall, time: number): (node: LinkedNode) => boolean;
}

export const isStub = (spot: Spot | undefined): spot is Stub => !!spot && 'from' in spot;

export const nodesAmong = (spots: Iterable<Spot | undefined>): LinkedNode[] =>
  [...spots].flatMap((spot) => (spot && !isStub(spot) ? [spot] : []));
