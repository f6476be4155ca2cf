import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { LIMITS } from '$lib/recording/limits';
import { CallReader } from './answers';
import type { Answer, RunProgram, Signature } from './challenge';
import type { Datum } from './data';
import { freeName, withCalls, type Callee } from './harness/driver';
import { isScript } from './harness/entry';

/** One call that was made of a program's function. */
export interface Trial {
  readonly recording: Recording;
  /** Absent if the call was never made, or was answered from a decorator's memo. */
  readonly call: RecordedCall | undefined;
  /** Absent if it did not return, or did more than can be recorded. */
  readonly answer: Answer | undefined;
}

/** Each call that ends a run makes another run necessary. */
const MAX_RUNS = 60;

/** The trials that one run got to. The last is the one that ended it, if any did. */
function trialsIn(
  recording: Recording,
  callee: Callee,
  signature: Signature,
  marker: string,
  count: number,
): Trial[] {
  const { entry, layout, language, source } = callee;
  const reader = new CallReader(recording, signature, layout);
  const lastLine = source.split('\n').length;
  const isOwn = ({ definition }: RecordedCall): boolean => definition.line <= lastLine;
  const isEntry = (call: RecordedCall): boolean => isOwn(call) && call.name === entry.name;
  const isMadeByUs = (call: RecordedCall): boolean =>
    isScript(language) &&
    isOwn(call) &&
    call.level === 2 &&
    call.line > lastLine &&
    !call.definition.owner;
  const trials: Trial[] = [];
  let [named, first]: (RecordedCall | undefined)[] = [];
  for (const made of recording.calls.slice(1)) {
    if (made.start > recording.cuts.calls) break;
    if (made.name !== marker) {
      if (isEntry(made)) named ??= made;
      if (isMadeByUs(made)) first ??= made;
      continue;
    }
    // A function that is only assigned to its name has another of its own, or none.
    const call = named ?? first;
    const answers = isScript(language) ? reader.restOf(made) : [call?.result];
    const [result] = answers;
    const answer = call
      ? reader.answerOf(call, result, made.start)
      : { result: reader.resultAt(made.start, result) };
    trials.push({ recording, call, answer: answers.length > 0 ? answer : undefined });
    named = first = undefined;
  }
  return trials.length < count
    ? [...trials, { recording, call: named ?? first, answer: undefined }]
    : trials;
}

const endsAll = ({ recording: { ending }, call, answer }: Trial): boolean =>
  !answer &&
  (!call || ending.kind === 'stopped' || (ending.kind === 'limit' && ending.limit !== 'depth'));

/**
 * Calls a program's function with each list of arguments, in as few runs as it can. After one that
 * takes too long, or cannot be made, the rest are left out.
 */
export async function runCases(
  callee: Callee,
  signature: Signature,
  cases: readonly (readonly Datum[])[],
  run: RunProgram,
  maxRuns = MAX_RUNS,
): Promise<Trial[]> {
  const marker = freeName('check', callee.source);
  const trials: Trial[] = [];
  for (let runs = 0; trials.length < cases.length && runs < maxRuns; runs++) {
    let rest = cases.slice(trials.length);
    const sourceOf = (): string => withCalls(callee, rest, { marker, goesOn: cases.length > 1 });
    while (rest.length > 1 && sourceOf().length > LIMITS.source)
      rest = rest.slice(0, rest.length >> 1);
    const recording = await run({ language: callee.language, source: sourceOf(), input: '' });
    const made = trialsIn(recording, callee, signature, marker, rest.length);
    const last = made.at(-1) as Trial;
    // The calls before it have spent part of the budget, so it gets a run of its own.
    const isShortChanged =
      !last.answer &&
      made.length > 1 &&
      recording.cuts.calls < Infinity &&
      recording.ending.kind === 'finished';
    trials.push(...(isShortChanged ? made.slice(0, -1) : made));
    if (!isShortChanged && endsAll(last)) break;
  }
  return trials;
}
