import type { Ending, Limit, Program } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { captionOf } from '$lib/recording/captions';
import { wrongAspect } from './answers';
import type { Answer, Case, Challenge, RunProgram } from './challenge';
import { callText } from './data';
import { returnsNothing } from './diagnosis/dropped';
import { endlessIn, type Endless } from './diagnosis/endless';
import { hintForError, hintForName, hintForStep, type Hint } from './diagnosis/hints';
import { CallJudge, type WrongCall } from './diagnosis/wrong-call';
import { brokenAlone, calleeIn, type Obstacle } from './harness/callee';
import type { Callee } from './harness/driver';
import { Oracle } from './oracle';
import { recurses } from './recursion';
import { runCases, type Trial } from './run-cases';

export type ResultKind =
  | 'passed'
  | 'not-recursive'
  | 'unsupported'
  | 'base'
  | 'step'
  | 'no-return'
  | 'no-progress'
  | 'runaway'
  | 'error';

/** What there is to tell of a program that does not pass. */
export type Cause =
  | ({ readonly is: 'wrong' } & WrongCall)
  | { readonly is: 'endless'; readonly endless: Endless }
  /** `raisedIn` is another call than the one reported if that is a helper's, or outside the challenge. */
  | { readonly is: 'raised'; readonly message: string; readonly raisedIn?: RecordedCall }
  | { readonly is: 'limit'; readonly limit: Limit | 'work' }
  | { readonly is: 'missing' | 'signature' | 'copy' };

export interface Result {
  readonly kind: ResultKind;
  readonly passed: number;
  /** For each case. One that was not run has none. */
  readonly cases: readonly { readonly isRight: boolean; readonly given: Answer | undefined }[];
  readonly cause?: Cause;
  /** The case fails only after other calls, so the program keeps something between them. */
  readonly isStale?: boolean;
  readonly hint?: Hint;
  /** A line that was not run, although the function may rely on it. */
  readonly skippedLine?: number;
  /** The run to show, with the call to show in it, and those that were judged right. */
  readonly recording?: Recording;
  readonly call?: RecordedCall;
  readonly right?: readonly RecordedCall[];
  /** That call, as a case is written. */
  readonly callText?: string;
  /** Where the wrong answer left, or the error was raised. */
  readonly line?: number;
}

type Diagnosis = Omit<Result, 'passed' | 'cases'>;

/** What a compiler says of a function that may return nothing. */
const NO_RETURN = /can get to its end without returning|The result of .* is read before/;

function ofEnding(ending: Ending, lines: number): Diagnosis {
  if (!('message' in ending))
    return {
      kind: 'error',
      cause: { is: 'limit', limit: ending.kind === 'limit' ? ending.limit : 'work' },
    };
  const { kind, message, line } = ending;
  return {
    kind: NO_RETURN.test(message) ? 'no-return' : kind,
    cause: { is: 'raised', message },
    hint: NO_RETURN.test(message) ? { kind: 'return' } : undefined,
    line: line && Math.min(line, lines),
  };
}

const ofObstacle = (obstacle: Obstacle, lines: number): Diagnosis =>
  obstacle.obstacle === 'broken'
    ? ofEnding(obstacle.recording.ending, lines)
    : { kind: 'error', cause: { is: obstacle.obstacle }, line: obstacle.line };

/** Judges programs against one challenge. What its solution has answered is kept for the next. */
export class Checker {
  private readonly oracle: Oracle;

  constructor(
    readonly challenge: Challenge,
    private readonly run: RunProgram,
  ) {
    this.oracle = new Oracle(challenge, run);
  }

  async check(program: Pick<Program, 'language' | 'source'>): Promise<Result> {
    const result = await this.judge(program);
    const hint = result.cause?.is === 'raised' && hintForName(result.cause.message, this.challenge);
    return hint ? { ...result, hint } : result;
  }

  private async judge(program: Pick<Program, 'language' | 'source'>): Promise<Result> {
    const { challenge, run } = this;
    const lines = program.source.trimEnd().split('\n').length;
    const callee = await calleeIn(program, challenge, run);
    if ('obstacle' in callee) return { ...ofObstacle(callee, lines), passed: 0, cases: [] };
    const trials = await runCases(
      callee,
      challenge,
      challenge.cases.map(({ values }) => values),
      run,
    );
    const cases = trials.map(({ answer: given }, index) => ({
      isRight: !!given && !wrongAspect(challenge, challenge.cases[index]?.due ?? {}, given),
      given,
    }));
    const score = { cases, passed: cases.filter(({ isRight }) => isRight).length };
    const failed = cases.findIndex(({ isRight }) => !isRight);
    const [failing, trial] = [challenge.cases[failed], trials[failed]];
    if (failing && trial)
      return {
        ...score,
        skippedLine: callee.skippedLine,
        ...(await this.diagnose(callee, failing, trial, lines)),
      };
    const isRecursive =
      challenge.isRecursionOptional || trials.some(({ call }) => call && recurses(call));
    return { ...score, kind: isRecursive ? 'passed' : 'not-recursive' };
  }

