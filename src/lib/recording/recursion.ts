import { bisector } from 'd3';
import { innerCalls, ownerOf } from './calls';
import type { Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import type { CallRoles } from './roles';

/** A call, and the call of the same function that it was made for. */
export type Descent = readonly [child: RecordedCall, parent: RecordedCall];

/** Enough to tell what a parameter means, however long the run is. */
const SAMPLE = 400;
const callsBefore = bisector(({ start }: RecordedCall) => start).left;

/** One recursive function's calls. Boards are chosen from these. */
export class Recursion {
  /** In the order of time. */
  readonly calls: readonly RecordedCall[];
  /** The calls that lie inside no other of them. */
  readonly roots: readonly RecordedCall[];
  /** All of a short run's, or the first of a long one's and a spread of the rest, while values are known. */
  readonly descents: readonly Descent[];

  constructor(
    readonly recording: Recording,
    readonly roles: CallRoles,
    readonly definition: Definition,
  ) {
    const [calls, roots]: [RecordedCall[], RecordedCall[]] = [[], []];
    let end = 0;
    // In one pass, as a long run's calls are slow to fetch from memory.
    for (const call of recording.calls) {
      if (call.definition !== definition) continue;
      calls.push(call);
      if (call.start <= end) continue;
      roots.push(call);
      end = call.end;
    }
    [this.calls, this.roots] = [calls, roots];
    const known = callsBefore(calls, recording.cuts.calls);
    const stride = Math.ceil(known / SAMPLE);
    this.descents = calls
      .filter((_, index) => index < known && (index < SAMPLE || index % stride === 0))
      .flatMap((call): Descent[] => {
        const parent = this.parentOf(call);
        return parent ? [[call, parent]] : [];
      });
  }

  /** The innermost of its calls, among a call and its callers. */
  ownerOf(call: RecordedCall | undefined): RecordedCall | undefined {
    return ownerOf(call, this.definition);
  }

  parentOf(call: RecordedCall): RecordedCall | undefined {
    return this.ownerOf(call.caller);
  }

  /** Those that a call makes itself, or through other functions. */
  childrenOf(call: RecordedCall): RecordedCall[] {
    return innerCalls(call, this.definition);
  }
}
