import { lineNumber } from '$lib/hanoi/listings/listing';
import { planListing } from '$lib/hanoi/listings/plan-listing';
import { CLASSIC } from '$lib/hanoi/plan';
import type { HanoiCall, HanoiRun, Peg } from '$lib/hanoi/tower';
import { withValues } from '$lib/hanoi/player/code-text';
import { taskOf } from '$lib/hanoi/settings';
import { max } from '$lib/trace/bigint';
import { bodyOf } from '$lib/trace/run';
import type { ExerciseWords } from '../words';
import { randomLcg } from 'd3';
import type { ExerciseContext } from '../context';
import { shuffled } from '../random';
import type { Excerpt } from '../excerpt/excerpt';

/** An option's index, a number, three pegs, or the indexes of the calls clicked so far. */
export type Answer = readonly number[];

export type AnswerForm =
  | { readonly kind: 'options'; readonly options: readonly string[] }
  | { readonly kind: 'number' | 'roles' }
  | { readonly kind: 'order'; readonly calls: readonly HanoiCall[] };

export interface AnswerVerdict {
  /** Undefined while an answer in several parts is right so far. */
  readonly right: boolean | undefined;
  readonly text: string;
  /** The answer, played out. */
  readonly excerpt: Excerpt;
}

export interface Question {
  readonly prompt: string;
  /** Leads up to the question, and stops. */
  readonly leadIn: Excerpt;
  readonly form: AnswerForm;
  readonly answer: Answer;
  judge(answer: Answer): AnswerVerdict;
}

/** What questions are made from. */
export interface QuestionInputs extends Pick<ExerciseContext, 'settings'> {
  readonly random: () => number;
  readonly run: HanoiRun;
  /** Every call of the run, in the order that they start. */
  readonly calls: readonly HanoiCall[];
  readonly say: ExerciseWords['practice']['predict'];
  label(call: HanoiCall): string;
  peg(peg: Peg): string;
  line(tag: string): number;
}

export const callsFrom = (call: HanoiCall): HanoiCall[] => [
  call,
  ...[...bodyOf(call)].flatMap((step) => (step.kind === 'call' ? callsFrom(step) : [])),
];

export function inputsOf({ settings, words, seed }: ExerciseContext): QuestionInputs {
  const run = settings.solver.solve(taskOf(settings));
  const lines = planListing(CLASSIC, settings);
  return {
    settings,
    random: randomLcg(seed),
    run,
    calls: run.first ? callsFrom(run.first) : [],
    say: words.practice.predict,
    label: (call) => withValues(call, settings),
    peg: (peg) => settings.pegs[peg] ?? '',
    line: (tag) => lineNumber(lines, tag),
  };
}

const LEAD_IN_STEPS = 2n;

export const leadingTo = (run: HanoiRun, stop: bigint): Excerpt => ({
  run,
  start: max(0n, stop - LEAD_IN_STEPS),
  stop,
  conceal: 'notes',
});

export interface Option extends AnswerVerdict {
  readonly label: string;
}

/** A question with fixed options, which are shuffled if `random` is given. */
export function multipleChoice(
  prompt: string,
  leadIn: Excerpt,
  given: readonly Option[],
  random?: () => number,
): Question {
  const options = random ? shuffled(given, random) : given;
  return {
    prompt,
    leadIn,
    form: { kind: 'options', options: options.map(({ label }) => label) },
    answer: [options.findIndex(({ right }) => right)],
    judge([index = -1]) {
      const option = options[index];
      if (!option) throw new RangeError(`There is no option ${index}`);
      return option;
    },
  };
}
