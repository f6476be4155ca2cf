import { innerCalls, ownerOf } from './calls';
import type { Definition } from './events';
import type { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import type { CallRoles } from './roles';

/** A call, and the call of the same function that it was made for. */
export type Descent = readonly [child: RecordedCall, parent: RecordedCall];

/** Enough to tell what a parameter means, however long the run is. */
const SAMPLE = 400;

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
    this.calls = recording.calls.filter((call) => call.definition === definition);
    let end = 0;
    this.roots = this.calls.filter((call) => call.start > end && (end = call.end));
    const known = this.calls.filter(({ start }) => start < recording.cuts.calls);
    const stride = Math.ceil(known.length / SAMPLE);
    this.descents = known
      .filter((_, index) => index < SAMPLE || index % stride === 0)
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
