import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { bisector } from 'd3';
import { reach, type LinkedNode } from './node';
import { nodesAmong, type Structure } from './structure';

/** Frames further out than this hold only what the outermost call leads to. */
const MAX_FRAMES = 30;
const MAX_REMEMBERED = 16;

const changesUpTo = bisector(({ time }: { time: number }) => time).right;

/** A time, with the call that was running and the one that had just returned to it. */
export interface Instant {
  readonly time: number;
  readonly call: RecordedCall | undefined;
  readonly returned?: RecordedCall | undefined;
}

/** An outermost call, and the nodes that are drawn from its start until the next one's. */
export class Outermost {
  readonly start: Instant;
  readonly end: Instant;
  /** The nodes that concern it as it starts or ends. The program may have others. */
  readonly family = new Set<LinkedNode>();
  private readonly shown = new Map<string, ReadonlySet<LinkedNode>>();

  constructor(
    readonly call: RecordedCall,
    private readonly structure: Structure,
    private readonly recording: Recording,
  ) {
    const { caller, start, end, settled } = call;
    const last = Math.min(recording.time, recording.cuts.calls);
    this.start = { time: start, call };
    const time = Math.min(settled === Infinity ? end : settled, last);
    this.end = end <= last ? { time, call: caller, returned: call } : { time, call };

    const given = structure.givenTo(call, start);
    const left = structure.isTyped
      ? [
          ...nodesAmong(structure.namesIn(call, Math.min(end, last)).values()),
          ...structure.nodesIn(call.result, time),
        ]
      : [];
    const take = (nodes: Set<LinkedNode>): void => nodes.forEach((node) => this.family.add(node));
    take(reach(given, start));
    // The call may be given a part of something larger.
    for (const node of structure.isTyped ? this.heldOutside(caller, start) : []) {
      const whole = this.family.has(node) ? undefined : reach([node], start);
      if (whole && given.some((own) => whole.has(own))) take(whole);
    }
    take(reach([...structure.givenTo(call, time), ...left], time));
  }

  /** The same set for as long as nothing changes, so that what is worked out from it can be kept. */
  shownAt({ time, call, returned }: Instant): ReadonlySet<LinkedNode> {
    const { structure, family } = this;
    const isRunning = this.call.start <= time && time <= this.call.end;
    const held = structure.isTyped
      ? this.heldOutside(isRunning ? this.call.caller : call, time).filter((node) =>
          family.has(node),
        )
      : [];
    // Once the program has taken the result, a node that it has let go of is gone.
    const isTaken = time > this.call.end && held.length > 0;
    const given = isTaken ? [] : structure.givenTo(this.call, time);
    const lasting = this.reach([...given, ...held], time);
    if (!structure.isTyped) return lasting;

    const isOwn = returned && (isRunning || returned === this.call);
    const ended = isOwn ? returned : time > this.call.end && !isTaken ? this.call : undefined;
    const passing = structure.nodesIn(ended?.result, time);
    let frame = isRunning ? call : undefined;
    for (let count = 0; frame && frame !== this.call.caller && count < MAX_FRAMES; count++) {
      passing.push(...nodesAmong(structure.namesIn(frame, time).values()));
      frame = frame.caller;
    }
    const loose = passing.filter((node) => !lasting.has(node));
    return loose.length > 0 ? this.reach([...given, ...held, ...loose], time) : lasting;
  }

  private reach(starts: LinkedNode[], time: number): ReadonlySet<LinkedNode> {
    const present = starts.filter(({ made }) => made <= time);
    const key = `${changesUpTo(this.recording.changes, time)} ${present.map(({ key }) => key).join()}`;
    const nodes = this.shown.get(key) ?? reach(present, time);
    if (this.shown.size > MAX_REMEMBERED) this.shown.clear();
    this.shown.set(key, nodes);
    return nodes;
  }

  private heldOutside(innermost: RecordedCall | undefined, time: number): LinkedNode[] {
    const nodes: LinkedNode[] = [];
    // The main program's variables outlast it, so that the last picture is not empty.
    for (let frame = innermost ?? this.recording.calls[0]; frame; frame = frame.caller)
      for (const [, value] of frame.variablesAt(time))
        nodes.push(...this.structure.nodesIn(value, time));
    return nodes;
  }
}
