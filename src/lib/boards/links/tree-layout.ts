import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Size } from '$lib/ui/size';
import { max } from 'd3';
import { roomFor, STUB_PX, type Arrangement, type Layout, type Point } from './layout';
import type { LinkedNode } from './node';
import type { Instant, Outermost } from './outermost';
import type { Structure } from './structure';
import { TreePlaces, type Places, type Slot } from './tree-places';
import { TreeWindow, type Rooms, type SlotLayout } from './tree-window';

const MAX_SURVEYED_CALLS = 80;

const roomsIn =
  (all: readonly Places[]): Rooms =>
  (slot) =>
    max(all, ({ nodes, time }) => {
      const node = nodes.get(slot);
      return node && roomFor(node, time);
    });

/** The start and the return of a call, and of those inside it. */
const instantsIn = (call: RecordedCall): Instant[] =>
  call.recording.calls
    .slice(call.number, call.number + Math.min(call.inside + 1, MAX_SURVEYED_CALLS))
    .flatMap((inner) => [
      { time: inner.start, call: inner },
      { time: inner.end, call: inner.caller, returned: inner },
    ]);

/** Trees and graphs, from the top down. Room is kept for every node that is to come. */
export class TreeArrangement implements Arrangement {
  private readonly places: TreePlaces;
  /** Most steps change no link. */
  private last: { now: Places; size: Size; own: TreeWindow; whole?: SlotLayout } | undefined;

  constructor(
    outermost: Outermost,
    private readonly structure: Structure,
    private readonly top: Slot,
    /** Every slot that is used in the run, with the room that it needs. */
    private readonly plan: ReadonlyMap<Slot, number>,
  ) {
    this.places = new TreePlaces(outermost, structure, top);
  }

  /** The slots that some outermost calls use at any time. */
  static planFor(
    related: readonly Outermost[],
    structure: Structure,
    top: Slot,
  ): Map<Slot, number> {
    const plan = new Map<Slot, number>();
    for (const outermost of related) {
      const places = new TreePlaces(outermost, structure, top);
      const between = places.first === places.last ? [] : instantsIn(outermost.call);
      const known = between.filter(({ time }) => time <= outermost.end.time);
      for (const { nodes, time } of new Set([
        places.first,
        places.last,
        ...known.map((at) => places.at(at)),
      ]))
        for (const [slot, node] of nodes)
          plan.set(slot, Math.max(plan.get(slot) ?? 0, roomFor(node, time)));
    }
    return plan;
  }

  get width(): number {
    return this.windowWith(this.places.last, true).widthOf(this.top) ?? Infinity;
  }

  layout(instant: Instant, foci: readonly LinkedNode[], size: Size): Layout {
    const { top, structure } = this;
    const now = this.places.at(instant);
    const focus = foci.map((node) => now.slots.get(node)).find(Boolean) ?? top.child(0);
    if (this.last?.now !== now || this.last.size !== size) {
      const own = this.windowWith(now, false);
      const whole = this.windowWith(now, true).whole(top, size) ?? own.whole(top, size);
      this.last = { now, size, own, whole };
    }
    const { points: bySlot, radius } = this.last.whole ?? this.last.own.around(focus, size);

    const points = new Map<LinkedNode, Point>();
    const gaps: Point[] = [];
    for (const [slot, point] of bySlot) {
      const node = now.nodes.get(slot);
      if (node) points.set(node, point);
      const isCutOff = slot.parent && slot.parent !== top && !bySlot.has(slot.parent);
      if (node && isCutOff) gaps.push({ x: point.x, y: point.y - radius - STUB_PX });
    }
    const stubOf = (node: LinkedNode, rank: number): Point => {
      const { x = 0, y = 0 } = points.get(node) ?? {};
      const { arity } = structure;
      const side = rank < arity && arity > 1 ? (2 * rank) / (arity - 1) - 1 : 0;
      return { x: x + side * radius * 0.65, y: y + radius + STUB_PX - (radius < 16 ? 4 : 0) };
    };
    return { points, radius, stubOf, gaps };
  }

  private windowWith(now: Places, isPlanned: boolean): TreeWindow {
    const own = roomsIn([...new Set([now, this.places.first, this.places.last])]);
    const rooms: Rooms = isPlanned
      ? (slot) => max([own(slot), this.plan.get(slot)], (room) => room)
      : own;
    return new TreeWindow(rooms, this.structure.arity);
  }
}
