import type { Code } from '$lib/recording/expressions/code';
import { callsIn, signed, written, type Term } from '$lib/recording/expressions/terms';
import { workOf, type Work } from '$lib/recording/expressions/work';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { bisector } from 'd3';

/** A point in the working. At `cached`, a call has the answers that a cache gave it without a call. */
export interface Stage {
  readonly call: RecordedCall;
  readonly phase: 'entered' | 'cached' | 'returned';
}

export type Stretch = readonly [start: number, end: number];

/** The whole expression at a stage. */
export interface Line {
  readonly text: string;
  /** The stage's call, or its answer. */
  readonly focus: Stretch;
  /** What belongs to the current call, which after a return is the caller. */
  readonly part: Stretch | undefined;
}

/** The text on either side of a call. */
interface Surroundings {
  readonly before: string;
  readonly after: string;
  readonly isTight: boolean;
  /** How much of the text on each side is its caller's own. */
  readonly margins?: Stretch;
}

type IsTrusted = (call: RecordedCall) => boolean;

const MAX_RESULT = 200;
/** Stands for a call while the text round it is written. Quoted text never holds it. */
const PLACE = '\0';
const callsUpTo = bisector(({ start }: RecordedCall) => start).right;

/**
 * A recursion as one expression that grows and collapses. A call whose expression cannot be followed
 * stays a call until it returns, and each call that it makes has an unfolding of its own.
 */
export class Unfolding {
  private readonly calls: readonly RecordedCall[];
  private readonly works = new Map<RecordedCall, Work | undefined>();
  private readonly surroundings = new Map<RecordedCall, Surroundings>();

  constructor(private readonly code: Code) {
    this.calls = code.recording.calls.filter(
      (call) => code.isRecursive(call) && (call.ending !== 'returned' || call.result !== undefined),
    );
  }

  /** The last stage that had been reached by a time. */
  stageAt(time: number): Stage | undefined {
    const hasReturned = (call: RecordedCall): boolean =>
      call.ending === 'returned' && call.end <= time;
    let call = this.calls[callsUpTo(this.calls, time) - 1];
    if (!call || !hasReturned(call)) return call && { call, phase: 'entered' };
    for (let outer = call.caller; outer && outer.end <= time; outer = outer.caller)
      if (hasReturned(outer) && this.calls[callsUpTo(this.calls, outer.start) - 1] === outer)
        call = outer;
    return { call, phase: 'returned' };
  }

  /** The call in whose expression a call stands. */
  parentOf(call: RecordedCall): RecordedCall | undefined {
    const { caller } = this.code.siteOf(call);
    return caller && this.code.isRecursive(caller) && this.workOf(caller) ? caller : undefined;
  }

  rootOf(call: RecordedCall): RecordedCall {
    for (let parent; (parent = this.parentOf(call));) call = parent;
    return call;
  }

  /** The most deeply nested of the first calls inside one, which has about the longest line. */
  deepestIn(root: RecordedCall, most: number): RecordedCall {
    const first = callsUpTo(this.calls, root.start);
    return this.calls
      .slice(first, first + most)
      .reduce(
        (deepest, call) => (call.start < root.end && call.level > deepest.level ? call : deepest),
        root,
      );
  }

  next({ call, phase }: Stage, isTrusted: IsTrusted): Stage | undefined {
    const close = (own: RecordedCall, isCached: boolean): Stage | undefined =>
      own.ending === 'returned'
        ? { call: own, phase: isCached ? 'cached' : 'returned' }
        : undefined;
    if (phase === 'cached' || (phase === 'entered' && isTrusted(call))) return close(call, false);
    const owner = phase === 'entered' ? call : this.parentOf(call);
    if (!owner) return undefined;
    const children = this.workOf(owner)?.children ?? [];
    const child = children[children.indexOf(call) + 1];
    return child ? { call: child, phase: 'entered' } : close(owner, this.usesCache(owner));
  }

  previous({ call, phase }: Stage, isTrusted: IsTrusted): Stage | undefined {
    if (phase === 'returned' && isTrusted(call)) return { call, phase: 'entered' };
    if (phase === 'returned' && this.usesCache(call)) return { call, phase: 'cached' };
    const owner = phase === 'entered' ? this.parentOf(call) : call;
    if (!owner) return undefined;
    const children = this.workOf(owner)?.children ?? [];
    const child = phase === 'entered' ? children[children.indexOf(call) - 1] : children.at(-1);
    return child ? { call: child, phase: 'returned' } : { call: owner, phase: 'entered' };
  }

  /** Whether a stage has the text of the one before it: a later call begins, or an answer is passed on. */
  repeatsLine({ call, phase }: Stage, isTrusted: IsTrusted): boolean {
    if (phase === 'returned') return !isTrusted(call) && !!this.workOf(call)?.term.answer;
    const parent = phase === 'entered' && this.parentOf(call);
    return !!parent && this.workOf(parent)?.children[0] !== call;
  }

  lineAt(stage: Stage): Line {
    const { call, phase } = stage;
    const { before, after, isTight, margins } = this.around(call, phase === 'returned');
    const term = phase === 'cached' ? this.workOf(call)?.term : undefined;
    const own = term
      ? this.bracketed(written({ term }, { isDone: () => true }), term, isTight)
      : phase === 'entered'
        ? this.code.callText(call)
        : signed(this.answerOf(call), isTight);
    const focus = [before.length, before.length + own.length] as const;
    const outer = margins && ([focus[0] - margins[0], focus[1] + margins[1]] as const);
    return { text: before + own + after, focus, part: phase === 'returned' ? outer : focus };
  }

  answerOf({ result, end }: RecordedCall): string {
    return textOf(result ?? null, new Snapshot(this.code.recording, end), MAX_RESULT);
  }

  private workOf(call: RecordedCall): Work | undefined {
    if (!this.works.has(call)) this.works.set(call, workOf(this.code, call));
    return this.works.get(call);
  }

  private usesCache(call: RecordedCall): boolean {
    const term = this.workOf(call)?.term;
    return !!term && callsIn(term).some(({ answer }) => !answer?.call);
  }

  private bracketed(text: string, term: Term, isTight: boolean): string {
    return isTight && term.precedence < Infinity ? `(${text})` : text;
  }

  private around(call: RecordedCall, hasReturned = false): Surroundings {
    const known = hasReturned ? undefined : this.surroundings.get(call);
    if (known) return known;
    const parent = this.parentOf(call);
    const term = parent && this.workOf(parent)?.term;
    if (!parent || !term) return { before: '', after: '', isTight: false };
    const outer = this.around(parent);
    let isTight: boolean | undefined;
    const text = written(
      { term, isTight: outer.isTight && !!term.answer },
      {
        isDone: ({ answer }) =>
          (answer?.call?.end ?? Infinity) < call.start || (hasReturned && answer?.call === call),
        // A call that is used twice is opened only where it first stands.
        replace({ answer }, isBesideOperator) {
          if (answer?.call !== call || isTight !== undefined) return undefined;
          isTight = isBesideOperator;
          return PLACE;
        },
      },
    );
    const [left = '', ...rest] = this.bracketed(text, term, outer.isTight).split(PLACE);
    const right = rest.join(signed(this.answerOf(call), true));
    const brackets = outer.isTight && term.precedence < Infinity ? 1 : 0;
    const found = {
      before: outer.before + left,
      after: right + outer.after,
      isTight: !!isTight,
      margins: [left.length - brackets, right.length - brackets] as const,
    };
    if (!hasReturned) this.surroundings.set(call, found);
    return found;
  }
}
