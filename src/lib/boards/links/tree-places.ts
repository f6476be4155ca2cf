import type { RecordedCall } from '$lib/recording/recorded-call';
import { parentCounts, type LinkedNode } from './node';
import type { Instant, Outermost } from './outermost';
import { isStub, type Structure } from './structure';

const MAX_LOOKS_BACK = 16;

/** A way down from the top, such as "first tree, left, right". Whichever node is there is drawn there. */
export class Slot {
  readonly children = new Map<number, Slot>();
  readonly depth: number;

  /** The slot with no parent holds the roots. */
  constructor(
    readonly parent?: Slot,
    readonly rank = 0,
  ) {
    this.depth = parent ? parent.depth + 1 : -1;
  }

  child(rank: number): Slot {
    const child = this.children.get(rank) ?? new Slot(this, rank);
    this.children.set(rank, child);
    return child;
  }
}

/** Which node is in which slot. */
export class Places {
  readonly slots = new Map<LinkedNode, Slot>();
  readonly nodes = new Map<Slot, LinkedNode>();
  /** False if a node has two parents or is in a cycle, or if two wanted one slot. */
  isTree = true;

  constructor(
    top: Slot,
    shown: ReadonlySet<LinkedNode>,
    readonly time: number,
    /** Where a node with no parent would best go. */
    wishes: (node: LinkedNode) => (Slot | undefined)[] = () => [],
    kept?: Places,
  ) {
    for (const [node, slot] of kept?.slots ?? []) if (shown.has(node)) this.put(node, slot);
    this.spread([...this.slots.keys()]);
    const parents = parentCounts(shown, time);
    const roots = [...shown].filter((node) => !parents.has(node));
    const isAtTop = (node: LinkedNode): boolean => wishes(node)[0]?.depth === 0;
    let spare = 0;
    for (const nodes of [roots.filter(isAtTop), roots, shown]) {
      for (const node of nodes) {
        if (this.slots.has(node)) continue;
        if (parents.has(node)) this.isTree = false;
        while (this.nodes.has(top.child(spare))) spare++;
        this.put(
          node,
          wishes(node).find((slot) => slot && !this.nodes.has(slot)) ?? top.child(spare),
        );
        this.spread([node]);
      }
    }
  }

  private put(node: LinkedNode, slot: Slot): void {
    this.slots.set(node, slot);
    this.nodes.set(slot, node);
  }

  /** Breadth first, so that a graph's other edges join nodes that are near each other. */
  private spread(queue: LinkedNode[]): void {
    for (const node of queue) {
      for (const { to, rank } of node.at(this.time).links) {
        const slot = to && this.slots.get(node)?.child(rank);
        if (!to || !slot || to.made > this.time) continue;
        if (this.slots.has(to) || this.nodes.has(slot)) this.isTree = false;
        else {
          this.put(to, slot);
          queue.push(to);
        }
      }
    }
  }
}

/** The starts and returns of calls before an instant, the latest first. */
function* before({ time, call }: Instant, outermost: RecordedCall): Generator<Instant> {
  for (let frame = call; frame && frame !== outermost.caller; frame = frame.caller) {
    for (const returned of frame.calls.toReversed())
      if (returned.end < time) yield { time: returned.end, call: frame, returned };
    yield { time: frame.start, call: frame };
  }
}

/**
 * A tree's places through one outermost call. Halfway through a swap or a rotation it is no tree, and
 * then only its arrows change. Its nodes move once it is a tree again.
 */
export class TreePlaces {
  readonly first: Places;
  readonly last: Places;
  private readonly known = new WeakMap<ReadonlySet<LinkedNode>, Places>();

  constructor(
    private readonly outermost: Outermost,
    private readonly structure: Structure,
    private readonly top: Slot,
  ) {
    const { start, end } = outermost;
    const [atStart, atEnd] = [outermost.shownAt(start), outermost.shownAt(end)];
    this.first = new Places(top, atStart, start.time);
    const asAtFirst = (node: LinkedNode): Slot[] => {
      const slot = this.first.slots.get(node);
      return slot?.depth === 0 ? [slot] : [];
    };
    this.last = atEnd === atStart ? this.first : new Places(top, atEnd, end.time, asAtFirst);
    this.known.set(atStart, this.first);
  }

  at(instant: Instant): Places {
    const { outermost, first, last } = this;
    const shown = outermost.shownAt(instant);
    if (instant.time < outermost.start.time) return this.place(instant, shown, first);
    const own = this.asItIs(instant);
    if (own.isTree || !first.isTree) return own;
    if (instant.time > outermost.call.end) return this.place(instant, shown, last);
    let looks = 0;
    for (const earlier of before(instant, outermost.call)) {
      if (++looks > MAX_LOOKS_BACK) break;
      const places = this.asItIs(earlier);
      if (places.isTree) return this.place(instant, shown, places);
    }
    return this.place(instant, shown, first);
  }

  private asItIs(instant: Instant): Places {
    const shown = this.outermost.shownAt(instant);
    const places = this.known.get(shown) ?? this.place(instant, shown);
    this.known.set(shown, places);
    return places;
  }

  private place(instant: Instant, shown: ReadonlySet<LinkedNode>, kept?: Places): Places {
    const wishes = (node: LinkedNode): (Slot | undefined)[] => {
      const slots = [this.first, this.last].flatMap((places) => places.slots.get(node) ?? []);
      const birthplace = this.birthplaceOf(node, instant);
      return [...(birthplace ? [birthplace] : slots.filter(({ depth }) => depth === 0)), ...slots];
    };
    return new Places(this.top, shown, instant.time, wishes, kept);
  }

  /** A node that a call on null has made appears where that null is. */
  private birthplaceOf(node: LinkedNode, { call, returned }: Instant): Slot | undefined {
    let maker = returned ?? call;
    while (maker && !this.structure.follows(maker)) maker = maker.caller;
    if (!maker || node.made < maker.start || node.made > maker.end) return undefined;
    const stub = [...this.structure.spotsOf(maker).values()].find(isStub);
    return stub && this.first.slots.get(stub.from)?.child(stub.rank);
  }
}
