import { LIMITS } from '$lib/recording/limits';
import { counted } from '$lib/ui/phrases/en';

const LIST = new Intl.ListFormat('en-GB');
const quoted = (text: string): string => (text ? `“${text}”` : 'nothing');

/** What is said of one call that is wrong. */
export const mistake = {
  innerRight(call: string, count: number, answers: readonly string[]): string {
    const [calls, are] = count === 1 ? ['call', 'is'] : ['calls', 'are'];
    return `Don’t care how: in ${call}, the inner ${calls} ${answers.length > 0 ? `gave ${LIST.format(answers)}, which ` : ''}${are} right.`;
  },
  noInner: (call: string): string => `${call} makes no inner call.`,
  wrong: (call: string): string => `${call} is wrong.`,
  throughHelper: (call: string, helper: string): string =>
    `${call} leaves its work to calls of ${helper}, which cannot be judged.`,
  outside: (call: string, inner: string, result: string | undefined): string =>
    `${call} calls ${inner}, which is outside the challenge${result === undefined ? '' : `, and gets ${result} from it`}.`,
  returnsNothing: (due: string): string => `It returns nothing, and ${due} is due.`,
  differs: {
    result: (given: string, due: string): string => `It returns ${given}, not ${due}.`,
    arguments: (given: string, due: string): string => `It leaves ${given}, not ${due}.`,
    output: (given: string, due: string): string =>
      `It prints ${quoted(given)}, and ${quoted(due)} is due.`,
    moves: (given: string, due: string): string =>
      `Its moves are ${given || 'none'}, and should be ${due || 'none'}.`,
  },

  again: (ancestor: string, call: string, line: number, isDirect: boolean): string =>
    `${ancestor} ${isDirect ? 'calls' : 'leads to'} ${call} at line ${line}.`,
  noProgress: 'That is the same problem again, so it never ends.',
  noBase: 'That is the same problem again, and the function has no base case to stop it.',
  goes: (name: string, values: string): string => `${name} goes ${values} …`,
  callsGo: (calls: string): string => `The calls go ${calls} …`,
  courses: {
    'steps-over': (test: string): string => `and steps over the base case ${test}.`,
    passes: (test: string): string =>
      `and passes ${test} without stopping. Does that case return before any call?`,
    'moves-away': (test: string): string => `and moves away from the test ${test}.`,
    approaches: (test: string): string =>
      `towards ${test}, but that is more than ${LIMITS.depth} calls away.`,
    shrinks: (): string => `and get smaller, but need more than ${LIMITS.depth} calls.`,
    'no-test': (): string => 'and nothing stops it: the function has no base case.',
    unknown: (): string => `and no base case is met in ${LIMITS.depth} calls.`,
  },
  gets: (call: string, result: string, line: number): string =>
    `${call} gets ${result} from its inner call at line ${line}, and then returns nothing.`,
  dropped: 'The answer is dropped. Is a return missing?',

  find: {
    start: 'Find my mistake',
    question: (number: number): string => `Question ${number}`,
    did: {
      returns: (call: string, text: string): string => `${call} gave ${text}.`,
      leaves: (call: string, text: string): string => `${call} left ${text}.`,
      prints: (call: string, text: string): string => `${call} printed “${text}”.`,
      nothing: (call: string): string =>
        `${call} returned nothing, printed nothing and changed no argument.`,
    },
    ask: 'Is that right?',
    answers: { right: 'Right', wrong: 'Wrong', unsure: 'Not sure' },
    undo: 'Undo',
    stop: 'Close',
    noMistake:
      'Then the recursion did what you meant it to. Look at what it is given, and at what is done with its answer.',
    unsure: 'Without a call that you know to be wrong, there is nothing to narrow down.',
    found: (inner: number, isSure: boolean): string =>
      inner === 0
        ? 'It makes no inner call, so the mistake is in this base case.'
        : isSure
          ? `Its ${inner === 1 ? 'inner call is' : `${counted(inner, 'inner call')} are`} right, so the mistake is in its own step: in what it passes on, or what it does with the answers.`
          : 'The mistake is in its own step, or in an inner call that you were not sure of.',
  },
};
