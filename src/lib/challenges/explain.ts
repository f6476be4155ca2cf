import type { Sentence } from '$lib/player/sentence';
import { captionOf, nodeText, resultOf } from '$lib/recording/captions';
import type { ProgramLanguage } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped, textOf } from '$lib/recording/text';
import { answerText, passedTo } from './answers';
import type { Answer, Challenge } from './challenge';
import type { Result } from './check';
import type { Dropped } from './diagnosis/dropped';
import type { Endless } from './diagnosis/endless';
import type { WrongCall } from './diagnosis/wrong-call';
import { headingIn, nameIn } from './starter';
import type { ChallengeWords } from './words';

const MAX_ANSWER = 44;
/** Of what two long answers have in common, this much is shown before they part. */
const LEAD_IN = 10;

function contrasted(one: string, other: string): [string, string] {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const isLong = Math.max(one.length, other.length) > MAX_ANSWER && shared > MAX_ANSWER - LEAD_IN;
  const cut = (text: string): string =>
    clipped(isLong ? `…${text.slice(shared - LEAD_IN)}` : text, MAX_ANSWER);
  return [cut(one), cut(other)];
}

/** With all its arguments, and a node by its value. */
export function callName(call: RecordedCall): string {
  const snapshot = Snapshot.atStartOf(call);
  const values = passedTo(call).map(
    (value) => nodeText(value, snapshot) ?? textOf(value, snapshot, 24),
  );
  return call.definition.byName ? captionOf(call) : `${call.name}(${values.join(', ')})`;
}

function endlessSentence(endless: Endless, { mistake: say }: ChallengeWords): Sentence {
  if (endless.kind === 'no-progress') {
    const { call, ancestor, hasNoBase } = endless;
    return {
      text: say.again(callName(ancestor), callName(call), call.line, call.caller === ancestor),
      stress: hasNoBase ? say.noBase : say.noProgress,
    };
  }
  const { parameter, calls, course, test = '' } = endless;
  const text = parameter
    ? say.goes(parameter.name, parameter.values.join(', '))
    : say.callsGo(calls.map(callName).join(', '));
  return { text, stress: say.courses[course](test) };
}

const droppedSentence = ({ call, inner }: Dropped, { mistake: say }: ChallengeWords): Sentence => ({
  text: say.gets(callName(call), resultOf(inner) ?? '', inner.line),
  stress: say.dropped,
});

/** For a mistake that needs no judge. */
export const mistakeSentence = (mistake: Endless | Dropped, words: ChallengeWords): Sentence =>
  mistake.kind === 'no-return' ? droppedSentence(mistake, words) : endlessSentence(mistake, words);

function wrongSentence(
  wrong: WrongCall,
  { kind }: Result,
  challenge: Challenge,
  { mistake: say }: ChallengeWords,
): Sentence {
  const { call, given, due, aspect, inner, helper, outside } = wrong;
  const name = callName(call);
  const textFor = (answer: Answer): string =>
    answerText(challenge, answer, aspect, call.recording.program.language);
  const [got, wanted] = contrasted(textFor(given), textFor(due));
  const stress =
    kind === 'no-return' ? say.returnsNothing(wanted) : say.differs[aspect](got, wanted);
  const answers = aspect === 'result' ? inner.map((one) => textFor(one.given)) : [];
  const isShort = answers.length <= 4 && answers.join().length <= MAX_ANSWER;
  if (outside) return { text: say.outside(name, callName(outside), resultOf(outside)), stress };
  if (inner.length > 0)
    return { text: say.innerRight(name, inner.length, isShort ? answers : []), stress };
  return {
    text: helper
      ? say.throughHelper(name, helper)
      : kind === 'step'
        ? say.wrong(name)
        : say.noInner(name),
    stress,
  };
}

/** What is said of the call that a result reports, or of the program if it reports none. */
export function sentenceFor(
  result: Result,
  challenge: Challenge,
  language: ProgramLanguage,
  words: ChallengeWords,
): Sentence {
  const { cause, call, line, kind } = result;
  const say = words.challenge;
  switch (cause?.is) {
    case undefined:
      return { text: kind === 'passed' ? say.passed : say.notRecursive, stress: '' };
    case 'wrong':
      return wrongSentence(cause, result, challenge, words);
    case 'endless':
      return endlessSentence(cause.endless, words);
    case 'raised': {
      const { raisedIn = call, message } = cause;
      const opening = words.recorded[kind === 'unsupported' ? kind : 'error'](line);
      return {
        text:
          call && raisedIn
            ? say.raised(callName(call), raisedIn === call ? undefined : callName(raisedIn), line)
            : opening,
        stress: message,
      };
    }
    case 'limit':
      return {
        text: call ? say.unfinished(callName(call)) : '',
        stress:
          cause.limit === 'time' || cause.limit === 'work'
            ? say.tooSlow
            : words.recorded.limits[cause.limit],
      };
    case 'missing':
      return {
        text: say.missing(nameIn(language, challenge.functionName)),
        stress: headingIn(language, challenge),
      };
    case 'copy':
      return { text: say.copy, stress: headingIn(language, challenge) };
    case 'signature':
      return { text: say.signature, stress: headingIn(language, challenge) };
  }
}

export interface Finding {
  /** Undefined where the run does not show it. */
  readonly isMet: boolean | undefined;
  readonly text: string;
}

/** The three things that make a recursion right, as far as a result shows them. */
export function findingsFor(
  { kind, cause, right = [], cases, isStale }: Result,
  { challenge: { findings: say } }: ChallengeWords,
): Finding[] {
  const met = (text: string): Finding => ({ isMet: true, text });
  const unmet = (text: string): Finding => ({ isMet: false, text });
  const open = (text: string): Finding => ({ isMet: undefined, text });
  if (kind === 'passed') return [say.base.met, say.progress.met, say.step.met].map(met);
  if (cause?.is === 'endless') {
    const { endless } = cause;
    const course =
      endless.kind === 'runaway' ? endless.course : endless.hasNoBase ? 'no-test' : 'same';
    const base = {
      'no-test': say.base.none,
      'steps-over': say.base.missed,
      passes: say.base.missed,
    }[course as string];
    const progress = {
      same: say.progress.same,
      approaches: say.progress.slow,
      shrinks: say.progress.slow,
    }[course as string];
    return base
      ? [unmet(base), open(say.progress.open), open(say.step.open)]
      : [open(say.base.open), unmet(progress ?? say.progress.unmet), open(say.step.open)];
  }
  if (cause?.is !== 'wrong') return [];
  const progress = cases.every(({ given }) => given)
    ? met(say.progress.met)
    : open(say.progress.open);
  if (isStale) return [open(say.base.open), progress, unmet(say.step.stale)];
  if (cause.helper) return [open(say.base.open), progress, unmet(say.step.helper)];
  const isBase = cause.inner.length === 0 && !cause.outside && kind !== 'step';
  if (isBase)
    return [
      unmet(kind === 'no-return' ? say.base.silent : say.base.unmet),
      progress,
      open(say.step.open),
    ];
  const base = cause.outside || right.length === 0 ? open(say.base.open) : met(say.base.reached);
  return [
    base,
    progress,
    unmet(
      cause.outside ? say.step.outside : kind === 'no-return' ? say.step.dropped : say.step.unmet,
    ),
  ];
}
