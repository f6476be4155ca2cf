import type { RecordedObject } from '$lib/recording/recorded-object';
import type { Value } from '$lib/recording/values';

export interface Link {
  /** Its field or index, as the program would write it. */
  readonly name: string;
  /** Its place among its node's links, from the left. */
  readonly rank: number;
  readonly to: LinkedNode | null;
  /** What the program holds there. */
  readonly value: Value;
  /** One of a list of children. Such a link is not drawn while it is null. */
  readonly isListed?: boolean;
}

export interface Contents {
  /** The value that it goes by, if it has one. */
  readonly label?: Value;
  readonly text: string;
  readonly links: readonly Link[];
  /** To a parent or the node before. They are drawn, and never followed. */
  readonly backLinks?: readonly Link[];
  /** Memory that has been freed, or not yet filled in. */
  readonly isBlank?: boolean;
  /** It has a flag set, as where a word of a trie ends. */
  readonly isFlagged?: boolean;
}

/** Reads a node, and lists the objects that it looked in. */
type Reader = (time: number, sources: RecordedObject[]) => Contents;

/** One node through time. There is one of these for each, so they can be compared. */
export class LinkedNode {
  /** The key under which its parent holds it, such as a letter of a trie. */
  heldAs: string | undefined;
  private known: Contents | undefined;
  private sources: RecordedObject[] = [];
  private version = 0;

  constructor(
    readonly key: string,
    /** When it was first seen. */
    readonly made: number,
    private readonly read: Reader,
  ) {}

  at(time: number): Contents {
    if (this.known && this.versionAt(time) === this.version) return this.known;
    this.sources = [];
    this.known = this.read(time, this.sources);
    this.version = this.versionAt(time);
    return this.known;
  }

  /** What is written on it. */
  textAt(time: number): string {
    const { text, label, isFlagged } = this.at(time);
    const { heldAs = text } = this;
    const named = label === undefined || heldAs === text ? heldAs : `${heldAs}: ${text}`;
    return isFlagged ? `${named}•` : named;
  }

  private versionAt(time: number): number {
    let version = 0;
    for (const source of this.sources) version += source.versionAt(time);
    return version;
  }
}

/** All that some nodes lead to, in preorder. */
export function reach(
  starts: readonly LinkedNode[],
  time: number,
  isBarred?: (node: LinkedNode) => boolean,
): Set<LinkedNode> {
  const reached = new Set<LinkedNode>();
  const waiting = starts.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.made > time || reached.has(node)) continue;
    reached.add(node);
    const { links } = node.at(time);
    for (let index = links.length - 1; index >= 0; index--) {
      const to = links[index]?.to;
      if (to && !isBarred?.(to)) waiting.push(to);
    }
  }
  return reached;
}

/** How many of some nodes' links lead to each node. */
export function parentCounts(nodes: Iterable<LinkedNode>, time: number): Map<LinkedNode, number> {
  const counts = new Map<LinkedNode, number>();
  for (const node of nodes)
    for (const { to } of node.at(time).links) if (to) counts.set(to, (counts.get(to) ?? 0) + 1);
  return counts;
}