  /** The run that a result reports. For a program that is right, it is one of the larger cases. */
  async recordingFor(
    program: Pick<Program, 'language' | 'source'>,
    { cause, recording }: Result,
  ): Promise<Recording | undefined> {
    const { challenge, run } = this;
    const callee = cause ? undefined : await calleeIn(program, challenge, run);
    if (!callee || 'obstacle' in callee) return recording;
    const { values = [] } = challenge.cases.at(-2) ?? challenge.cases[0] ?? {};
    return (await runCases(callee, challenge, [values], run))[0]?.recording;
  }

  private async diagnose(
    callee: Callee,
    failing: Case,
    amongOthers: Trial,
    lines: number,
  ): Promise<Diagnosis> {
    const { challenge, run } = this;
    const { ending: first } = amongOthers.recording;
    // A run that took too long would only do so again.
    const isSlow =
      !amongOthers.answer &&
      amongOthers.call?.ending !== 'threw' &&
      (first.kind === 'stopped' || (first.kind === 'limit' && first.limit !== 'depth'));
    const [alone = amongOthers] = isSlow
      ? []
      : await runCases(callee, challenge, [failing.values], run);
    const isStale = !!alone.answer && !wrongAspect(challenge, failing.due, alone.answer);
    const { recording, call, answer } = isStale ? amongOthers : alone;
    if (!call) {
      const { isBroken, recording: bare } = await brokenAlone(callee, run);
      if (isBroken) return ofEnding(bare.ending, lines);
      const isUnsupported = recording.ending.kind === 'unsupported';
      return isUnsupported || isSlow
        ? ofEnding(recording.ending, lines)
        : { kind: 'error', cause: { is: 'signature' } };
    }
    const judge = new CallJudge(challenge, callee.layout, { recording, call, answer }, this.oracle);
    const found = await this.findCause(judge, failing, recording, call, lines);
    const values = found.call && judge.valuesOf(found.call);
    const text =
      found.call === call
        ? callText(challenge.functionName, failing.values)
        : values
          ? callText(challenge.functionName, values)
          : found.call && captionOf(found.call);
    return { ...found, recording, isStale, callText: text, right: [...judge.right.keys()] };
  }

  private async findCause(
    judge: CallJudge,
    failing: Case,
    recording: Recording,
    root: RecordedCall,
    lines: number,
  ): Promise<Diagnosis> {
    const endless = root.ending ? undefined : endlessIn(recording);
    if (endless)
      return {
        kind: endless.kind,
        cause: { is: 'endless', endless },
        call: endless.call,
        line: endless.call.line,
      };
    const isTooLong = !root.ending && recording.ending.kind === 'limit';
    const wrong =
      isTooLong || (root.end > recording.cuts.calls && recording.cuts.calls < Infinity)
        ? undefined
        : await judge.firstWrong(failing);
    if (wrong) {
      const { call, aspect, inner, outside, helper } = wrong;
      const isStep = inner.length > 0 || outside || helper || recurses(call);
      const kind =
        aspect === 'result' && returnsNothing(call) ? 'no-return' : isStep ? 'step' : 'base';
      const hint = hintForStep(wrong, (inner) => judge.leftBy(inner));
      return { kind, cause: { is: 'wrong', ...wrong }, hint, call, line: call.lastLine };
    }
    const ended = ofEnding(recording.ending, lines);
    const stack: RecordedCall[] = [];
    for (
      let call: RecordedCall | undefined = root;
      call && call.ending !== 'returned';
      call = call.calls.at(-1)
    )
      stack.push(call);
    if (ended.cause?.is !== 'raised') return { ...ended, call: root };
    const call = await judge.innermost(stack);
    const isOwnError = ended.kind === 'error' && stack.at(-1) === call;
    const hint = isOwnError ? hintForError(call, judge.valuesOf(call)) : ended.hint;
    return { ...ended, call, hint, cause: { ...ended.cause, raisedIn: stack.at(-1) } };
  }
}
