import { captionOf, resultOf } from '$lib/recording/captions';
import { innerCalls, ownerOf } from '$lib/recording/calls';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { previousStop } from '$lib/trace/cursor';
import { entryOf } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import { randomLcg, sort } from 'd3';
import { shuffled } from '$lib/exercises/random';

export const PROGRAM_QUESTIONS = ['next', 'return'] as const;
export type ProgramQuestionName = (typeof PROGRAM_QUESTIONS)[number];

export interface Option {
  readonly text: string;
  /** What is true of a wrong one: it is another call's result, or a call that is made at another time. */
  readonly truth?: { readonly resultOf: string } | 'later' | 'waiting' | 'done';
}

export interface ProgramQuestion {
  readonly name: ProgramQuestionName;
  readonly call: RecordedCall;
  /** The call as the tree has it. */
  readonly label: string;
  /** Where the run stops to ask, and where it shows the answer. */
  readonly asked: bigint;
  readonly answered: bigint;
  /** The right one is first. */
  readonly options: readonly Option[];
}

const MOST_OPTIONS = 4;
const ROUNDS = 4;
/** Questions come from a run's first calls, where a reader can still follow how it got there. */
const ASKED_AMONG = 60;

const labelOf = (run: RecordedRun, call: RecordedCall): string =>
  run.labelsOf(call)[0] ?? captionOf(call);

/** The calls that one would mistake for this one, the likeliest first. */
function neighboursOf(call: RecordedCall): RecordedCall[] {
  const parent = ownerOf(call.caller, call.definition);
  const grandparent = ownerOf(parent?.caller, call.definition);
  const near = (other: RecordedCall | undefined): RecordedCall[] =>
    sort(other ? innerCalls(other) : [], ({ number }) => Math.abs(number - call.number)).slice(
      0,
      MOST_OPTIONS,
    );
  return [
    near(parent),
    near(call),
    parent ?? [],
    near(grandparent),
    grandparent ?? [],
    near(call).flatMap(near),
  ].flat();
}

function distinct(options: readonly Option[]): Option[] {
  return options
    .filter(({ text }, index) => options.findIndex((other) => other.text === text) === index)
    .slice(0, MOST_OPTIONS);
}

/** Undefined for a result that is none, or too long to be read whole. */
function wholeResult(call: RecordedCall): string | undefined {
  const text = call.ending === 'returned' && call.result !== null ? resultOf(call) : undefined;
  return text?.includes('…') || text === 'undefined' ? undefined : text;
}

function results(run: RecordedRun, call: RecordedCall): Option[] {
  const text = wholeResult(call);
  if (text === undefined) return [];
  const others = neighboursOf(call).flatMap((other) => {
    const result = wholeResult(other);
    return result === undefined
      ? []
      : {
          text: result,
          ...(labelOf(run, other) !== labelOf(run, call) && {
            truth: { resultOf: labelOf(run, other) },
          }),
        };
  });
  const { result } = call;
  const opposite = { true: 'false', false: 'true', True: 'False', False: 'True' }[text];
  const near =
    typeof result === 'number' && Number.isSafeInteger(result) ? [result + 1, result - 1] : [];
  const invented = typeof result === 'boolean' && opposite ? [opposite] : near.map(String);
  return distinct([{ text }, ...others, ...invented.map((other) => ({ text: other }))]);
}

function nextCalls(run: RecordedRun, call: RecordedCall): Option[] {
  // The very first is no step of the recursion.
  if (!ownerOf(call.caller, call.definition)) return [];
  const others = neighboursOf(call).map((other): Option => ({
    text: labelOf(run, other),
    truth: other.start > call.start ? 'later' : other.end > call.start ? 'waiting' : 'done',
  }));
  // Where two calls have one label, what is said of one may be false of the other.
  const plain = others.map((one) =>
    others.some(({ text, truth }) => text === one.text && truth !== one.truth)
      ? { text: one.text }
      : one,
  );
  return distinct([{ text: labelOf(run, call) }, ...plain]);
}

/** Undefined where there would be nothing to choose among. */
export function askAbout(
  run: RecordedRun,
  call: RecordedCall,
  name: ProgramQuestionName,
): ProgramQuestion | undefined {
  const isKnown =
    run.roles.recursive.includes(call.definition) && call.end < run.recording.cuts.calls;
  const options = isKnown ? (name === 'next' ? nextCalls : results)(run, call) : [];
  if (options.length < 2) return undefined;
  const step = run.stepOf(call);
  const position = entryOf(step);
  const before = previousStop(run, { position, trust: trustBelow(Infinity) }, 'all');
  const [asked, answered] = name === 'next' ? [before, position] : [position, step.end];
  return { name, call, label: labelOf(run, call), asked, answered, options };
}

/** Those about the calls with these numbers. With none, a few of each kind, in the order of the run. */
export function questionsIn(
  run: RecordedRun,
  names: readonly ProgramQuestionName[],
  numbers: readonly number[],
  seed: number,
): ProgramQuestion[] {
  const { calls } = run.recording;
  if (numbers.length > 0) {
    const chosen = numbers.flatMap((number) => calls[number] ?? []);
    return chosen.flatMap((call) => names.flatMap((name) => askAbout(run, call, name) ?? []));
  }
  const early = calls
    .filter(({ definition }) => run.roles.recursive.includes(definition))
    .slice(0, ASKED_AMONG);
  const random = randomLcg(seed);
  const byName = names.map((name) => {
    const all = shuffled(early, random).flatMap((call) => askAbout(run, call, name) ?? []);
    return all.filter(
      ({ label }, index) => all.findIndex((other) => other.label === label) === index,
    );
  });
  const taken = sort(
    byName.flatMap((all) => all.map((question, index) => ({ question, index }))),
    ({ index }) => index,
  );
  return sort(
    taken.slice(0, ROUNDS).map(({ question }) => question),
    ({ asked }) => asked,
  );
}
