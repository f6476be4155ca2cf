import { innerCalls } from '$lib/recording/calls';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { sort } from 'd3';
import { CallReader, passedTo, wrongAspect } from '../answers';
import type { Answer, Aspect, Case, Challenge } from '../challenge';
import type { Datum } from '../data';
import type { Layout } from '../harness/layout';
import type { Oracle } from '../oracle';
import { callsWithin } from '../recursion';
import type { Trial } from '../run-cases';

export interface JudgedCall {
  readonly call: RecordedCall;
  readonly values: readonly Datum[];
  readonly given: Answer;
}

/** A call that finished wrong, although each inner call that could be judged was right. */
export interface WrongCall extends JudgedCall {
  readonly due: Answer;
  readonly aspect: Aspect;
  /** Its own calls of the function that were judged. */
  readonly inner: readonly JudgedCall[];
  /** One of its own calls with arguments that the challenge does not allow. */
  readonly outside: RecordedCall | undefined;
  /** A recursive helper inside it, whose calls cannot be judged. */
  readonly helper: string | undefined;
}

const ASKED_TOGETHER = 150;

/** Judges the calls of the challenge's function inside one case's call. */
export class CallJudge {
  readonly right = new Map<RecordedCall, JudgedCall>();
  private readonly reader: CallReader;
  private readonly usualExtras: string;

  constructor(
    private readonly challenge: Challenge,
    private readonly layout: Layout,
    private readonly trial: Trial & { readonly call: RecordedCall },
    private readonly oracle: Oracle,
  ) {
    this.reader = new CallReader(trial.recording, challenge, layout);
    this.usualExtras = this.extrasOf(trial.call);
  }

  /** Undefined for a call with other types, or with an accumulator under way. */
  valuesOf(call: RecordedCall): Datum[] | undefined {
    const isKnown =
      call.definition === this.trial.call.definition &&
      call.start < this.trial.recording.cuts.calls;
    return isKnown && this.extrasOf(call) === this.usualExtras
      ? this.reader.argumentsOf(call)
      : undefined;
  }

  /** Its arguments as they were when it ended. */
  leftBy(call: RecordedCall): readonly unknown[] {
    return this.reader.argumentsAt(call, call.end);
  }

  /** The first call to finish wrong. */
  async firstWrong({ values: own, due: ownDue }: Case): Promise<WrongCall | undefined> {
    const { challenge, oracle, reader, trial } = this;
    const finished = callsWithin(trial.call).filter(
      (call) =>
        call !== trial.call && call.ending === 'returned' && call.end < trial.recording.cuts.calls,
    );
    const inOrder = sort(finished, ({ end }) => end);
    for (let from = 0; from < inOrder.length; from += ASKED_TOGETHER) {
      const asked = inOrder.slice(from, from + ASKED_TOGETHER).flatMap((call) => {
        const values = this.valuesOf(call);
        return values ? { call, values } : [];
      });
      await oracle.ask(asked.map(({ values }) => values));
      for (const { call, values } of asked) {
        const [due, given] = [oracle.answerTo(values), reader.answerOf(call)];
        const aspect = due && wrongAspect(challenge, due, given);
        if (aspect) return this.described({ call, values, given }, due, aspect);
        if (due) this.right.set(call, { call, values, given });
      }
    }
    const aspect = trial.answer && wrongAspect(challenge, ownDue, trial.answer);
    return (
      aspect &&
      this.described({ call: trial.call, values: own, given: trial.answer ?? {} }, ownDue, aspect)
    );
  }

  /** Of some waiting calls, the innermost that is within the challenge. */
  async innermost(stack: readonly RecordedCall[]): Promise<RecordedCall> {
    const asked = stack
      .slice(-ASKED_TOGETHER)
      .map((call) => ({ call, values: this.valuesOf(call) }));
    await this.oracle.ask(asked.flatMap(({ values }) => (values ? [values] : [])));
    return (
      asked.findLast(({ values }) => values && this.oracle.answerTo(values))?.call ??
      this.trial.call
    );
  }

  private described(judged: JudgedCall, due: Answer, aspect: Aspect): WrongCall {
    const { call } = judged;
    const own = innerCalls(call);
    const unjudged = own.filter((one) => !this.right.has(one));
    const isCarrying = (one: RecordedCall): boolean => this.extrasOf(one) !== this.usualExtras;
    const helper =
      unjudged.find(isCarrying) ??
      call.calls.find(({ definition }) => definition.recursive && definition !== call.definition);
    const outside = unjudged.find((one) => one.ending === 'returned' && !isCarrying(one));
    return {
      ...judged,
      due,
      aspect,
      inner: own.flatMap((one) => this.right.get(one) ?? []),
      outside,
      helper: helper?.name,
    };
  }

  /** Its parameters beyond the challenge's own. A map among them is a memo, which changes no answer. */
  private extrasOf(call: RecordedCall): string {
    const snapshot = Snapshot.atStartOf(call);
    const extras = passedTo(call)
      .slice(this.layout.count)
      .map((value) => {
        const target = snapshot.follow(value, 0);
        const isMemo =
          target?.kind === 'map' || (target?.kind === 'record' && target.type === 'Object');
        return isMemo ? null : plainValues(snapshot)(value);
      });
    return JSON.stringify(extras);
  }
}
