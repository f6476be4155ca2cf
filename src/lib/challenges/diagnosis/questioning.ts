import { CALL_RESULTS } from '$lib/recording/call-results';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { readingsIn } from '$lib/recording/repeats';
import type { RecordedRun } from '$lib/recording/run';

export type Reply = 'right' | 'wrong' | 'unsure';

export type Stage =
  | { readonly kind: 'asking'; readonly call: RecordedCall }
  /** It is wrong, and none of its inner calls is known to be. */
  | {
      readonly kind: 'found';
      readonly call: RecordedCall;
      readonly inner: readonly RecordedCall[];
      readonly isSure: boolean;
    }
  | { readonly kind: 'none'; readonly isSure: boolean };

/** What a call did, by the first of these that it has. */
export function outcomeText(
  call: RecordedCall,
  run: RecordedRun,
): { kind: keyof typeof CALL_RESULTS | 'nothing'; text: string } {
  for (const kind of ['returns', 'leaves', 'prints'] as const) {
    const text = CALL_RESULTS[kind](call, run);
    if (text !== undefined) return { kind, text };
  }
  return { kind: 'nothing', text: '' };
}

/** Narrows a mistake to one call, with the learner as the judge. Each question halves the calls that are suspect. */
export class Questioning {
  /** The recursive calls that finished, in the order in which they began. */
  private readonly calls: readonly RecordedCall[];
  private readonly parents = new Map<RecordedCall, RecordedCall | undefined>();
  private readonly readBy: (call: RecordedCall) => string | undefined;
  private readonly keys = new Map<RecordedCall, unknown>();

  constructor(private readonly run: RecordedRun) {
    const { recording, roles } = run;
    this.readBy = readingsIn(recording);
    this.calls = recording.calls.filter(
      ({ definition, ending, end }) =>
        roles.recursive.includes(definition) && ending === 'returned' && end < recording.cuts.calls,
    );
    for (const call of this.calls) {
      let parent = call.caller;
      while (parent && !this.parents.has(parent)) parent = parent.caller;
      this.parents.set(call, parent);
    }
  }

  /** A reply about one call holds for every call that read and did the same. */
  repliesFor(
    replies: readonly (readonly [RecordedCall, Reply])[],
  ): (call: RecordedCall) => Reply | undefined {
    const known = new Map(replies.map(([call, reply]) => [this.keyOf(call), reply]));
    return (call) => (known.size > 0 ? known.get(this.keyOf(call)) : undefined);
  }

  stageAfter(replies: readonly (readonly [RecordedCall, Reply])[]): Stage {
    const replyTo = this.repliesFor(replies);
    const [wrong] = replies.findLast(([, reply]) => reply === 'wrong') ?? [];
    // The suspects are the calls inside the smallest wrong one, and inside no right one.
    const weights = new Map<RecordedCall, number>();
    for (const call of this.calls) {
      const parent = this.parents.get(call);
      if ((parent === wrong || (parent && weights.has(parent))) && replyTo(call) !== 'right')
        weights.set(call, 1);
    }
    const suspects = [...weights.keys()];
    for (const call of suspects.toReversed()) {
      const parent = this.parents.get(call);
      if (parent && weights.has(parent))
        weights.set(parent, (weights.get(parent) ?? 0) + (weights.get(call) ?? 0));
    }
    // Until one is known to be wrong, the answer that the learner doubts is a first call's.
    const open = suspects.filter((call) => !replyTo(call) && (wrong || !this.parents.get(call)));
    const distance = (call: RecordedCall): number =>
      Math.abs(2 * (weights.get(call) ?? 0) - suspects.length - 1);
    const [first] = open;
    if (first)
      return {
        kind: 'asking',
        call: wrong
          ? open.reduce((best, call) => (distance(call) < distance(best) ? call : best))
          : first,
      };
    const isSure = suspects.length === 0;
    return wrong
      ? {
          kind: 'found',
          call: wrong,
          inner: this.calls.filter((call) => this.parents.get(call) === wrong),
          isSure,
        }
      : { kind: 'none', isSure };
  }

  private keyOf(call: RecordedCall): unknown {
    if (!this.keys.has(call)) {
      const read = this.readBy(call);
      this.keys.set(
        call,
        read === undefined
          ? call
          : `${call.definition.line} ${read} ${call.inside} ${outcomeText(call, this.run).text}`,
      );
    }
    return this.keys.get(call);
  }
}
