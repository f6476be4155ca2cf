import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { bisector } from 'd3';
import { ChainArrangement } from './chain-layout';
import type { Arrangement } from './layout';
import type { LinkedNode } from './node';
import { Outermost } from './outermost';
import type { Structure } from './structure';
import { TreeArrangement } from './tree-layout';
import { Slot } from './tree-places';

/** A longer run or a larger structure is windowed, and there is no use in keeping room for it. */
const MAX_SURVEYED = 64;
const MAX_REMEMBERED = 8;

const begunBy = bisector(({ start }: RecordedCall) => start).right;

/** Outermost calls that work on the same nodes, such as some inserts and then a height. */
interface Group {
  readonly calls: Outermost[];
  plan?: ReadonlyMap<Slot, number>;
}

/** A run's outermost calls, each with its arrangement. */
export class Arrangements {
  private readonly calls: RecordedCall[];
  private readonly known = new Map<RecordedCall, [Outermost, Arrangement]>();
  private readonly groups = new Map<RecordedCall, Group>();
  private readonly top = new Slot();

  constructor(
    private readonly recording: Recording,
    private readonly structure: Structure,
  ) {
    let end = 0;
    this.calls = recording.calls.filter(
      (call) => call.start > end && structure.follows(call) && (end = call.end),
    );
    const groupOf = new Map<LinkedNode, Group>();
    for (const call of this.calls.slice(0, MAX_SURVEYED)) {
      if (call.start >= recording.cuts.calls) break;
      const outermost = new Outermost(call, structure, recording);
      const nodes = [...outermost.family];
      if (nodes.length > MAX_SURVEYED) break;
      const group = nodes.map((node) => groupOf.get(node)).find(Boolean) ?? { calls: [] };
      group.calls.push(outermost);
      this.groups.set(call, group);
      for (const node of nodes) groupOf.set(node, group);
    }
  }

  /** The width in which the structure can be seen whole, as it is at its largest. */
  get width(): number {
    const lasts = [...new Set(this.groups.values())].map(
      ({ calls }) => calls.at(-1)?.call.start ?? 0,
    );
    return Math.max(...(lasts.length > 0 ? lasts : [0]).map((time) => this.at(time)[1].width));
  }

  /** The last to have begun, or the first if none has. */
  callAt(time: number): RecordedCall {
    return this.calls[Math.max(0, begunBy(this.calls, time) - 1)] as RecordedCall;
  }

  at(time: number): [Outermost, Arrangement] {
    const call = this.callAt(time);
    const known = this.known.get(call) ?? this.arrange(call);
    if (this.known.size > MAX_REMEMBERED) this.known.clear();
    this.known.set(call, known);
    return known;
  }

  private arrange(call: RecordedCall): [Outermost, Arrangement] {
    const { structure, recording, top } = this;
    const outermost = new Outermost(call, structure, recording);
    const group = this.groups.get(call) ?? { calls: [] };
    if (structure.form === 'chain')
      return [outermost, new ChainArrangement(outermost, group.calls)];
    group.plan ??= TreeArrangement.planFor(group.calls, structure, top);
    return [outermost, new TreeArrangement(outermost, structure, top, group.plan)];
  }
}
